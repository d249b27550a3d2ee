package conversion

import (
	"context"
	"slices"

	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/managedfields"
)

// A function may split one scalar into several fields of the hub, as "app:1"
// into a repository and a tag. Whoever owns the scalar has set them all, and no
// path says which they are. So they are found by converting with and without it.

// maxSplitSearches bounds the conversions for one object, whose managedFields may
// have any number of entries.
const maxSplitSearches = 16

// splitFinder finds such fields in one object, which is in the hub's version.
type splitFinder struct {
	*Converter
	obj      *jsontree.Value
	seenAs   map[*version]roundTrip
	searches int
}

// roundTrip is an object in a version, without its entries, and the hub of that.
type roundTrip struct{ there, back *jsontree.Value }

// addTo adds to out the fields that come from the scalars which set owns in a
// version. It reports whether it could tell.
func (f *splitFinder) addTo(ctx context.Context, out fieldSet, from *version, set *jsontree.Value) bool {
	f.searches++
	if f.searches > maxSplitSearches {
		return false
	}
	seen := f.roundTrip(ctx, from)
	if seen.back == nil {
		return false
	}
	// If the rest does not convert, it is only the renamed fields that are known.
	if without, err := f.convertLossily(ctx, f.withoutSplit(from, nil, set, seen.there), from, f.hub); err == nil {
		out.addDifference(f.hub.shape, seen.back.With("metadata", nil), without)
	}
	return true
}

func (f *splitFinder) roundTrip(ctx context.Context, through *version) roundTrip {
	seen, known := f.seenAs[through]
	if known {
		return seen
	}
	if there, err := f.convert(ctx, f.obj, through, unlimited); err == nil {
		seen.there, _ = kept.Read(there, f.kindName)
		seen.back, _ = f.convertLossily(ctx, seen.there, through, f.hub) // nil says that it failed
	}
	f.seenAs[through] = seen
	return seen
}

// maySplit reports whether the field at a path of a version may be several in the hub.
func (c *Converter) maySplit(from *version, path jsontree.Path) bool {
	nested := func(s *fieldtype.Shape) bool {
		return s == nil || s.Type == fieldtype.Object || s.Type == fieldtype.List
	}
	if len(path) == 0 || !jsontree.IsBody(path[0].Key) || nested(from.shape.At(path)) {
		return false
	}
	if from.goShape != nil { // a rename that was learnt from a sample may be half of a split
		hubPath, _ := translate(c.hub, from, path)
		return !slices.Equal(hubPath, path) || nested(c.hub.shape.At(path))
	}
	return from.renames.changes(from.renames.follow(path, true)) && nested(shapeIn(c.hub, from, path))
}

// withoutSplit returns v without such fields, where set owns them. Items keep their keys.
func (c *Converter) withoutSplit(from *version, path jsontree.Path, set, v *jsontree.Value) *jsontree.Value {
	switch {
	case set == nil || len(path) == jsontree.DeepNesting:
		return v
	case c.maySplit(from, path):
		return nil
	}
	items, keys := managedfields.NewItemSets(set), managedfields.ItemKeys(set)
	return v.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		if step.IsField() {
			return c.withoutSplit(from, append(path, step), set.Get("f:"+step.Key), child)
		}
		rest := c.withoutSplit(from, append(path, jsontree.Each()), items.Find(child), child)
		for _, key := range keys.Members() {
			rest = rest.With(key.Key, child.Get(key.Key))
		}
		return rest
	})
}

// addDifference adds the places of v, whose shape is at, that differ in other.
// A list with a keyless item is one place.
func (s fieldSet) addDifference(at *fieldtype.Shape, v, other *jsontree.Value) {
	for _, m := range v.Members() {
		if !jsontree.Equal(m.Value, other.Get(m.Key)) {
			s.child("f:"+m.Key).addDifference(at.Field(m.Key), m.Value, other.Get(m.Key))
		}
	}
	m := at.Matcher()
	if slices.ContainsFunc(v.Items(), func(item *jsontree.Value) bool { return m.Key(item) == "" }) {
		return
	}
	for i, j := range m.Match(v.Items(), other.Items()) {
		if item := v.Item(i); !jsontree.Equal(item, other.Item(j)) {
			set := s.child("k:" + m.KeyFields(item).String())
			set.child(".")
			set.addDifference(at.Child(jsontree.Each()), item, other.Item(j))
		}
	}
}
