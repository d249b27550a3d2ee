package defaulting

import (
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// baseline returns the request as it would be without the edit: the stored
// object, less what the request leaves to Default.
func (u *update) baseline() variant {
	v := u.plan.newVariant()
	v.unedit(u.plan.root)

	// A manifest lacks these, and that is no edit.
	object := v.object().WithSystemFieldsOf(u.request)
	if u.request.Get("status") == nil {
		object = object.With("status", nil)
	}
	return v.withObject(object)
}

// unedit fills in the baseline at n and inside it.
func (v variant) unedit(n *node) {
	value := n.stored
	switch {
	case n.carried():
		value = n.request
	case !n.isLeaf():
		value = v.uneditChildren(n)
	}
	v[n.id].value = value
}

func (v variant) uneditChildren(n *node) *jsontree.Value {
	if n.supplied() && n.item != nil {
		return n.request // an injected item, whose remains would lack their key
	}
	for _, child := range n.children {
		v.unedit(child)
	}
	var value *jsontree.Value
	if n.action == descendObject {
		value = v.withFields(n.stored, n)
	} else {
		items := v.items(n)
		sortAsStored(items)
		value = v.list(items)
	}
	// A block that a client sent stays, even if only defaults were in it, since
	// Default may treat {} and nil differently.
	sentByClient := n.supplied() && n.origin.isClient()
	if n.omitted() && !sentByClient && n.shape.Normalize(value).Len() == 0 {
		return n.request
	}
	return value
}

// markEditedLists marks the lists in which the client has changed a stored item,
// and not only added, removed or moved some.
func (u *update) markEditedLists(baseline variant) (revisions []revision) {
	isEdited := func(n *node) bool {
		return n.request != nil && n.stored != nil && !n.shape.Equivalent(baseline[n.id].value, n.request)
	}
	for _, list := range u.plan.lists() {
		if !list.matcher.Shallow && slices.ContainsFunc(list.children, isEdited) {
			revisions = append(revisions, revision{list, decision{action: descendList, edited: true}})
		}
	}
	return revisions
}
