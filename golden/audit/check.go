package audit

import (
	"errors"
	"testing"

	"github.com/kubeskew/skew/internal/auditor"
	"github.com/kubeskew/skew/internal/finding"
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
	// Ignore lists the findings and warnings that are accepted. Each is an id,
	// or ID=PATH for that id at or below one field, as in
	// "field-removed=spec.legacy". One that matches nothing is logged.
	Ignore []string
	// Strict makes warnings fail the test too.
	Strict bool
}

// Check is [Check] with options.
func (o Options) Check(t testing.TB, paths ...string) {
	t.Helper()
	found, auditErr := o.audit(paths)
	gate, err := finding.NewGate(o.Ignore, o.Strict)
	if err := errors.Join(auditErr, err); err != nil {
		finding.CouldNotCheck(t, err)
		return
	}
	gate.Enforce(t, found, "")
	gate.LogUnused(t)
}

func (o Options) audit(paths []string) ([]finding.Finding, error) {
	to, err := release.ReadPaths("the release", paths...)
	var from *release.Release
	if err == nil && len(o.From) > 0 {
		from, err = release.ReadPaths("the old release", o.From...)
	}
	if err != nil {
		return nil, err
	}
	return auditor.Audit(from, to)
}
