package laws

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/admission/request"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// Ratchet makes f a fuzz target for these laws:
//
//   - No object causes a panic.
//   - The patch applies to the raw request, with the API server's patch library.
//   - Create is idempotent, and agrees with the plain defaulter.
//   - Unknown fields survive.
//   - An update that changes only metadata changes nothing else, whichever
//     defaults the stored object lacks.
//   - Replacing with the original manifest gives the stored object.
//
// Objects are generated from the Go type. Values that the defaulter refuses with
// an error are left out. Seeds are further objects, as YAML or JSON; an
// unstructured prototype needs some.
func Ratchet(f *testing.F, r *defaulting.Ratchet, seeds ...[]byte) {
	f.Helper()
	Options{}.Ratchet(f, r, seeds...)
}

func ratchetTarget(r *defaulting.Ratchet) newTarget {
	return func(j *judge) (target, error) {
		subject, err := newRatchet(r, j)
		return objectLaws{subject, j}, err
	}
}

type ratchet struct {
	*judge
	handler admission.Handler
	peek.Ratchet
}

func newRatchet(r *defaulting.Ratchet, j *judge) (ratchet, error) {
	if r == nil || peek.Into(r).Default == nil {
		return ratchet{}, errors.New("the ratchet is empty; make it with defaulting.New")
	}
	return ratchet{j, r, peek.Into(r)}, nil
}

// exampleAPIVersion is made up for a prototype that has none.
const exampleAPIVersion = "example.com/v1"

func (r ratchet) generate(d *schemas.Dice) *jsontree.Value {
	kind := r.Kind
	if kind.Version == "" {
		kind = schema.FromAPIVersionAndKind(exampleAPIVersion, kind.Kind)
	}
	kind.Kind = cmp.Or(kind.Kind, "Example")
	return schemas.Object(d, kind, r.Shape, r.Shape)
}

func (r ratchet) shapeOf(*jsontree.Value) *fieldtype.Shape { return r.Shape }

// plain returns what the user's function makes of a new object.
func (r ratchet) plain(ctx context.Context, obj *jsontree.Value) (*jsontree.Value, error) {
	out, err := runDefault(ctx, r.Ratchet, request.New(r.asSent(obj), nil, creator), r.asSent(obj))
	if err != nil {
		return nil, err
	}
	return r.Shape.Normalize(out).With("apiVersion", obj.Get("apiVersion")), nil
}

func (r ratchet) try(ctx context.Context, obj *jsontree.Value) error {
	_, err := r.plain(ctx, obj)
	return err
}

// admit returns obj as the API server would have it after the webhook.
func (r ratchet) admit(ctx context.Context, obj, stored *jsontree.Value) (*jsontree.Value, error) {
	patched, err := mutate(ctx, r.handler, request.New(r.asSent(obj), r.asSent(stored), creator), obj)
	return patched.With("apiVersion", obj.Get("apiVersion")), err
}

// asSent returns obj without an apiVersion that was made up. A defaulter that decodes
// the request's objects itself would refuse that, and takes none for its own.
func (r ratchet) asSent(obj *jsontree.Value) *jsontree.Value {
	if r.Kind.Version == "" && obj.Get("apiVersion").Text() == exampleAPIVersion {
		return obj.With("apiVersion", nil)
	}
	return obj
}

// expect checks that the webhook makes want of obj, apart from what is never ratcheted.
func (r ratchet) expect(ctx context.Context, l law, when string, obj, stored, want *jsontree.Value) *violation {
	got, err := r.admit(ctx, obj, stored)
	if err != nil {
		if r.asSent(obj) != obj {
			err = fmt.Errorf("%w; if Default needs the request's apiVersion, set APIVersion and Kind on the prototype", err)
		}
		return r.failed(l, nil, nil, when, err)
	}
	for _, path := range r.Unratcheted {
		want, got = withoutAll(want, path), withoutAll(got, path)
	}
	return r.differ(l, r.Shape, when, jsontree.Diff(want, got))
}

func (r ratchet) check(ctx context.Context, obj *jsontree.Value, d schemas.Dice) *violation {
	first, _ := r.plain(ctx, obj)
	created, err := r.admit(ctx, obj, nil)
	if err != nil {
		return r.failed(lawPatchApplies, nil, nil, "on create", err)
	}
	if v := r.checkPlain(ctx, obj, first, created); v != nil {
		return v
	}
	if v := r.expect(ctx, lawIdempotent, "defaulting the defaulted object", created, nil, created); v != nil {
		return v
	}
	if v := r.checkUnknownFields(ctx, obj); v != nil {
		return v
	}
	for _, stored := range []*jsontree.Value{created, older(&d, obj, created), obj} {
		when := "with " + show(stored) + " stored"
		labelled := labelEdit.Apply(stored)
		if v := r.expect(ctx, lawMetadataEdit, when, labelled, stored, labelled); v != nil {
			return v
		}
		if v := r.expect(ctx, lawReplace, when, obj, stored, stored); v != nil {
			return v
		}
	}
	return nil
}

// checkPlain compares created with the plain defaulter's runs before and after
// it. What differs between those two is random, or comes from a clock.
func (r ratchet) checkPlain(ctx context.Context, obj, first, created *jsontree.Value) *violation {
	typed, err := r.Shape.Decode(created)
	if err != nil {
		return r.failed(lawCreate, nil, nil, "on create", err)
	}
	got, _ := jsontree.From(typed)
	changes := jsontree.Diff(first, r.Shape.Normalize(got))
	for tries := 0; len(changes) > 0 && tries < 32; tries++ {
		again, _ := r.plain(ctx, obj)
		for _, unsteady := range jsontree.Diff(first, again) {
			changes = slices.DeleteFunc(changes, func(c jsontree.Change) bool { return c.Path.HasPrefix(unsteady.Path) })
		}
	}
	return r.differ(lawCreate, r.Shape, "on create", changes)
}

const unknownField = "lawsUnknownField"

func (r ratchet) checkUnknownFields(ctx context.Context, obj *jsontree.Value) *violation {
	obj = addUnknown(r.Shape, obj)
	got, err := r.admit(ctx, obj, nil)
	if err != nil {
		return r.failed(lawUnknownFields, nil, nil, "on create", err)
	}
	return r.differ(lawUnknownFields, r.Shape, "on create", slices.DeleteFunc(jsontree.Diff(obj, got), func(c jsontree.Change) bool {
		return c.Path[len(c.Path)-1].Key != unknownField
	}))
}

// addUnknown gives every struct in v a field that its type lacks.
func addUnknown(s *fieldtype.Shape, v *jsontree.Value) *jsontree.Value {
	v = v.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		return addUnknown(s.Child(step), child)
	})
	if s != nil && s.Fields != nil && v.Kind() == jsontree.Object {
		return v.With(unknownField, jsontree.NewInt(1))
	}
	return v
}

// older returns created as an earlier release may have stored it: without some
// of the fields that were added to the manifest.
func older(d *schemas.Dice, manifest, created *jsontree.Value) *jsontree.Value {
	for _, c := range jsontree.Diff(manifest, created) {
		if c.From != nil || !c.Path[len(c.Path)-1].IsField() {
			continue
		}
		value := c.To
		c.To.Leaves(nil, func(path jsontree.Path, _ *jsontree.Value) {
			if d.Roll(2) == 1 {
				value = withoutAll(value, path)
			}
		})
		created = created.WithAt(c.Path, value)
	}
	return created
}
