package conversion_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
	"github.com/kubeskew/skew/golden"
)

// tokens lists the token of each backend, or "-" for none.
func tokens(obj map[string]any) (list []string) {
	for _, b := range obj["spec"].(map[string]any)["backends"].([]any) {
		token, ok := b.(map[string]any)["token"]
		if !ok {
			token = "-"
		}
		list = append(list, fmt.Sprint(token))
	}
	return list
}

// In each case a v1 client reads stored.yaml, and writes before.yaml with the
// annotations that it read. after.yaml says which token each backend then has.
func TestKeylessItemsAreMatched(t *testing.T) {
	for name, c := range gadgets.BackendConverters() {
		t.Run(name, func(t *testing.T) {
			golden.Run(t, "testdata/match", func(in golden.Case) (any, error) {
				edited := object(in.Before)
				edited.SetAnnotations(via(t, c, object(in.Stored), "v1").GetAnnotations())
				return tokens(via(t, c, edited, "v2").Object), nil
			})
		})
	}
}

// A release drops the field whose entry held the list's fingerprint for the others.
func TestFingerprintOutlivesItsEntry(t *testing.T) {
	old := via(t, gadgets.FromCRD(), gadget("v2", `spec: {rules: [{match: a, steps: [{name: s, retries: 1}]}, {match: b, weight: 2}]}`), "v1")
	old.Object["spec"] = gadget("v1", `spec: {rules: [{match: b}, {match: c}]}`).Object["spec"]
	crd := gadgets.CRD()
	for _, v := range crd.Spec.Versions {
		delete(v.Schema.OpenAPIV3Schema.Properties["spec"].Properties["rules"].Items.Schema.Properties["steps"].Items.Schema.Properties, "retries")
	}
	c := must(conversion.FromCRD(crd, gadgets.Moves()...))
	assertSame(t, "v2", gadget("v2", `spec: {rules: [{match: b, weight: 2}, {match: c}]}`), via(t, c, old, "v2"))
}

// A route has the old object, so it can tell which of two items with one name is the old one.
func TestRouteFollowsAnItemWhoseKeyIsDuplicated(t *testing.T) {
	stored := gadget("v2", `spec: {backends: [{name: a, host: one, token: A}, {name: b, host: two, token: B}]}`)
	for name, c := range gadgets.BackendConverters() {
		for backends, want := range map[string][]string{
			"{name: b, host: one}, {name: b, host: two}":                         {"-", "B"},
			"{name: a, host: new}, {name: a, host: one}, {name: b, host: three}": {"-", "A", "B"},
		} {
			for _, registered := range []string{"v1", "v2"} {
				edited := gadget("v1", "spec: {backends: ["+backends+"]}")
				edited.SetAnnotations(via(t, c, stored, "v1").GetAnnotations())
				written := must(mutated(t, c, c.RouteMutating(nil), registered, edited, stored))
				if got := tokens(via(t, c, written, "v2").Object); !slices.Equal(got, want) {
					t.Errorf("%s, behind a route for %s: %s got the tokens %v, want %v", name, registered, backends, got, want)
				}
			}
		}
	}
}

func TestRouteWarnsOfAnItemThatItCannotMatch(t *testing.T) {
	stored := gadget("v2", `spec: {backends: [{host: a, port: 80, token: secret}, {host: b, port: 80, token: secret}]}`)
	const warning = "spec.backends: an item is taken for a new one, so the old one's token, which v1 cannot show, is dropped; if it is the same item, set that again as v2"
	for name, c := range gadgets.BackendConverters() {
		for backends, want := range map[string][]string{
			"{host: b, num: 80}, {host: c, num: 80}":                     {warning},
			"{host: b, num: 80}":                                         nil, // a plain removal
			"{host: a, num: 80}, {host: b, num: 81}, {host: c, num: 80}": nil, // an edit, and a plain addition
		} {
			req := request(t, c, "v1", gadget("v1", "spec: {backends: ["+backends+"]}"), stored)
			if got := c.RouteMutating(nil).Handle(t.Context(), req).Warnings; !slices.Equal(got, want) {
				t.Errorf("%s: %s got the warnings %q, want %q", name, backends, got, want)
			}
		}
	}
}
