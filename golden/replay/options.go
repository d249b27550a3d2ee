package replay

import (
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/objects"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// Options adjusts an upgrade check. The zero value is what [Upgrade] and
// [Check] use.
type Options struct {
	// Ignore lists the findings, warnings and unjudged entries that are accepted, and so
	// left out of the report. Each is ID[@CRD[/VERSION]][=PATH], as in "lost=spec.legacy"
	// or "invalid@widgets.example.com/v1". A path also covers the fields below it. Check
	// logs a pattern that matches nothing.
	Ignore []string
	// Strict makes Check fail on warnings too, and on what was left unjudged.
	Strict bool
	// Scheme has the Go types of the new release. With it, each object is also read
	// into its type and written back, as a controller's Update does.
	Scheme *runtime.Scheme
	// Edits are tried besides the edits that are made up. Each function is given a copy
	// of each object, in the version that it was given in, and may be called more than
	// once. It changes the object, or leaves it alone to skip it.
	Edits []func(*unstructured.Unstructured)
	// Edited is YAML or JSON with a second manifest for some of the objects. Each is sent
	// over the object of its kind and name, by a replace and by an apply.
	Edited []byte
	// Progress, if set, is called before the first object of a release and
	// after each, on the caller's goroutine.
	Progress func(done, total int)
}

// prepare returns the gate, and a check that lacks only its releases and objects.
func (o Options) prepare() (*finding.Gate, objects.Check, error) {
	gate, gateErr := finding.NewGate(o.Ignore, o.Strict)
	edited, err := manifest.Read("Options.Edited", o.Edited)
	if i := slices.IndexFunc(o.Edits, func(edit func(*unstructured.Unstructured)) bool { return edit == nil }); i >= 0 {
		err = fmt.Errorf("Options.Edits[%d] is nil: give a function, or leave it out", i)
	}
	return gate, objects.Check{Edits: o.Edits, Edited: edited, Scheme: o.Scheme, Progress: o.Progress}, errors.Join(gateErr, err)
}
