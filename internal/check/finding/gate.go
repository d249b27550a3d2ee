package finding

import (
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/release/manifest"
)

// Gate is what a user accepts. The zero value accepts every warning, and no failure.
type Gate struct {
	Ignore Ignore
	// Strict makes warnings fail too, and what was left unjudged.
	Strict bool
	// NewOnly leaves out what the earlier release has too.
	NewOnly bool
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

// Result is what a check found, and what it could not judge.
type Result struct {
	Findings []Finding
	// Unjudged all have the id [Unchecked]. Their problem is the reason.
	Unjudged []Finding
	// Checked says how much was checked, as in "3 objects with 120 requests".
	Checked string
}

// Report is a result, sorted by a Gate.
type Report struct {
	Failures, Warnings, Unjudged, Ignored []Finding
	// Failed is the verdict.
	Failed bool
}

// Judge sorts findings, and keeps their order.
func (g *Gate) Judge(result Result) Report {
	var r Report
	sort := func(f Finding, list *[]Finding) {
		isIgnored := g.Ignore.Match(f)
		f.Path, f.HiddenSteps = f.Path[:len(f.Path)-f.HiddenSteps], 0
		switch {
		case isIgnored:
			r.Ignored = append(r.Ignored, f)
		case !g.NewOnly || !f.Existing:
			*list = append(*list, f)
		}
	}
	for _, f := range result.Findings {
		if f.Level == Failure {
			sort(f, &r.Failures)
		} else {
			sort(f, &r.Warnings)
		}
	}
	for _, f := range result.Unjudged {
		sort(f, &r.Unjudged)
	}
	r.Warnings = slices.DeleteFunc(r.Warnings, func(w Finding) bool {
		return w.Cause.CuredWith != "" && slices.ContainsFunc(r.Failures, func(f Finding) bool {
			return f.Resource == w.Resource && f.Cause.Mutator == w.Cause.CuredWith
		})
	})
	doubtful := len(r.Warnings)+len(r.Unjudged) > 0
	r.Failed = len(r.Failures) > 0 || (g.Strict && doubtful)
	return r
}

// Count returns a number with its noun, as in "1 object" and "2 objects".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Test is the part of testing.TB that a check reports to.
type Test interface {
	Helper()
	Errorf(format string, args ...any)
	Logf(format string, args ...any)
}

// Enforce fails a test with each finding that the gate does not accept, and logs the
// rest. Each starts with its file and line. If the check was of one fixture,
// that is named wherever the finding lies.
func (g *Gate) Enforce(t Test, result Result, fixture string) {
	t.Helper()
	origin := func(f Finding) string {
		if fixture != "" && f.Source.File != fixture {
			return manifest.Printable(fixture)
		}
		return manifest.Printable(fmt.Sprintf("%s:%d", f.Source.File, f.Source.Line))
	}
	report, warn := g.Judge(result), t.Logf
	if g.Strict {
		warn = t.Errorf
	}
	for _, f := range report.Failures {
		t.Errorf("%s: %s", origin(f), f)
	}
	for _, f := range report.Warnings {
		warn("%s: warning: %s", origin(f), f)
	}
	for _, f := range report.Unjudged {
		warn("%s: not judged: %s", origin(f), f)
	}
}

// Notes returns a line for each pattern that has matched nothing.
func (g *Gate) Notes() []string {
	var notes []string
	for _, u := range g.Ignore.Unused() {
		notes = append(notes, fmt.Sprintf("Options.Ignore: %q matched nothing%s", u.Pattern, u.Hint))
	}
	return notes
}

// LogUnused logs the notes.
func (g *Gate) LogUnused(t Test) {
	t.Helper()
	for _, note := range g.Notes() {
		t.Logf("%s", note)
	}
}

// CouldNotCheck fails a test whose check could not be made.
func CouldNotCheck(t Test, err error) {
	t.Helper()
	t.Errorf("could not check: %s", manifest.Printable(err.Error()))
}
