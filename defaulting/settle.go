package defaulting

import (
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/shape"
)

// settle returns v spelled as stored, wherever the difference is only a trip
// through the Go type.
//
// A plain defaulter makes that trip on create: it stores `resources: {}` and
// "500m" for a manifest that has nothing and "0.5". Sending the manifest again
// must not count as a change, to the generation or to an immutability rule.
// Under KeepStoredSpelling the same goes for a trip that a client made.
func (c *config) settle(path jsontree.Path, s *shape.Shape, v, stored *jsontree.Value, o owners, out *outcome) *jsontree.Value {
	switch {
	case s == nil || s.Go == nil || jsontree.Same(v, stored) || len(path) == 1 && (path[0].Key == "metadata" || path[0].Key == "status"):
		return v
	case !s.Opaque && v.Kind() == jsontree.Object && stored.Kind() == jsontree.Object:
		var changes []jsontree.Member
		jsontree.Join(v, stored, func(key string, v, stored *jsontree.Value) {
			if jsontree.Same(v, stored) {
				return
			}
			if settled := c.settle(append(path, jsontree.Field(key)), s.Field(key), v, stored, o.field(key), out); settled != v {
				changes = append(changes, jsontree.Member{Key: key, Value: settled})
			}
		})
		return v.Merge(changes)
	case !s.Opaque && v.Kind() == jsontree.List && stored.Kind() == jsontree.List:
		pairs, itemOwners := c.match(path, s, v.Items(), stored.Items(), false), o.items()
		return v.Map(func(step jsontree.Step, item *jsontree.Value) *jsontree.Value {
			old := stored.Item(pairs[step.Index])
			if old == nil {
				return item
			}
			return c.settle(append(path, step), s.Elem, item, old, itemOwners(old), out)
		})
	}
	padded := v == nil && s.Printed && s.Unset(stored) && o.origin() != fromClient
	respelled := v != nil && s.Opaque && !jsontree.Equal(v, stored) && jsontree.Equal(s.Respell(v), stored) && stored != nil
	if !padded && !respelled && (!c.keepSpelling || !s.Equivalent(v, stored)) {
		return v
	}
	out.carried = append(out.carried, jsontree.Change{Path: path.Child(), From: v, To: stored})
	return stored
}
