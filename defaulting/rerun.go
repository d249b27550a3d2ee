package defaulting

import (
	"cmp"
	"context"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// rerunResult is what Default made of a variant, by the id of each node.
type rerunResult []*jsontree.Value

func (r rerunResult) at(n *node) *jsontree.Value { return r[n.id] }

func (r rerunResult) object() *jsontree.Value { return r[0] }

// agrees reports whether the re-run gave a node what the first run did.
func (r rerunResult) agrees(n *node) bool { return n.shape.Equivalent(r.at(n), n.output) }

// rerun runs Default on a variant. If that fails the client is warned, and the
// result holds what Default had done by then.
func (u *update) rerun(ctx context.Context, input variant) (rerunResult, error) {
	output, err := u.runOnUpdate(withObject(ctx, input.object()), input.object())
	if err != nil {
		u.warnings.add("stored defaults could not all be checked, since the defaulter failed on a variant of this update: " + err.Error())
	}
	return u.plan.locate(input, output), err
}

// locate finds each node in what Default made of a variant.
func (p plan) locate(input variant, output *jsontree.Value) rerunResult {
	r := make(rerunResult, p.size)
	r.locate(p.root, input, output)
	return r
}

func (r rerunResult) locate(n *node, input variant, output *jsontree.Value) {
	r[n.id] = output
	switch n.action {
	case descendObject:
		for _, child := range n.children {
			r.locate(child, input, output.Get(child.key))
		}
	case descendList:
		r.locateItems(n, input, output)
	}
}

// locateItems follows each item that was in the input, and looks for the others
// among those that Default has injected.
func (r rerunResult) locateItems(list *node, input variant, output *jsontree.Value) {
	inOutput := follow(list.matcher, input[list.id].value, output)
	var seekers []*node
	var sought, injected []*jsontree.Value
	for _, n := range list.children {
		switch index := input[n.id].index; {
		case index >= 0:
			r.locate(n, input, output.Item(inOutput[index]))
		case n.request == nil:
			seekers, sought = append(seekers, n), append(sought, cmp.Or(n.output, n.stored))
		}
	}
	for j, i := range inOutput.Inverse(len(output.Items())) {
		if i < 0 {
			injected = append(injected, output.Item(j))
		}
	}
	for i, j := range forEdited(list.matcher).Match(sought, injected) {
		if j >= 0 {
			r.locate(seekers[i], input, injected[j])
		}
	}
}

// steadyRuns is how often Default must give a value before it is taken not to be random.
// One that is drawn from two values passes once in 256 times.
const steadyRuns = 8

// steady returns those of the nodes to which Default gives the same value in every run.
// If it fails, nothing more is learnt.
func (u *update) steady(ctx context.Context, nodes []*node) []*node {
	nodes, request := slices.Clone(nodes), u.plan.asRequested()
	for run := 0; run < steadyRuns && len(nodes) > 0; run++ {
		again, err := u.rerun(ctx, request)
		if err != nil {
			break
		}
		nodes = slices.DeleteFunc(nodes, func(n *node) bool { return !again.agrees(n) })
	}
	return nodes
}
