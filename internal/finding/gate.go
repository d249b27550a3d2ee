package finding

import (
	"fmt"

	"github.com/kubeskew/skew/internal/manifest"
)

// Gate is what a user accepts. The zero value accepts every warning, and no failure.
type Gate struct {
	Ignore Ignore
	// Strict makes warnings fail too.
	Strict bool
}

// NewGate returns the gate for the fields Ignore and Strict of a check's Options.
func NewGate(patterns []string, strict bool) (*Gate, error) {
	g := &Gate{Strict: strict}
	for _, text := range patterns {
		if err := g.Ignore.Set(text); err != nil {
			return nil, fmt.Errorf("Options.Ignore: %w", err)
		}
	}
	return g, nil
}

// Report is the findings of a check, sorted by a Gate.
type Report struct {
	Failures, Warnings, Ignored []Finding
	// Failed is the verdict.
	Failed bool
}

// Judge sorts findings, and keeps their order.
func (g *Gate) Judge(findings []Finding) Report {
	var r Report
	for _, f := range findings {
		switch {
		case g.Ignore.Match(f.ID, f.Path):
			r.Ignored = append(r.Ignored, f)
		case f.Level == Failure:
			r.Failures = append(r.Failures, f)
		default:
			r.Warnings = append(r.Warnings, f)
		}
	}
	r.Failed = len(r.Failures) > 0 || (g.Strict && len(r.Warnings) > 0)
	return r
}

// Test is the part of testing.TB that a check reports to.
type Test interface {
	Helper()
	Errorf(format string, args ...any)
	Logf(format string, args ...any)
}

// Enforce fails a test with each finding that the gate does not accept, and logs the
// other warnings. Each starts with its file and line. If the check was of one fixture,
// that is named wherever the finding lies.
func (g *Gate) Enforce(t Test, findings []Finding, fixture string) {
	t.Helper()
	origin := func(f Finding) string {
		if fixture != "" && f.Source.File != fixture {
			return manifest.Printable(fixture)
		}
		return manifest.Printable(fmt.Sprintf("%s:%d", f.Source.File, f.Source.Line))
	}
	report, warn := g.Judge(findings), t.Logf
	if g.Strict {
		warn = t.Errorf
	}
	for _, f := range report.Failures {
		t.Errorf("%s: %s", origin(f), f)
	}
	for _, f := range report.Warnings {
		warn("%s: warning: %s", origin(f), f)
	}
}

// LogUnused logs the patterns that have matched nothing.
func (g *Gate) LogUnused(t Test) {
	t.Helper()
	for _, pattern := range g.Ignore.Unused() {
		t.Logf("Options.Ignore: %q matched nothing", pattern)
	}
}

// CouldNotCheck fails a test whose check could not be made.
func CouldNotCheck(t Test, err error) {
	t.Helper()
	t.Errorf("could not check: %s", manifest.Printable(err.Error()))
}
