package laws

import (
	"encoding/json"
	"fmt"
	"slices"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	structuraldefaulting "k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/manifest"
	"github.com/kubeskew/skew/internal/shape"
)

// definition is a kind's CRD, with the Go type's version alone.
type definition struct {
	crd        *apiextensionsv1.CustomResourceDefinition
	kind       schema.GroupVersionKind
	schema     *shape.Shape
	structural *structuralschema.Structural
	validator  validation.SchemaValidator
}

func newDefinition(manifests []byte, kind schema.GroupVersionKind) (d definition, err error) {
	if d.crd, err = singleVersionCRD(manifests, kind); err != nil {
		return d, err
	}
	version := d.crd.Spec.Versions[0]
	if version.Schema == nil || version.Schema.OpenAPIV3Schema == nil {
		return d, fmt.Errorf("%s: version %s has no schema; add one, as the API server requires", d.crd.Name, version.Name)
	}
	d.kind = schema.GroupVersionKind{Group: d.crd.Spec.Group, Version: version.Name, Kind: d.crd.Spec.Names.Kind}
	d.schema = shape.FromSchema(version.Schema.OpenAPIV3Schema)
	props := &apiextensions.JSONSchemaProps{}
	if err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(version.Schema.OpenAPIV3Schema, props, nil); err != nil {
		return d, err
	}
	if d.structural, err = structuralschema.NewStructural(props); err != nil {
		return d, fmt.Errorf("%s: %w", d.crd.Name, err)
	}
	d.validator, _, err = validation.NewSchemaValidator(props)
	return d, err
}

// withSchemaDefaults returns obj as the API server hands it to a webhook.
func (d definition) withSchemaDefaults(obj *jsontree.Value) *jsontree.Value {
	if obj == nil {
		return nil
	}
	content := obj.Go()
	structuraldefaulting.Default(content, d.structural)
	obj, _ = jsontree.From(content) // it came from JSON
	return obj
}

// fitsSchema reports whether obj would reach a validating webhook. It does not
// consult CEL rules.
func (d definition) fitsSchema(obj *jsontree.Value) bool {
	return len(validation.ValidateCustomResource(nil, d.withSchemaDefaults(obj).Go(), d.validator)) == 0
}

// singleVersionCRD returns the CRD of a kind with the Go type's version alone, so
// that no conversion is needed.
func singleVersionCRD(manifests []byte, kind schema.GroupVersionKind) (*apiextensionsv1.CustomResourceDefinition, error) {
	docs, err := manifest.Read("the manifests", manifests)
	if err == nil {
		docs, err = manifest.CRDs(docs)
	}
	if err != nil {
		return nil, err
	}
	for _, doc := range docs {
		crd := &apiextensionsv1.CustomResourceDefinition{}
		if err := json.Unmarshal(doc.JSON, crd); err != nil {
			return nil, fmt.Errorf("%s: %w", doc.Source, err)
		}
		if crd.Spec.Names.Kind != kind.Kind || (kind.Group != "" && kind.Group != crd.Spec.Group) {
			continue
		}
		crd.Spec.Versions = slices.DeleteFunc(crd.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool {
			return kind.Version != "" && v.Name != kind.Version
		})
		if len(crd.Spec.Versions) != 1 {
			return nil, fmt.Errorf("%s: spec.versions: cannot tell which is that of the Go type; set APIVersion and Kind on the prototype", doc.Source)
		}
		crd.Spec.Versions[0].Served, crd.Spec.Versions[0].Storage = true, true
		crd.Spec.Conversion, crd.Status = nil, apiextensionsv1.CustomResourceDefinitionStatus{}
		return crd, nil
	}
	return nil, fmt.Errorf("the manifests have no CRD of the kind %q; pass it, or set Kind on the prototype", kind.Kind)
}
