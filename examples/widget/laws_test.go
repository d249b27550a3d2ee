package widget_test

import (
	"errors"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/examples/widget"
	v4 "github.com/kubeskew/skew/examples/widget/api/v4"
	"github.com/kubeskew/skew/examples/widget/config/crd"
	"github.com/kubeskew/skew/golden/laws"
)

func FuzzConversionFromCRD(f *testing.F) {
	converter, err := widget.ConverterFromCRD(crd.Widgets)
	if err != nil {
		f.Fatal(err)
	}
	laws.RoundTrip(f, converter)
}

func FuzzConversionFromScheme(f *testing.F) {
	scheme := runtime.NewScheme()
	schemeErr := widget.AddToScheme(scheme)
	converter, err := widget.ConverterFromScheme(scheme, crd.Widgets)
	if err := errors.Join(schemeErr, err); err != nil {
		f.Fatal(err)
	}
	laws.RoundTrip(f, converter)
}

func FuzzDefaults(f *testing.F) {
	ratchet, err := defaulting.New(&v4.Widget{}, widget.Default)
	if err != nil {
		f.Fatal(err)
	}
	laws.Ratchet(f, ratchet)
}

func FuzzValidation(f *testing.F) {
	prototype := &v4.Widget{}
	prototype.SetGroupVersionKind(widget.Kind) // the CRD has several versions
	validator, err := defaulting.NewValidator(prototype, widget.Validator{})
	if err != nil {
		f.Fatal(err)
	}
	laws.Validator(f, validator, crd.Widgets)
}
