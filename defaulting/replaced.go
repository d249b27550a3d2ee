package defaulting

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubeskew/skew/internal/jsontree"
)

// keepReplacedDefaults handles a default that has replaced an earlier release's,
// such as another sidecar, or another member of a union. The plan would withhold
// the new one and drop the old one, and the object must not end up with neither.
func (u *update) keepReplacedDefaults(ctx context.Context) (revisions []revision) {
	blocks := u.plan.where(mayReplaceADefault)
	if len(blocks) == 0 {
		return nil
	}
	restored := sets.New(blocks...)
	withDropped, err := u.rerun(ctx, u.plan.assemble(func(n *node) *jsontree.Value {
		if isDropped(n) && restored.Has(n.parent) {
			return n.stored
		}
		return n.request
	}))
	satisfiedByStored := func(n *node) bool { return err == nil && n.shape.Unset(withDropped.at(n)) }
	for _, block := range blocks {
		revisions = append(revisions, chooseDefault(block, satisfiedByStored)...)
	}
	return revisions
}

func mayReplaceADefault(block *node) bool {
	// Removing a finalizer is always meant, whoever added it.
	if block.key == "finalizers" && block.inObjectMeta() {
		return false
	}
	return slices.ContainsFunc(block.children, isDropped) && slices.ContainsFunc(block.children, (*node).missing)
}

// chooseDefault chooses between a block's old defaults and its new ones. The old
// ones are carried if they are known to be defaults. Otherwise a client may have
// removed them on purpose, and the new ones are applied.
func chooseDefault(block *node, satisfiedByStored func(*node) bool) []revision {
	var keepOld, takeNew []revision
	for _, n := range block.children {
		if isDropped(n) && n.origin == fromDefault {
			keepOld = append(keepOld, revision{n, n.toCarry()})
		}
	}
	// An injector may look only for its own item, so in a list the old item need
	// not satisfy it.
	injector := block.action == descendList && (len(keepOld) > 0 || losesItemOfUnknownOrigin(block))
	for _, n := range block.children {
		if n.missing() && (injector || n.anyLeaf(satisfiedByStored)) {
			takeNew = append(takeNew, revision{n, n.toApply()})
		}
	}
	if len(takeNew) > 0 && len(keepOld) > 0 {
		return keepOld
	}
	return takeNew
}

// losesItemOfUnknownOrigin reports whether an item goes that may have been
// injected. A keyless item that was edited goes and comes, and does not count.
func losesItemOfUnknownOrigin(list *node) bool {
	lost := 0
	for _, n := range list.children {
		isNew := n.request != nil && n.stored == nil
		switch {
		case isDropped(n) && n.origin == unknownOrigin:
			lost++
		case isNew && list.matcher.Key(n.request) == "":
			lost--
		}
	}
	return lost > 0
}
