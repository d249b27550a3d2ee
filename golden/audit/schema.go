package audit

import (
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/shape"
)

// walk visits each place that a schema declares, parents first.
func walk(path jsontree.Path, s *shape.Shape, visit func(jsontree.Path, *shape.Shape)) {
	if s == nil || s.Schema == nil {
		return
	}
	visit(path, s)
	for _, name := range s.Names() {
		walk(path.Child(jsontree.Field(name)), s.Fields[name], visit)
	}
	walk(path.Child(jsontree.Each()), s.Elem, visit)
}

// gap is what one version holds and another does not. It names the outermost
// field only.
type gap struct {
	pruned   []jsontree.Path
	mistyped []jsontree.Path
}

// gapBetween returns what from holds and to does not.
func gapBetween(from, to *version) gap {
	var g gap
	g.measure(nil, from.shape, to.shape)
	if !to.prunes {
		g.pruned = nil
	}
	return g
}

func (g *gap) measure(path jsontree.Path, from, to *shape.Shape) {
	switch {
	case from == nil || to != nil && to.Elem == to:
	case to == nil:
		g.pruned = append(g.pruned, path)
	case !fits(from.Type, to.Type):
		g.mistyped = append(g.mistyped, path)
	case to.Type == shape.Object || to.Type == shape.List || to.Type == shape.Any:
		for _, name := range from.Names() {
			g.measure(path.Child(jsontree.Field(name)), from.Fields[name], to.Field(name))
		}
		g.measure(path.Child(jsontree.Each()), from.Elem, to.Elem)
	}
}

// fits reports whether values of one type pass for the other. What a place with
// no type holds is unknown, and gets the benefit of the doubt.
func fits(from, to shape.Type) bool {
	switch {
	case from == to, from == shape.Any, to == shape.Any:
		return true
	case to == shape.IntOrString:
		return from == shape.Integer || from == shape.String
	}
	return from == shape.Integer && to == shape.Number
}

// newlyRequired returns the fields that to requires, with no default, of an
// object that is valid in from without them.
func newlyRequired(from, to *version) []jsontree.Path {
	var paths []jsontree.Path
	walk(nil, to.shape, func(path jsontree.Path, s *shape.Shape) {
		parent := from.shape.At(path)
		if parent == nil || !fits(parent.Type, s.Type) {
			return
		}
		for _, name := range slices.Sorted(slices.Values(s.Schema.Required)) {
			if !alwaysSet(parent, name) && defaultOf(s.Field(name)) == nil && !isTypeOrMeta(path, name) {
				paths = append(paths, path.Child(jsontree.Field(name)))
			}
		}
	})
	return paths
}

// alwaysSet reports whether every object that was valid under a schema has a field.
func alwaysSet(object *shape.Shape, name string) bool {
	return object != nil && object.Schema != nil &&
		(slices.Contains(object.Schema.Required, name) || defaultOf(object.Fields[name]) != nil)
}

// isTypeOrMeta reports whether a field is one that every stored object has.
func isTypeOrMeta(parent jsontree.Path, name string) bool {
	if len(parent) == 0 {
		return name == "apiVersion" || name == "kind" || name == "metadata"
	}
	return name == "name" && slices.Equal(parent, jsontree.Fields("metadata"))
}

// defaultOf returns the schema's default for a place, or nil.
func defaultOf(s *shape.Shape) *jsontree.Value {
	if s == nil || s.Schema == nil || s.Schema.Default == nil {
		return nil
	}
	value, _ := jsontree.Parse(s.Schema.Default.Raw) // It was cut from valid JSON.
	return value
}
