package laws

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	goruntime "runtime"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// RoundTrip makes f a fuzz target for these laws, for every pair of versions:
//
//   - No object causes a panic.
//   - The input is untouched, also the typed one that ConvertTo or ConvertFrom gets.
//   - The output is deterministic.
//   - There and back is identity, and schema defaults on the way overwrite nothing.
//   - An edit in between wins, and the rest survives.
//   - Nothing deleted returns.
//   - Partial objects convert.
//
// Objects are generated from the CRD's schemas and the Go types. Values that a
// conversion function refuses with an error are left out, and so are edits that
// the schema refuses. Seeds are further objects, as YAML or JSON, in any version.
func RoundTrip(f *testing.F, c *conversion.Converter, seeds ...[]byte) {
	f.Helper()
	Options{}.RoundTrip(f, c, seeds...)
}

func roundTripTarget(c *conversion.Converter) newTarget {
	return func(j *judge) (target, error) {
		if c == nil || len(peek.Into(c).Versions) == 0 {
			return nil, errors.New("the converter is empty; make it with conversion.FromCRD or conversion.FromScheme")
		}
		served, err := newServed(peek.Into(c))
		if err != nil {
			return nil, err
		}
		return objectLaws{roundTrip{j, c, peek.Into(c), served}, j}, nil
	}
}

type roundTrip struct {
	*judge
	converter *conversion.Converter
	peek.Converter
	served served
}

func (r roundTrip) generate(d *schemas.Dice) *jsontree.Value {
	v := r.Versions[d.Roll(len(r.Versions))]
	return schemas.Object(d, r.Kind.WithVersion(v.Name), v.Shape, v.GoShape)
}

func (r roundTrip) shapeOf(obj *jsontree.Value) *fieldtype.Shape { return r.version(obj).Shape }

func (r roundTrip) convert(ctx context.Context, obj *jsontree.Value, version string) (*jsontree.Value, error) {
	out, err := r.converter.Convert(ctx, obj.Unstructured(), version)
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

func (r roundTrip) check(ctx context.Context, obj *jsontree.Value, d schemas.Dice) *violation {
	for _, to := range r.Versions {
		if to.Name == obj.GroupVersionKind().Version {
			continue
		}
		found := r.checkThrough(ctx, obj, to, &d)
		if found == nil {
			continue
		}
		if source := r.source(to, r.version(obj)); found.line == "" && source != "" {
			found.detail += "\nthe conversion is at " + source
		}
		return found
	}
	return nil
}

// checkThrough checks the laws on a round trip through one version.
func (r roundTrip) checkThrough(ctx context.Context, obj *jsontree.Value, to peek.Version, d *schemas.Dice) *violation {
	from := r.version(obj)
	if v := r.checkPartial(ctx, obj, to.Name, d); v != nil {
		return v
	}
	way := from.Name + " to " + to.Name
	there, err := r.convert(ctx, obj, to.Name)
	if err != nil {
		return nil // checkPartial has judged that
	}
	for range 3 {
		again, _ := r.convert(ctx, obj, to.Name)
		if v := r.differ(lawDeterministic, to.Shape, way+", twice", jsontree.Diff(there, again)); v != nil {
			return v
		}
	}
	if v := r.checkTypedInput(ctx, obj, to); v != nil {
		return v
	}
	back, err := r.convert(ctx, there, from.Name)
	if err != nil {
		return r.failed(lawRoundTrip, from.Shape, nil, way+" and back", err)
	}
	if v := r.checkTypedInput(ctx, there, from); v != nil {
		return v
	}
	changes := r.onlyKept(from, jsontree.Diff(withoutStash(obj, obj), withoutStash(back, obj)))
	if v := r.differ(lawRoundTrip, from.Shape, way+" and back", changes); v != nil {
		return v
	}
	if v := r.checkDefaults(ctx, obj, to); v != nil {
		return v
	}
	// What an edit does is told from what comes back without one.
	return edits{r, withoutStash(back, obj), there, to}.check(ctx, d)
}

// onlyKept drops the changes that conversion.DoNotKeep allows.
func (r roundTrip) onlyKept(v peek.Version, changes []jsontree.Change) []jsontree.Change {
	return slices.DeleteFunc(changes, func(c jsontree.Change) bool { return !r.IsKept(v.Name, c.Path) })
}

// source returns where the user's typed conversion between two versions is, if any.
func (r roundTrip) source(versions ...peek.Version) string {
	if r.Call == nil {
		return ""
	}
	function := reflect.ValueOf(r.Call)
	for _, v := range versions {
		if method, ok := reflect.PointerTo(v.GoShape.Go).MethodByName("ConvertTo"); ok {
			function = method.Func
		}
	}
	file, line := goruntime.FuncForPC(function.Pointer()).FileLine(function.Pointer())
	return fmt.Sprint(file, ":", line)
}

// withoutStash returns v without the annotations that conversions have added to original.
func withoutStash(v, original *jsontree.Value) *jsontree.Value {
	return v.WithAnnotations(nil).WithAnnotations(v.Annotations().Select(original.Annotations()))
}

// checkPartial converts the fragments of obj that server-side apply may send.
func (r roundTrip) checkPartial(ctx context.Context, obj *jsontree.Value, to string, d *schemas.Dice) *violation {
	s := r.shapeOf(obj)
	for _, path := range append(schemas.Pick(d, 8, places(obj)), jsontree.Fields("spec"), jsontree.Fields("metadata")) {
		fragment := obj.WithAt(path, nil)
		if _, err := r.convert(ctx, fragment, to); err != nil && keyless(s, fragment) == 0 {
			if v := r.failed(lawPartial, s, path, "without this field", err); v != nil {
				return v
			}
		}
	}
	for _, whole := range []*jsontree.Value{bodiless(obj), obj} {
		if _, err := r.convert(ctx, whole, to); err != nil {
			return r.failed(lawPartial, s, nil, "to "+to, err)
		}
	}
	return nil
}

// checkTypedInput calls the user's conversion on obj, towards another
// version. The library hands it a copy, so only here does a write through an
// aliased map or slice show; it would corrupt the cache of any other caller.
func (r roundTrip) checkTypedInput(ctx context.Context, obj *jsontree.Value, to peek.Version) *violation {
	from := r.version(obj)
	if hub := r.Versions[0]; from.Name != hub.Name {
		to = hub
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
	var changes []jsontree.Change
	for _, c := range jsontree.Diff(before, after) {
		changes = append(changes, c.ByKey()...)
	}
	return r.differ(lawInputUntouched, from.Shape, "the "+from.Name+" input, after converting it to "+to.Name, changes)
}

func (r roundTrip) version(obj *jsontree.Value) peek.Version {
	for _, v := range r.Versions {
		if v.Name == obj.GroupVersionKind().Version {
			return v
		}
	}
	return peek.Version{}
}
