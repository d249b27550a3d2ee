package conversion_test

import (
	"context"
	"testing"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
)

// A renamed quantity keeps its spelling only if FromScheme has learnt the rename.
func TestRenamesAreLearntInStructsAndMaps(t *testing.T) {
	type limit struct {
		Value *resource.Quantity `json:"limit,omitempty"`
	}
	type cpu struct {
		Value *resource.Quantity `json:"cpu,omitempty"`
	}
	// "sample" is also the key with which maps are probed.
	type v1 = gadgets.WithSpec[struct {
		Sample limit            `json:"sample"`
		Zones  map[string]limit `json:"zones,omitempty"`
	}]
	type v2 = gadgets.WithSpec[struct {
		Sample cpu            `json:"sample"`
		Zones  map[string]cpu `json:"zones,omitempty"`
	}]
	convert := func(_ context.Context, src, dst runtime.Object) error {
		switch src := src.(type) {
		case *v1:
			spec := &dst.(*v2).Spec
			spec.Sample, spec.Zones = cpu(src.Spec.Sample), map[string]cpu{}
			for name, zone := range src.Spec.Zones {
				spec.Zones[name] = cpu(zone)
			}
		case *v2:
			spec := &dst.(*v1).Spec
			spec.Sample, spec.Zones = limit(src.Spec.Sample), map[string]limit{}
			for name, zone := range src.Spec.Zones {
				spec.Zones[name] = limit(zone)
			}
		}
		return nil
	}
	s := runtime.NewScheme()
	s.AddKnownTypeWithName(gadgets.Kind.WithVersion("v1"), &v1{})
	s.AddKnownTypeWithName(gadgets.Kind.WithVersion("v2"), &v2{})
	c := must(conversion.FromScheme(s, gadgets.Kind, conversion.Hub("v2"), conversion.WithConvertFunc(convert)))

	old := gadget("v1", `spec: {sample: {limit: "0.5"}, zones: {a: {limit: "0.25"}}}`)
	assertSame(t, "v2", gadget("v2", `spec: {sample: {cpu: "0.5"}, zones: {a: {cpu: "0.25"}}}`), via(t, c, old, "v2"))
}
