package conversion

import (
	"context"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/kept"
	"github.com/kubeskew/skew/internal/shape"
)

// A function may split one scalar into several fields of the hub, as "app:1"
// into a repository and a tag. Whoever owns the scalar has set them all, and no
// path says which they are. So they are found by converting with and without it.

// ownSplit adds to out the fields of obj, which is in the hub's version, that
// come from the scalars that set owns in another. A failed conversion shows nothing.
func (c *Converter) ownSplit(ctx context.Context, out fieldSet, from *version, set, obj *jsontree.Value) {
	if !c.ownsSplit(from, nil, set) {
		return
	}
	seen, err := c.convert(ctx, obj, from, unlimited)
	if err != nil {
		return
	}
	seen, _ = kept.Read(seen)
	with, err := c.convert(ctx, seen, c.hub, unlimited)
	if err != nil {
		return
	}
	if without, err := c.convert(ctx, c.withoutSplit(from, nil, set, seen), c.hub, unlimited); err == nil {
		out.addDifference(c.hub.shape, with.With("metadata", nil), without)
	}
}

// maySplit reports whether the field at a path of a version may be several in the hub.
func (c *Converter) maySplit(from *version, path jsontree.Path) bool {
	nested := func(s *shape.Shape) bool { return s == nil || s.Type == shape.Object || s.Type == shape.List }
	if len(path) == 0 || !jsontree.IsBody(path[0].Key) || nested(from.shape.At(path)) {
		return false
	}
	if from.goShape != nil { // a rename that was learnt from a sample may be half of a split
		hubPath, _ := translate(c.hub, from, path)
		return !slices.Equal(hubPath, path) || nested(c.hub.shape.At(path))
	}
	return from.renames.changes(from.renames.follow(path, true)) && nested(shapeIn(c.hub, from, path))
}

// ownsSplit reports whether set, which stands at path, owns such a field.
func (c *Converter) ownsSplit(from *version, path jsontree.Path, set *jsontree.Value) bool {
	return c.maySplit(from, path) || slices.ContainsFunc(set.Members(), func(m jsontree.Member) bool {
		if name, ok := strings.CutPrefix(m.Key, "f:"); ok {
			return c.ownsSplit(from, append(path, jsontree.Field(name)), m.Value)
		}
		return m.Key != "." && c.ownsSplit(from, append(path, jsontree.Each()), m.Value)
	})
}

// withoutSplit returns v without those that set owns. Items keep their keys.
func (c *Converter) withoutSplit(from *version, path jsontree.Path, set, v *jsontree.Value) *jsontree.Value {
	switch {
	case set == nil:
		return v
	case c.maySplit(from, path):
		return nil
	}
	items, keys := jsontree.NewItemSets(set), jsontree.ItemKeys(set)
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
func (s fieldSet) addDifference(at *shape.Shape, v, other *jsontree.Value) {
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
