package laws

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/clients"
	"github.com/kubeskew/skew/internal/hook"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/peek"
	"github.com/kubeskew/skew/internal/schemas"
	"github.com/kubeskew/skew/internal/shape"
)

// Validator makes f a fuzz target for these laws. h is a handler that
// defaulting.NewValidator has made.
//
//   - No object causes a panic, on create, update or delete. That includes a stored
//     object that lacks defaults.
//   - No new violation is admitted: an edit that is refused on a valid object is
//     refused on an invalid one too. A validator breaks this if it stops at its
//     first error.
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

func (v validator) shapeOf(*jsontree.Value) *shape.Shape { return v.schema }

// try takes any object that decodes, since an earlier release may have stored it.
func (v validator) try(_ context.Context, obj *jsontree.Value) error {
	_, err := v.Shape.Decode(obj)
	return err
}

// errorsOf returns what the user's validator says of an update, without the
// ratchet. Either object may be nil.
func (v validator) errorsOf(ctx context.Context, obj, stored *jsontree.Value) ([]string, error) {
	obj, stored = v.WithDefaults(obj), v.WithDefaults(stored)
	return v.Errors(admission.NewContextWithRequest(ctx, request(obj, stored)), obj, stored)
}

// admits reports whether an update gets past the schema and the handler.
func (v validator) admits(ctx context.Context, obj, stored *jsontree.Value) bool {
	return v.handler.Handle(ctx, request(v.WithDefaults(obj), v.WithDefaults(stored))).Allowed && v.Accepts(obj)
}

func (v validator) check(ctx context.Context, obj *jsontree.Value, d schemas.Dice) *violation {
	created, err := v.mutated(ctx, obj, nil)
	if err != nil || !v.Accepts(created) {
		return nil // no such object reaches a validator
	}
	for _, pair := range [][2]*jsontree.Value{{created, nil}, {obj, obj}, {nil, obj}} {
		if _, err := v.errorsOf(ctx, pair[0], pair[1]); errors.Is(err, hook.ErrPanicked) && v.Accepts(obj) {
			found := v.failed(lawNoPanic, nil, nil, fmt.Sprint("on ", request(pair[0], pair[1]).Operation), err)
			if found != nil && v.Ratchet == nil {
				found.detail += "; if it relies on a default, pass defaulting.WithDefaults"
			}
			return found
		}
	}
	valid, _ := repair(obj, func(obj *jsontree.Value) error {
		_, err := v.errorsOf(ctx, obj, obj)
		return err
	})
	if found := v.checkHidden(ctx, valid, obj, &d); found != nil {
		return found
	}
	return v.checkCounts(ctx, obj, &d)
}

// badEdit is an edit that brings new errors to an object.
type badEdit struct {
	clients.Edit
	errors []string
}

// checkHidden stores an object with one of the values that valid lacks for being
// wrong, and then adds another.
func (v validator) checkHidden(ctx context.Context, valid, obj *jsontree.Value, d *schemas.Dice) *violation {
	known, _ := v.errorsOf(ctx, valid, valid)
	var bad []badEdit
	for _, c := range schemas.Pick(d, 8, jsontree.Diff(valid, obj)) {
		edited := valid.WithAt(c.Path, c.To)
		if found, _ := v.errorsOf(ctx, edited, edited); c.From == nil && len(beyond(found, known)) > 0 {
			bad = append(bad, badEdit{clients.Edit{Path: c.Path, Value: c.To}, beyond(found, known)})
		}
	}
	for i, old := range bad {
		for _, added := range slices.Concat(bad[:i], bad[i+1:]) {
			// The old value may be what the new one asks for.
			asksForIt := strings.Contains(strings.ToLower(strings.Join(added.errors, "")), strings.ToLower(old.Path[len(old.Path)-1].Key))
			stored := valid.WithAt(old.Path, old.Value)
			if !asksForIt && v.admits(ctx, stored.WithAt(added.Path, added.Value), stored) {
				// The cause is the validator's, whichever two errors show it.
				return v.broken(lawNoNewViolation, nil, nil, "%q is admitted when the stored object has %q; return all errors, not only the first", added.errors[0], old.errors[0])
			}
		}
	}
	return nil
}

// checkCounts edits an invalid object, and checks that no admitted edit leaves it
// with more errors. A copy of a list item has all the item's errors, in the same
// words if they do not name it.
func (v validator) checkCounts(ctx context.Context, stored *jsontree.Value, d *schemas.Dice) *violation {
	before, _ := v.errorsOf(ctx, stored, stored)
	lists := slices.DeleteFunc(places(stored), func(path jsontree.Path) bool { return len(stored.At(path).Items()) == 0 })
	for _, path := range slices.Concat(schemas.Pick(d, 4, lists), schemas.Pick(d, 8, places(stored))) {
		edit := clients.Edit{Path: path}
		if items := stored.At(path).Items(); len(items) > 0 {
			edit.Value = jsontree.NewList(append(slices.Clone(items), items[d.Roll(len(items))]))
		}
		edited, err := v.mutated(ctx, stored.WithAt(path, edit.Value), stored)
		if err != nil {
			continue
		}
		write := clients.Write{Verb: clients.Patch, Manager: "laws", Edits: []clients.Edit{edit}}
		after, err := v.errorsOf(ctx, edited, stored)
		if errors.Is(err, hook.ErrPanicked) && v.Accepts(edited) {
			if found := v.failed(lawNoPanic, nil, path, fmt.Sprint("on a ", write), err); found != nil {
				return found
			}
		}
		if len(after) > len(before) && v.admits(ctx, edited, stored) {
			return v.broken(lawNoNewViolation, v.schema, path, "a %s is admitted, with %q", write, beyond(after, before))
		}
	}
	return nil
}

// mutated returns a create or an update as the validating webhook gets it.
func (v validator) mutated(ctx context.Context, obj, stored *jsontree.Value) (*jsontree.Value, error) {
	if v.Ratchet == nil {
		return obj, nil
	}
	return ratchet{handler: v.Ratchet, Ratchet: peek.Ratchet{Kind: v.kind}}.admit(ctx, v.WithDefaults(obj), v.WithDefaults(stored))
}

// beyond returns what is left of all when each known element has taken its equal.
func beyond[T comparable](all, known []T) []T {
	all = slices.Clone(all)
	for _, k := range known {
		if i := slices.Index(all, k); i >= 0 {
			all = slices.Delete(all, i, i+1)
		}
	}
	return all
}
