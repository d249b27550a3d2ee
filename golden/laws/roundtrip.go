package laws

import (
	"context"
	"reflect"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/internal/hook"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/peek"
	"github.com/kubeskew/skew/internal/shape"
)

// RoundTrip makes f a fuzz target for these laws, for every pair of versions:
//
//   - No object causes a panic.
//   - The input is untouched, also the typed one that ConvertTo or ConvertFrom gets.
//   - The output is deterministic.
//   - There and back is identity.
//   - An edit in between wins, and the rest survives.
//   - Nothing deleted returns.
//   - Partial objects convert.
//
// Objects are generated from the CRD's schemas and the Go types. Values that a
// conversion function refuses with an error are left out. Seeds are further
// objects, as YAML or JSON, in any version.
func RoundTrip(f *testing.F, c *conversion.Converter, seeds ...[]byte) {
	f.Helper()
	if c == nil || len(peek.Into(c).Versions) == 0 {
		f.Fatal("laws.RoundTrip: the converter is empty; make it with conversion.FromCRD or conversion.FromScheme")
	}
	fuzz(f, objectLaws{roundTrip{c, peek.Into(c)}}, seeds)
}

type roundTrip struct {
	converter *conversion.Converter
	peek.Converter
}

func (r roundTrip) generate(d *dice) *jsontree.Value {
	v := r.Versions[d.roll(len(r.Versions))]
	return generateObject(d, r.Kind.WithVersion(v.Name), v.Shape, v.GoShape)
}

func (r roundTrip) shapeOf(obj *jsontree.Value) *shape.Shape { return r.version(obj).Shape }

func (r roundTrip) convert(ctx context.Context, obj *jsontree.Value, version string) (*jsontree.Value, error) {
	out, err := r.converter.Convert(ctx, &unstructured.Unstructured{Object: obj.Go().(map[string]any)}, version)
	if err != nil {
		return nil, err
	}
	return jsontree.From(out.Object)
}

func (r roundTrip) try(ctx context.Context, obj *jsontree.Value) error {
	for _, v := range r.Versions {
		if _, err := r.convert(ctx, obj, v.Name); err != nil {
			// An object that is refused for lacking something is for check to report.
			if _, emptyErr := r.convert(ctx, bodiless(obj), v.Name); emptyErr == nil || emptyErr.Error() != err.Error() {
				return err
			}
		}
	}
	return nil
}

func bodiless(obj *jsontree.Value) *jsontree.Value {
	return obj.Map(func(step jsontree.Step, v *jsontree.Value) *jsontree.Value {
		if jsontree.IsBody(step.Key) {
			return nil
		}
		return v
	})
}

func (r roundTrip) check(ctx context.Context, obj *jsontree.Value, d dice) *violation {
	from := obj.GroupVersionKind().Version
	for _, to := range r.Versions {
		if to.Name == from {
			continue
		}
		if v := r.checkPartial(ctx, obj, to.Name, &d); v != nil {
			return v
		}
		trip := from + " to " + to.Name
		there, _ := r.convert(ctx, obj, to.Name) // checkPartial has tried it
		for range 3 {
			again, _ := r.convert(ctx, obj, to.Name)
			if v := differ("the output is deterministic", trip+", twice", jsontree.Diff(there, again)); v != nil {
				return v
			}
		}
		if v := r.checkTypedInput(ctx, obj, there); v != nil {
			return v
		}
		back, err := r.convert(ctx, there, from)
		if err != nil {
			return broken("there and back is identity", nil, "%v", err)
		}
		if v := r.checkTypedInput(ctx, there, back); v != nil {
			return v
		}
		if v := differ("there and back is identity", trip+" and back", jsontree.Diff(withoutStash(obj, obj), withoutStash(back, obj))); v != nil {
			return v
		}
		if v := (edits{r, obj, there, to}).check(ctx, &d); v != nil {
			return v
		}
	}
	return nil
}

// withoutStash returns v without the annotations that conversions have added to original.
func withoutStash(v, original *jsontree.Value) *jsontree.Value {
	at := jsontree.Fields("metadata", "annotations")
	annotations := v.At(at).Map(func(step jsontree.Step, value *jsontree.Value) *jsontree.Value {
		if original.At(at).Child(step) == nil {
			return nil
		}
		return value
	})
	if annotations.Len() == 0 {
		annotations = nil
	}
	return v.WithAt(at, annotations)
}

// checkPartial converts the fragments of obj that server-side apply may send.
func (r roundTrip) checkPartial(ctx context.Context, obj *jsontree.Value, to string, d *dice) *violation {
	const law = "partial objects convert"
	paths := append(pick(d, 8, places(obj)), jsontree.Fields("spec"), jsontree.Fields("metadata"))
	for _, path := range paths {
		fragment := obj.WithAt(path, nil)
		if _, err := r.convert(ctx, fragment, to); err != nil && keyless(r.shapeOf(obj), fragment) == 0 {
			return broken(law, path, "without this field: %v", err)
		}
	}
	for _, whole := range []*jsontree.Value{bodiless(obj), obj} {
		if _, err := r.convert(ctx, whole, to); err != nil {
			return broken(law, nil, "%v", err)
		}
	}
	return nil
}

// checkTypedInput calls the user's conversion on obj, towards the version of
// other. The library hands it a copy, so only here does a write through an
// aliased map or slice show; it would corrupt the cache of any other caller.
func (r roundTrip) checkTypedInput(ctx context.Context, obj, other *jsontree.Value) *violation {
	from, to := r.version(obj), r.version(other)
	if pivot := r.Versions[0]; from.Name != pivot.Name {
		to = pivot
	}
	if r.Call == nil {
		return nil
	}
	src, err := from.GoShape.Decode(obj)
	if err != nil {
		return nil
	}
	before, _ := jsontree.From(src)
	func() {
		defer hook.Recover(ctx, "the conversion function", &err) // try has reported it
		err = r.Call(ctx, src, reflect.New(to.GoShape.Go).Interface().(runtime.Object))
	}()
	after, _ := jsontree.From(src)
	return differ("the input is untouched", "the "+from.Name+" input, after converting it to "+to.Name, jsontree.Diff(before, after))
}

func (r roundTrip) version(obj *jsontree.Value) peek.Version {
	for _, v := range r.Versions {
		if v.Name == obj.GroupVersionKind().Version {
			return v
		}
	}
	return peek.Version{}
}
