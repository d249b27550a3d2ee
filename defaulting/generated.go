package defaulting

import (
	"context"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// keepGenerated keeps the random or clock-made values that only look like a
// client's, and that the plan would therefore make anew.
func (u *update) keepGenerated(ctx context.Context) (revisions []revision) {
	doubtful := u.plan.where(onlyLooksLikeAClients)
	if len(doubtful) == 0 {
		return nil
	}
	request := u.plan.asRequested()
	again, err := u.rerun(ctx, request)
	if err != nil {
		return nil
	}
	for _, n := range doubtful {
		g := generated{config: &u.config, byPosition: n.request != nil}
		switch value := g.keep(n.path(request), n.shape, n.output, again.at(n), n.stored); {
		case jsontree.Equal(value, n.output):
		case n.shape.Equivalent(value, n.stored):
			revisions = append(revisions, revision{n, decision{action: carry, value: n.stored}})
		default:
			revisions = append(revisions, revision{n, decision{action: apply, value: value}})
		}
	}
	return revisions
}

// onlyLooksLikeAClients reports whether a value that is to get today's default
// may have been a default itself. A typed client owns the "" or [] that it sent
// on create, and sends again. Whoever owns an atomic list seems to own the items
// that were injected into it. And DefaultsNeverChanged only presumes.
func onlyLooksLikeAClients(n *node) bool {
	if n.action != apply || !n.omitted() {
		return false
	}
	return n.request != nil || n.output.Kind() == jsontree.List || n.origin == presumedClient
}

// generated finds what differs between two runs of Default on one request.
type generated struct {
	*config
	// byPosition lets an item with no steady key stand for the stored item at its
	// position. That is safe only if the client is known to have sent no items.
	byPosition bool
}

// keep returns output with the stored value wherever again, a second run, differs.
func (g generated) keep(path jsontree.Path, s *fieldtype.Shape, output, again, stored *jsontree.Value) *jsontree.Value {
	switch {
	case s.Unset(stored) || s.Equivalent(output, again):
		return output
	case isScalar(s, output):
		return stored
	}
	m := g.matcher(path, s)
	pairs := matchByMeaning(m, s, output.Items(), stored.Items())
	byPosition := g.byPosition && output.Len() == stored.Len()
	return output.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		old := stored.Child(step)
		hasSteadyKey := m.Key(child) != "" && m.Key(child) == m.Key(again.Child(step))
		if !step.IsField() && (hasSteadyKey || !byPosition) {
			old = stored.Item(pairs[step.Index])
		}
		return g.keep(path.Child(step), s.Child(step), child, again.Child(step), old)
	})
}
