// Package registry is what custom and built-in kinds have in common: how a resource
// is described, what serves it, and the backend that puts the API server's generic
// registry on a store.
package registry

import (
	"path"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apiserver/pkg/admission"
	"k8s.io/apiserver/pkg/endpoints/handlers"
	genericregistry "k8s.io/apiserver/pkg/registry/generic/registry"
	"k8s.io/apiserver/pkg/registry/rest"
	baseversion "k8s.io/component-base/version"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
)

// Linked is the Kubernetes release whose code is compiled in. Where the code that
// the API server keeps private differs between releases, ours follows this one.
var Linked = version.MustParse(baseversion.DefaultKubeBinaryVersion)

// Resource describes a kind that the server has.
type Resource struct {
	// Name is the plural and the group, as a CRD is named: "jobs.batch".
	Name                   string
	Kind                   schema.GroupKind
	Plural, Singular       string
	ShortNames, Categories []string
	Namespaced             bool
	Versions               []Version
	// Storage is the version that objects are written in.
	Storage string
	// Table is the first part of the objects' keys.
	Table string
}

// Version is one API version of a resource.
type Version struct {
	Name          string
	Served        bool
	Status, Scale bool // the subresources
	// Deprecation is the warning for every request, if any.
	Deprecation string
}

// Key returns the place of an object in a store.
func (r *Resource) Key(namespace, name string) string {
	return path.Join("/", r.Table, namespace, name)
}

// Version returns the named version, served or not, or nil.
func (r *Resource) Version(name string) *Version {
	for i := range r.Versions {
		if r.Versions[i].Name == name {
			return &r.Versions[i]
		}
	}
	return nil
}

// Serves reports whether clients can use the named version.
func (r *Resource) Serves(name string) bool {
	v := r.Version(name)
	return v != nil && v.Served
}

// HasStatus reports whether the named version has the status subresource.
func (r *Resource) HasStatus(name string) bool {
	v := r.Version(name)
	return v != nil && v.Status
}

// Route is a version and a subresource, which is "" for the resource itself.
type Route struct{ Version, Subresource string }

// Endpoint is what the API server's handlers need to serve one route.
type Endpoint struct {
	// Scope has no field manager: each request gets one of its own.
	Scope handlers.RequestScope
	// Storage gets and updates. Collection does the rest, and is nil for a subresource.
	Storage    rest.Patcher
	Collection *genericregistry.Store
	PatchTypes []string

	// Types is built on first use, since a read does not need it.
	Types func() (managedfields.TypeConverter, error)
	// Unowned are the fields that a write through this route cannot change.
	Unowned map[fieldpath.APIVersion]*fieldpath.Set
	// Explain, if set, gives the cause of an error that Types returned for obj.
	Explain func(obj runtime.Object, err error) error
	// Admit, if set, does what the API server's own admission plugins do.
	Admit func(admission.Attributes)
}
