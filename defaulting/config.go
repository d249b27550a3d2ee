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

// config is the Go type that a user's function works on, and the options given for it.
type config struct {
	shape *fieldtype.Shape
	// kind is the prototype's. Without one it is the type's name, as in a
	// scheme, and for an unstructured type it is empty.
	kind       schema.GroupVersionKind
	apiVersion string // of kind, or empty
	listKeys   []listKey

	// For a Ratchet.
	createOnly, defaultsNeverChanged, withoutRecord bool
	alwaysDefault, alwaysCarry                      patterns

	// For a validator.
	ratchet *Ratchet

	// For Register.
	router                   Router
	mutatePath, validatePath string
}

func newConfig[T runtime.Object](prototype runtime.Object, opts []Option) (*config, error) {
	if !pointsToAnObject(prototype) {
		return nil, errors.New("defaulting: the prototype must be a pointer to an empty object, such as &v1.Widget{}")
	}
	if _, ok := prototype.(T); !ok {
		return nil, fmt.Errorf("defaulting: the prototype is a %T but the function takes a %s; pass a prototype of that type", prototype, reflect.TypeFor[T]())
	}
	c := &config{shape: fieldtype.FromType(reflect.TypeOf(prototype)), kind: prototype.GetObjectKind().GroupVersionKind()}
	c.apiVersion = c.kind.GroupVersion().String()
	if _, unstructured := prototype.(runtime.Unstructured); c.kind.Kind == "" && !unstructured {
		c.kind.Kind = c.shape.Go.Name()
	}
	for _, opt := range opts {
		if opt == nil {
			continue
		}
		if err := opt(c); err != nil {
			return nil, fmt.Errorf("defaulting: %w", err)
		}
	}
	return c, nil
}

func pointsToAnObject(obj runtime.Object) bool {
	v := reflect.ValueOf(obj)
	return v.Kind() == reflect.Pointer && !v.IsNil()
}

// checkKind refuses an object of another kind or version, which would decode
// without complaint into an almost empty value. Either object may be nil.
func (c *config) checkKind(obj, stored *jsontree.Value) error {
	kind, storedKind := obj.Get("kind").Text(), stored.Get("kind").Text()
	// Case is ignored, since a Go type need not be exported.
	if named := cmp.Or(kind, storedKind); differ(strings.ToLower(named), strings.ToLower(c.kind.Kind)) {
		return hook.BadRequest(fmt.Errorf("kind is %q but this webhook serves %q; correct the webhook's rules, or set Kind on the prototype", named, c.kind.Kind))
	}
	if differ(kind, storedKind) {
		return hook.BadRequest(fmt.Errorf("kind is %q but the old object's is %q; pass the stored form of the same object", kind, storedKind))
	}
	apiVersion := cmp.Or(obj.Get("apiVersion").Text(), stored.Get("apiVersion").Text())
	if differ(apiVersion, c.apiVersion) {
		return hook.BadRequest(fmt.Errorf("apiVersion is %q but this webhook serves %q; correct the webhook's rules, or route the versions with a conversion.Converter's RouteMutating and RouteValidating", apiVersion, c.apiVersion))
	}
	return nil
}

// differ reports whether two names are both known, and not the same.
func differ(a, b string) bool { return a != "" && b != "" && a != b }

func (c *config) decode(v *jsontree.Value) (runtime.Object, error) {
	obj, err := c.shape.Decode(v)
	if err != nil {
		return nil, hook.BadRequest(err)
	}
	return obj, nil
}

// sameBeyond reports whether obj means the same as stored outside the given
// top-level fields.
func (c *config) sameBeyond(obj, stored *jsontree.Value, ignored ...string) bool {
	for _, key := range ignored {
		obj, stored = obj.With(key, nil), stored.With(key, nil)
	}
	return c.shape.Equivalent(obj, stored)
}

// onlyRemovesFinalizers reports whether an update means no more than that, to an
// object that is being deleted.
func (c *config) onlyRemovesFinalizers(obj, stored *jsontree.Value) bool {
	if obj.Get("status") == nil { // as in a manifest
		stored = stored.With("status", nil)
	}
	return obj.LosesFinalizers(stored) && c.shape.Normalize(obj).OnlyRemovesFinalizers(c.shape.Normalize(stored))
}
