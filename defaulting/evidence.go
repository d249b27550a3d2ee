package defaulting

import (
	"cmp"
	"context"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// The function is a black box, so what an edit causes is found by experiment:
// run it on a variant of the request, and see which of its wishes change. An
// experiment on which the function fails shows nothing.

// evidence is what the experiments have shown about a part.
type evidence struct {
	// The part's value in the input of the current experiment and, for an
	// item, its index there or -1.
	input   *jsontree.Value
	inInput int

	edited bool // of a list: the update changed one of its stored items
	caused bool // the wish is there because of the edit
	idle   bool // without the edit, the function does nothing here
	mixed  bool // the wish has been given stored values in place of generated ones
}

// experiment runs the function on input, which the last call of assemble or
// baseline made, and shows each decision what became of its place.
func (r *Ratchet) experiment(ctx context.Context, root *part, input *jsontree.Value, see func(p *part, got *jsontree.Value)) *jsontree.Value {
	output, err := r.run(ctx, input)
	if err == nil {
		r.config.trace(root, output, see)
	}
	return output
}

func (c *config) trace(p *part, got *jsontree.Value, see func(*part, *jsontree.Value)) {
	switch p.rule {
	case descendObject:
		for _, child := range p.parts {
			c.trace(child, got.Child(child.path[len(child.path)-1]), see)
		}
	case descendList:
		c.traceList(p, got, see)
	default:
		see(p, got)
	}
}

func (c *config) traceList(p *part, got *jsontree.Value, see func(*part, *jsontree.Value)) {
	followed := c.follow(p.path, p.shape, p.input, got)
	var injected, sought []*jsontree.Value
	for j, i := range followed.Inverse(len(got.Items())) {
		if i < 0 {
			injected = append(injected, got.Item(j))
		}
	}
	var seekers []*part
	for _, item := range p.parts {
		switch {
		case item.inInput >= 0:
			c.trace(item, got.Item(followed[item.inInput]), see)
		case item.request == nil:
			seekers, sought = append(seekers, item), append(sought, cmp.Or(item.want, item.stored))
		}
	}
	m := c.matcher(p.path, p.shape)
	m.Edited = true
	found := jsontree.NewList(injected)
	for i, j := range m.Match(sought, injected) {
		c.trace(seekers[i], found.Item(j), see)
	}
}

// findCauses marks the wishes that the edit caused: those that differ from the
// baseline's, and do not differ from one run to the next anyway.
func (r *Ratchet) findCauses(ctx context.Context, root *part, baseline *jsontree.Value) {
	open := func(p *part) bool { return p.rule == withhold || p.rule == carry }
	baseline = withSystemFields(baseline, root.request)
	if root.request.Get("status") == nil {
		baseline = baseline.With("status", nil)
	}
	if !root.any(open) || jsontree.Equal(baseline, root.request) {
		return
	}
	output := r.experiment(ctx, root, baseline, func(p *part, got *jsontree.Value) {
		if open(p) && !p.shape.Equivalent(got, p.want) {
			p.caused, p.idle = true, p.shape.Equivalent(got, p.input)
		}
	})
	caused := func(p *part) bool { return p.caused }
	if !root.any(caused) {
		return
	}

	// A default that comes from an item's position belongs to the item, and a
	// move alone does not renew it: look where the item stands now.
	root.each((*part).swapToRequestOrder)
	r.config.trace(root, output, func(p *part, got *jsontree.Value) {
		p.caused = p.caused && !p.shape.Equivalent(got, p.want)
	})
	if !root.any(caused) {
		return
	}

	// This run comes last so that a clock, which may tick between any two
	// runs, shows as unsteady.
	root.each((*part).layOutAsRequested)
	r.experiment(ctx, root, root.request, func(p *part, got *jsontree.Value) {
		p.caused = p.caused && (p.shape.Equivalent(got, p.want) || p.idle && !p.shape.Equivalent(got, p.request))
	})
}

// swapToRequestOrder points each item of a list at the baseline item that stood
// where it stands now. If items were edited, or a new one takes a position that
// a stored one has left, all are renumbered together so that no two collide.
func (p *part) swapToRequestOrder() {
	if p.rule != descendList || p.edited {
		return
	}
	left := map[int]bool{}
	for _, item := range p.parts {
		if item.inRequest >= 0 && item.inInput >= 0 {
			left[item.inInput] = true
		}
	}
	for _, item := range p.parts {
		if item.inRequest >= 0 && item.inStored < 0 && left[item.inRequest] {
			return
		}
	}
	for _, item := range p.parts {
		if item.inRequest >= 0 && item.inInput >= 0 && item.inRequest < p.input.Len() {
			item.inInput = item.inRequest
		}
	}
}

func (p *part) layOutAsRequested() {
	p.input, p.inInput = p.request, p.inRequest
}

// findSuccessors handles a default that has replaced an earlier release's: the
// function wants something new, and beside it a stored value is going away that
// the function no longer supplies. The object must not end up with neither.
func (r *Ratchet) findSuccessors(ctx context.Context, root *part) {
	var parents []*part
	restored := map[*part]bool{}
	root.each(func(p *part) {
		leaving := func(child *part) bool { return child.rule == drop }
		// Removing a finalizer is always meant, whoever added it.
		if slices.ContainsFunc(p.parts, leaving) && slices.ContainsFunc(p.parts, (*part).missing) && !p.path.Matches(finalizers()) {
			parents = append(parents, p)
			for _, child := range p.parts {
				restored[child] = leaving(child)
			}
		}
	})
	if len(parents) == 0 {
		return
	}
	input := root.assemble(func(p *part) *jsontree.Value {
		if restored[p] {
			return p.stored
		}
		return p.request
	})
	quieted := map[*part]bool{} // the wishes that the stored values satisfy
	r.experiment(ctx, root, input, func(p *part, got *jsontree.Value) { quieted[p] = p.shape.Unset(got) })
	for _, p := range parents {
		p.succeed(r.config.matcher(p.path, p.shape), quieted)
	}
}

// succeed chooses between p's old defaults and their successors. The old ones
// are carried if they are known to be defaults. Otherwise a client may have
// removed them on purpose, and the new ones come.
func (p *part) succeed(m jsontree.Matcher, quieted map[*part]bool) {
	var defaults []*part
	doubtful := 0 // of the items that leave and may be defaults
	for _, child := range p.parts {
		switch {
		case child.rule == drop && child.origin == fromDefault:
			defaults = append(defaults, child)
		case child.rule == drop && child.origin == unknownOrigin:
			doubtful++
		case child.request != nil && child.stored == nil && m.Key(child.request) == "":
			doubtful-- // a keyless item that was edited leaves and arrives
		}
	}
	// An injector may look only for its own item, so in a list the old one
	// need not quiet the new one.
	injected := p.rule == descendList && (doubtful > 0 || len(defaults) > 0)
	succeeded := false
	for _, child := range p.parts {
		if child.missing() && (injected || child.any(func(q *part) bool { return quieted[q] })) {
			succeeded = true
			if len(defaults) == 0 {
				child.rule, child.parts = apply, nil
			}
		}
	}
	for _, old := range defaults {
		if succeeded {
			old.rule = carry
		}
	}
}

// refresh reconsiders what is applied, once it is known what is carried: a new
// item's default may derive from a carried value, and should not derive from
// the one that today's default would have been.
func (r *Ratchet) refresh(ctx context.Context, root *part) {
	stale := func(p *part) bool { return p.carries() && !p.shape.Equivalent(p.stored, p.want) }
	if !root.any(stale) || !root.any((*part).applies) {
		return
	}
	input := root.assemble(func(p *part) *jsontree.Value {
		if p.carries() {
			return p.stored
		}
		return p.request
	})
	r.experiment(ctx, root, input, func(p *part, got *jsontree.Value) {
		if p.applies() && !p.mixed && got != nil && got != p.request {
			p.want = got
		}
	})
}
