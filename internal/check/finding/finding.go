// Package finding is what every check reports in: one record for a cause of trouble,
// a set that holds each cause once, and the user's choice of what to accept.
package finding

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// Level says whether a finding fails a check by itself.
type Level bool

// The levels.
const (
	Warning Level = false
	Failure Level = true
)

// FailureIf returns Failure for what is certain, and Warning for the rest.
func FailureIf(certain bool) Level { return Level(certain) }

// Finding is one cause of trouble.
type Finding struct {
	ID    string
	Level Level
	Cause Cause
	Place
	// Path is the field to blame, if there is one.
	Path jsontree.Path
	// HiddenSteps counts the steps at the end of Path that may be values. Patterns match
	// the whole path, so that the verdict is the same either way, and a Report leaves them out.
	HiddenSteps int
	// Problem and Remedy are sentences without their last full stop.
	Problem, Remedy string
	// Objects, Actions and Phases list all that showed the cause, those in Place included.
	Objects, Actions, Phases []string
	// Versions are the API versions that showed it.
	Versions []string
	// Existing is set by the audit if the earlier release has the same fault.
	Existing bool
}

// Cause tells apart the findings that share an id and a field.
type Cause struct {
	// Key is what to blame, such as a rule or a webhook. Findings with one key are one finding.
	Key string
	// Mutator is the mutating webhook or policy that brought it about, if any.
	Mutator string
	// CuredWith is set for a warning that goes once this mutating webhook is mended. A report that
	// fails on that webhook anyway leaves it out.
	CuredWith string
	// Converted is set if the mutator worked at another version, where the field may have another name.
	Converted bool
	// Against is what the audit found the version at odds with, in a word that lasts from one release to the next.
	Against string
}

// Place is where a finding showed.
type Place struct {
	// Resource is the name of the CRD, or of the built-in resource.
	Resource string
	// Object is a kind and a name, such as "JobSet default/train".
	Object string
	// Source is the document that holds the object, if it came from a file.
	Source manifest.Source
	// Version is set by the audit. Phase and Action are set by the replay.
	Version, Phase, Action string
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
func (f Finding) Message() string { return f.Explanation() + " Remedy: " + f.Remedy + "." }

// String returns the finding as one line.
func (f Finding) String() string { return Line(f.ID, f.Place, f.Path.String(), f.Message()) }

// Line puts a finding on one line, with control characters escaped.
func Line(id string, at Place, path, message string) string {
	parts := without([]string{at.Object, cmp.Or(at.Version, at.step()), path, message}, "")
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
