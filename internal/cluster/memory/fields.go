package memory

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apiserver/pkg/admission"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
	"sigs.k8s.io/structured-merge-diff/v6/typed"

	"github.com/kubeskew/skew/internal/cluster/memory/registry"
)

// The field manager fails on a value of the wrong type, an undeclared field, or a
// version that it cannot convert to. An apply then fails too. Any other write goes
// on without managedFields, and the API server logs "SHOULD NOT HAPPEN".
//
// To end up alike without the log line, such a write's field manager is given an
// empty object in place of each error, and what it made of that is then thrown away.

func (x *exchange) fieldManager(isApply bool) (*managedfields.FieldManager, error) {
	types, err := x.Types()
	if err != nil {
		return nil, err
	}
	scope := &x.Scope
	newManager, objects := managedfields.NewDefaultFieldManager, scope.UnsafeConvertor
	if _, isCustom := x.server.CRDs[resourceName(x.info)]; isCustom {
		newManager, objects = managedfields.NewDefaultCRDFieldManager, scope.Convertor
	}
	return newManager(typeConverter{types, x, !isApply}, convertor{objects, x, !isApply}, scope.Defaulter, scope.Creater,
		scope.Kind, scope.HubGroupVersion, scope.Subresource, fieldpath.NewExcludeFilterSetMap(x.Unowned))
}

// dropUntrackedFields leaves managedFields as the API server does after a failure.
func (x *exchange) dropUntrackedFields(a admission.Attributes) {
	if !x.untracked {
		return
	}
	x.untracked = false
	var entries []metav1.ManagedFieldsEntry
	if live, isUpdate := a.GetOldObject().(metav1.Object); isUpdate && registry.Linked.Minor() >= 37 {
		entries = live.GetManagedFields()
	}
	a.GetObject().(metav1.Object).SetManagedFields(entries)
}

// placeholder returns an empty object of the endpoint's kind.
func (x *exchange) placeholder(version string) runtime.Object {
	x.untracked = true
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(x.Scope.Kind.GroupKind().WithVersion(version))
	return obj
}

// convertor notes the cause of a failure, or hides the failure.
type convertor struct {
	runtime.ObjectConvertor
	x    *exchange
	hide bool
}

func (c convertor) Convert(in, out, context any) error {
	err := c.ObjectConvertor.Convert(in, out, context)
	if err != nil {
		c.x.cause = err
	}
	return err
}

func (c convertor) ConvertToVersion(in runtime.Object, target runtime.GroupVersioner) (runtime.Object, error) {
	out, err := c.ObjectConvertor.ConvertToVersion(in, target)
	switch gv, _ := target.(schema.GroupVersion); {
	case err == nil, runtime.IsNotRegisteredError(err) && gv != c.x.Scope.Kind.GroupVersion():
		return out, err // The field manager forgets the entries of a built-in version that is gone.
	case c.hide:
		return c.x.placeholder(gv.Version), nil
	}
	c.x.cause = err
	return nil, err
}

// typeConverter notes the cause of a failure, or hides the failure.
type typeConverter struct {
	managedfields.TypeConverter
	x    *exchange
	hide bool
}

func (c typeConverter) ObjectToTyped(obj runtime.Object, options ...typed.ValidationOptions) (*typed.TypedValue, error) {
	value, err := c.TypeConverter.ObjectToTyped(obj, options...)
	switch {
	case err == nil:
	case c.hide:
		return c.TypeConverter.ObjectToTyped(c.x.placeholder(obj.GetObjectKind().GroupVersionKind().Version))
	case c.x.Explain != nil:
		c.x.cause = c.x.Explain(obj, err)
	}
	return value, err
}
