package manifests

import (
	"slices"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// newlyRequired returns the fields that to requires, with no default, of an
// object that is valid in from without them.
func newlyRequired(from, to *release.Version) []jsontree.Path {
	var paths []jsontree.Path
	schemas.Walk(to.Shape, func(path jsontree.Path, s *fieldtype.Shape) {
		parent := from.Shape.At(path)
		if parent == nil || !schemas.Fits(parent.Type, s.Type) {
			return
		}
		for _, name := range slices.Sorted(slices.Values(s.Schema.Required)) {
			if !alwaysSet(parent, name) && s.Field(name).Default() == nil && !isTypeOrMeta(path, name) {
				paths = append(paths, path.Child(jsontree.Field(name)))
			}
		}
	})
	return paths
}

// alwaysSet reports whether every object that was valid under a schema has a field.
func alwaysSet(object *fieldtype.Shape, name string) bool {
	return object != nil && object.Schema != nil &&
		(slices.Contains(object.Schema.Required, name) || object.Fields[name].Default() != nil)
}

// isTypeOrMeta reports whether a field is one that every stored object has.
func isTypeOrMeta(parent jsontree.Path, name string) bool {
	if len(parent) == 0 {
		return name == "apiVersion" || name == "kind" || name == "metadata"
	}
	return name == "name" && slices.Equal(parent, jsontree.Fields("metadata"))
}
