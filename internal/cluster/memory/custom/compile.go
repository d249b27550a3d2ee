package custom

import (
	"fmt"
	"strings"
	"sync"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/controller/openapi/builder"
	"k8s.io/apiextensions-apiserver/pkg/crdserverscheme"
	"k8s.io/apiextensions-apiserver/pkg/registry/customresource"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apiserver/pkg/registry/generic"
	"k8s.io/apiserver/pkg/registry/rest"
	"k8s.io/kube-openapi/pkg/validation/spec"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/kubeskew/skew/internal/fieldtype/structural"
)

// compiled is the part of serving a CRD that depends on nothing else.
type compiled struct {
	schemas  schemas
	prepared map[string]*structural.Compiled // by version
	// These two are built on first use: many CRDs of a release get no request.
	registries map[string]func() newRegistry // by version
	types      func() (managedfields.TypeConverter, error)
}

// newRegistry makes the API server's registry around strategies whose CEL is compiled already.
type newRegistry func(generic.RESTOptionsGetter) (customresource.CustomResourceStorage, error)

func compile(crd *apiextensionsv1.CustomResourceDefinition) (*compiled, error) {
	c := &compiled{
		schemas: schemas{
			kind:      schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind},
			versions:  map[string]*structuralschema.Structural{},
			preserves: crd.Spec.PreserveUnknownFields,
		},
		registries: map[string]func() newRegistry{},
		prepared:   map[string]*structural.Compiled{},
		types:      sync.OnceValues(func() (managedfields.TypeConverter, error) { return typeConverter(crd) }),
	}
	for i := range crd.Spec.Versions {
		if err := c.addVersion(crd, &crd.Spec.Versions[i]); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (c *compiled) addVersion(crd *apiextensionsv1.CustomResourceDefinition, v *apiextensionsv1.CustomResourceDefinitionVersion) error {
	prepared, err := structural.Compile(v.Schema.OpenAPIV3Schema)
	if err != nil {
		return err
	}
	c.prepared[v.Name], c.schemas.versions[v.Name] = prepared, prepared.Structural
	var subresources apiextensions.CustomResourceSubresources
	if v.Subresources != nil {
		if err := apiextensionsv1.Convert_v1_CustomResourceSubresources_To_apiextensions_CustomResourceSubresources(v.Subresources, &subresources, nil); err != nil {
			return err
		}
	}

	names := crd.Spec.Names
	gv := schema.GroupVersion{Group: crd.Spec.Group, Version: v.Name}
	resource, singular := gv.WithResource(names.Plural).GroupResource(), gv.WithResource(names.Singular).GroupResource()
	c.registries[v.Name] = sync.OnceValue(func() newRegistry {
		strategy := customresource.NewStrategy(crdserverscheme.NewUnstructuredObjectTyper(), crd.Spec.Scope == apiextensionsv1.NamespaceScoped,
			gv.WithKind(names.Kind), prepared.Validator, prepared.StatusValidator, prepared.Structural, subresources.Status, subresources.Scale, v.SelectableFields)
		return func(options generic.RESTOptionsGetter) (customresource.CustomResourceStorage, error) {
			return customresource.NewStorage(resource, singular, gv.WithKind(names.Kind), gv.WithKind(names.ListKind),
				strategy, options, nil, rest.NewDefaultTableConvertor(resource), replicasPaths(crd))
		}
	})
	return nil
}

// replicasPaths tells the scale subresource which field it owns in each version.
func replicasPaths(crd *apiextensionsv1.CustomResourceDefinition) managedfields.ResourcePathMappings {
	paths := managedfields.ResourcePathMappings{}
	for _, v := range crd.Spec.Versions {
		var path fieldpath.Path
		if v.Subresources != nil && v.Subresources.Scale != nil {
			for name := range strings.SplitSeq(strings.TrimPrefix(v.Subresources.Scale.SpecReplicasPath, "."), ".") {
				path = append(path, fieldpath.PathElement{FieldName: &name})
			}
		}
		paths[crd.Spec.Group+"/"+v.Name] = path
	}
	return paths
}

// typeConverter gives the field manager the list and map types of each version.
func typeConverter(crd *apiextensionsv1.CustomResourceDefinition) (managedfields.TypeConverter, error) {
	models := map[string]*spec.Schema{}
	for _, v := range crd.Spec.Versions {
		openAPI, err := builder.BuildOpenAPIV3(crd, v.Name, builder.Options{})
		if err != nil {
			return nil, err
		}
		for name, model := range openAPI.Components.Schemas {
			if models[name] = model; !crd.Spec.PreserveUnknownFields {
				nameInnerTypes(models, name, model)
			}
		}
	}
	return managedfields.NewTypeConverter(models, crd.Spec.PreserveUnknownFields)
}

// nameInnerTypes adds a model, with each object inside it as a model of its own. The field manager
// compares two types at every level of an object, and goes to the bottom of one that has no name.
func nameInnerTypes(models map[string]*spec.Schema, name string, model *spec.Schema) {
	models[name] = model
	if keepsUnknownFields(model) {
		return
	}
	refer := func(name string, inner *spec.Schema) {
		if len(inner.Properties) > 0 {
			nameInnerTypes(models, name, ptr.To(*inner))
			// A default is read where the field is declared.
			*inner = *spec.RefSchema("#/components/schemas/" + name).WithDefault(inner.Default)
		}
	}
	for field, property := range model.Properties {
		innerName := fmt.Sprintf("%s.%x", name, field) // A reference is a URL.
		if refer(innerName, &property); property.Items != nil && !keepsUnknownFields(&property) {
			refer(innerName, property.Items.Schema)
		}
		model.Properties[field] = property
	}
}

// keepsUnknownFields reports whether the types inside s do so too, which they would not with a name.
func keepsUnknownFields(s *spec.Schema) bool {
	keeps, _ := s.Extensions.GetBool("x-kubernetes-preserve-unknown-fields")
	return keeps
}
