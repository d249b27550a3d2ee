package custom

import (
	"fmt"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"

	"github.com/kubeskew/skew/internal/apiserver/registry"
)

// describe returns the resource that a CRD defines.
func describe(crd *apiextensionsv1.CustomResourceDefinition) registry.Resource {
	names := crd.Spec.Names
	r := registry.Resource{
		Name: crd.Name, Table: crd.Name, Kind: schema.GroupKind{Group: crd.Spec.Group, Kind: names.Kind},
		Plural: names.Plural, Singular: names.Singular, ShortNames: names.ShortNames, Categories: names.Categories,
		Namespaced: crd.Spec.Scope == apiextensionsv1.NamespaceScoped,
	}
	for _, v := range crd.Spec.Versions {
		described := registry.Version{Name: v.Name, Served: v.Served, Deprecation: deprecation(crd, v)}
		if v.Subresources != nil {
			described.Status, described.Scale = v.Subresources.Status != nil, v.Subresources.Scale != nil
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
