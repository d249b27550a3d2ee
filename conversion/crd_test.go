package conversion_test

import (
	"context"
	"os"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
)

func TestParseCRDErrors(t *testing.T) {
	crd := string(must(os.ReadFile("testdata/gadgets/crd.yaml")))
	const head = "kind: CustomResourceDefinition\napiVersion: apiextensions.k8s.io/"
	for want, manifest := range map[string]string{
		"holds 0":                   "apiVersion: v1\nkind: Service",
		"holds 2":                   crd + "---\n" + crd,
		"line":                      "a: [",
		"use apiextensions.k8s.io/": head + "v1beta1",
		"spec.versions":             head + "v1\nspec: {versions: 1}",
	} {
		_, err := conversion.ParseCRD([]byte(manifest))
		assertError(t, err, want)
	}
}

func TestFromCRDErrors(t *testing.T) {
	type crd = apiextensionsv1.CustomResourceDefinition
	same := func(s string) (string, error) { return s, nil }
	for want, opts := range map[string][]conversion.Option{
		`no version "v9"`:                     {conversion.Move("v9", "spec.a", "spec.b")},
		`the hub: Gadget has no version`:      {conversion.Hub("v9")},
		"v2 is the hub":                       {conversion.Move("v2", "spec.size", "spec.size")},
		"v1 has no spec.ports.num":            {conversion.Move("v1", "spec.ports.num", "spec.size")},
		"v2 has no spec.Tier":                 {conversion.Move("v1", "spec.legacy", "spec.Tier")},
		"a field name is missing":             {conversion.Move("v1", "spec.", "spec.tier")},
		"outside metadata":                    {conversion.Move("v1", "metadata.name", "spec.tier")},
		"names one item":                      {conversion.Move("v1", "spec.ports[0].num", "spec.size")},
		"different numbers of [*]":            {conversion.Move("v1", "spec.ports[*].num", "spec.size")},
		"move each field once":                {conversion.Move("v1", "spec.limit", "spec.tier"), conversion.Move("v1", "spec.legacy", "spec.tier")},
		"spec.timeout is of type string in":   {conversion.Move("v1", "spec.seconds", "spec.timeout")},
		`spec.ports has ["num"] in v1`:        {conversion.Move("v1", "spec.ports", "spec.endpoints")},
		"change the functions' types":         {conversion.MoveFunc("v1", "spec.seconds", "spec.timeout", same, same)},
		"a function is nil":                   {conversion.MoveFunc("v1", "spec.legacy", "spec.tier", same, nil)},
		"options of FromScheme; leave them o": {conversion.WithCRD(gadgets.CRD())},
	} {
		_, err := conversion.FromCRD(gadgets.CRD(), opts...)
		assertError(t, err, want)
	}
	for want, edit := range map[string]func(*crd){
		"lacks spec.group":  func(c *crd) { c.Spec.Group = "" },
		"a name of its own": func(c *crd) { c.Spec.Versions[1].Name = "v1" },
		"has no schema":     func(c *crd) { c.Spec.Versions[0].Schema = nil },
		"spec.tuning.burst is of type integer in v": func(c *crd) {
			spec := c.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"]
			spec.Properties["tuning"] = spec.Properties["zones"] // a map of objects
		},
		"0 storage versions": func(c *crd) { c.Spec.Versions[1].Storage = false },
		"convert it with Move": func(c *crd) {
			c.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["status"] = apiextensionsv1.JSONSchemaProps{Type: "string"}
		},
	} {
		c := gadgets.CRD()
		edit(c)
		_, err := conversion.FromCRD(c)
		assertError(t, err, want)
	}
	_, err := conversion.FromCRD(nil)
	assertError(t, err, "the CRD is nil")
}

func TestMovesSwapAndNest(t *testing.T) {
	c := must(conversion.FromCRD(gadgets.CRD(),
		conversion.Move("v1", "spec.size", "spec.tuning.level"), conversion.Move("v1", "spec.tuning.level", "spec.size"),
		conversion.Move("v1", "spec.zones[*].count", "spec.config[*].n")))
	old := gadget("v1", `spec: {size: 1, tuning: {level: 2}, zones: {a: {count: 3}}}`)
	assertSame(t, "v2", gadget("v2", `spec: {size: 2, tuning: {level: 1}, config: {a: {"n": 3}}}`), via(t, c, old, "v2"))
	// v2's own zones have no place in v1 now, though v1 has a field of that name.
	hub := gadget("v2", `spec: {zones: {b: {count: 4}}, config: {a: {"n": 3, other: x}, b: text}}`)
	assertSame(t, "there and back", hub, via(t, c, hub, "v1", "v2"))
}

// Kueue's ClusterQueue has such a list.
func TestListKeyedInOneVersionOnly(t *testing.T) {
	crd := gadgets.CRD()
	for _, v := range crd.Spec.Versions[1:] {
		spec := v.Schema.OpenAPIV3Schema.Properties["spec"]
		endpoints := spec.Properties["endpoints"]
		endpoints.XListType, endpoints.XListMapKeys = nil, nil
		spec.Properties["endpoints"] = endpoints
	}
	c := must(conversion.FromCRD(crd, gadgets.Moves()...))
	edited := gadget("v1", `spec: {ports: [{num: 2}]}`)
	edited.SetAnnotations(via(t, c, gadget("v2", `spec: {endpoints: [{port: 1, tls: true}]}`), "v1").GetAnnotations())
	assertSame(t, "another key is another item", gadget("v2", `spec: {endpoints: [{port: 2}]}`), via(t, c, edited, "v2"))
}

func scheme(types map[string]runtime.Object) *runtime.Scheme {
	s := runtime.NewScheme()
	for version, obj := range types {
		s.AddKnownTypeWithName(gadgets.Kind.WithVersion(version), obj)
	}
	return s
}

func TestFromSchemeErrors(t *testing.T) {
	type otherHub struct{ gadgets.Gadget }
	otherCRD := gadgets.CRD()
	otherCRD.Spec.Names.Kind = "Gizmo"
	for want, c := range map[string]struct {
		s   *runtime.Scheme
		opt conversion.Option
	}{
		"the scheme is nil":      {},
		"has no type for":        {s: scheme(nil)},
		"options of FromCRD":     {gadgets.Scheme(), gadgets.Moves()[0]},
		"the CRD is nil":         {gadgets.Scheme(), conversion.WithCRD(nil)},
		"the CRD is for Gizmo":   {gadgets.Scheme(), conversion.WithCRD(otherCRD)},
		`has no version "v9"`:    {gadgets.Scheme(), conversion.Hub("v9")},
		"the CRD has version v1": {scheme(map[string]runtime.Object{"v2": &gadgets.Gadget{}}), conversion.WithCRD(gadgets.CRD())},
		"both v1 and v2":         {s: scheme(map[string]runtime.Object{"v1": &otherHub{}, "v2": &gadgets.Gadget{}})},
		"neither a Hub nor":      {s: scheme(map[string]runtime.Object{"v1": &runtime.Unknown{}, "v2": &gadgets.Gadget{}})},
		"is a Hub; give one":     {s: scheme(map[string]runtime.Object{"v1": &gadgets.V1{}, "v3": &gadgets.V3{}})},
	} {
		_, err := conversion.FromScheme(c.s, gadgets.Kind, c.opt)
		assertError(t, err, want)
	}
}

// A conversion may also drop items, reorder them and invent values.
func TestFromSchemeUndoesAnyLoss(t *testing.T) {
	type old struct{ gadgets.V3 }
	s := scheme(map[string]runtime.Object{"v1": &old{}, "v2": &gadgets.Gadget{}})
	c := must(conversion.FromScheme(s, gadgets.Kind, conversion.WithConvertFunc(func(_ context.Context, src, dst runtime.Object) error {
		err := gadgets.CopyAlike(dst, src)
		switch dst := dst.(type) {
		case *gadgets.Gadget:
			dst.Spec.Blob = "invented"
		case *old:
			spec := &dst.Spec.GadgetSpec
			spec.Blob, spec.Endpoints = "", spec.Endpoints[:min(1, len(spec.Endpoints))]
			if len(spec.Hosts) == 2 && spec.Hosts[0] > spec.Hosts[1] {
				spec.Hosts[0], spec.Hosts[1] = spec.Hosts[1], spec.Hosts[0]
			}
		}
		return err
	})))
	hub := gadget("v2", `spec: {hosts: [b, a], endpoints: [{port: 1}, {port: 2}, {port: 3}]}`)
	assertSame(t, "there and back", hub, via(t, c, hub, "v1", "v2"))

	assertSame(t, "a fragment", gadget("v2", ""), via(t, c, gadget("v1", ""), "v2"))

	edited := gadget("v1", `spec: {hosts: [c], endpoints: [{port: 9}]}`)
	edited.SetAnnotations(via(t, c, hub, "v1").GetAnnotations())
	assertSame(t, "edited", gadget("v2", `spec: {hosts: [c], endpoints: [{port: 9}, {port: 2}, {port: 3}]}`), via(t, c, edited, "v2"))
}
