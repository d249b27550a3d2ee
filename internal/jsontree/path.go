package jsontree

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Step leads from a value to one of its children, or as a wildcard to each.
type Step struct {
	Key   string // of a field
	Index int    // of an item; negative for a field or the wildcard
}

const (
	fieldStep    = -1
	wildcardStep = -2
)

// Field returns the step to an object's member.
func Field(key string) Step { return Step{Key: key, Index: fieldStep} }

// Index returns the step to a list's item.
func Index(i int) Step { return Step{Index: i} }

// Each returns the wildcard, which stands for every item or map value.
func Each() Step { return Step{Index: wildcardStep} }

// IsField reports whether s leads to an object's member.
func (s Step) IsField() bool { return s.Index == fieldStep }

// Path leads from the root of a document to a value.
type Path []Step

// Fields returns the path through the given keys.
func Fields(keys ...string) Path {
	p := make(Path, len(keys))
	for i, key := range keys {
		p[i] = Field(key)
	}
	return p
}

// Child returns a longer copy of p.
func (p Path) Child(steps ...Step) Path {
	return slices.Concat(p, steps)
}

// EveryItem returns p with the wildcard in place of each position in a list.
func (p Path) EveryItem() Path {
	pattern := slices.Clone(p)
	for i, step := range pattern {
		if !step.IsField() {
			pattern[i] = Each()
		}
	}
	return pattern
}

// Overlaps reports whether one path lies within the other, in any item of their lists.
func (p Path) Overlaps(other Path) bool {
	p, other = p.EveryItem(), other.EveryItem()
	return p.HasPrefix(other) || other.HasPrefix(p)
}

// HasPrefix reports whether p starts with prefix. A wildcard in either matches
// any step.
func (p Path) HasPrefix(prefix Path) bool {
	if len(p) < len(prefix) {
		return false
	}
	for i, s := range prefix {
		if s != p[i] && s != Each() && p[i] != Each() {
			return false
		}
	}
	return true
}

// Matches reports whether p and q name the same place, wildcards included.
func (p Path) Matches(q Path) bool {
	return len(p) == len(q) && p.HasPrefix(q)
}

// String spells p as Kubernetes does: spec.ports[0].name, or
// metadata.labels[example.com/tier]. ParsePath reads it back.
func (p Path) String() string {
	b := make([]byte, 0, 128)
	for i, s := range p {
		switch {
		case s == Each():
			b = append(b, "[*]"...)
		case !s.IsField():
			b = append(strconv.AppendInt(append(b, '['), int64(s.Index), 10), ']')
		case madeOf(s.Key, "_-"):
			if i > 0 {
				b = append(b, '.')
			}
			b = append(b, s.Key...)
		case madeOf(s.Key, "_-./:"):
			b = append(append(append(b, '['), s.Key...), ']')
		default:
			b = append(strconv.AppendQuote(append(b, '['), s.Key), ']')
		}
	}
	return string(b)
}

// madeOf reports whether s has only letters, digits and the given marks, and
// is not empty.
func madeOf(s, marks string) bool {
	for i := range len(s) {
		c := s[i]
		letter, digit := 'a' <= c|0x20 && c|0x20 <= 'z', '0' <= c && c <= '9'
		if !letter && !digit && strings.IndexByte(marks, c) < 0 {
			return false
		}
	}
	return s != ""
}

// ParsePath reads a path such as spec.ports[*].name. A key with a dot in it
// goes in brackets, with or without quotes. A leading dot is allowed.
func ParsePath(text string) (Path, error) {
	return ParsePathIn(nil, text)
}

// ParsePathIn is ParsePath for a path into v. A field error puts a map's key in
// brackets as it is, so only the keys that v has tell where one such as "a[0]" ends.
func ParsePathIn(v *Value, text string) (Path, error) {
	rest := text
	if !strings.HasPrefix(rest, ".") && !strings.HasPrefix(rest, "[") {
		rest = "." + rest
	}
	var p Path
	for rest != "" {
		if key, after, ok := v.cutKey(rest); ok {
			p, v, rest = append(p, Field(key)), v.Get(key), after
			continue
		}
		step, after, err := parseStep(rest)
		if err != nil {
			return nil, fmt.Errorf("path %q: %w at %q; write it like spec.ports[*].name or metadata.labels[example.com/key]", text, err, rest)
		}
		p, v, rest = append(p, step), v.Child(step), after
	}
	return p, nil
}

// cutKey cuts off text the longest key of v that stands in brackets at its start.
func (v *Value) cutKey(text string) (key, rest string, ok bool) {
	if text[0] != '[' || v.Kind() != Object {
		return "", "", false
	}
	for end := len(text) - 1; end > 0; end-- {
		if text[end] == ']' && v.Get(text[1:end]) != nil {
			return text[1:end], text[end+1:], true
		}
	}
	return "", "", false
}

func parseStep(text string) (step Step, rest string, err error) {
	switch {
	case text[0] == '.':
		end := 1 + strings.IndexAny(text[1:]+".", ".[]* ")
		if end == 1 {
			return Step{}, "", errors.New("a field name is missing")
		}
		return Field(text[1:end]), text[end:], nil
	case text[0] != '[':
		return Step{}, "", errors.New("'.' or '[' is missing")
	case strings.HasPrefix(text, `["`):
		quoted, err := strconv.QuotedPrefix(text[1:])
		rest, closed := strings.CutPrefix(text[1+len(quoted):], "]")
		if err != nil || !closed {
			return Step{}, "", errors.New(`a closing "] is missing`)
		}
		key, err := strconv.Unquote(quoted)
		return Field(key), rest, err
	}
	inside, rest, closed := strings.Cut(text[1:], "]")
	if !closed || inside == "" {
		return Step{}, "", errors.New("brackets are empty or not closed")
	}
	if inside == "*" {
		return Each(), rest, nil
	}
	if i, err := strconv.ParseUint(inside, 10, 31); err == nil {
		return Index(int(i)), rest, nil
	}
	return Field(inside), rest, nil
}

// Brief is String for a message. It cuts long keys short, since they are data.
func (p Path) Brief() string {
	const maxKey = 64
	p = slices.Clone(p)
	for i, step := range p {
		if len(step.Key) > maxKey {
			p[i].Key = strings.ToValidUTF8(step.Key[:maxKey], "") + "…"
		}
	}
	return p.String()
}

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

// Pointer spells p as an RFC 6901 JSON pointer.
func (p Path) Pointer() string {
	b := make([]byte, 0, 128)
	for _, s := range p {
		if b = append(b, '/'); s.IsField() {
			b = append(b, pointerEscapes.Replace(s.Key)...)
		} else {
			b = strconv.AppendInt(b, int64(s.Index), 10)
		}
	}
	return string(b)
}

// Child returns the value one step below v.
func (v *Value) Child(s Step) *Value {
	if s.IsField() {
		return v.Get(s.Key)
	}
	return v.Item(s.Index)
}

// At returns the value at p.
func (v *Value) At(p Path) *Value {
	for _, s := range p {
		v = v.Child(s)
	}
	return v
}

// WithAt returns v with the value at p set, or removed if value is nil. It
// creates missing objects on the way, but no list item.
func (v *Value) WithAt(p Path, value *Value) *Value {
	if len(p) == 0 {
		return value
	}
	if p[0].IsField() {
		return v.With(p[0].Key, v.Get(p[0].Key).WithAt(p[1:], value))
	}
	return v.Map(func(s Step, item *Value) *Value {
		if s == p[0] {
			return item.WithAt(p[1:], value)
		}
		return item
	})
}

// Leaves calls f for each value in v that is not an object with members. The
// path continues base, and is valid only during the call.
func (v *Value) Leaves(base Path, f func(Path, *Value)) {
	if v != nil && len(v.Members()) == 0 {
		f(base, v)
	}
	for _, m := range v.Members() {
		m.Value.Leaves(append(base, Field(m.Key)), f)
	}
}

// Walk calls f for v, unless it is absent, and then for each value inside it, parents first.
// The path continues base, and f may keep it.
func (v *Value) Walk(base Path, f func(Path, *Value)) {
	if v != nil {
		f(base, v)
	}
	for _, m := range v.Members() {
		m.Value.Walk(base.Child(Field(m.Key)), f)
	}
	for i, item := range v.Items() {
		item.Walk(base.Child(Index(i)), f)
	}
}
