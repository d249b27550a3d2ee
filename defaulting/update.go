package defaulting

import (
	"context"
	"slices"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/jsontree"
)

// How the ratchet decides an update
//
// Say that this release's Default sets tier to gold, zone to a, and image to
// "app:" + version. An earlier release had bronze, and no zone. A client now
// replaces the object from its manifest, in which it has raised the version:
//
//	          stored    request    the defaulter's output
//	version   1         2          2
//	tier      bronze    -          gold
//	zone      -         -          a
//	image     app:1     -          app:2
//
// The plan has a node for each place where the output differs from the request,
// or where the request omits something stored. Each node gets an action. No
// client set tier or image, so both are to be carried. Neither object has zone,
// so it is to be withheld.
//
// That is right for tier and zone, and wrong for image, which the edit has made
// stale. Default is a black box, so the only way to tell is to re-run it on a
// variant of the request. The baseline is the request as it would be without the
// edit: the stored object less what is to be carried, {version: 1}. For that,
// Default gives gold, a and app:1. Only image differs from the output, so the
// edit caused it, and its action becomes apply. The result is
//
//	{version: 2, tier: bronze, image: app:2}
//
// The other passes are of the same kind. Each reads the plan, re-runs Default if
// the plan has the case that it looks for, and returns revised decisions. None
// changes a node itself. Most updates have no such case, and run Default once.

// update is the work on one request that replaces a stored object.
type update struct {
	*Ratchet
	write // neither of its objects has the record
	outcome
	storedRecord     *jsontree.Value
	sender           sender
	finishesDeletion bool

	// readsRequest says that Default has looked at the admission request, and so may
	// know who is asking.
	readsRequest bool
	knownAuthors *authorship
}

// authors returns who set what in the stored object. Most updates never ask.
func (u *update) authors() authorship {
	if u.knownAuthors == nil {
		u.knownAuthors = u.authorshipOf(u.stored, u.storedRecord)
	}
	return *u.knownAuthors
}

// decide works out what becomes of the request.
func (u *update) decide(ctx context.Context) error {
	if u.stored.IsTerminating() {
		u.finishesDeletion = u.onlyRemovesFinalizers(u.request, u.stored)
		// Nothing may bring back a finalizer that this update removes.
		u.stored = u.stored.WithAt(finalizers(), u.request.At(finalizers()))
	}
	output, err := u.runOnRequest(ctx)
	if err != nil {
		if !u.maySkipDefault(ctx, err) {
			return err
		}
		u.warnings.add("defaulting was skipped: " + err.Error())
		output = u.request
	}
	u.plan = u.newPlan(u.request, output, u.stored, u.authors)

	// The first two passes add to what is carried. They come before the baseline
	// is made, since it must lack all of that.
	u.plan.revise(u.keepGenerated(ctx))
	u.plan.revise(u.keepReplacedDefaults(ctx))

	if !u.createOnly {
		baseline := u.baseline()
		u.plan.revise(u.markEditedLists(baseline))
		u.plan.revise(u.applyWhatTheEditCaused(ctx, baseline))
	}

	u.plan.revise(u.applyWhatDependsOnTheRequester(ctx))

	// The last three mend what carried and applied values would do to each other.
	u.plan.revise(u.dropSupersededDefaults())
	u.plan.revise(u.deriveFromCarried(ctx))
	u.plan.revise(u.renumberCollisions(ctx))

	u.layout = u.plan.assemble((*node).final)
	u.object = u.layout.object()
	u.warnOfStaleValues(ctx)
	return nil
}

// runOnRequest is the first run of Default, which shows whether it reads the request.
func (u *update) runOnRequest(ctx context.Context) (*jsontree.Value, error) {
	watched := &hook.Watched{Context: ctx}
	output, err := u.runOnUpdate(watched, u.request)
	u.readsRequest = watched.RequestWasRead()
	return output, err
}

// maySkipDefault reports whether an update passes though Default has failed on it. An
// object that today's Default cannot take must still lose its finalizers, and show its
// status. But the failure must be the stored object's, and not the edit's or the requester's.
func (u *update) maySkipDefault(ctx context.Context, failure error) bool {
	if u.readsRequest || (!u.statusOnly && !u.onlyMetadata()) {
		return false
	}
	_, err := u.run(withObject(ctx, u.stored), u.stored)
	return err != nil && err.Error() == failure.Error()
}

// runOnUpdate is run, except that a terminating object keeps its finalizers as
// they are.
func (u *update) runOnUpdate(ctx context.Context, input *jsontree.Value) (*jsontree.Value, error) {
	output, err := u.run(ctx, input)
	if u.stored.IsTerminating() {
		output = output.WithAt(finalizers(), input.At(finalizers()))
	}
	return output, err
}

// onlyMetadata reports whether the request changes nothing but metadata.
func (u *update) onlyMetadata() bool {
	if u.request.Get("status") == nil { // as in a manifest
		return u.sameBeyond(u.request, u.stored, "metadata", "status")
	}
	return u.sameBeyond(u.request, u.stored, "metadata")
}

func finalizers() jsontree.Path { return jsontree.Fields("metadata", "finalizers") }

// dropSupersededDefaults lets go of an earlier release's defaults in a block
// where the edit has brought new ones. Together they could be two members of
// one union.
func (u *update) dropSupersededDefaults() (revisions []revision) {
	arrives := func(n *node) bool { return n.missing() && n.anyLeaf(isApplied) }
	for _, block := range u.plan.where(func(n *node) bool { return slices.ContainsFunc(n.children, arrives) }) {
		for _, n := range block.children {
			if n.action == carry && !n.defaulted() {
				revisions = append(revisions, revision{n, decision{action: drop}})
			}
		}
	}
	return revisions
}

// deriveFromCarried takes the applied values again, from a re-run that sees the
// carried ones. A new item's image should follow the version that the object
// keeps, and not the one that today's default would have given it.
func (u *update) deriveFromCarried(ctx context.Context) (revisions []revision) {
	// A value that is not the output holds generated values, which must stay.
	applied := u.plan.where(func(n *node) bool { return n.action == apply && jsontree.Same(n.value, n.output) })
	if len(applied) == 0 || !u.plan.root.anyLeaf((*node).stale) {
		return nil
	}
	// Default would take part of an injected item for a client's, so an item that
	// needs a new value is left for it to inject again.
	reinjected := map[*node]bool{}
	for _, n := range applied {
		reinjected[n.injectedItem()] = true
	}
	delete(reinjected, nil)
	withCarried, err := u.rerun(ctx, u.plan.assemble(func(n *node) *jsontree.Value {
		if n.carried() && !reinjected[n.injectedItem()] {
			return n.value
		}
		return n.request
	}))
	if err != nil {
		return nil
	}
	for _, n := range applied {
		if got := withCarried.at(n); !jsontree.Equal(got, n.request) {
			revisions = append(revisions, revision{n, decision{action: apply, value: got}})
		}
	}
	return revisions
}
