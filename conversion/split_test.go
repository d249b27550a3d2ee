package conversion_test

import (
	"cmp"
	"context"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion/testdata/gadgets"
	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/golden"
)

// Each case shows, as v2, what an update leads to behind a ratchet that defaults tags.
func TestReshapedFields(t *testing.T) {
	prototype := &gadgets.WithSpec[gadgets.RichSpec]{}
	prototype.Kind = gadgets.Kind.Kind
	ratchet := must(defaulting.New(prototype, func(_ context.Context, g *gadgets.WithSpec[gadgets.RichSpec]) error {
		images := []*gadgets.Image{g.Spec.Image}
		for _, s := range g.Spec.Sidecars {
			images = append(images, s.Image)
		}
		for _, i := range images {
			if i != nil {
				i.Tag = cmp.Or(i.Tag, "latest")
			}
		}
		return nil
	}))
	for name, c := range gadgets.Reshapers() {
		for _, registered := range []string{"v1", "v2"} {
			t.Run(name+"/"+registered, func(t *testing.T) {
				golden.Run(t, "testdata/reshape", func(in golden.Case) (any, error) {
					out, err := mutated(t, c, c.RouteMutating(ratchet), registered, object(in.Before), object(in.Stored))
					if err != nil {
						return nil, err
					}
					return via(t, c, out, "v2").Object["spec"], nil
				})
			})
		}
	}
}

func TestErrorsNameTheFieldThatWasSplit(t *testing.T) {
	for name, c := range gadgets.Reshapers() {
		for hub, want := range map[string]string{
			"spec.image.tag":             "spec.image",
			"spec.sidecars[1].image.tag": "spec.sidecars[1].image",
			"spec.env[0].value":          "spec.env",
			"spec.image.example.com":     "spec.image.example.com", // no field of the hub
		} {
			deny := admission.HandlerFunc(func(context.Context, admission.Request) admission.Response { return admission.Denied(hub) })
			_, err := admit(t, c.RouteValidating(deny), request(t, c, "v1", gadget("v1", `spec: {image: "a:1"}`), nil))
			if err == nil || err.Error() != want {
				t.Errorf("%s: %s is reported as %v, want %s", name, hub, err, want)
			}
		}
	}
}
