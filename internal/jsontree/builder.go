package jsontree

import (
	"strconv"
	"strings"
)

// Builder makes many values with few allocations, as the parser does. The zero
// Builder is ready for use. Its slabs start small and grow, so a few values cost
// little.
type Builder struct {
	made int // values so far

	values   []Value
	children []children
	members  []Member
	items    []*Value
	text     strings.Builder
	scratch  []byte
}

func (b *Builder) spare() int { return min(b.made, 256) }

func (b *Builder) value(kind Kind, text string) *Value {
	b.made++
	v := &take(&b.values, 1, b.spare())[0]
	v.kind, v.text = kind, text
	return v
}

// String is NewString.
func (b *Builder) String(s string) *Value {
	b.scratch = AppendString(b.scratch[:0], s)
	text := b.scratch
	if b.text.Cap()-b.text.Len() < len(text) {
		b.text = strings.Builder{}
		b.text.Grow(len(text) + 8*b.spare())
	}
	start := b.text.Len()
	b.text.Write(text)
	return b.value(String, b.text.String()[start:])
}

// Int is NewInt.
func (b *Builder) Int(n int64) *Value { return b.value(Number, strconv.FormatInt(n, 10)) }

// List returns a list of a copy of items.
func (b *Builder) List(items []*Value) *Value {
	v := b.container(List)
	v.items = take(&b.items, len(items), b.spare())
	copy(v.items, items)
	return v
}

// Object returns an object of a copy of members, which are sorted by key and not nil.
func (b *Builder) Object(members []Member) *Value {
	v := b.container(Object)
	v.members = take(&b.members, len(members), b.spare())
	copy(v.members, members)
	return v
}

func (b *Builder) container(kind Kind) *Value {
	v := b.value(kind, "")
	v.children = &take(&b.children, 1, b.spare()/2)[0]
	return v
}
