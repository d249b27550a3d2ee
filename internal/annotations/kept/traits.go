package kept

import (
	"encoding/binary"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// item is what an item of a list is recognised by.
type item struct {
	text, key string // key is empty if it has none
	traits    []int  // sorted
	traitText string
}

// traitReader gives each trait a number: the same for one value at one place of any item.
type traitReader struct {
	*Layout
	ids map[traitStep]int
}

// traitStep is a field or a scalar below the place with the number parent.
type traitStep struct {
	parent        int
	field, scalar string
}

func (t traitReader) id(step traitStep) int {
	if t.ids[step] == 0 {
		t.ids[step] = len(t.ids) + 1
	}
	return t.ids[step]
}

func (t traitReader) items(list jsontree.Path, values []*jsontree.Value) []item {
	m, path, items := t.Shape.At(list).Matcher(), list.Child(jsontree.Each()), make([]item, len(values))
	for i, v := range values {
		traits := t.appendTraits(nil, path, 0, v)
		slices.Sort(traits)
		traits = slices.Compact(traits)
		var text []byte
		for _, trait := range traits {
			text = binary.AppendVarint(text, int64(trait))
		}
		items[i] = item{text: digest(v), key: m.Key(v), traits: traits, traitText: string(text)}
	}
	return items
}

func (t traitReader) appendTraits(traits []int, path jsontree.Path, place int, v *jsontree.Value) []int {
	for _, m := range v.Members() {
		traits = t.appendTraits(traits, append(path, jsontree.Field(m.Key)), t.id(traitStep{parent: place, field: m.Key}), m.Value)
	}
	if v.Kind() == jsontree.List {
		path = append(path, jsontree.Each())
	}
	for _, inner := range v.Items() {
		traits = t.appendTraits(traits, path, place, inner)
	}
	if v.IsContainer() || v.Empty() || v.IsZeroScalar() {
		return traits
	}
	if text := canonical(v); !t.isDefault(path, text) {
		traits = append(traits, t.id(traitStep{parent: place, scalar: text}))
	}
	return traits
}
