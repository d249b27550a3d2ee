package conversion_test

import (
	"maps"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
)

// A later release may write entries in another format, and then be rolled back.
func TestLaterFormatsPassThrough(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		stored := via(t, c, gadget("v2", `spec: {size: 1, tier: gold}`), "v1")
		later := map[string]string{"kept.kubeskew.github.io/packed": "1b:00:x"}
		for key := range stored.GetAnnotations() {
			later[key] = "2:00:x"
		}
		stored.SetAnnotations(later)
		assertSame(t, "there and back", stored, via(t, c, stored, "v2", "v1"))

		// This release's own entry for the place must not overwrite it.
		edited := via(t, c, stored, "v2")
		edited.Object["spec"].(map[string]any)["tier"] = "silver"
		assertSame(t, "beside an entry of this release", edited, via(t, c, edited, "v1", "v2"))

		// A client can neither drop nor forge one.
		manifest := gadget("v1", `spec: {size: 2}`)
		manifest.SetAnnotations(map[string]string{"kept.kubeskew.github.io/forged": "2:00:x"})
		for _, registered := range []string{"v1", "v2"} {
			replaced, err := mutated(t, c, c.RouteMutating(nil), registered, manifest, stored)
			if diff := cmp.Diff(later, replaced.GetAnnotations()); diff != "" || err != nil {
				t.Errorf("after a replace, with error %v (-want +got):\n%s", err, diff)
			}
		}
	})
}

// A controller may copy all of a parent's annotations to its child.
func TestEntriesOfAnotherKindHaveNoEffect(t *testing.T) {
	crd := gadgets.CRD()
	crd.Spec.Names.Kind = "Gizmo"
	gizmos := must(conversion.FromCRD(crd, gadgets.Moves()...))
	for _, parent := range []*unstructured.Unstructured{gadget("v2", `spec: {tier: gold}`), manyItems(4000)} { // one entry each, and packed
		copied := via(t, gadgets.FromCRD(), parent, "v1").GetAnnotations()
		child := gadget("v1", `spec: {size: 1, ports: [{num: 1}]}`)
		child.SetKind("Gizmo")
		child.SetAnnotations(maps.Clone(copied))

		hub := via(t, gizmos, child, "v2")
		if diff := cmp.Diff([]any{gadget("v2", `spec: {size: 1, endpoints: [{port: 1}]}`).Object["spec"], copied}, []any{hub.Object["spec"], hub.GetAnnotations()}); diff != "" {
			t.Errorf("the child's spec and annotations (-want +got):\n%s", diff)
		}
		hub.Object["spec"].(map[string]any)["tier"] = "silver"
		assertSame(t, "with a tier of its own", hub, via(t, gizmos, hub, "v1", "v2"))
	}
}
