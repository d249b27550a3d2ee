package check

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// Test is the part of testing.TB that a check reports to.
type Test interface {
	Helper()
	Errorf(format string, args ...any)
	Logf(format string, args ...any)
}

// Enforce fails a test with each finding that the gate does not accept, and logs the rest.
// Each starts with its file and line. If the check was of one fixture, that is named wherever
// the finding lies. serve says how to give the check a webhook's handler that it lacked.
func (r *Result) Enforce(t Test, gate *finding.Gate, fixture, serve string) {
	t.Helper()
	origin := func(f finding.Finding) string {
		if fixture != "" && f.Source.File != fixture {
			return manifest.Printable(fixture)
		}
		return manifest.Printable(fmt.Sprintf("%s:%d", f.Source.File, f.Source.Line))
	}
	if r.Ran.Unserved != "" {
		CouldNotCheck(t, fmt.Errorf("%s: %s has no handler: %s", fixture, r.Ran.Unserved, serve))
	}
	sorted, warn := gate.Sort(r.Result), t.Logf
	if gate.Strict {
		warn = t.Errorf
	}
	for _, f := range sorted.Failures {
		t.Errorf("%s: %s", origin(f), f)
	}
	for _, f := range sorted.Warnings {
		warn("%s: warning: %s", origin(f), f)
	}
	for _, f := range sorted.Unjudged {
		warn("%s: not judged: %s", origin(f), f)
	}
	end := fmt.Sprintf("checked %s; not looked at: %s; %s: %s", r.Checked, strings.Join(r.NotLookedAt, ", "), sorted.Counts(), Verdict(sorted, r.Ran.Unserved != ""))
	if fixture != "" {
		end = manifest.Printable(fixture) + ": " + end
	}
	t.Logf("%s", end)
}

// EachFixture enforces a check on each path that matches pattern. write says how to make a fixture.
func EachFixture(t Test, gate *finding.Gate, pattern, write, serve string, run func(path string) (*Result, error)) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil {
		t.Errorf("pattern %q: %v", pattern, err)
	} else if len(paths) == 0 {
		t.Errorf("no fixture matches %q: write one with %s", pattern, write)
	}
	for _, path := range paths {
		if result, err := run(path); err != nil {
			CouldNotCheck(t, err)
		} else {
			result.Enforce(t, gate, path, serve)
		}
	}
	LogUnused(t, gate)
}

// LogUnused logs each pattern of a gate that has matched nothing.
func LogUnused(t Test, gate *finding.Gate) {
	t.Helper()
	for _, note := range gate.Notes() {
		t.Logf("%s", note)
	}
}

// CouldNotCheck fails a test whose check could not be made.
func CouldNotCheck(t Test, err error) {
	t.Helper()
	t.Errorf("could not check: %s", manifest.Printable(err.Error()))
}
