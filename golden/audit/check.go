package audit

import (
	"context"
	"errors"
	"testing"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
)

// Check audits the release in the given files and folders. Findings fail the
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
	found, auditErr := o.audit(t.Context(), paths)
	gate, err := finding.NewGate(o.Ignore, o.Strict)
	if err := errors.Join(auditErr, err); err != nil {
		check.CouldNotCheck(t, err)
		return
	}
	gate.NewOnly = o.NewOnly
	found.Enforce(t, gate, "", "")
	check.LogUnused(t, gate)
}

func (o Options) audit(ctx context.Context, paths []string) (*check.Result, error) {
	if o.NewOnly && len(o.From) == 0 {
		return nil, errors.New("Options.NewOnly has no release to compare with: set Options.From")
	}
	to, err := release.ReadPaths("the release", paths...)
	var from *release.Release
	if err == nil && len(o.From) > 0 {
		from, err = release.ReadPaths("the old release", o.From...)
	}
	if err != nil {
		return nil, err
	}
	return check.Check{From: from, To: to, Audit: true}.Run(ctx)
}
