package conversion

import (
	"slices"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// A recursive Go type has no end, so eachPlace stops at these.
const (
	maxGoPlaces = 20_000
	maxGoDepth  = 12
)

// eachPlace visits the places that a shape declares in the body of an object. visit
// reports whether to go on to those inside.
func eachPlace(root *fieldtype.Shape, visit func(jsontree.Path, *fieldtype.Shape) bool) {
	places := 0
	var walk func(jsontree.Path, *fieldtype.Shape)
	walk = func(path jsontree.Path, s *fieldtype.Shape) {
		places++
		declared := s.Schema != nil || s.IsGo() && places <= maxGoPlaces && len(path) <= maxGoDepth
		if !declared || !visit(path, s) {
			return
		}
		for _, name := range s.Names() {
			walk(path.Child(jsontree.Field(name)), s.Fields[name])
		}
		if s.Elem != nil {
			walk(path.Child(jsontree.Each()), s.Elem)
		}
	}
	for _, name := range root.Names() {
		if jsontree.IsBody(name) {
			walk(jsontree.Fields(name), root.Fields[name])
		}
	}
}

// anyValue reports whether a condition holds for v, whose shape is s, or for a value
// inside it. The shape of what s does not declare is nil.
func anyValue(s *fieldtype.Shape, v *jsontree.Value, holds func(*fieldtype.Shape, *jsontree.Value) bool) bool {
	return holds(s, v) ||
		slices.ContainsFunc(v.Items(), func(item *jsontree.Value) bool { return anyValue(s.Child(jsontree.Each()), item, holds) }) ||
		slices.ContainsFunc(v.Members(), func(m jsontree.Member) bool { return anyValue(s.Field(m.Key), m.Value, holds) })
}
