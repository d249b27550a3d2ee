package defaulting

import (
	"context"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// These limit how often a validator is asked which defaults it needs. What is past them
// shares the last group.
const maxDefaultGroups, maxEditedItems = 32, 3

// withheld is the defaults that both objects of an update lack, and the rewrites that
// both are spared. A validator that relies on Default having run is shown them.
type withheld struct {
	root  *node
	shown []bool // by the id of a node. It is nil if nothing is withheld.
}

// withheldFrom returns nothing if Default fails. It leaves out what depends on the
// requester, which would let anybody pass for the owner.
func (r *Ratchet) withheldFrom(ctx context.Context, request, stored *jsontree.Value) withheld {
	u := &update{Ratchet: r, write: write{request: request, stored: stored}}
	output, err := u.runOnRequest(ctx)
	if err != nil {
		return withheld{}
	}
	// This plan has a node for every default, in a new block too.
	c := config{shape: r.shape, listKeys: r.listKeys, createOnly: true}
	u.plan = c.newPlan(request, output, stored, func() authorship { return authorship{} })
	u.plan.revise(u.applyWhatDependsOnTheRequester(ctx))
	if !u.plan.root.anyLeaf(isWithheld) {
		return withheld{}
	}
	w := withheld{root: u.plan.root, shown: make([]bool, u.plan.size)}
	w.root.walk(func(n *node) { w.shown[n.id] = isWithheld(n) })
	return w
}

// The two objects get the same values, so a check for immutability sees no change,
// even in a random one.
func (w withheld) request() *jsontree.Value {
	return w.addTo(w.root, w.root.request, func(i *itemIndex) int { return i.request })
}

func (w withheld) stored() *jsontree.Value {
	return w.addTo(w.root, w.root.stored, func(i *itemIndex) int { return i.stored })
}

// without returns the same, less a group of defaults.
func (w withheld) without(group []*node) withheld {
	w.shown = slices.Clone(w.shown)
	for _, n := range group {
		w.shown[n.id] = false
	}
	return w
}

// groups returns the defaults by their field, across the items of a list. An item that the
// update edits stands alone, since it may need a default that it did not need before.
func (w withheld) groups() (groups [][]*node) {
	type name struct {
		field  string
		edited int // counts the edited items, and is 0 outside them
	}
	indexes, edited := map[name]int{}, 0
	var visit func(n *node, at name)
	visit = func(n *node, at name) {
		at.field += "." + n.key
		if n.item != nil && n.request != nil && !n.shape.Equivalent(n.request, n.stored) {
			edited++
			at.edited = min(edited, maxEditedItems)
		}
		for _, child := range n.children {
			visit(child, at)
		}
		if !w.shown[n.id] {
			return
		}
		if _, known := indexes[at]; !known {
			if len(groups) < maxDefaultGroups {
				groups = append(groups, nil)
			}
			indexes[at] = len(groups) - 1
		}
		groups[indexes[at]] = append(groups[indexes[at]], n)
	}
	visit(w.root, name{})
	return groups
}

// addTo adds what is shown to v, which is the value of n in the request or in the
// stored object. index says where an item stands in that one.
func (w withheld) addTo(n *node, v *jsontree.Value, index func(*itemIndex) int) *jsontree.Value {
	switch {
	case w.shown[n.id]:
		return n.output
	case !n.anyLeaf(func(leaf *node) bool { return w.shown[leaf.id] }), v == nil && !n.missing():
		return v
	case n.action == descendObject:
		var changes []jsontree.Member
		for _, child := range n.children {
			changes = append(changes, jsontree.Member{Key: child.key, Value: w.addTo(child, v.Get(child.key), index)})
		}
		return v.Merge(changes)
	}
	items := slices.Clone(v.Items())
	for _, child := range n.children {
		if i := index(child.item); i >= 0 {
			items[i] = w.addTo(child, items[i], index)
		}
	}
	items = slices.DeleteFunc(items, func(item *jsontree.Value) bool { return item == nil })
	for _, child := range n.children {
		if child.missing() && w.shown[child.id] {
			items = slices.Insert(items, min(child.item.output, len(items)), child.output)
		}
	}
	return jsontree.NewList(items)
}
