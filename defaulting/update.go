package defaulting

import (
	"context"
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// update decides how much of want, the defaulted request, an update gets.
func (r *Ratchet) update(ctx context.Context, request, stored, want *jsontree.Value) *outcome {
	c, owners := &r.config, ownersOf(stored)
	terminating := !stored.At(deletionTimestamp()).Empty() || !request.At(deletionTimestamp()).Empty()
	if terminating {
		want = want.WithAt(finalizers(), request.At(finalizers()))
	}

	root := &part{shape: c.shape, request: request, stored: stored, want: want}
	if want != request || len(c.alwaysCarry) > 0 {
		c.planObject(root, owners)
	}
	r.keepGenerated(ctx, root)
	r.findSuccessors(ctx, root)
	if baseline := root.baseline(); !c.createOnly {
		r.findCauses(ctx, root, baseline)
	}
	root.each((*part).dropSuperseded)
	r.refresh(ctx, root)

	out := &outcome{}
	root.each((*part).keepEmpty)
	out.object = root.assemble(out.decide)
	out.object = c.settle(make(jsontree.Path, 0, 16), c.shape, out.object, stored, owners, out)
	if terminating {
		out.object = out.object.WithAt(finalizers(), request.At(finalizers()))
	}
	return out
}

func deletionTimestamp() jsontree.Path { return jsontree.Fields("metadata", "deletionTimestamp") }
func finalizers() jsontree.Path        { return jsontree.Fields("metadata", "finalizers") }

func (p *part) applies() bool { return p.rule == apply || p.caused && p.rule < descendObject }
func (p *part) carries() bool { return p.rule == pin || p.rule == carry && !p.caused }

// dropSuperseded lets go of an earlier release's defaults in a block where the
// edit has brought new ones: together they could be two members of one union.
func (p *part) dropSuperseded() {
	arrives := func(child *part) bool { return child.missing() && child.any((*part).applies) }
	if !slices.ContainsFunc(p.parts, arrives) {
		return
	}
	for _, child := range p.parts {
		if child.orphan() {
			child.rule, child.caused = drop, false
		}
	}
}

// keepEmpty carries a default that is an empty object or list, which has no
// part inside that would bring it back.
func (p *part) keepEmpty() {
	if p.filled && p.stored.Len() == 0 && !p.shape.Unset(p.stored) && !p.any((*part).applies) {
		p.rule, p.parts = carry, nil
	}
}

// decide returns the final value of a decision, and records it.
func (o *outcome) decide(p *part) *jsontree.Value {
	switch {
	case p.applies():
		o.defaulted = append(o.defaulted, jsontree.Change{Path: p.path, From: p.request, To: p.want})
		return p.want
	case p.carries():
		o.carried = append(o.carried, jsontree.Change{Path: p.path, From: p.request, To: p.stored})
		if p.rule == carry && p.origin == unknownOrigin && !p.shape.Equivalent(p.stored, p.want) {
			o.warnings = append(o.warnings, fmt.Sprintf("%s keeps its stored value, which is not today's default; set it to change it", p.path))
		}
		return p.stored
	case p.rule == withhold:
		o.withheld = append(o.withheld, jsontree.Change{Path: p.path, From: p.request, To: p.want})
	}
	return p.request
}
