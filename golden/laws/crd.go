package laws

import (
	"errors"
	"fmt"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/schemas"
	"github.com/kubeskew/skew/internal/shape"
)

// definition is a kind's CRD, with the Go type's version alone.
type definition struct {
	*schemas.Compiled
	crd    *apiextensionsv1.CustomResourceDefinition
	kind   schema.GroupVersionKind
	schema *shape.Shape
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
	if d.Compiled, err = schemas.Compile(version.Schema.OpenAPIV3Schema); err != nil {
		return d, fmt.Errorf("%s: %w", d.crd.Name, err)
	}
	return d, nil
}

// singleVersionCRD returns the CRD of a kind with the Go type's version alone, so
// that no conversion is needed.
func singleVersionCRD(manifests []byte, kind schema.GroupVersionKind) (*apiextensionsv1.CustomResourceDefinition, error) {
	r, err := release.Read("the manifests", manifests)
	if errors.Is(err, release.ErrNoCRD) {
		r, err = &release.Release{}, nil
	}
	if err != nil {
		return nil, err
	}
	for _, shipped := range r.CRDs {
		crd := shipped.CustomResourceDefinition
		if crd.Spec.Names.Kind != kind.Kind || (kind.Group != "" && kind.Group != crd.Spec.Group) {
			continue
		}
		crd.Spec.Versions = slices.DeleteFunc(crd.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool {
			return kind.Version != "" && v.Name != kind.Version
		})
		if len(crd.Spec.Versions) != 1 {
			return nil, fmt.Errorf("%s: spec.versions: cannot tell which is that of the Go type; set APIVersion and Kind on the prototype", shipped.Document.Source)
		}
		crd.Spec.Versions[0].Served, crd.Spec.Versions[0].Storage = true, true
		crd.Spec.Conversion, crd.Status = nil, apiextensionsv1.CustomResourceDefinitionStatus{}
		return crd, nil
	}
	return nil, fmt.Errorf("the manifests have no CRD of the kind %q; pass it, or set Kind on the prototype", kind.Kind)
}
