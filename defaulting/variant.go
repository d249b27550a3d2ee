package defaulting

import (
	"cmp"
	"math"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// variant is an object that was put together from a plan: the input of a re-run,
// or the result. It says where each node went, by the node's id.
type variant []slot

// slot is a node's value in a variant and, for a list item, its index or -1.
type slot struct {
	value *jsontree.Value
	index int
}

func (p plan) newVariant() variant {
	return slices.Repeat(variant{{index: -1}}, p.size)
}

func (v variant) object() *jsontree.Value { return v[0].value }

// withObject returns the variant with another object, in which its nodes stand
// where they did.
func (v variant) withObject(object *jsontree.Value) variant {
	v = slices.Clone(v)
	v[0].value = object
	return v
}

// asRequested returns the request itself as a variant.
func (p plan) asRequested() variant {
	v := p.newVariant()
	p.root.walk(func(n *node) {
		v[n.id].value = n.request
		if n.item != nil {
			v[n.id].index = n.item.request
		}
	})
	return v
}

// assemble returns the request with each leaf replaced by what pick gives for it.
func (p plan) assemble(pick func(*node) *jsontree.Value) variant {
	v := p.newVariant()
	v.assemble(p.root, pick)
	return v
}

func (v variant) assemble(n *node, pick func(*node) *jsontree.Value) {
	if n.isLeaf() {
		v[n.id].value = pick(n)
		return
	}
	for _, child := range n.children {
		v.assemble(child, pick)
	}
	if n.action == descendObject {
		v[n.id].value = v.withFields(n.request, n)
		return
	}
	items := v.items(n)
	if len(items) == 0 && n.omitted() {
		v[n.id].value = n.request
		return
	}
	if keepsStoredOrder(n, items) {
		sortAsStored(items)
	} else {
		sortAsOutput(items)
	}
	v[n.id].value = v.list(items)
}

// withFields returns an object with the value that each child of n has in v.
func (v variant) withFields(object *jsontree.Value, n *node) *jsontree.Value {
	var changes []jsontree.Member
	for _, child := range n.children {
		if value := v[child.id].value; !jsontree.Same(value, object.Get(child.key)) {
			changes = append(changes, jsontree.Member{Key: child.key, Value: value})
		}
	}
	return object.Merge(changes)
}

// items returns those of a list's nodes that have a value in v.
func (v variant) items(list *node) []*node {
	return slices.DeleteFunc(slices.Clone(list.children), func(item *node) bool { return v[item.id].value == nil })
}

// list returns the values of items as a list, and notes their indexes.
func (v variant) list(items []*node) *jsontree.Value {
	values := make([]*jsontree.Value, len(items))
	for i, item := range items {
		values[i], v[item.id].index = v[item.id].value, i
	}
	return jsontree.NewList(values)
}

// keepsStoredOrder reports whether a list has only stored items, which the client
// neither reordered nor edited in a way that Default sorts by.
func keepsStoredOrder(list *node, items []*node) bool {
	var inStored, inOutput jsontree.Pairs
	for _, n := range items {
		// An injected item that takes the place of a client's is as new as any.
		if n.item.stored < 0 || (n.item.request < 0 && n.origin == fromClient) {
			return false
		}
		if n.item.request >= 0 {
			inStored, inOutput = append(inStored, n.item.stored), append(inOutput, n.item.output)
		}
	}
	sortedByEdit := list.edited && !inOutput.InOrder()
	return inStored.InOrder() && !sortedByEdit
}

func sortAsStored(items []*node) {
	slices.SortFunc(items, func(a, b *node) int { return a.item.stored - b.item.stored })
}

// sortAsOutput puts items in Default's order. One that the output lacks stays
// behind the item that came before it.
func sortAsOutput(items []*node) {
	rank := make(map[*node]int, len(items))
	last := -1
	for _, n := range items {
		switch {
		case n.item.output >= 0:
			last = n.item.output
		case n.item.request < 0: // only stored, and so at the end
			last = math.MaxInt
		}
		rank[n] = last
	}
	slices.SortStableFunc(items, func(a, b *node) int { return cmp.Compare(rank[a], rank[b]) })
}
