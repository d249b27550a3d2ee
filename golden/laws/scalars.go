package laws

import (
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// scalarAt is a scalar as JSON, and its path without the indexes, which shift.
type scalarAt struct {
	path, value string
	isZero      bool
}

func scalars(tree *jsontree.Value) (found []scalarAt) {
	tree.Walk(nil, func(path jsontree.Path, v *jsontree.Value) {
		if !v.IsContainer() {
			found = append(found, scalarAt{path.EveryItem().String(), v.String(), v.Empty() || v.IsZeroScalar()})
		}
	})
	return found
}

// gained returns the scalars of after that are left when each one of before has taken its equal.
func gained(before, after *jsontree.Value) []scalarAt {
	left := scalars(after)
	for _, s := range scalars(before) {
		if i := slices.Index(left, s); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	return left
}
