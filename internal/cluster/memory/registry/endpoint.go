// Package registry is what custom and built-in kinds have in common: what serves a
// resource, and the backend that puts the API server's generic
// registry on a store.
package registry

import (
	"context"

	"k8s.io/apimachinery/pkg/runtime"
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
	// Validate, if set, refuses what the linked code takes and the imitated server would not.
	Validate func(context.Context, admission.Attributes) error
}
