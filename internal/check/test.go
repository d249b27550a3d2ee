package check

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// Test is the part of testing.TB that a check reports to.
type Test interface {
	Helper()
	Context() context.Context
	Errorf(format string, args ...any)
	Logf(format string, args ...any)
}

// Enforce makes the check. It fails a test with each finding that the gate does not accept,
// and logs the rest. Each starts with its file and line.
func (c Check) Enforce(t Test) {
	t.Helper()
	if err := c.enforce(t, ""); err != nil {
		CouldNotCheck(t, err)
	} else {
		LogUnused(t, c.Gate)
	}
}

// EachFixture enforces, for each path that matches pattern, the check of an upgrade from it.
// The checks share the gate, but each has the list of accepted changes that lies beside its fixture.
func EachFixture(t Test, gate *finding.Gate, pattern string, checkFrom func(*release.Release) Check) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	paths = slices.DeleteFunc(paths, func(path string) bool { return filepath.Ext(path) == acceptedExtension })
	if err != nil {
		t.Errorf("pattern %q: %v", pattern, err)
	} else if len(paths) == 0 {
		t.Errorf("no fixture matches %q: write one with %s", pattern, writers)
	}
	for _, path := range paths {
		from, err := ReadFixture(path)
		if err == nil {
			gate.Accepted, err = ReadAccepted(acceptedBeside(path), os.Getenv(acceptVariable) == "1")
		}
		if err != nil {
			CouldNotCheck(t, err)
		} else if err := checkFrom(from).enforce(t, path); err != nil {
			CouldNotCheck(t, fmt.Errorf("%s: %w", path, err))
		}
	}
	LogUnused(t, gate)
}

// acceptVariable has the list of accepted changes written, in place of failing the test.
const acceptVariable = "SKEW_ACCEPT"

const writers = "rollout.Record or Cluster.Export"

// ReadFixture reads the release in a file or a folder.
func ReadFixture(path string) (*release.Release, error) {
	r, err := release.ReadPaths("release "+path, path)
	if errors.Is(err, release.ErrNoCRD) {
		return nil, fmt.Errorf("%s has %w: write it with %s, or add the release's manifests", path, release.ErrNoCRD, writers)
	}
	return r, err
}

// enforce names the fixture, if there is one, wherever a finding lies.
func (c Check) enforce(t Test, fixture string) error {
	t.Helper()
	r, err := c.Run(t.Context())
	if err != nil {
		return err
	}
	origin := func(f finding.Finding) string {
		if fixture != "" && f.Source.File != fixture {
			return manifest.Printable(fixture)
		}
		return manifest.Printable(fmt.Sprintf("%s:%d", f.Source.File, f.Source.Line))
	}
	if r.Ran.Unserved != "" {
		serve := "set Release.Webhooks"
		if c.Controllers != nil {
			serve = "register it in Operator.Setup"
		}
		CouldNotCheck(t, fmt.Errorf("%s: %s has no handler: %s", fixture, r.Ran.Unserved, serve))
	}
	if kinds := r.BlindSpots(); len(kinds) > 0 && r.Ran.Unserved == "" {
		CouldNotCheck(t, fmt.Errorf("%s: no object of %s could be judged; the log says why", fixture, strings.Join(kinds, ", ")))
	}
	for _, line := range r.Report.NewPermissions {
		t.Logf("new permission: %s", manifest.Printable(line))
	}
	if list := acceptedBeside(fixture); c.Gate.Accepted.Everything && r.Ran.Unserved == "" {
		if err := r.WriteAccepted(list); err != nil {
			return err
		}
	} else {
		for _, note := range r.StaleNotes(list) {
			t.Logf("%s", note)
		}
	}
	warn := t.Logf
	if c.Gate.Strict {
		warn = t.Errorf
	}
	for _, f := range r.Failures {
		t.Errorf("%s: %s", origin(f), f)
	}
	for _, f := range r.Warnings {
		warn("%s: warning: %s", origin(f), f)
	}
	for _, f := range r.Unjudged {
		warn("%s: not judged: %s", origin(f), f)
	}
	notLookedAt := strings.Join(r.Report.NotLookedAt, ", ")
	end := fmt.Sprintf("checked %s; not looked at: %s; %s: %s", r.Checked, notLookedAt, r.Counts(), r.Report.Verdict)
	if fixture != "" {
		end = manifest.Printable(fixture) + ": " + end
	}
	t.Logf("%s", end)
	return nil
}

// LogUnused logs the patterns that have matched nothing.
func LogUnused(t Test, gate *finding.Gate) {
	t.Helper()
	for _, note := range gate.Unused(ignoreOption) {
		t.Logf("%s", note)
	}
}

// CouldNotCheck fails a test whose check could not be made.
func CouldNotCheck(t Test, err error) {
	t.Helper()
	t.Errorf("could not check: %s", manifest.Printable(err.Error()))
}
