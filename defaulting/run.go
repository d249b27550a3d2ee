package defaulting

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// run returns the defaulter's output: v plus what Default changes in it. What the
// Go type held before the call is compared with what it holds after, and only the
// difference is kept. So whatever the type does to the JSON, it does to both
// sides, and what Default leaves alone is [jsontree.Same] as in v.
//
// With an error, the output holds what Default had done by then.
func (r *Ratchet) run(ctx context.Context, v *jsontree.Value) (output *jsontree.Value, err error) {
	output = v //nolint:wastedassign // it is the result after a panic
	defer hook.Recover(ctx, "the object's Go type", &err)
	obj, err := r.decode(v)
	if err != nil {
		return v, err
	}
	defaultErr := r.callDefault(ctx, obj)
	after, err := r.shape.Encode(obj, v)
	if err != nil {
		return v, hook.Internal(fmt.Errorf("cannot encode the defaulted object: %w", err))
	}
	before := r.shape.Decoded(v, after)
	return r.rebase(make(jsontree.Path, 0, 16), r.shape, v, before, after), defaultErr
}

func (r *Ratchet) callDefault(ctx context.Context, obj runtime.Object) (err error) {
	defer hook.Recover(ctx, "the defaulter", &err)
	return r.fn(ctx, obj)
}

// withObject returns a context whose admission request, if it has one, holds obj.
// A user's function that reads the raw request then sees what it was given.
func withObject(ctx context.Context, obj *jsontree.Value) context.Context {
	return hook.WithRequest(ctx, func(req *admission.Request) { req.Object = runtime.RawExtension{Raw: obj.JSON()} })
}

// rebase makes in v the changes that lead from before to after.
func (c *config) rebase(path jsontree.Path, s *fieldtype.Shape, v, before, after *jsontree.Value) *jsontree.Value {
	switch {
	case jsontree.Same(before, after):
		return v
	case after.Kind() == jsontree.Object:
		return c.rebaseObject(path, s, v, before, after)
	case after.Kind() == jsontree.List:
		return c.rebaseList(path, s, v, before, after)
	case jsontree.Equal(before, after):
		return v
	default:
		return after
	}
}

func (c *config) rebaseObject(path jsontree.Path, s *fieldtype.Shape, v, before, after *jsontree.Value) *jsontree.Value {
	var changes []jsontree.Member
	jsontree.Join(before, after, func(key string, before, after *jsontree.Value) {
		if jsontree.Same(before, after) {
			return
		}
		field, old := s.Field(key), v.Get(key)
		if before == nil && field.Unset(after) {
			return // a zero value that only the Go type has added
		}
		if after.Kind() == jsontree.Null && field.IsGo() {
			after = nil // Default has cleared the field
		}
		if changed := c.rebase(append(path, jsontree.Field(key)), field, old, before, after); !jsontree.Same(changed, old) {
			changes = append(changes, jsontree.Member{Key: key, Value: changed})
		}
	})
	created := before.Kind() != jsontree.Object && v.Kind() != jsontree.Object
	if created {
		return jsontree.NewObject(changes)
	}
	return v.Merge(changes)
}

func (c *config) rebaseList(path jsontree.Path, s *fieldtype.Shape, v, before, after *jsontree.Value) *jsontree.Value {
	if len(v.Items()) != len(before.Items()) { // the type has its own idea of the list
		v = before
	}
	items := make([]*jsontree.Value, len(after.Items()))
	changed := before.Kind() != jsontree.List || len(items) != len(v.Items())
	for j, i := range follow(c.matcher(path, s), before, after).Inverse(len(items)) {
		step := jsontree.Index(j)
		items[j] = c.rebase(append(path, step), s.Child(step), v.Item(i), before.Item(i), after.Item(j))
		changed = changed || !jsontree.Same(items[j], v.Item(j))
	}
	if !changed {
		return v
	}
	return jsontree.NewList(items)
}
