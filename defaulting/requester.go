package defaulting

import (
	"context"
	"slices"
	"strings"

	authenticationv1 "k8s.io/api/authentication/v1"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/jsontree"
)

// madeUpUser is the name under which Default is re-run, to see whether it matters who asks.
const madeUpUser = "kubeskew-made-up-user"

// applyWhatDependsOnTheRequester leaves to Default whatever it may do on account of who
// is asking. That is no stored default, and to withhold it would open a hole.
//
// Re-runs as other users show a stamp. They do not show a rule such as "clear approved unless
// the user is alice", since nobody can guess that name. But a default yields to the client's
// value, and such a rule does not. So all that does not yield is applied too.
func (u *update) applyWhatDependsOnTheRequester(ctx context.Context) []revision {
	if !u.readsRequest {
		return nil
	}
	held := u.plan.where(func(n *node) bool {
		// A value that the object never had must not keep it from going away.
		return (n.action == withhold || n.action == carry) && (!u.finishesDeletion || !n.missing())
	})
	if len(held) == 0 {
		return nil
	}
	others, isEnforced := u.rerunAsOtherUsers(ctx), u.findEnforced(ctx)
	var certain, doubtful []*node
	for _, n := range held {
		namesTheUser := func(other rerunResult) bool { return strings.Contains(other.at(n).String(), madeUpUser) }
		switch {
		case isEnforced(n) || slices.ContainsFunc(others, namesTheUser):
			certain = append(certain, n)
		case slices.ContainsFunc(others, func(other rerunResult) bool { return !other.agrees(n) }):
			doubtful = append(doubtful, n) // It may only be random.
		}
	}
	return applyAll(append(certain, u.steady(ctx, doubtful)...))
}

// rerunAsOtherUsers returns what Default does for an ordinary user, and for an administrator.
func (u *update) rerunAsOtherUsers(ctx context.Context) (results []rerunResult) {
	for _, groups := range [][]string{{"system:authenticated"}, {"system:authenticated", "system:masters"}} {
		asOther := hook.WithRequest(hook.WithoutReports(ctx), func(req *admission.Request) {
			req.UserInfo = authenticationv1.UserInfo{Username: madeUpUser, Groups: groups}
		})
		// A user whom Default turns away shows nothing.
		if output, err := u.runOnUpdate(asOther, u.request); err == nil {
			results = append(results, u.plan.locate(u.plan.asRequested(), output))
		}
	}
	return results
}

// findEnforced runs Default on the result, with a made-up value in each scalar that is
// withheld, and sees which values it rewrites or removes.
func (u *update) findEnforced(ctx context.Context) (isEnforced func(*node) bool) {
	if u.finishesDeletion {
		return func(*node) bool { return false }
	}
	given := func(n *node) *jsontree.Value {
		if isWithheld(n) && n.missing() && !n.shape.IsOpaque() {
			return otherThan(n.output)
		}
		return n.final()
	}
	input := u.plan.assemble(given)
	output, err := u.runOnUpdate(withObject(hook.WithoutReports(ctx), input.object()), input.object())
	result := u.plan.locate(input, output)
	if err != nil { // It does not take a made-up value, so the real ones must do.
		given = (*node).final
		result, _ = u.rerun(ctx, u.plan.assemble(given)) // a failure is a warning of its own
	}
	return func(n *node) bool {
		if n.missing() {
			return err == nil && !jsontree.Same(given(n), n.request) && given(n) != nil && !n.shape.Equivalent(given(n), result.at(n))
		}
		return jsontree.AnyChange(n.shape.Normalize(given(n)), n.shape.Normalize(result.at(n)), func(c jsontree.Change) bool { return c.From != nil })
	}
}

// otherThan returns another scalar of the same type, or nil for anything else.
func otherThan(v *jsontree.Value) *jsontree.Value {
	if number, isInteger := v.Int(); isInteger {
		return jsontree.NewInt(number + 1)
	}
	switch v.Kind() {
	case jsontree.Bool:
		return jsontree.NewBool(!v.True())
	case jsontree.String:
		return jsontree.NewString(v.Text() + "x")
	default:
		return nil
	}
}
