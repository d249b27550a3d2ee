package defaulting

import (
	"context"
	"reflect"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Tightened returns the errors of rule that this write introduces. Those that the stored
// object has at an unchanged value become warnings. On a create, or outside a request, it
// is rule(obj). Call it from a validator behind [Register] or [NewValidator], with the
// context and the new object that the validator was given.
//
// Use it for a rule that is stricter than an earlier release's, and that depends on the
// object alone. A rule about who asks, or when, fails for the stored object too, and would
// be forgiven. rule must return all its errors, each with the path of the value at
// fault. [Introduced] says when two errors are the same.
func Tightened[T runtime.Object](ctx context.Context, obj T, rule func(T) field.ErrorList) field.ErrorList {
	errs := rule(obj)
	past, _ := ctx.Value(storedObjectKey{}).(*storedObject)
	if len(errs) == 0 || past == nil || past.tree == nil {
		return errs
	}
	// The validator may have changed the copy that it was given.
	stored, err := past.decode(past.tree)
	if err != nil || reflect.TypeOf(stored) != reflect.TypeOf(obj) {
		return errs
	}
	h, err := past.newHistory(obj, stored)
	if err != nil || !h.isOneObject() {
		return errs
	}
	h.validate = func(v *jsontree.Value) field.ErrorList {
		if variant, err := past.decode(v); err == nil {
			return rule(variant.(T))
		}
		return nil
	}
	introduced, inherited := h.split(errs, rule(stored.(T)))
	past.forgive(inherited)
	return introduced
}

type storedObjectKey struct{}

// storedObject is how a validator's context tells Tightened what is stored, and how the
// warnings get back.
type storedObject struct {
	*config
	tree *jsontree.Value // nil for a create

	mutex    sync.Mutex // A validator may check its rules side by side.
	warnings warnings
}

func (s *storedObject) forgive(errs field.ErrorList) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, e := range errs {
		// These words come first, since the API server cuts long warnings short.
		s.warnings.add("already stored, so allowed: " + e.Error())
	}
}

func (s *storedObject) forgiven() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.warnings)
}
