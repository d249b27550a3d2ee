package defaulting

import (
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/shape"
)

// A part is one place where an update needs a decision, or holds such places.
// The parts of an update form a tree, which plan builds.
type part struct {
	path  jsontree.Path
	shape *shape.Shape
	// The place's value in the request, in the stored object, and in the
	// request after the function ran on it.
	request, stored, want *jsontree.Value
	origin                origin // of stored

	rule  rule
	parts []*part // under the rules descendObject and descendList
	// filled marks an object or list that the request omits and the function supplies.
	filled bool
	// Where an item of a list stands in those three values, or -1.
	inRequest, inStored, inWant int

	evidence
}

// rule is what becomes of a part.
type rule uint8

const (
	pass     rule = iota // the function has no wish here: as requested
	apply                // as the function wants
	withhold             // as requested, unless the edit caused the wish
	carry                // as stored, unless the edit caused the wish
	pin                  // as stored
	drop                 // omitted, and not supplied by the function: gone
	descendObject
	descendList
)

// omitted reports whether the request leaves the part unset.
func (p *part) omitted() bool { return p.shape.Unset(p.request) }

// missing reports whether the function wants something at a place that the
// request and the stored object both lack.
func (p *part) missing() bool {
	return p.want != p.request && p.omitted() && p.shape.Unset(p.stored)
}

// orphan reports whether the part is stored, but neither requested nor wanted.
func (p *part) orphan() bool {
	return p.want == p.request && (p.rule == drop || p.rule == carry)
}

// plan sets the rule of p and builds the parts inside it. inFilled says that
// the function supplies p's parent.
func (c *config) plan(p *part, o owners, inFilled bool) {
	if p.origin = o.origin(); p.origin == fromClient && p.isItem() {
		p.origin = o.itemOrigin()
	}
	omitted, absent := p.omitted(), p.shape.Unset(p.stored)
	lost := omitted && !absent
	switch {
	case lost && c.alwaysCarry.at(p.path) && (p.want == p.request || !c.alwaysDefault.at(p.path)):
		p.rule = pin
	case c.alwaysDefault.at(p.path):
		p.rule = apply
	case p.want != p.request:
		c.planWish(p, o, omitted, absent)
	case lost && inFilled && p.origin != fromClient:
		// A default of the release that filled this block before.
		p.rule = carry
	case !absent && c.alwaysCarry.below(p.path) && (omitted && !p.isItem() || p.request.Kind() == p.stored.Kind()):
		c.descend(p, o, p.stored.Kind())
	case lost:
		p.rule = drop
	}
}

// planWish plans a part that the function wants to change.
func (c *config) planWish(p *part, o owners, omitted, absent bool) {
	kind := p.want.Kind()
	nested := kind >= jsontree.List && (omitted || p.request.Kind() == kind) && (absent || p.stored.Kind() == kind)
	switch {
	case nested && absent && !omitted && p.isBlock() && !c.createOnly:
		p.rule = apply
	case omitted && absent && (!nested || p.want.Len() == 0):
		p.rule = withhold
	case nested && (!omitted || absent || !p.ownedWhole(o)):
		// Many parties add labels, annotations and finalizers.
		p.filled = omitted && !p.inMetadata()
		c.descend(p, o, kind)
	case omitted && p.origin == fromClient:
		p.rule = apply
	case omitted:
		p.rule = carry
	case p.shape.Equivalent(p.request, p.stored):
		p.rule = withhold
	default:
		p.rule = apply
	}
}

// isBlock reports whether adding the part creates something. The first label,
// map entry or list item does not create the collection around it.
func (p *part) isBlock() bool {
	return p.isItem() || p.want.Kind() == jsontree.Object && !p.shape.IsMap() && !p.inMetadata()
}

func (p *part) isItem() bool { return !p.path[len(p.path)-1].IsField() }

func (p *part) inMetadata() bool {
	return slices.Contains(p.path[max(0, len(p.path)-2):], jsontree.Field("metadata"))
}

// ownedWhole reports whether a client set an atomic list or map. The same mark
// on a struct may mean only that the client sent {}.
func (p *part) ownedWhole(o owners) bool {
	return o.whole() && !p.inMetadata() && (p.want.Kind() == jsontree.List || p.shape.IsMap())
}

func (c *config) descend(p *part, o owners, kind jsontree.Kind) {
	switch kind {
	case jsontree.Object:
		c.planObject(p, o)
	case jsontree.List:
		c.planList(p, o)
	}
}

func (c *config) planObject(p *part, o owners) {
	p.rule = descendObject
	visit := func(key string, request, want *jsontree.Value) {
		stored, field := p.stored.Get(key), p.shape.Field(key)
		if request == want && len(c.alwaysCarry) == 0 && (stored == nil || !field.Unset(request)) {
			return
		}
		child := &part{path: p.path.Child(jsontree.Field(key)), shape: field, request: request, stored: stored, want: want}
		if c.plan(child, o.field(key), p.filled); child.rule != pass {
			p.parts = append(p.parts, child)
		}
	}
	jsontree.Join(p.request, p.want, visit)
	for _, m := range p.stored.Members() {
		if p.request.Get(m.Key) == nil && p.want.Get(m.Key) == nil {
			visit(m.Key, nil, nil)
		}
	}
}

// planList makes a part of every item: the request's first, in their order,
// then those that the function injects, then those that are only stored.
func (c *config) planList(p *part, o owners) {
	p.rule = descendList
	add := func(inRequest, inWant int) {
		p.parts = append(p.parts, &part{
			shape:   p.shape.Child(jsontree.Each()),
			request: p.request.Item(inRequest), want: p.want.Item(inWant),
			inRequest: inRequest, inWant: inWant, inStored: -1,
		})
	}
	wanted := c.follow(p.path, p.shape, p.request, p.want)
	for i, j := range wanted {
		add(i, j)
	}
	for j, i := range wanted.Inverse(len(p.want.Items())) {
		if i < 0 {
			add(-1, j)
		}
	}

	taken := make([]bool, len(p.stored.Items()))
	c.findStored(p, taken, func(item *part) *jsontree.Value { return item.request })
	c.findStored(p, taken, func(item *part) *jsontree.Value { return item.want })
	for j := range taken {
		if !taken[j] {
			add(-1, -1)
			p.parts[len(p.parts)-1].inStored = j
		}
	}

	itemOwners := o.items()
	for _, item := range p.parts {
		item.stored = p.stored.Item(item.inStored)
		index := item.inRequest
		if index < 0 {
			index = max(item.inWant, item.inStored)
		}
		item.path = p.path.Child(jsontree.Index(index))
		if item.missing() { // an injected item is one decision
			item.rule = withhold
			if c.alwaysDefault.at(item.path) {
				item.rule = apply
			}
			continue
		}
		c.plan(item, itemOwners(item.stored), p.filled)
	}
}

// findStored pairs the items of list that have no stored counterpart yet with
// the stored items that are not taken, comparing the value that side picks.
func (c *config) findStored(list *part, taken []bool, side func(*part) *jsontree.Value) {
	var items []*part
	var indexes []int
	var a, b []*jsontree.Value
	for _, item := range list.parts {
		if item.inStored < 0 && side(item) != nil {
			items, a = append(items, item), append(a, side(item))
		}
	}
	for j, item := range list.stored.Items() {
		if !taken[j] {
			indexes, b = append(indexes, j), append(b, item)
		}
	}
	for i, j := range c.match(list.path, list.shape, a, b, false) {
		if j >= 0 {
			items[i].inStored, taken[indexes[j]] = indexes[j], true
		}
	}
}

// match pairs the items of a list as two clients wrote it. Where keys do not
// settle it, items are compared by meaning, since a typed client respells them.
func (c *config) match(path jsontree.Path, s *shape.Shape, a, b []*jsontree.Value, edited bool) jsontree.Pairs {
	m := c.matcher(path, s)
	m.Edited = edited
	keyless := func(item *jsontree.Value) bool { return m.Key(item) == "" }
	if slices.ContainsFunc(a, keyless) || slices.ContainsFunc(b, keyless) {
		a, b = s.Normalize(jsontree.NewList(a)).Items(), s.Normalize(jsontree.NewList(b)).Items()
	}
	return m.Match(a, b)
}

// each calls f for p and for every part inside it, parents first.
func (p *part) each(f func(*part)) {
	f(p)
	for _, child := range p.parts {
		child.each(f)
	}
}

// any reports whether f holds for p or for a part inside it.
func (p *part) any(f func(*part) bool) bool {
	return f(p) || slices.ContainsFunc(p.parts, func(child *part) bool { return child.any(f) })
}
