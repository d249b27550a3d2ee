// Package kept finds what a conversion loses, stores it in annotations, and
// puts it back. The stored form is described in docs/formats.md, and every
// later release must read it.
package kept

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
)

// maxSteps bounds a path. What lies deeper is kept as one leaf.
const maxSteps = 64

// Entry is one lost leaf.
type Entry struct {
	// Version is the API version whose field names Path and Value use.
	Version string
	Path    []Step
	// Value is nil where the conversion invents a value that must go again.
	Value *jsontree.Value
	// Was is the digest of what the conversion puts at Path without this entry,
	// or empty for nothing. Anything else there is an edit, which wins.
	Was string
	// Recreatable counts the innermost parents that a client could not see anything
	// in. Their absence is no deletion, so they are created again.
	Recreatable int
	// Dropped marks a list item that the conversion leaves out altogether.
	Dropped bool
}

// Step is a field, an item of a keyed list, or an item of a keyless one.
type Step struct {
	Field string
	// Key holds the key fields of an item.
	Key *jsontree.Value
	// Index is an item's position, and negative for a field.
	Index int
	// Items is a fingerprint of a keyless list as the client sees it. One entry
	// carries it for all those in the list.
	Items *jsontree.Value
}

// Pattern returns the entry's path with a wildcard for each item.
func (e Entry) Pattern() jsontree.Path { return e.AppendPattern(make(jsontree.Path, 0, len(e.Path))) }

// PatternBuffer has room for any Pattern, for a caller that keeps it on its stack.
type PatternBuffer [maxSteps]jsontree.Step

// AppendPattern appends the entry's Pattern to path.
func (e Entry) AppendPattern(path jsontree.Path) jsontree.Path {
	for _, s := range e.Path {
		step := jsontree.Field(s.Field)
		if s.Index >= 0 {
			step = jsontree.Each()
		}
		path = append(path, step)
	}
	return path
}

// leastSize returns how many bytes the step takes in an entry, or fewer.
func (s Step) leastSize() int {
	size := len(s.Field) + len("0,")
	for _, m := range s.Key.Members() {
		size += len(m.Key) + len(m.Value.Text())
	}
	return size
}

func (e Entry) leastPathSize() (size int) {
	for _, s := range e.Path {
		size += s.leastSize()
	}
	return size
}

// String returns the entry's path for an error message, with the index of each item.
func (e Entry) String() string {
	path := e.Pattern()
	for i, s := range e.Path {
		if s.Index >= 0 {
			path[i] = jsontree.Index(s.Index)
		}
	}
	return path.Brief()
}

// InStatus reports whether the entry belongs to the object's status.
func (e Entry) InStatus() bool {
	return e.Path[0].Field == "status"
}

// Added returns those of entries that before lacks, or has with another value.
func Added(entries, before []Entry) (added []Entry) {
	if len(entries) == 0 || len(before) == 0 {
		return slices.Clip(entries)
	}
	had := make(map[string]bool, len(before))
	for _, e := range before {
		had[string(e.encode())] = true
	}
	for _, e := range entries {
		if !had[string(e.encode())] {
			added = append(added, e)
		}
	}
	return added
}

// identity is the same for two entries that are for one place.
func (e Entry) identity() []byte {
	id := e.appendPath(append(make([]byte, 0, 32+len(e.Path)+e.leastPathSize()), e.Version...))
	if e.Dropped {
		id = append(id, '+')
	}
	return id
}

func (e Entry) appendPath(b []byte) []byte {
	b = append(b, '[')
	for i, s := range e.Path {
		if i > 0 {
			b = append(b, ',')
		}
		switch {
		case s.Index < 0:
			b = jsontree.AppendString(b, s.Field)
		case s.Key != nil:
			b = s.Key.AppendCanonical(b)
		default:
			b = strconv.AppendInt(b, int64(s.Index), 10)
		}
	}
	return append(b, ']')
}

// annotation returns the key that the entry is stored under. It depends on the
// place alone: server-side apply removes a field by comparing the keys that a
// whole object and a pruned one convert to.
func (e Entry) annotation(identity []byte) string {
	hint := ""
	for _, s := range e.Path {
		if s.Index < 0 {
			hint = s.Field
		}
	}
	hint = strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, hint)
	if hint = hint[:min(len(hint), 24)]; hint != "" {
		hint += "-"
	}
	return Prefix + hint + shortHash(identity)
}

func shortHash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// digest returns the value of Entry.Was for v.
func digest(v *jsontree.Value) string {
	if v.Kind() <= jsontree.Null {
		return ""
	}
	return shortHash(v.AppendCanonical(nil))
}
