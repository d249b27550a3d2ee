package rollout

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/check/controllers"
)

// Record returns a fixture of the objects and of all that the operator makes of them. Commit
// it when you cut the release. It also serves [replay.Check] and the skew command.
//
// The objects are created in order, in the namespace "default" if they need one and name none,
// and are not changed. Give whatever else the controllers read, such as a Secret, among them.
// Each is a Go type of the scheme, or an [unstructured.Unstructured] read from a manifest.
// It is an error if a controller panics, keeps failing or never comes to rest.
//
// The fixture stands for the code as it is built now. If the release that users run was built
// with an older k8s.io, take its fixture with "skew snapshot --children" instead.
//
// The same steps give the same bytes, unless the operator draws random values. Record checks the
// release against its own fixture, and notes there what that finds, so that a later release is
// only warned of it.
func Record(ctx context.Context, op Operator, objects ...client.Object) ([]byte, error) {
	return Options{}.Record(ctx, op, objects...)
}

// Record is [Record] with options. Only World and Edits count.
func (o Options) Record(ctx context.Context, op Operator, objects ...client.Object) ([]byte, error) {
	release, err := o.prepare(op)
	if err != nil {
		return nil, err
	}
	if len(objects) == 0 {
		return nil, errors.New("there is nothing to record: pass the objects to create")
	}
	given := make([]*unstructured.Unstructured, len(objects))
	for i, obj := range objects {
		if given[i], err = toUnstructured(obj, cmp.Or(op.Options.Scheme, clientgoscheme.Scheme)); err != nil {
			return nil, fmt.Errorf("objects[%d]: %w", i, err)
		}
	}
	fixture, err := check.Record(ctx, release, given)
	var refused *controllers.CreateError
	if errors.As(err, &refused) && apierrors.IsInvalid(refused) {
		if i := slices.Index(given, refused.Given); i >= 0 && isTyped(objects[i]) {
			err = fmt.Errorf("%w. A Go type sends a field without omitempty even if it is unset, and that takes no default: "+
				"set it, or give the manifest as an unstructured.Unstructured", err)
		}
	}
	return fixture, err
}

func isTyped(obj client.Object) bool {
	_, isManifest := obj.(runtime.Unstructured)
	return !isManifest
}

func toUnstructured(obj client.Object, scheme *runtime.Scheme) (*unstructured.Unstructured, error) {
	if v := reflect.ValueOf(obj); obj == nil || (v.Kind() == reflect.Pointer && v.IsNil()) {
		return nil, errors.New("it is nil: give an object, or leave it out")
	}
	kind, err := apiutil.GVKForObject(obj, scheme)
	if err != nil {
		return nil, fmt.Errorf("%w: set its apiVersion and kind, or add its Go type to Operator.Options.Scheme", err)
	}
	// Through JSON, since a caller's own map may hold an int, which apimachinery cannot copy.
	data, err := utiljson.Marshal(obj)
	if err != nil {
		return nil, err
	}
	out := &unstructured.Unstructured{}
	err = utiljson.Unmarshal(data, &out.Object)
	out.SetGroupVersionKind(kind)
	return out, err
}
