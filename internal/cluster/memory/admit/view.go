package admit

import (
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/admission"
)

// view holds a request's objects in the version of the webhook last called.
// It stands in for admission.VersionedAttributes, whose fields change type in
// v0.37.
type view struct {
	request admission.Attributes
	objects admission.ObjectInterfaces

	kind     schema.GroupVersionKind
	new, old runtime.Object
	patched  bool // new has changes that the request's object lacks
}

func newView(a admission.Attributes, o admission.ObjectInterfaces) *view {
	return &view{request: a, objects: o, kind: a.GetKind(), new: a.GetObject(), old: a.GetOldObject()}
}

// attributes returns the request with the objects as they are now.
func (v *view) attributes() admission.Attributes { return withObjects{v.request, v.new, v.old} }

// at moves the view to a version, by way of the request's own.
func (v *view) at(kind schema.GroupVersionKind) (*admission.VersionedAttributes, error) {
	if kind != v.kind {
		if err := v.move(kind); err != nil {
			return nil, apierrors.NewInternalError(err)
		}
	}
	return admission.NewVersionedAttributes(v.attributes(), kind, v.objects)
}

func (v *view) move(kind schema.GroupVersionKind) (err error) {
	if err := v.flush(); err != nil {
		return err
	}
	if v.old != nil {
		if v.old, err = admission.ConvertToGVK(v.request.GetOldObject(), kind, v.objects); err != nil {
			return err
		}
	}
	if v.new != nil {
		if v.new, err = admission.ConvertToGVK(v.request.GetObject(), kind, v.objects); err != nil {
			return err
		}
	}
	v.kind = kind
	return nil
}

// flush converts a patched object back into the request. An object that no
// webhook patched does not make the trip, and so loses nothing on it.
func (v *view) flush() error {
	if !v.patched {
		return nil
	}
	v.patched = false
	return v.objects.GetObjectConvertor().Convert(v.new, v.request.GetObject(), nil)
}

type withObjects struct {
	admission.Attributes
	new, old runtime.Object
}

func (a withObjects) GetObject() runtime.Object    { return a.new }
func (a withObjects) GetOldObject() runtime.Object { return a.old }
