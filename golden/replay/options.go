package replay

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/golden/replay/internal/server"
	"github.com/kubeskew/skew/internal/ignore"
)

// Options adjusts an upgrade check. The zero value is what [Upgrade] and
// [Check] use.
type Options struct {
	// Ignore lists the findings and warnings that are accepted, and so left out
	// of the report. Each is an id, or ID=PATH for that id at or below one
	// field, as in "lost=spec.legacy". Check logs one that matches nothing.
	Ignore []string
	// Strict makes warnings fail Check too.
	Strict bool
	// Progress, if set, is called before the first object of a release and
	// after each, on the caller's goroutine.
	Progress func(done, total int)
}

// Upgrade is [Upgrade] with options.
func (o Options) Upgrade(ctx context.Context, from, to Release, objects ...*unstructured.Unstructured) (*Report, error) {
	ignored, err := ignore.Parse(o.Ignore)
	if err != nil {
		return nil, err
	}
	report, err := newRun(&server.Compiler{}).upgrade(ctx, o.Progress, from, to, objects)
	if err != nil {
		return nil, err
	}
	report.drop(ignored)
	return report, nil
}

// drop takes out the findings and warnings that are ignored.
func (r *Report) drop(ignored *ignore.List) {
	accepted := func(f Finding) bool {
		if !ignored.Match(f.ID, f.Path) {
			return false
		}
		delete(r.Affected, f)
		return true
	}
	r.Findings, r.Warnings = slices.DeleteFunc(r.Findings, accepted), slices.DeleteFunc(r.Warnings, accepted)
}
