package defaulting

import (
	"fmt"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/shape"
)

// Introduced splits errs, the validation errors of an updated object, into
// those that the update introduces and those that it inherits. storedErrs are
// the errors of the stored object under the same validation.
//
// An error is inherited if the stored object has the same one at the same
// field, as often, and the update leaves the field's value alone. An item of a
// list is the same field wherever it has moved. A field.InternalError is never
// inherited. Of the options, [AlwaysValidate] and [ListKey] apply.
func Introduced(errs, storedErrs field.ErrorList, obj, stored runtime.Object, opts ...Option) (introduced, inherited field.ErrorList, err error) {
	if v := reflect.ValueOf(stored); v.Kind() != reflect.Pointer || v.IsNil() { // a create
		return slices.Clone(errs), nil, nil
	}
	c := config{goType: goType{shape: shape.FromType(reflect.TypeOf(stored))}}
	if err := c.configure(opts); err != nil {
		return nil, nil, err
	}
	request, err := jsontree.From(obj)
	if err != nil {
		return nil, nil, fmt.Errorf("defaulting: cannot encode the object: %w", err)
	}
	old, err := jsontree.From(stored)
	if err != nil {
		return nil, nil, fmt.Errorf("defaulting: cannot encode the stored object: %w", err)
	}
	var known []problem
	for _, e := range storedErrs {
		if e != nil {
			known = append(known, fieldProblem(e))
		}
	}
	h := c.newHistory(request, old, known)
	for _, e := range errs {
		if e == nil {
			continue
		}
		if h.inherits(fieldProblem(e)) {
			inherited = append(inherited, e)
		} else {
			introduced = append(introduced, e)
		}
	}
	return introduced, inherited, nil
}
