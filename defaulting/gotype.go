package defaulting

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// goType is the Go type that a user's function works on.
type goType struct {
	shape *fieldtype.Shape
	// kind is the prototype's. Without one it is the type's name, as in a
	// scheme, and for an unstructured type it is empty.
	kind       schema.GroupVersionKind
	apiVersion string // of kind, or empty
}

func newGoType[T runtime.Object](prototype runtime.Object) (goType, error) {
	if v := reflect.ValueOf(prototype); v.Kind() != reflect.Pointer || v.IsNil() {
		return goType{}, errors.New("defaulting: the prototype must be a pointer to an empty object, such as &v1.Widget{}")
	}
	if _, ok := prototype.(T); !ok {
		return goType{}, fmt.Errorf("defaulting: the prototype is a %T but the function takes a %s; pass a prototype of that type", prototype, reflect.TypeFor[T]())
	}
	t := goType{shape: fieldtype.FromType(reflect.TypeOf(prototype)), kind: prototype.GetObjectKind().GroupVersionKind()}
	t.apiVersion = t.kind.GroupVersion().String()
	if _, unstructured := prototype.(runtime.Unstructured); t.kind.Kind == "" && !unstructured {
		t.kind.Kind = t.shape.Go.Name()
	}
	return t, nil
}

// checkKind refuses an object of another kind or version, which would decode
// without complaint into an almost empty value. Either object may be nil.
func (t goType) checkKind(obj, stored *jsontree.Value) error {
	kind, storedKind := obj.Get("kind").Text(), stored.Get("kind").Text()
	// Case is ignored, since a Go type need not be exported.
	if named := cmp.Or(kind, storedKind); differ(strings.ToLower(named), strings.ToLower(t.kind.Kind)) {
		return hook.BadRequest(fmt.Errorf("kind is %q but this webhook serves %q; correct the webhook's rules, or set Kind on the prototype", named, t.kind.Kind))
	}
	if differ(kind, storedKind) {
		return hook.BadRequest(fmt.Errorf("kind is %q but the old object's is %q; pass the stored form of the same object", kind, storedKind))
	}
	apiVersion := cmp.Or(obj.Get("apiVersion").Text(), stored.Get("apiVersion").Text())
	if differ(apiVersion, t.apiVersion) {
		return hook.BadRequest(fmt.Errorf("apiVersion is %q but this webhook serves %q; correct the webhook's rules, or route the versions with a conversion.Converter's RouteMutating and RouteValidating", apiVersion, t.apiVersion))
	}
	return nil
}

// differ reports whether two names are both known, and not the same.
func differ(a, b string) bool { return a != "" && b != "" && a != b }

func (t goType) decode(v *jsontree.Value) (runtime.Object, error) {
	obj, err := t.shape.Decode(v)
	if err != nil {
		return nil, hook.BadRequest(err)
	}
	return obj, nil
}

// sameBeyond reports whether obj means the same as stored outside the given
// top-level fields.
func (t goType) sameBeyond(obj, stored *jsontree.Value, ignored ...string) bool {
	for _, key := range ignored {
		obj, stored = obj.With(key, nil), stored.With(key, nil)
	}
	return t.shape.Equivalent(obj, stored)
}

// onlyRemovesFinalizers reports whether an update means no more than that, to an
// object that is being deleted.
func (t goType) onlyRemovesFinalizers(obj, stored *jsontree.Value) bool {
	if obj.Get("status") == nil { // as in a manifest
		stored = stored.With("status", nil)
	}
	return obj.LosesFinalizers(stored) && t.shape.Normalize(obj).OnlyRemovesFinalizers(t.shape.Normalize(stored))
}
