package conversion_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
	"github.com/kubeskew/skew/golden"
)

// In the first release one version has the narrow spec, and the other the full one.
// In the next, the narrow one has gained all but the tokens.

type narrowSpec struct {
	Size  int `json:"size,omitempty"`
	Rules []struct {
		Match string `json:"match,omitempty"`
	} `json:"rules,omitempty"`
}

type gainedSpec[Rule, Pool any] struct {
	Size   int    `json:"size,omitempty"`
	Tier   string `json:"tier,omitempty"`
	Mode   string `json:"mode,omitempty"`
	Shards int    `json:"shards"`
	Paused *bool  `json:"paused,omitempty"`
	Rules  []Rule `json:"rules,omitempty"`
	Pools  []Pool `json:"pools,omitempty"`
}

type gainedRule struct {
	Match  string `json:"match,omitempty"`
	Weight int    `json:"weight,omitempty"`
}

type fullRule struct {
	gainedRule `json:",inline"`
	Token      string `json:"token,omitempty"`
}

type (
	widerSpec = gainedSpec[gainedRule, gainedRule]
	fullSpec  = gainedSpec[fullRule, fullRule]
)

const (
	narrowSchema = `{properties: {size: {type: integer}, rules: {type: array, items: {type: object, properties: {match: {type: string}}}}}, type: object}`
	gainedSchema = `{type: object, required: [shards], properties: {
    size: {type: integer}, tier: {type: string}, mode: {type: string, default: Auto}, shards: {type: integer}, paused: {type: boolean},
    rules: &l {type: array, items: {type: object, properties: {match: {type: string}, weight: {type: integer}, %s}}}, pools: *l}}`
	twoVersions = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: example.com
  names: {kind: Gadget}
  versions:
  - {name: %s, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: %s}}}}
  - {name: %s, served: true, schema: {openAPIV3Schema: {type: object, properties: {spec: %s}}}}
`
)

// releases are two releases of a converter. The version narrow is stored.
type releases struct {
	first, next  *conversion.Converter
	narrow, full string
}

func eachPairOfReleases(t *testing.T, f func(*testing.T, releases)) {
	alike := func(_ context.Context, src, dst runtime.Object) error { return gadgets.CopyAlike(dst, src) }
	for narrow, full := range map[string]string{"v1": "v2", "v2": "v1"} {
		fullSchema := fmt.Sprintf(gainedSchema, "token: {type: string}")
		first := must(conversion.ParseCRD(fmt.Appendf(nil, twoVersions, narrow, narrowSchema, full, fullSchema)))
		next := must(conversion.ParseCRD(fmt.Appendf(nil, twoVersions, narrow, fmt.Sprintf(gainedSchema, ""), full, fullSchema)))
		t.Run(narrow+" gains/FromCRD", func(t *testing.T) {
			f(t, releases{must(conversion.FromCRD(first, conversion.Hub("v2"))), must(conversion.FromCRD(next, conversion.Hub("v2"))), narrow, full})
		})
		t.Run(narrow+" gains/FromScheme", func(t *testing.T) {
			firstTypes, nextTypes := gadgets.TypedConverter[narrowSpec, fullSpec], gadgets.TypedConverter[widerSpec, fullSpec]
			if narrow == "v2" {
				firstTypes, nextTypes = gadgets.TypedConverter[fullSpec, narrowSpec], gadgets.TypedConverter[fullSpec, widerSpec]
			}
			f(t, releases{firstTypes(alike, conversion.WithCRD(first)), nextTypes(alike, conversion.WithCRD(next)), narrow, full})
		})
	}
}

func specIn(version string, data []byte) *unstructured.Unstructured {
	obj := gadget(version, "")
	obj.Object["spec"] = object(data).Object["spec"]
	return obj
}

// In each case the first release has stored stored.yaml in the narrow version. The
// next one finds before.yaml there, with the same annotations. after.yaml is what
// the full version then shows, whether or not a write has passed the route since.
func TestGainedFieldsAreAdopted(t *testing.T) {
	eachPairOfReleases(t, func(t *testing.T, r releases) {
		golden.Run(t, "testdata/gained", func(in golden.Case) (any, error) {
			stored, found := via(t, r.first, specIn(r.full, in.Stored), r.narrow), specIn(r.narrow, in.Before)
			found.SetAnnotations(stored.GetAnnotations())
			read := via(t, r.next, found, r.full)
			assertSame(t, "there and back", read, via(t, r.next, read, r.narrow, r.full))
			for _, registered := range []string{"v1", "v2"} {
				written := must(mutated(t, r.next, r.next.RouteMutating(nil), registered, found, stored))
				assertSame(t, "behind a route for "+registered, read, via(t, r.next, written, r.full))
			}
			return read.Object["spec"], nil
		})
	})
}

// Once a write has passed the route, the field is the version's own, and can be removed.
func TestAdoptedFieldCanBeRemoved(t *testing.T) {
	eachPairOfReleases(t, func(t *testing.T, r releases) {
		stored := via(t, r.first, gadget(r.full, `spec: {tier: gold, shards: 2}`), r.narrow)
		written := must(mutated(t, r.next, r.next.RouteMutating(nil), r.narrow, stored, stored))
		assertSame(t, "written", gadget(r.narrow, `spec: {tier: gold, shards: 2}`), written)
		removed := must(mutated(t, r.next, r.next.RouteMutating(nil), r.narrow, gadget(r.narrow, `spec: {shards: 2}`), written))
		assertSame(t, "removed", gadget(r.full, `spec: {shards: 2}`), via(t, r.next, removed, r.full))
	})
}

// The entries are told apart without a search, which would give up on so many.
func TestManyItemsGainAField(t *testing.T) {
	var rules []string
	for i := range 500 {
		rules = append(rules, fmt.Sprintf("{match: m%d, weight: %d, token: t%[1]d}", i, i+1))
	}
	eachPairOfReleases(t, func(t *testing.T, r releases) {
		obj := gadget(r.full, "spec: {shards: 1, rules: ["+strings.Join(rules, ",")+"]}")
		assertSame(t, "read", obj, via(t, r.next, via(t, r.first, obj, r.narrow), r.full))
	})
}

// Both fields of the hub show in v1's one. Neither is a field that v1 has gained.
func TestDeletedFieldIsNotTakenForAGainedOne(t *testing.T) {
	type one struct {
		Account string `json:"account,omitempty"`
	}
	type two struct {
		Account    string `json:"account,omitempty"`
		Deprecated string `json:"deprecated,omitempty"`
	}
	c := gadgets.TypedConverter[one, two](func(_ context.Context, src, dst runtime.Object) error {
		err := gadgets.CopyAlike(dst, src)
		if old, ok := dst.(*gadgets.WithSpec[one]); ok && old.Spec.Account == "" {
			old.Spec.Account = src.(*gadgets.WithSpec[two]).Spec.Deprecated
		}
		return err
	})
	old := via(t, c, gadget("v2", `spec: {account: a, deprecated: b}`), "v1")
	old.Object["spec"] = map[string]any{}
	assertSame(t, "v2", gadget("v2", `spec: {}`), via(t, c, old, "v2"))
}
