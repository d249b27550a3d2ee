package release

import (
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/utils/ptr"
)

// IsInstalled reports whether the CRD was read from a cluster, which has taken it whatever today's rules say.
func (c *CRD) IsInstalled() bool { return len(c.Object.Status.StoredVersions) > 0 }

// openLegacySchemas gives a schema that takes anything to each version that has none that can prune.
// Only a CRD from before apiextensions.k8s.io/v1 is like that, and a cluster goes on serving it.
func (c *CRD) openLegacySchemas() {
	for i, v := range c.Object.Spec.Versions {
		if v.Schema == nil || v.Schema.OpenAPIV3Schema == nil || (c.Object.Spec.PreserveUnknownFields && !isStructural(v.Schema.OpenAPIV3Schema)) {
			c.Object.Spec.Versions[i].Schema = &apiextensionsv1.CustomResourceValidation{
				OpenAPIV3Schema: &apiextensionsv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: ptr.To(true)},
			}
		}
	}
}

func isStructural(schema *apiextensionsv1.JSONSchemaProps) bool {
	props := &apiextensions.JSONSchemaProps{}
	if apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(schema, props, nil) != nil {
		return false
	}
	structural, err := structuralschema.NewStructural(props)
	return err == nil && len(structuralschema.ValidateStructural(nil, structural)) == 0
}
