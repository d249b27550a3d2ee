package defaulting

import (
	"context"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// applyWhatTheEditCaused applies the withheld and carried defaults that Default
// would not have given without the edit.
func (u *update) applyWhatTheEditCaused(ctx context.Context, baseline variant) (revisions []revision) {
	caused := u.plan.where(func(n *node) bool { return n.action == withhold || n.action == carry })
	if len(caused) == 0 || jsontree.Equal(baseline.object(), u.request) {
		return nil
	}
	// If Default fails here, it is the edit that has made it work. So the edit
	// has caused all that it had not got to.
	unedited, baselineErr := u.rerun(ctx, baseline)
	caused = slices.DeleteFunc(caused, unedited.agrees)

	// A default that comes from an item's position belongs to the item, and a
	// move alone does not renew it.
	inPlace := u.plan.locate(u.plan.byPosition(baseline), unedited.object())
	for _, n := range caused {
		if n.action == carry && inPlace.agrees(n) {
			revisions = append(revisions, revision{n, decision{action: carry, value: n.value, moved: true}})
		}
	}
	caused = slices.DeleteFunc(caused, inPlace.agrees)
	if len(caused) == 0 {
		return revisions
	}

	// A generated value is caused if it is generated only with the edit. Where the
	// baseline failed that is not known, and a stored one is worth keeping.
	var doubtful []*node
	for _, n := range caused {
		if n.shape.Equivalent(unedited.at(n), baseline[n.id].value) && (baselineErr == nil || n.action == withhold) {
			revisions = append(revisions, revision{n, n.toApply()})
		} else {
			doubtful = append(doubtful, n)
		}
	}
	// These runs come last so that a clock, which may tick at any moment, shows as random too.
	return append(revisions, applyAll(u.steady(ctx, doubtful))...)
}

// byPosition returns the baseline with each item's node pointed at the item that
// stood where it stands now.
func (p plan) byPosition(baseline variant) variant {
	v := slices.Clone(baseline)
	for _, list := range p.lists() {
		if list.edited || takesAStoredPosition(list, baseline) {
			continue // the items are renumbered together
		}
		for _, n := range list.children {
			if baseline[n.id].index >= 0 {
				v[n.id].index = n.item.request
			}
		}
	}
	return v
}

// takesAStoredPosition reports whether a new item stands where an item stood
// that is still in the list.
func takesAStoredPosition(list *node, baseline variant) bool {
	vacated := map[int]bool{}
	for _, n := range list.children {
		if n.item.request >= 0 {
			vacated[baseline[n.id].index] = true
		}
	}
	delete(vacated, -1) // where the new items stood
	return slices.ContainsFunc(list.children, func(n *node) bool { return n.item.stored < 0 && vacated[n.item.request] })
}
