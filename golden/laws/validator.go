package laws

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// Validator makes f a fuzz target for these laws. h is a handler that
// defaulting.NewValidator has made, or one from [ValidatorAt].
//
//   - No object causes a panic, on create, update or delete. That includes a stored
//     object that lacks defaults.
//   - A write that the plain defaulter and validator refuse is refused, whoever asks, but
//     for the three exceptions that defaulting.NewValidator names.
//   - No new violation is admitted: an edit that is refused on a valid object is
//     refused on an invalid one too. A rule under defaulting.Tightened breaks this
//     if it stops at its first error.
//
// manifests holds the kind's CRD, as YAML or JSON. Objects are generated from its
// schema, and get its defaults. Seeds are further objects. Pass a valid one if
// generation would seldom reach any.
func Validator(f *testing.F, h admission.Handler, manifests []byte, seeds ...[]byte) {
	f.Helper()
	Options{}.Validator(f, h, manifests, seeds...)
}

type validator struct {
	*judge
	handler admission.Handler
	peek.Validator
	definition
}

func validatorTarget(h admission.Handler, manifests []byte) newTarget {
	return func(j *judge) (target, error) {
		inside, ok := peek.IntoAny[peek.Validator](h)
		if !ok {
			return nil, fmt.Errorf("the handler is a %T; make it with defaulting.NewValidator", h)
		}
		d, err := newDefinition(manifests, inside.Kind)
		return objectLaws{validator{j, h, inside, d}, j}, err
	}
}

func (v validator) generate(d *schemas.Dice) *jsontree.Value {
	return schemas.Object(d, v.kind, v.schema, v.Shape)
}

func (v validator) shapeOf(*jsontree.Value) *fieldtype.Shape { return v.schema }

// try takes any object that decodes, since an earlier release may have stored it.
func (v validator) try(_ context.Context, obj *jsontree.Value) error {
	_, err := v.Shape.Decode(obj)
	return err
}

func (v validator) check(ctx context.Context, obj *jsontree.Value, d schemas.Dice) *violation {
	created, _ := v.ours(ctx, attempt{obj: obj, user: creator})
	if created == nil || !v.Accepts(created) {
		return nil // no such object reaches a validator
	}
	// The one is stored as this release would store it, and the other lacks its defaults.
	for _, stored := range []*jsontree.Value{created, obj} {
		if !v.Accepts(stored) {
			continue
		}
		for _, a := range v.attempts(stored, &d) {
			if found := v.checkAttempt(ctx, a); found != nil {
				return found
			}
		}
	}
	return v.checkHidden(ctx, created, &d)
}

// checkHidden stores an object with one of the values that make obj invalid, and then
// adds another.
func (v validator) checkHidden(ctx context.Context, obj *jsontree.Value, d *schemas.Dice) *violation {
	// Outside the library's handler, Tightened forgives nothing.
	refusal := func(obj *jsontree.Value) error { return v.userSays(ctx, attempt{obj: obj, stored: obj, user: creator}) }
	valid, err := repair(obj, refusal)
	if err != nil {
		return nil
	}
	bad := slices.DeleteFunc(schemas.Pick(d, 8, jsontree.Diff(valid, obj)), func(c jsontree.Change) bool {
		return c.From != nil || refusal(valid.WithAt(c.Path, c.To)) == nil
	})
	for i, old := range bad {
		stored := valid.WithAt(old.Path, old.To)
		for _, added := range slices.Concat(bad[:i], bad[i+1:]) {
			addedErr := refusal(valid.WithAt(added.Path, added.To))
			// The old value may be what the new one asks for.
			asksForIt := strings.Contains(strings.ToLower(fmt.Sprint(addedErr)), strings.ToLower(old.Path[len(old.Path)-1].Key))
			edited, resp := v.ours(ctx, attempt{obj: stored.WithAt(added.Path, added.To), stored: stored, user: creator})
			if !asksForIt && resp.Allowed && v.Accepts(edited) && refusal(edited) != nil {
				// The cause is the rule's, whichever two errors show it.
				return v.broken(lawNoNewViolation, nil, nil, "%q is admitted when the stored object has %q; a rule under Tightened must return all its errors", addedErr, refusal(stored))
			}
		}
	}
	return nil
}
