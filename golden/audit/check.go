package audit

import (
	"errors"
	"testing"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
)

// Check audits the release in the given files, folders, Helm charts and kustomizations.
// The last two are rendered by the helm or the kubectl on the PATH. Findings fail the
// test, and warnings are logged. It also fails if there is no CRD to audit.
//
// Under a folder it reads the .yaml, .yml and .json files, except hidden ones
// and kustomize's own.
func Check(t testing.TB, paths ...string) {
	t.Helper()
	Options{}.Check(t, paths...)
}

// Options adjusts a test's audit. The zero value is what [Check] uses.
type Options struct {
	// From lists the files and folders of an earlier release to compare with,
	// as [Upgrade] does.
	From []string
	// NewOnly leaves out the faults that the release in From has too.
	NewOnly bool
	// Ignore lists the findings, warnings and unjudged entries that are accepted. Each
	// is ID[@CRD[/VERSION]][=PATH], as in "field-removed=spec.legacy". A path also
	// covers the fields below it. A pattern that matches nothing is logged.
	Ignore []string
	// Strict makes warnings fail the test too, and what was left unjudged.
	Strict bool
}

// Check is [Check] with options.
func (o Options) Check(t testing.TB, paths ...string) {
	t.Helper()
	from, to, readErr := o.read(paths)
	gate, gateErr := finding.NewGate(o.Ignore, o.Strict)
	if err := errors.Join(readErr, gateErr); err != nil {
		check.CouldNotCheck(t, err)
		return
	}
	gate.NewOnly = o.NewOnly
	check.Check{From: from, To: to, Audit: true, Gate: gate}.Enforce(t)
}

func (o Options) read(paths []string) (from, to *release.Release, err error) {
	if o.NewOnly && len(o.From) == 0 {
		return nil, nil, errors.New("Options.NewOnly has no release to compare with: set Options.From")
	}
	if to, err = release.ReadPaths("the release", paths...); err == nil && len(o.From) > 0 {
		from, err = release.ReadPaths("the old release", o.From...)
	}
	return from, to, err
}
