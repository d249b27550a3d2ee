package kept

import (
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

const maxFingerprintText = 32

// fingerprint returns v with its long strings hashed: enough to recognise an item
// by, at a size that does not grow with its text.
func fingerprint(v *jsontree.Value) *jsontree.Value {
	if text := v.Text(); len(text) > maxFingerprintText {
		return jsontree.NewString("#" + shortHash([]byte(text)))
	}
	return v.Map(func(_ jsontree.Step, child *jsontree.Value) *jsontree.Value { return fingerprint(child) })
}

// Fingerprints returns entries that restore nothing, and carry the fingerprints
// that these do. One entry holds a list's fingerprint for all the others, so a
// caller that restores only some adds these, or values would go by position.
func Fingerprints(entries []Entry) (carriers []Entry) {
	for _, e := range entries {
		if e.hasFingerprint() {
			carriers = append(carriers, Entry{Version: e.Version, Path: e.Path, Was: neverThere})
		}
	}
	return carriers
}

// ByContent returns entries that find their items as in a keyless list, where these
// go by a key that an edit may have given to a second item. before is what they were
// made for. The result is for Restore alone, and is not to be stored.
func ByContent(before *jsontree.Value, l *Layout, entries []Entry) []Entry {
	paths, lists := map[*Entry][]Step{}, map[*jsontree.Value]*jsontree.Value{}
	Trace(before, l, entries, Observer{Reached: func(e *Entry, at jsontree.Path, _ *jsontree.Value) {
		paths[e] = slices.Clone(e.Path)
		for i, step := range at {
			// A list whose keys only another version declares has no duplicates there.
			if key := e.Path[i].Key; key != nil && jsontree.Equal(key, l.Shape.At(at[:i]).Matcher().KeyFields(key)) {
				list := before.At(at[:i])
				if lists[list] == nil {
					lists[list] = fingerprint(list)
				}
				paths[e][i] = Step{Index: step.Index, Items: lists[list]}
			}
		}
	}})
	out := slices.Clone(entries)
	for i := range entries {
		if path := paths[&entries[i]]; path != nil {
			out[i].Path = path
		}
	}
	return out
}

// neverThere is an Entry.Was that is the digest of no value.
const neverThere = "-"

func (e Entry) hasFingerprint() bool {
	return slices.ContainsFunc(e.Path, func(s Step) bool { return s.Items != nil })
}

// canonical returns one text for all the ways in which clients serialize a scalar.
// A typed one writes what looks like a duration or a quantity as its Go type does.
func canonical(scalar *jsontree.Value) string {
	if scalar.Kind() != jsontree.String {
		return scalar.Canonical()
	}
	text := scalar.Text()
	// An amount is short and has a digit. What reads as one with an exponent is more likely a hash.
	if strings.ContainsAny(text, "0123456789") && len(text) <= maxFingerprintText && !strings.ContainsAny(text, "eE") {
		text = fieldtype.CanonicalAmount(text)
	}
	return `"` + text
}
