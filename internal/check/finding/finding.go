// Package finding holds the words of a check: what a stage observes, the table of ids and
// remedies, a finding, and the user's choice of what to accept. Package check judges.
package finding

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/release/manifest"
)

// Finding is one cause of trouble, as the judge has graded it. Its observation is the worst.
type Finding struct {
	Observation
	Level Level
	// Objects, Actions and Phases list all that showed the cause, those in Place included.
	Objects, Actions, Phases []string
	Stage                    Stage
	// Instances are the objects again, with their children and values.
	Instances []Instance
	// Existing is set if the audit finds the same fault in the earlier release.
	Existing bool
}

// Explanation returns the problem, and where else it showed.
func (f Finding) Explanation() string {
	const maxNamed = 3
	text := strings.TrimRight(f.Problem, ". ") + "."
	if f.Existing {
		text += " The earlier release has this too."
	}
	if more := without(f.Actions, f.Action); len(more) > 0 {
		text += " Also on: " + strings.Join(more, ", ") + "."
	}
	if more := without(f.Phases, f.Phase); len(more) > 0 {
		text += " Also in phase: " + strings.Join(more, "; ") + "."
	}
	if more := without(f.Objects, f.Object); len(more) > maxNamed {
		text += fmt.Sprintf(" Also for: %s and %d more.", strings.Join(more[:maxNamed], ", "), len(more)-maxNamed)
	} else if len(more) > 0 {
		text += " Also for: " + strings.Join(more, ", ") + "."
	}
	return text
}

func without(all []string, one string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(s string) bool { return s == one })
}

// Message returns the explanation and the remedy.
func (f Finding) Message() string { return f.Explanation() + " Remedy: " + f.Remedy.String() + "." }

// Advice returns what an administrator can do about it, or "".
func (f Finding) Advice() string {
	switch {
	case !f.IsNew():
		return "" // No upgrade brings it.
	case f.Phase == PhaseRollback && f.ID == CRDRefused:
		return adviceRefusedRollback
	case f.Phase == PhaseRollback:
		return adviceRollback
	case f.Phase == PhaseNewCRD || f.Phase == PhaseNewWebhooks:
		return adviceHalfway
	}
	return cmp.Or(f.OwnAdvice, classes[f.ID].Advice)
}

// IsNew is false if the earlier release has the same fault.
func (f Finding) IsNew() bool { return !f.Existing && f.Phase != PhaseBefore }

// String returns the finding as one line.
func (f Finding) String() string { return Line(f.ID, f.Place, f.Path.String(), f.Message()) }

// Line puts a finding on one line, with control characters escaped.
func Line(id string, at Place, path, message string) string {
	parts := without([]string{at.Object, cmp.Or(at.step(), at.Version), path, message}, "")
	return manifest.Printable(fmt.Sprintf("%s [%s]", strings.Join(parts, ": "), id))
}

// Heading returns the place as it stands above a finding's paragraph.
func (p Place) Heading() string {
	if p.step() != "" {
		return p.Object + ": " + p.step()
	}
	return strings.TrimSpace(p.Object + " " + p.Version)
}

func (p Place) step() string {
	if p.Action == "" && p.Phase == "" {
		return ""
	}
	return fmt.Sprintf("%s (%s)", p.Action, p.Phase)
}
