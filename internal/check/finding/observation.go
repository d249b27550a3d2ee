package finding

import (
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// Observation is something wrong that a stage has seen in one place. It holds facts, and no verdict.
type Observation struct {
	ID string
	Place
	// Path is the field to blame, if there is one.
	Path jsontree.Path
	// HiddenSteps counts the steps at the end of Path that may be values. Patterns match
	// the whole path, so that the verdict is the same either way, and a Gate then cuts them off.
	HiddenSteps int
	// Versions are the API versions that showed it.
	Versions []string
	// Problem is a sentence without its last full stop.
	Problem string
	// Value is what the field has become, if that may be shown and is known.
	Value  string
	Remedy Remedy
	// OwnAdvice, if set, takes the place of the id's advice to an administrator.
	OwnAdvice string
	Cause     Cause

	Certainty Certainty
	Before    Precedent
	// Unjudged marks something that the stage could not look at. Problem is the reason.
	Unjudged bool
	// IsBlindSpot is set too if that is all the objects of a kind, so that a pass would mean nothing.
	IsBlindSpot bool

	// NeedsNoObject is set by the audit for what breaks an upgrade whatever is stored.
	NeedsNoObject bool
	// InNewVersion is set by the audit for a version that the earlier release lacks.
	InNewVersion bool
	// Harm is set by the controllers' stage.
	Harm Harm
}

// Observer takes the observations of one stage.
type Observer func(Observation)

// Certainty says whether harm follows from what was seen.
type Certainty bool

const (
	// Certain is for what the stage has seen happen, or has proved.
	Certain Certainty = true
	// Doubtful is for what depends on code, objects or intentions that it cannot see.
	Doubtful Certainty = false
)

// CertainIf returns Certain if the condition holds.
func CertainIf(condition bool) Certainty { return Certainty(condition) }

// Precedent is how the same request went under the earlier release.
type Precedent uint8

const (
	// Worked is also for what was not tried, or cannot be.
	Worked Precedent = iota
	// Unknown is for a request that took a webhook which the earlier release has no handler for.
	Unknown
	// Alike is for the same fault.
	Alike
	// AlikeWithNewType is for the same fault, seen through the new release's Go type.
	AlikeWithNewType
	// WasRefused is for a request that was refused, for whatever reason.
	WasRefused
	// Immaterial is for a fault that does its harm with no upgrade.
	Immaterial
	// OnlyIfNew is for what a sound release may well do, so that it is not worth a word if the earlier one did.
	OnlyIfNew
)

// Harm says what a controller has done its harm to. Each object is a kind and a name.
type Harm struct {
	// Child is a stored object, and Ancestors are its owners and theirs.
	Child     string
	Ancestors []string
	// Target is the object of a write, and TargetKind its kind.
	Target, TargetKind string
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
	// Against is what the audit found the version at odds with, in a word that lasts from one release
	// to the next. For a permission it is the resource.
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

// Identity is equal for two findings that one change would mend.
type Identity struct{ resource, version, id, field, key string }

// Identity leaves out positions in lists, and the objects that showed the cause.
func (o Observation) Identity() Identity {
	return Identity{o.Resource, o.Version, o.ID, o.Path.EveryItem().String(), o.Cause.Key}
}

// Known is an observation without its words, which a later release of this library may change.
// A fixture lists what its release did to itself in this form, so it is a stored format.
type Known struct {
	ID     string `json:"id"`
	Action string `json:"action"`
	Object string `json:"object"`
	Child  string `json:"child,omitempty"`
	Path   string `json:"path,omitempty"`
}

// IsMissingChild reports whether the controllers have not made a stored child again.
func (o Observation) IsMissingChild() bool {
	return o.ID == Lost && o.Harm.Child != "" && len(o.Path) == 0
}

// IsLeftUndone reports whether a reconcile that ended early would leave this behind.
func (o Observation) IsLeftUndone() bool {
	return o.IsMissingChild() || o.ID == Finalizer || o.ID == Unhealthy
}
