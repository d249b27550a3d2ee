package defaulting

import (
	"cmp"
	"reflect"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// plan is the tree of the places at which an update needs a decision.
type plan struct {
	root *node
	size int // above the id of every node
}

// node is one place in the plan. Once the plan is made, only its decision
// changes, and only through plan.revise. It holds no path, so that the size of a
// plan does not grow with the square of its depth.
type node struct {
	id     int
	parent *node
	shape  *fieldtype.Shape
	key    string     // of a field
	item   *itemIndex // nil for a field
	// matcher pairs the items of a list.
	matcher jsontree.Matcher

	// The place's value in the request, in the defaulter's output for the
	// request, and in the stored object.
	request, output, stored *jsontree.Value
	origin                  origin // of stored
	// storedDefaults is stored, less what clients set inside it. It is set where
	// the request omits the place.
	storedDefaults *jsontree.Value
	children       []*node

	decision
}

// itemIndex is where an item stands in each of a node's three values, or -1.
type itemIndex struct{ request, output, stored int }

// first returns the item's index in the first of the three that holds it.
func (i itemIndex) first() int {
	switch {
	case i.request >= 0:
		return i.request
	case i.output >= 0:
		return i.output
	default:
		return i.stored
	}
}

// decision is what becomes of a node.
type decision struct {
	action action
	value  *jsontree.Value // what apply, carry and pin put in the result
	// moved marks a carried value that would differ if it were made for the
	// position that its item has now.
	moved bool
	// edited marks a list in which the client has changed a stored item.
	edited bool
}

type action uint8

const (
	pass     action = iota // as requested: Default has nothing to say here
	apply                  // as Default has it
	renew                  // the same, under AlwaysDefault
	withhold               // as requested, though Default would change it
	carry                  // as stored, though the request omits it
	pin                    // the same, under AlwaysCarry, which no pass revises
	drop                   // stored, omitted, and not supplied by Default: it goes
	descendObject
	descendList
)

// revision is a new decision for a node.
type revision struct {
	node *node
	decision
}

func (p plan) revise(revisions []revision) {
	for _, r := range revisions {
		r.node.decision = r.decision
	}
}

func (n *node) toApply() decision { return decision{action: apply, value: n.output} }
func (n *node) toCarry() decision { return decision{action: carry, value: n.storedDefaults} }

func applyAll(nodes []*node) (revisions []revision) {
	for _, n := range nodes {
		revisions = append(revisions, revision{n, n.toApply()})
	}
	return revisions
}

func isApplied(n *node) bool  { return n.action == apply || n.action == renew }
func isWithheld(n *node) bool { return n.action == withhold }
func isDropped(n *node) bool  { return n.action == drop }

func (n *node) carried() bool { return n.action == carry || n.action == pin }

// isLeaf reports whether the node is decided as a whole.
func (n *node) isLeaf() bool { return n.action != descendObject && n.action != descendList }

// final returns the value that a leaf has in the result.
func (n *node) final() *jsontree.Value {
	if isApplied(n) || n.carried() {
		return n.value
	}
	return n.request
}

// defaulted reports whether Default changes something at or inside the place.
func (n *node) defaulted() bool { return !jsontree.Same(n.request, n.output) }

// omitted reports whether the request leaves the place unset.
func (n *node) omitted() bool { return n.shape.Unset(n.request) }

// isStored reports whether the stored object sets the place.
func (n *node) isStored() bool { return !n.shape.Unset(n.stored) }

// missing reports whether Default sets a place that neither the request nor the
// stored object has.
func (n *node) missing() bool { return n.defaulted() && n.omitted() && !n.isStored() }

// stale reports whether the node carries something else than today's default.
func (n *node) stale() bool { return n.carried() && !n.shape.Equivalent(n.value, n.output) }

// supplied reports whether a block or list is there only because Default
// supplies it. Labels, annotations and finalizers never are: many parties add to
// them.
func (n *node) supplied() bool { return n.omitted() && n.defaulted() && !n.inObjectMeta() }

// inObjectMeta reports whether the place is an ObjectMeta, or one of its fields.
func (n *node) inObjectMeta() bool { return n.isObjectMeta() || cmp.Or(n.parent, n).isObjectMeta() }

func (n *node) isObjectMeta() bool {
	if n.parent == nil {
		return false
	}
	if n.parent.parent == nil {
		return n.key == "metadata" // of an unstructured type too
	}
	return n.shape.Is(reflect.TypeFor[metav1.ObjectMeta]())
}

// injectedItem returns the outermost item, at or around n, that the request lacks,
// or nil.
func (n *node) injectedItem() (item *node) {
	for ; n.request == nil; n = n.parent {
		if n.item != nil {
			item = n
		}
	}
	return item
}

// path returns the way to a node. An item has the index that it has in the given
// variant, if it is there.
func (n *node) path(in variant) (path jsontree.Path) {
	for ; n.parent != nil; n = n.parent {
		switch {
		case n.item == nil:
			path = append(path, jsontree.Field(n.key))
		case in[n.id].index >= 0:
			path = append(path, jsontree.Index(in[n.id].index))
		default:
			path = append(path, jsontree.Index(n.item.first()))
		}
	}
	slices.Reverse(path)
	return path
}

// lists returns the nodes that are decided item by item.
func (p plan) lists() []*node {
	return p.where(func(n *node) bool { return n.action == descendList })
}

// where returns the nodes for which a condition holds.
func (p plan) where(condition func(*node) bool) (found []*node) {
	p.root.walk(func(n *node) {
		if condition(n) {
			found = append(found, n)
		}
	})
	return found
}

// walk visits n and every node inside it, parents first.
func (n *node) walk(visit func(*node)) {
	if visit(n); !n.isLeaf() {
		for _, child := range n.children {
			child.walk(visit)
		}
	}
}

// anyLeaf reports whether a condition holds for a leaf at or inside n.
func (n *node) anyLeaf(condition func(*node) bool) bool {
	if n.isLeaf() {
		return condition(n)
	}
	return slices.ContainsFunc(n.children, func(child *node) bool { return child.anyLeaf(condition) })
}
