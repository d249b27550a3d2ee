package finding

import (
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/check/spelling"
)

// Gate is what a user accepts. The zero value accepts every warning, and no failure.
type Gate struct {
	// Strict makes warnings fail too, and what was left unjudged.
	Strict bool
	// NewOnly leaves out what the earlier release has too.
	NewOnly bool
	// Accepted are the changes that an upgrade is meant to make.
	Accepted Accepted
	ignored  []pattern
	// failsOn has the further levels and ids that fail.
	failsOn []string
}

// NewGate returns the gate for the fields Ignore and Strict of a check's Options.
func NewGate(patterns []string, strict bool) (*Gate, error) {
	g := &Gate{Strict: strict}
	for _, text := range patterns {
		if err := g.Ignore(text); err != nil {
			return nil, fmt.Errorf("Options.Ignore: %w", err)
		}
	}
	return g, nil
}

// Sorted is what a check has found, as a Gate sorts it.
type Sorted struct {
	Failures, Warnings, Unjudged, Ignored []Finding
	// Failed is set if the gate does not accept it all.
	Failed bool
}

// Sort sorts findings, and keeps their order.
func (g *Gate) Sort(findings []Finding) Sorted {
	var r Sorted
	for _, f := range findings {
		isIgnored := g.Ignores(f.Observation, f.Instances...)
		f.Path = f.Path[:len(f.Path)-f.HiddenSteps]
		switch {
		case isIgnored:
			r.Ignored = append(r.Ignored, f)
		case g.NewOnly && f.Existing:
		case g.Accepted.accepts(f):
			r.Ignored = append(r.Ignored, f)
		case f.Level == Failure:
			r.Failures = append(r.Failures, f)
		case f.Level == Warning:
			r.Warnings = append(r.Warnings, f)
		default:
			r.Unjudged = append(r.Unjudged, f)
		}
	}
	r.Warnings = slices.DeleteFunc(r.Warnings, func(w Finding) bool {
		return w.Cause.CuredWith != "" && slices.ContainsFunc(r.Failures, func(f Finding) bool {
			return f.Resource == w.Resource && f.Cause.Mutator == w.Cause.CuredWith
		})
	})
	r.Failed = slices.ContainsFunc(slices.Concat(r.Failures, r.Warnings, r.Unjudged), g.Fails)
	return r
}

// FailOn makes the findings of a level or of an id fail.
func (g *Gate) FailOn(word string) error {
	known := append([]string{Failure.String(), Warning.String(), Unjudged.String()}, IDs()...)
	if !slices.Contains(known, word) {
		return fmt.Errorf("%q is no level and no id: give warning, unjudged or an id; the closest is %q", word, spelling.Closest(word, known))
	}
	g.failsOn = append(g.failsOn, word)
	return nil
}

// Fails reports whether a finding that is not accepted fails the check.
func (g *Gate) Fails(f Finding) bool {
	return f.Level == Failure || g.Strict || slices.Contains(g.failsOn, f.Level.String()) || slices.Contains(g.failsOn, f.ID)
}

// BlindSpots returns the kinds of which nothing could be judged. They are moot beside a finding.
func (r Sorted) BlindSpots() (resources []string) {
	for _, f := range r.Unjudged {
		if f.IsBlindSpot && len(r.Failures) == 0 {
			resources = append(resources, f.Resource)
		}
	}
	return resources
}

// Count returns a number with its noun, as in "1 object" and "2 objects".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Counts returns the counts of a report, as in "1 finding, 2 warnings".
func (r Sorted) Counts() string {
	line := Count(len(r.Failures), "finding") + ", " + Count(len(r.Warnings), "warning")
	if len(r.Unjudged) > 0 {
		line += fmt.Sprintf(", %d not judged", len(r.Unjudged))
	}
	if len(r.Ignored) > 0 {
		line += fmt.Sprintf(", %d ignored", len(r.Ignored))
	}
	return line
}

// Verdict returns the last word of a report. A check is incomplete if it lacked a webhook's
// handler or a part of its input, or has a blind spot.
func (r Sorted) Verdict(isIncomplete bool) string {
	switch {
	case isIncomplete || len(r.BlindSpots()) > 0:
		return "incomplete"
	case r.Failed:
		return "failed"
	}
	return "passed"
}
