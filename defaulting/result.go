package defaulting

import (
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Result is the outcome of [Ratchet.Apply]. Its paths are sorted, and look like
// "spec.ports[0].protocol". They index Object. An item that Object lacks has the
// index at which the request had it, or at which the function would put it.
type Result struct {
	// Object is the JSON to store.
	Object []byte
	// Defaulted lists what the function set, rewrote or removed in Object.
	Defaulted []string
	// Carried lists what Object takes from the stored object.
	Carried []string
	// Withheld lists what the function wanted to change and was not let to.
	Withheld []string
	// Warnings are for the client that made the request.
	Warnings []string
}

// outcome is a Result whose paths have not been spelled out, which a handler has
// no use for.
type outcome struct {
	object   *jsontree.Value
	warnings warnings

	// For an update: the plan, and where its nodes are in object.
	plan   plan
	layout variant
	// What was defaulted and carried apart from a plan.
	defaulted, carried []jsontree.Change
}

func (o *outcome) result() Result {
	return Result{
		Object:    o.object.JSON(),
		Defaulted: leafPaths(append(o.changes(isApplied, (*node).final), o.defaulted...)),
		Carried:   leafPaths(append(o.changes((*node).carried, (*node).final), o.carried...)),
		Withheld:  leafPaths(o.changes(isWithheld, func(n *node) *jsontree.Value { return n.output })),
		Warnings:  o.warnings,
	}
}

// changes returns the way from the request to a value, for some of the plan's leaves.
func (o *outcome) changes(which func(*node) bool, value func(*node) *jsontree.Value) (changes []jsontree.Change) {
	if o.plan.root == nil {
		return nil
	}
	for _, n := range o.plan.where(which) {
		changes = append(changes, jsontree.Change{Path: n.path(o.layout), From: n.request, To: value(n)})
	}
	return changes
}

// leafPaths names each field and list item that the changes touch.
func leafPaths(changes []jsontree.Change) (paths []string) {
	for _, outer := range changes {
		for _, c := range jsontree.Diff(outer.From, outer.To) {
			path := outer.Path.Child(c.Path...)
			if c.To == nil || !path[len(path)-1].IsField() {
				paths = append(paths, path.String())
				continue
			}
			c.To.Leaves(path, func(leaf jsontree.Path, _ *jsontree.Value) { paths = append(paths, leaf.String()) })
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}
