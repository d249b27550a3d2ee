// Package widget is a small operator whose API has two versions, v1alpha1 and
// v4. v4 renamed one field and added several, and no client of v1alpha1 can
// lose them, though the operator has no code that restores any.
//
// Its main function builds a converter, in one of two ways, and passes it to
// [SetupWebhookWithManager]:
//
//	converter, err := widget.ConverterFromCRD(crd.Widgets)
//	converter, err := widget.ConverterFromScheme(mgr.GetScheme(), crd.Widgets)
package widget

import (
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/examples/widget/api/v1alpha1"
	v4 "github.com/kubeskew/skew/examples/widget/api/v4"
)

// Kind is the hub's kind.
var Kind = v4.GroupVersion.WithKind("Widget")

// AddToScheme registers both versions.
func AddToScheme(s *runtime.Scheme) error {
	versions := runtime.NewSchemeBuilder(v1alpha1.AddToScheme, v4.AddToScheme)
	return versions.AddToScheme(s)
}

// ConverterFromCRD converts by the schemas in manifest, with no conversion code.
// It names the hub, so it holds whichever version is stored.
func ConverterFromCRD(manifest []byte) (*conversion.Converter, error) {
	crd, err := conversion.ParseCRD(manifest)
	if err != nil {
		return nil, err
	}
	return conversion.FromCRD(crd,
		conversion.Hub("v4"),
		conversion.Move("v1alpha1", "spec.size", "spec.replicas"),
	)
}

// ConverterFromScheme converts with the ConvertTo and ConvertFrom methods that
// the operator already has. The CRD in manifest adds list keys and schemas.
func ConverterFromScheme(scheme *runtime.Scheme, manifest []byte) (*conversion.Converter, error) {
	crd, err := conversion.ParseCRD(manifest)
	if err != nil {
		return nil, err
	}
	return conversion.FromScheme(scheme, Kind.GroupKind(), conversion.WithCRD(crd))
}
