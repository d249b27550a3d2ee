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
	// Items may well share a value. One that Default gives to no two of them may not.
	cleared, err := u.rerun(ctx, withoutColumns(result, columns))
	for _, c := range columns {
		if err == nil && !c.isUnique(cleared.at(c.list)) {
			continue
		}
		for _, n := range c.stale {
			revisions = append(revisions, revision{n, n.toApply()})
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
	for _, n := range p.where(func(n *node) bool { return n.action == carry && n.stale() }) {
		var field jsontree.Path
		item := n
		for ; item.item == nil && item.parent != nil && !field.IsLong(); item = item.parent {
			field = append(field, jsontree.Field(item.key))
		}
		if item.item == nil || item == n {
			continue // no field of an item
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

// count returns how many items of a list have each value in the column.
func (c *column) count(list *jsontree.Value) map[string]int {
	counts := map[string]int{}
	for _, item := range list.Items() {
		counts[item.At(c.field).Canonical()]++
	}
	return counts
}

func (c *column) isUnique(list *jsontree.Value) bool { return len(c.count(list)) == list.Len() }

// gainsDuplicate reports whether more items share a carried value in the result
// than did in the stored object.
func (c *column) gainsDuplicate(result variant) bool {
	before, after := c.count(c.list.stored), c.count(result[c.list.id].value)
	return slices.ContainsFunc(c.stale, func(n *node) bool {
		value := n.value.Canonical()
		return after[value] > before[value]
	})
}

// withoutColumns returns a variant in which no item has a value in the columns.
func withoutColumns(v variant, columns []*column) variant {
	object := v.object()
	for _, c := range columns {
		path := c.list.path(v)
		object = object.WithAt(path, object.At(path).Map(func(_ jsontree.Step, item *jsontree.Value) *jsontree.Value {
			return item.WithAt(c.field, nil)
		}))
	}
	return v.withObject(object)
}
