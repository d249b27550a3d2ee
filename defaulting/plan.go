package defaulting

import (
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// newPlan makes the first decisions, from the three objects and from who set
// what in the stored one. It runs nothing.
func (c *config) newPlan(request, output, stored *jsontree.Value, authors func() authorship) plan {
	p := planner{config: c}
	root := p.add(&node{shape: c.shape, request: request, output: output, stored: stored})
	if root.defaulted() || len(c.alwaysCarry) > 0 {
		p.planObject(make(jsontree.Path, 0, 16), root, authors())
	}
	return plan{root, p.size}
}

type planner struct {
	*config
	size int
}

func (p *planner) add(n *node) *node {
	n.id = p.size
	p.size++
	return n
}

// plan decides n, or builds the nodes inside it. Its path is valid only during
// the call.
func (p *planner) plan(path jsontree.Path, n *node, authors authorship) {
	n.origin = authors.origin(n.shape, n.stored, n.item != nil)
	removed := n.omitted() && n.isStored()
	renewed := p.alwaysDefault.at(path)
	switch {
	case renewed && n.defaulted():
		n.decision = decision{action: renew, value: n.output}
	case removed && p.alwaysCarry.at(path):
		n.decision = decision{action: pin, value: n.stored}
	case renewed:
		n.decision = decision{action: renew, value: n.output}
	case n.defaulted():
		p.planDefault(path, n, authors)
	case removed && n.parent.supplied() && !n.origin.isClient():
		// A default of the release that supplied this block before.
		n.storedDefaults = p.withoutClientValues(path, n.shape, n.stored, authors)
		n.decision = n.toCarry()
	case p.alwaysCarry.below(path) && n.canHoldPinned():
		p.descend(path, n, authors, n.stored.Kind())
	case removed:
		n.storedDefaults = p.withoutClientValues(path, n.shape, n.stored, authors)
		n.action = drop
	}
}

// canHoldPinned reports whether AlwaysCarry can bring something back inside the
// place. It makes an omitted block again, but no item that was deleted.
func (n *node) canHoldPinned() bool {
	if n.omitted() {
		return n.item == nil
	}
	return n.request.Kind() == n.stored.Kind()
}

// planDefault plans a place that Default changes.
func (p *planner) planDefault(path jsontree.Path, n *node, authors authorship) {
	switch {
	case n.omitted() && n.isStored():
		p.planRemoved(path, n, authors)
	case n.omitted() && n.output.Len() > 0:
		p.descend(path, n, authors, n.output.Kind())
	case n.omitted():
		n.action = withhold
	case !n.output.IsContainer() || n.output.Kind() != n.request.Kind():
		// Default rewrites or removes the client's value.
		if n.shape.Equivalent(n.request, n.stored) {
			n.action = withhold
		} else {
			n.decision = n.toApply()
		}
	case n.isNewBlock() && !p.createOnly:
		n.decision = n.toApply()
	default:
		p.descend(path, n, authors, n.output.Kind())
	}
}

// planRemoved plans a stored value that the request omits and Default supplies.
func (p *planner) planRemoved(path jsontree.Path, n *node, authors authorship) {
	// An empty block or list has no node inside that could stand for it.
	hasParts := n.output.Len() > 0 && n.stored.Len() > 0 && n.output.Kind() == n.stored.Kind()
	// The defaults in a client's item were made for that item, and go with it.
	isClientsItem := n.item != nil && n.origin == fromClient
	switch {
	case hasParts && !isClientsItem && !n.isClientsAtomicValue(authors):
		p.descend(path, n, authors, n.output.Kind())
	case n.origin.isClient():
		n.decision = n.toApply()
	default:
		n.storedDefaults = p.withoutClientValues(path, n.shape, n.stored, authors)
		n.decision = n.toCarry()
	}
}

// isNewBlock reports whether the request creates a list item or a struct.
// Adding the first label does not count as creating metadata.labels, so it brings
// no other default labels with it. The same goes for any map or list.
func (n *node) isNewBlock() bool {
	if n.isStored() {
		return false
	}
	isStruct := n.request.Kind() == jsontree.Object && !n.shape.IsMap() && !n.inObjectMeta()
	return n.item != nil || isStruct
}

// isClientsAtomicValue reports whether a client set a list or map as a whole,
// and nothing says which parts of it were defaults. The same mark on a struct
// may mean only that the client sent {}.
func (n *node) isClientsAtomicValue(authors authorship) bool {
	isCollection := n.stored.Kind() == jsontree.List || n.shape.IsMap()
	return isCollection && !n.inObjectMeta() && authors.opaque()
}

func (p *planner) descend(path jsontree.Path, n *node, authors authorship, kind jsontree.Kind) {
	switch kind {
	case jsontree.Object:
		p.planObject(path, n, authors)
	case jsontree.List:
		p.planList(path, n, authors)
	}
}

func (p *planner) planObject(path jsontree.Path, n *node, authors authorship) {
	n.action = descendObject
	visit := func(key string, request, output *jsontree.Value) {
		stored, field := n.stored.Get(key), n.shape.Field(key)
		if len(p.alwaysCarry) == 0 && needsNoDecision(field, request, output, stored) {
			return
		}
		child := p.add(&node{parent: n, shape: field, key: key, request: request, output: output, stored: stored})
		p.plan(append(path, jsontree.Field(key)), child, authors.field(key))
		n.children = append(n.children, child)
	}
	jsontree.Join(n.request, n.output, visit)
	for _, m := range n.stored.Members() {
		if n.request.Get(m.Key) == nil && n.output.Get(m.Key) == nil {
			visit(m.Key, nil, nil)
		}
	}
}

// needsNoDecision reports whether a field would get the action pass. Most do.
func needsNoDecision(s *fieldtype.Shape, request, output, stored *jsontree.Value) bool {
	removed := s.Unset(request) && !s.Unset(stored)
	return jsontree.Same(request, output) && !removed
}

// planList makes a node of every item: first the request's, in their order, then
// those that Default injects, then those that are only stored.
func (p *planner) planList(path jsontree.Path, n *node, authors authorship) {
	n.action, n.matcher = descendList, p.matcher(path, n.shape)
	itemAuthors := authors.items(n.matcher, n.shape, n.stored)
	for _, index := range alignItems(n) {
		item := p.add(&node{
			parent: n, shape: n.shape.Child(jsontree.Each()), item: &index,
			request: n.request.Item(index.request), output: n.output.Item(index.output), stored: n.stored.Item(index.stored),
		})
		n.children = append(n.children, item)
		path := append(path, jsontree.Index(index.first()))
		if item.missing() && !p.alwaysDefault.at(path) {
			item.action = withhold // an injected item comes whole or not at all
		} else {
			p.plan(path, item, itemAuthors(index.stored))
		}
	}
}

// alignItems finds each item of a list in the request, the output and the stored
// object.
func alignItems(list *node) (items []itemIndex) {
	inOutput := follow(list.matcher, list.request, list.output)
	for i, j := range inOutput {
		items = append(items, itemIndex{request: i, output: j, stored: -1})
	}
	for j, i := range inOutput.Inverse(len(list.output.Items())) {
		if i < 0 {
			items = append(items, itemIndex{request: -1, output: j, stored: -1})
		}
	}

	// An item that Default has named or injected is known only by its output.
	taken := make([]bool, len(list.stored.Items()))
	findStored(list, items, taken, func(item itemIndex) *jsontree.Value { return list.request.Item(item.request) })
	findStored(list, items, taken, func(item itemIndex) *jsontree.Value { return list.output.Item(item.output) })
	for j := range taken {
		if !taken[j] {
			items = append(items, itemIndex{request: -1, output: -1, stored: j})
		}
	}
	return items
}

// findStored pairs the items that have no stored counterpart yet with the stored
// items that are not taken, by the value that valueOf gives.
func findStored(list *node, items []itemIndex, taken []bool, valueOf func(itemIndex) *jsontree.Value) {
	var seekers, candidates []int
	var a, b []*jsontree.Value
	for i, item := range items {
		if item.stored < 0 && valueOf(item) != nil {
			seekers, a = append(seekers, i), append(a, valueOf(item))
		}
	}
	for j, item := range list.stored.Items() {
		if !taken[j] {
			candidates, b = append(candidates, j), append(b, item)
		}
	}
	for i, j := range matchByMeaning(list.matcher, list.shape, a, b) {
		if j >= 0 {
			items[seekers[i]].stored, taken[candidates[j]] = candidates[j], true
		}
	}
}

// withoutClientValues returns a stored value less what clients set inside it. A
// client that edited a default and now omits it has taken its edit back.
func (c *config) withoutClientValues(path jsontree.Path, s *fieldtype.Shape, stored *jsontree.Value, authors authorship) *jsontree.Value {
	if isScalar(s, stored) {
		return stored
	}
	itemAuthors := authors.items(c.matcher(path, s), s, stored)
	return stored.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		var inner authorship
		if step.IsField() {
			inner = authors.field(step.Key)
		} else {
			inner = itemAuthors(step.Index)
		}
		if inner.origin(s.Child(step), child, !step.IsField()).isClient() {
			return nil
		}
		return c.withoutClientValues(append(path, step), s.Child(step), child, inner)
	})
}

// isScalar reports whether v has no parts that the Go type knows of.
func isScalar(s *fieldtype.Shape, v *jsontree.Value) bool {
	return !v.IsContainer() || s.IsOpaque()
}
