package defaulting

import (
	"context"
	"slices"
	"strings"

	authenticationv1 "k8s.io/api/authentication/v1"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/hook"
	"github.com/kubeskew/skew/internal/jsontree"
)

// madeUpUser is the name under which Default is re-run, to see whether it matters who asks.
const madeUpUser = "kubeskew-made-up-user"

// applyWhatDependsOnTheRequester leaves to Default whatever it may do on account of who
// is asking, such as stamping the user's name, or clearing an approval for all but an
// administrator. That is no stored default, and to withhold it would open a hole.
func (u *update) applyWhatDependsOnTheRequester(ctx context.Context) (revisions []revision) {
	if !u.readsRequest {
		return nil
	}
	held := u.plan.where(func(n *node) bool { return n.action == withhold || n.action == carry })
	if len(held) == 0 {
		return nil
	}
	differsByUser, overwritten := u.compareUsers(ctx), u.findOverwritten(ctx)
	for _, n := range held {
		if differsByUser(n) || overwritten(n) {
			revisions = append(revisions, revision{n, n.toApply()})
		}
	}
	return revisions
}

// compareUsers re-runs Default for an ordinary user and for an administrator.
func (u *update) compareUsers(ctx context.Context) (differs func(*node) bool) {
	request := u.plan.asRequested()
	var others []rerunResult
	for _, groups := range [][]string{{"system:authenticated"}, {"system:authenticated", "system:masters"}} {
		asOther := hook.WithRequest(hook.WithoutReports(ctx), func(req *admission.Request) {
			req.UserInfo = authenticationv1.UserInfo{Username: madeUpUser, Groups: groups}
		})
		// A user whom Default turns away shows nothing.
		if output, err := u.runOnUpdate(asOther, u.request); err == nil {
			others = append(others, u.plan.locate(request, output))
		}
	}
	// A generated value differs between any two runs. This one comes last so that a
	// clock, which may tick at any moment, shows as one too.
	again, _ := u.rerun(ctx, request) // a failure is a warning of its own
	return func(n *node) bool {
		return slices.ContainsFunc(others, func(other rerunResult) bool {
			return !other.agrees(n) && (again.agrees(n) || strings.Contains(other.at(n).String(), madeUpUser))
		})
	}
}

// findOverwritten looks for the values of the result that Default would rewrite or remove.
// No made-up user can stand for the one whom it lets keep them, so they all count,
// except where that could only keep an object from going away.
func (u *update) findOverwritten(ctx context.Context) (overwritten func(*node) bool) {
	if u.finishesDeletion {
		return func(*node) bool { return false }
	}
	onResult, _ := u.rerun(ctx, u.plan.assemble((*node).final)) // a failure is a warning of its own
	return func(n *node) bool {
		return !n.shape.Unset(n.final()) && jsontree.AnyChange(n.shape.Normalize(n.final()), n.shape.Normalize(onResult.at(n)),
			func(c jsontree.Change) bool { return c.From != nil })
	}
}
