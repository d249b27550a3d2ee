package finding

import (
	"fmt"
	"maps"
	"slices"
)

// Level says how bad a finding is. A greater one is worse, and only a Failure fails a check by itself.
type Level int

// The levels.
const (
	Unjudged Level = iota - 1
	Warning
	Failure
)

func (l Level) String() string {
	return map[Level]string{Unjudged: "unjudged", Warning: "warning", Failure: "finding"}[l]
}

// Class is what holds for all the findings of one id.
type Class struct {
	// Summary says in a few words what the id stands for.
	Summary string
	// Level is the worst that one can be.
	Level Level
	// Advice is what an administrator can do, if anything. A remedy is for the operator's authors.
	Advice string
	// ShowsAs lists the ids under which an object shows what the audit sees in the manifests.
	ShowsAs []string
}

// ClassOf returns the class of an id.
func ClassOf(id string) Class { return classes[id] }

// IDs returns every id, sorted.
func IDs() []string { return slices.Sorted(maps.Keys(classes)) }

// Remedy cures one cause. It is a sentence without its full stop, and only the table makes one.
type Remedy struct{ text string }

// With fills in a remedy that names something, such as a version.
func (r Remedy) With(args ...any) Remedy { return Remedy{fmt.Sprintf(r.text, args...)} }

// And returns the remedy for two causes at once.
func (r Remedy) And(other Remedy) Remedy { return Remedy{r.text + ", and " + other.text} }

func (r Remedy) String() string { return r.text }

// MarshalText lets an observation pass from one process to another.
func (r Remedy) MarshalText() ([]byte, error) { return []byte(r.text), nil }

// UnmarshalText takes what MarshalText gives.
func (r *Remedy) UnmarshalText(text []byte) error {
	r.text = string(text)
	return nil
}
