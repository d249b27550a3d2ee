package release

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Resource describes a custom or a built-in kind.
type Resource struct {
	// Name is the plural and the group, as a CRD is named: "jobs.batch".
	Name                   string
	Kind                   schema.GroupKind
	Plural, Singular       string
	ShortNames, Categories []string
	Namespaced             bool
	Versions               []*Version
	// Storage is the version that objects are written in.
	Storage string
	// Converts is set if a webhook converts between the versions.
	Converts bool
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
	// Shape is the schema. It is nil for a built-in kind.
	Shape *fieldtype.Shape
}

// ViaStatus reports whether only the status subresource can write a field.
func (v *Version) ViaStatus(field jsontree.Path) bool {
	return v.Status && len(field) > 0 && field[0] == jsontree.Field("status")
}

// GroupResource returns the resource as the rules of admission name it.
func (r *Resource) GroupResource() schema.GroupResource {
	return schema.GroupResource{Group: r.Kind.Group, Resource: r.Plural}
}

// Key returns the place of an object in a store.
func (r *Resource) Key(namespace, name string) string {
	return path.Join("/", r.Table, namespace, name)
}

// Version returns the named version, served or not, or nil.
func (r *Resource) Version(name string) *Version {
	if i := slices.IndexFunc(r.Versions, func(v *Version) bool { return v.Name == name }); i >= 0 {
		return r.Versions[i]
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

// Describe returns the resource that a CRD defines.
func Describe(crd *apiextensionsv1.CustomResourceDefinition) *Resource {
	names := crd.Spec.Names
	r := &Resource{
		Name: crd.Name, Table: crd.Name, Kind: schema.GroupKind{Group: crd.Spec.Group, Kind: names.Kind},
		Plural: names.Plural, Singular: cmp.Or(names.Singular, strings.ToLower(names.Kind)), ShortNames: names.ShortNames, Categories: names.Categories,
		Namespaced: crd.Spec.Scope == apiextensionsv1.NamespaceScoped,
		Converts:   crd.Spec.Conversion != nil && crd.Spec.Conversion.Strategy == apiextensionsv1.WebhookConverter,
	}
	for _, v := range crd.Spec.Versions {
		described := &Version{Name: v.Name, Served: v.Served, Deprecation: deprecation(crd, v)}
		if v.Subresources != nil {
			described.Status, described.Scale = v.Subresources.Status != nil, v.Subresources.Scale != nil
		}
		if v.Schema != nil && v.Schema.OpenAPIV3Schema != nil {
			described.Shape = fieldtype.FromSchema(v.Schema.OpenAPIV3Schema)
		}
		r.Versions = append(r.Versions, described)
		if v.Storage && r.Storage == "" {
			r.Storage = v.Name
		}
	}
	return r
}

// deprecation returns the warning for every request at a version, if any.
func deprecation(crd *apiextensionsv1.CustomResourceDefinition, v apiextensionsv1.CustomResourceDefinitionVersion) string {
	if !v.Deprecated {
		return ""
	}
	if v.DeprecationWarning != nil {
		return *v.DeprecationWarning
	}
	best := v.Name
	for _, other := range crd.Spec.Versions {
		if other.Served && !other.Deprecated && version.CompareKubeAwareVersionStrings(other.Name, best) > 0 {
			best = other.Name
		}
	}
	text := fmt.Sprintf("%s/%s %s is deprecated", crd.Spec.Group, v.Name, crd.Spec.Names.Kind)
	if best != v.Name {
		text += fmt.Sprintf("; use %s/%s %s", crd.Spec.Group, best, crd.Spec.Names.Kind)
	}
	return text
}
