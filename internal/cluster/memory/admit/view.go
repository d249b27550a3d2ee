package admit

import (
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/admission"
)

// view is a request with its objects in the version of the webhook last called.
// It stands in for admission.VersionedAttributes, whose fields change type in
// v0.37.
type view struct {
	admission.Attributes // as they came
	objects              admission.ObjectInterfaces

	kind     schema.GroupVersionKind
	new, old runtime.Object
	patched  bool // new has changes that the request's object lacks
}

func newView(a admission.Attributes, o admission.ObjectInterfaces) *view {
	return &view{Attributes: a, objects: o, kind: a.GetKind(), new: a.GetObject(), old: a.GetOldObject()}
}

func (v *view) GetObject() runtime.Object    { return v.new }
func (v *view) GetOldObject() runtime.Object { return v.old }

// at moves the view to a version, by way of the request's own.
func (v *view) at(kind schema.GroupVersionKind) (*admission.VersionedAttributes, error) {
	if kind != v.kind {
		err := v.flush()
		if err == nil && v.old != nil {
			v.old, err = admission.ConvertToGVK(v.Attributes.GetOldObject(), kind, v.objects)
		}
		if err == nil && v.new != nil {
			v.new, err = admission.ConvertToGVK(v.Attributes.GetObject(), kind, v.objects)
		}
		if err != nil {
			return nil, apierrors.NewInternalError(err)
		}
		v.kind = kind
	}
	return admission.NewVersionedAttributes(v, kind, v.objects)
}

// flush converts a patched object back into the request. An object that no
// webhook patched does not make the trip, and so loses nothing on it.
func (v *view) flush() error {
	if !v.patched {
		return nil
	}
	v.patched = false
	return v.objects.GetObjectConvertor().Convert(v.new, v.Attributes.GetObject(), nil)
}
