// Package schemas is what the checks do with a CRD's schema: walk it beside
// another, and make up values that fit it.
package schemas

import (
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Compare visits each place of from, parents first, together with the same place of
// to, which is nil if to does not hold it. The wildcard stands for the items of a list
// and the values of a map. It goes on below a place if visit returns true.
func Compare(from, to *fieldtype.Shape, visit func(path jsontree.Path, from, to *fieldtype.Shape) bool) {
	compare(nil, from, to, visit)
}

func compare(path jsontree.Path, from, to *fieldtype.Shape, visit func(jsontree.Path, *fieldtype.Shape, *fieldtype.Shape) bool) {
	if from == nil || !visit(path, from, to) {
		return
	}
	for _, name := range from.Names() {
		compare(path.Child(jsontree.Field(name)), from.Fields[name], to.Field(name), visit)
	}
	compare(path.Child(jsontree.Each()), from.Elem, to.Child(jsontree.Each()), visit)
}

// Walk visits each place that a schema declares, parents first.
func Walk(s *fieldtype.Shape, visit func(jsontree.Path, *fieldtype.Shape)) {
	Compare(s, nil, func(path jsontree.Path, s, _ *fieldtype.Shape) bool {
		if s.Schema != nil {
			visit(path, s)
		}
		return s.Schema != nil
	})
}

// Gap is what one schema holds and another does not. It names the outermost field only.
type Gap struct {
	Pruned   []jsontree.Path
	Mistyped []jsontree.Path
}

// GapBetween returns what from holds and to does not.
func GapBetween(from, to *fieldtype.Shape) Gap {
	var g Gap
	Compare(from, to, func(path jsontree.Path, from, to *fieldtype.Shape) bool {
		switch {
		case to == nil:
			g.Pruned = append(g.Pruned, path)
		case to.Elem == to: // It holds anything.
		case !Fits(from.Type, to.Type):
			g.Mistyped = append(g.Mistyped, path)
		default:
			return to.Type == fieldtype.Object || to.Type == fieldtype.List || to.Type == fieldtype.Any
		}
		return false
	})
	return g
}

// Fits reports whether values of one type pass for the other. What a place with
// no type holds is unknown, and gets the benefit of the doubt.
func Fits(from, to fieldtype.Type) bool {
	switch {
	case from == to, from == fieldtype.Any, to == fieldtype.Any:
		return true
	case to == fieldtype.IntOrString:
		return from == fieldtype.Integer || from == fieldtype.String
	}
	return from == fieldtype.Integer && to == fieldtype.Number
}

// Pattern returns a path with the wildcard for each item of a list, and for each key
// of a map outside metadata.
func Pattern(s *fieldtype.Shape, path jsontree.Path) jsontree.Path {
	out := path.EveryItem()
	for i := range out {
		if s.At(path[:i]).IsMap() && path[0].Key != "metadata" {
			out[i] = jsontree.Each()
		}
	}
	return out
}
