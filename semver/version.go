package semver

import (
	"encoding/json"
	"fmt"
	"strings"
)

// A Version is a text that is known to be a version, or the zero Version, which
// is unset. It keeps its spelling, so decoding and encoding changes nothing.
// Versions are comparable: == compares spellings, and [Version.Compare] meanings.
//
// It suits flags and configuration. In a custom resource keep a string: one
// stored object that fails to decode fails every list of its kind.
type Version struct {
	text string
}

// Parse checks text and returns it as a Version, without the blanks around it.
// The error wraps [ErrUnset] or [ErrInvalid].
func Parse(text string) (Version, error) {
	if err := new(parts).parse(text); err != nil {
		return Version{}, err
	}
	return Version{strings.TrimSpace(text)}, nil
}

// MustParse is [Parse] for a constant. It panics on an error.
func MustParse(text string) Version {
	v, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return v
}

// String returns the version as it was written, or "" if it is unset.
func (v Version) String() string { return v.text }

// IsZero reports whether v is unset.
func (v Version) IsZero() bool { return v.text == "" }

// Compare orders versions as the function [Compare] does, for [slices.SortFunc].
// An unset version is never older: it sorts last. Gate a feature with [AtLeast]
// or a [Feature], which report it.
func (v Version) Compare(w Version) int {
	switch {
	case v == w:
		return 0
	case v.IsZero():
		return +1
	case w.IsZero():
		return -1
	}
	c, _ := Compare(v.text, w.text) // Both have been parsed.
	return c
}

// Equal reports whether v and w have the same precedence, as v1.2 and 1.2.0 do.
func (v Version) Equal(w Version) bool { return v.Compare(w) == 0 }

// MarshalText returns [Version.String].
func (v Version) MarshalText() ([]byte, error) { return []byte(v.text), nil }

// UnmarshalText is [Parse], except that a blank text gives the zero Version.
func (v *Version) UnmarshalText(text []byte) error {
	if strings.TrimSpace(string(text)) == "" {
		*v = Version{}
		return nil
	}
	parsed, err := Parse(string(text))
	if err == nil {
		*v = parsed
	}
	return err
}

// MarshalJSON returns [Version.String] as a JSON string.
func (v Version) MarshalJSON() ([]byte, error) { return json.Marshal(v.text) }

// UnmarshalJSON reads a string as [Version.UnmarshalText] does, and ignores
// null. It refuses a number: by the time YAML's 4.20 gets here, it is 4.2.
func (v *Version) UnmarshalJSON(data []byte) error {
	text := v.text
	if json.Unmarshal(data, &text) != nil {
		return fmt.Errorf("%w %.80s: not a string; put it in quotes, since as a number 4.20 becomes 4.2", ErrInvalid, data)
	}
	return v.UnmarshalText([]byte(text))
}

// parts takes v apart. The zero Version gives zero parts.
func (v Version) parts() *parts {
	var p parts
	_ = p.parse(v.text) // It has been parsed, or is unset.
	return &p
}
