package laws

import (
	"fmt"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/fieldtype/structural"
	"github.com/kubeskew/skew/internal/release"
)

// definition is a kind's CRD, with the Go type's version alone.
type definition struct {
	*structural.Compiled
	crd    *apiextensionsv1.CustomResourceDefinition
	kind   schema.GroupVersionKind
	schema *fieldtype.Shape
}

func newDefinition(manifests []byte, kind schema.GroupVersionKind) (d definition, err error) {
	r, err := release.Read("the release", manifests)
	if err != nil {
		return d, err
	}
	i := slices.IndexFunc(r.CRDs, func(crd *release.CRD) bool {
		return crd.Kind.Kind == kind.Kind && (kind.Group == "" || kind.Group == crd.Kind.Group)
	})
	if i < 0 {
		return d, fmt.Errorf("the manifests have no CRD of the kind %q; pass it, or set Kind on the prototype", kind.Kind)
	}
	// With the Go type's version alone, no conversion is needed.
	shipped := r.CRDs[i]
	d.crd = &shipped.Object
	d.crd.Spec.Versions = slices.DeleteFunc(d.crd.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool {
		return kind.Version != "" && v.Name != kind.Version
	})
	if len(d.crd.Spec.Versions) != 1 {
		return d, fmt.Errorf("%s: spec.versions: cannot tell which is that of the Go type; set APIVersion and Kind on the prototype", shipped.Document.Source)
	}
	version := &d.crd.Spec.Versions[0]
	version.Served, version.Storage = true, true
	d.crd.Spec.Conversion, d.crd.Status = nil, apiextensionsv1.CustomResourceDefinitionStatus{}
	if d.kind, d.schema = shipped.Kind.WithVersion(version.Name), shipped.Version(version.Name).Shape; d.schema == nil {
		return d, fmt.Errorf("%s: version %s has no schema; add one, as the API server requires", d.crd.Name, version.Name)
	}
	if d.Compiled, err = structural.Compile(d.schema.Schema); err != nil {
		return d, fmt.Errorf("%s: %w", d.crd.Name, err)
	}
	return d, nil
}
