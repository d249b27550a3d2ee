package defaulting

import (
	"context"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// complete returns the objects of an update with the defaults that both lack,
// and the rewrites that both are spared. Both get the same values, so a check for immutability sees no change, even in a
// random one. If Default fails they are returned as they are.
func (r *Ratchet) complete(ctx context.Context, request, stored *jsontree.Value) (_, _ *jsontree.Value) {
	output, err := r.run(ctx, request)
	if err != nil {
		return request, stored
	}
	// This plan has a node for every default, in a new block too.
	c := config{goType: r.goType, listKeys: r.listKeys, createOnly: true}
	root := c.newPlan(request, output, stored, func() authorship { return authorship{} }).root
	return withMissing(root, request, func(i *itemIndex) int { return i.request }),
		withMissing(root, stored, func(i *itemIndex) int { return i.stored })
}

// withMissing adds what is withheld to v, which is the value of n in the
// request or in the stored object. index says where an item stands in that one.
func withMissing(n *node, v *jsontree.Value, index func(*itemIndex) int) *jsontree.Value {
	switch {
	case n.missing() || isWithheld(n):
		return n.output
	case n.action == descendObject && v != nil:
		var changes []jsontree.Member
		for _, child := range n.children {
			changes = append(changes, jsontree.Member{Key: child.key, Value: withMissing(child, v.Get(child.key), index)})
		}
		return v.Merge(changes)
	case n.action == descendList && v != nil:
		items := slices.Clone(v.Items())
		for _, child := range n.children {
			if i := index(child.item); i >= 0 {
				items[i] = withMissing(child, items[i], index)
			}
		}
		items = slices.DeleteFunc(items, func(item *jsontree.Value) bool { return item == nil })
		for _, child := range n.children {
			if child.missing() {
				items = slices.Insert(items, min(child.item.output, len(items)), child.output)
			}
		}
		return jsontree.NewList(items)
	default:
		return v
	}
}
