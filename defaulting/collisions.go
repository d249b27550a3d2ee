package defaulting

import (
	"context"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// renumberCollisions renews the defaults that come from an item's position, in a
// list where two items would otherwise share one.
//
// With port: 9000 + index, b keeps 9001 when [a, b] becomes [b]. When c is then
// added it gets 9001 too, so b must give way.
func (u *update) renumberCollisions(ctx context.Context) (revisions []revision) {
	columns := u.plan.staleColumns()
	if len(columns) == 0 {
		return nil
	}
	result := u.plan.assemble((*node).final)
	columns = slices.DeleteFunc(columns, func(c *column) bool { return !c.gainsDuplicate(result) })
	if len(columns) == 0 {
		return nil
	}
	// Items may well share a value that has nothing to do with their position.
	rotated, err := u.rerun(ctx, u.plan.rotated(columns))
	for _, c := range columns {
		for _, n := range c.stale {
			if err != nil || !rotated.agrees(n) {
				revisions = append(revisions, revision{n, n.toApply()})
			}
		}
	}
	return revisions
}

// column is one field, across the items of a list.
type column struct {
	list  *node
	field jsontree.Path // inside an item
	stale []*node       // the leaves that carry something else than today's default
}

func (p plan) staleColumns() (columns []*column) {
	type name struct {
		list  *node
		field string
	}
	found := map[name]*column{}
	for _, n := range p.leaves(func(n *node) bool { return n.action == carry && n.stale() }) {
		var field jsontree.Path
		item := n
		for ; item.item == nil && item.parent != nil && !field.IsLong(); item = item.parent {
			field = append(field, jsontree.Field(item.key))
		}
		if item.item == nil {
			continue // in no list
		}
		slices.Reverse(field)
		key := name{item.parent, field.String()}
		if found[key] == nil {
			found[key] = &column{list: item.parent, field: field}
			columns = append(columns, found[key])
		}
		found[key].stale = append(found[key].stale, n)
	}
	return columns
}

// gainsDuplicate reports whether more items share a carried value in the result
// than did in the stored object.
func (c *column) gainsDuplicate(result variant) bool {
	count := func(list *jsontree.Value) map[string]int {
		counts := map[string]int{}
		for _, item := range list.Items() {
			counts[string(item.At(c.field).AppendCanonical(nil))]++
		}
		return counts
	}
	before, after := count(c.list.stored), count(result[c.list.id].value)
	return slices.ContainsFunc(c.stale, func(n *node) bool {
		value := string(n.value.AppendCanonical(nil))
		return after[value] > before[value]
	})
}

// rotated returns the request with the first item of each column's list moved to
// its end, so that every item has another position.
func (p plan) rotated(columns []*column) variant {
	lists := map[*node]bool{}
	for _, c := range columns {
		lists[c.list] = true
	}
	v := p.asRequested()
	v.rotate(p.root, lists)
	return v
}

func (v variant) rotate(n *node, lists map[*node]bool) {
	if n.isLeaf() || n.omitted() {
		return
	}
	for _, child := range n.children {
		v.rotate(child, lists)
	}
	if n.action == descendObject {
		v[n.id].value = v.withFields(n.request, n)
		return
	}
	items := v.items(n)
	if lists[n] && len(items) > 1 {
		items = append(items[1:], items[0])
	}
	v[n.id].value = v.list(items)
}
