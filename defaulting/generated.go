package defaulting

import (
	"context"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/shape"
)

// keepGenerated keeps the generated values that only look like a client's. A
// typed client owns the "" or [] that it sent on create, and sends again. And
// whoever owns an atomic list seems to own the items that were injected into it.
func (r *Ratchet) keepGenerated(ctx context.Context, root *part) {
	doubtful := func(p *part) bool {
		return p.rule == apply && p.origin == fromClient && p.omitted() && !r.config.alwaysDefault.at(p.path) &&
			(p.request != nil || p.want.Kind() == jsontree.List)
	}
	if !root.any(doubtful) {
		return
	}
	root.each((*part).layOutAsRequested)
	r.experiment(ctx, root, root.request, func(p *part, again *jsontree.Value) {
		if !doubtful(p) {
			return
		}
		g := generated{config: &r.config, blank: p.request != nil}
		switch want := g.keep(p.path, p.shape, p.want, again, p.stored); {
		case want == p.want:
		case p.shape.Equivalent(want, p.stored):
			p.rule, p.origin = carry, unknownOrigin
		default:
			p.want, p.mixed = want, true
		}
	})
}

// generated finds what differs between two runs of the function on one request.
type generated struct {
	*config
	blank bool // the request has an empty value here, as a typed client's has
}

// keep returns want with the stored value wherever again, a second run, differs.
func (g generated) keep(path jsontree.Path, s *shape.Shape, want, again, stored *jsontree.Value) *jsontree.Value {
	switch {
	case s.Unset(stored) || s.Equivalent(want, again):
		return want
	case want.Kind() < jsontree.List || s != nil && s.Opaque:
		return stored
	}
	m, pairs := g.matcher(path, s), g.match(path, s, want.Items(), stored.Items(), false)
	return want.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		old := stored.Child(step)
		if !step.IsField() {
			// An item with no steady key has only its position to be known by.
			nameless := m.Key(child) == "" || m.Key(child) != m.Key(again.Child(step))
			if i := pairs[step.Index]; i >= 0 || !nameless || !g.blank || want.Len() != stored.Len() {
				old = stored.Item(i)
			}
		}
		return g.keep(path.Child(step), s.Child(step), child, again.Child(step), old)
	})
}
