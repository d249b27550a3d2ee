package finding

import (
	"fmt"
	"slices"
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
}

// Report is a result, sorted by a Gate.
type Report struct {
	Failures, Warnings, Unjudged, Ignored []Finding
	// Failed is the verdict.
	Failed bool
}

// Sort sorts findings, and keeps their order.
func (g *Gate) Sort(result Result) Report {
	var r Report
	sort := func(f Finding, list *[]Finding) {
		isIgnored := g.Ignore.Match(f.Observation)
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

// Notes returns a line for each pattern that has matched nothing.
func (g *Gate) Notes() []string {
	var notes []string
	for _, u := range g.Ignore.Unused() {
		notes = append(notes, fmt.Sprintf("Options.Ignore: %q matched nothing%s", u.Pattern, u.Hint))
	}
	return notes
}

// Counts returns the counts of a report, as in "1 finding, 2 warnings".
func (r Report) Counts() string {
	line := Count(len(r.Failures), "finding") + ", " + Count(len(r.Warnings), "warning")
	if len(r.Unjudged) > 0 {
		line += fmt.Sprintf(", %d not judged", len(r.Unjudged))
	}
	if len(r.Ignored) > 0 {
		line += fmt.Sprintf(", %d ignored", len(r.Ignored))
	}
	return line
}
