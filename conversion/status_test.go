package conversion_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
)

func TestCreateSetsNoStatusThroughEntries(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		plain := via(t, c, gadget("v2", `spec: {size: 1, tier: gold}`), "v1")
		for _, tc := range []struct {
			why     string
			obj     *unstructured.Unstructured
			handler admission.Handler
		}{
			{why: "an export", obj: via(t, c, gadget("v2", `spec: {size: 1, tier: gold}, status: {phase: Bound}`), "v1")},
			{why: "by hand", obj: withEntry(plain, `{"from":"v2","path":["status","phase"],"value":"Bound","loose":1}`)},
			{why: "the whole status, from no known version", obj: withEntry(plain, `{"from":"v9","path":["status"],"value":{"phase":"Bound"}}`)},
			{why: "a defaulter", obj: plain, handler: sets("Bound", "status", "phase")},
		} {
			for _, registered := range []string{"v1", "v2"} {
				created := must(mutated(t, c, c.RouteMutating(tc.handler), registered, tc.obj, nil))
				delete(created.Object, "status") // as the API server does
				assertSame(t, tc.why, plain, created)
				must(admit(t, c.RouteValidating(nil), request(t, c, registered, created, nil)))

				if tc.handler == nil {
					_, err := admit(t, c.RouteValidating(nil), request(t, c, registered, tc.obj, nil))
					assertError(t, err, "only the status subresource")
				}
			}
		}
	})
}

func TestUpdateChangesNoStatusThroughEntries(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		with := func(status string) *unstructured.Unstructured {
			return via(t, c, gadget("v2", `spec: {size: 1}, status: `+status), "v1")
		}
		stored := with(`{phase: Bound, nodes: [{name: a, ready: true}]}`)
		for _, tc := range []struct {
			why     string
			obj     *unstructured.Unstructured
			handler admission.Handler
		}{
			{why: "an entry changes", obj: with(`{phase: Lost, nodes: [{name: a, ready: true}]}`)},
			{why: "an entry goes", obj: with(`{phase: Bound, nodes: [{name: a}]}`)},
			{why: "an item goes", obj: with(`{phase: Bound, nodes: [{name: b}]}`)},
			{why: "a defaulter", obj: stored, handler: sets("Lost", "status", "phase")},
		} {
			for _, registered := range []string{"v1", "v2"} {
				updated := must(mutated(t, c, c.RouteMutating(tc.handler), registered, tc.obj, stored))
				updated.Object["status"] = stored.Object["status"] // as the API server does
				assertSame(t, tc.why, stored, updated)

				if tc.handler == nil {
					unmended := tc.obj.DeepCopy()
					unmended.Object["status"] = stored.Object["status"]
					req := request(t, c, registered, unmended, stored)
					_, err := admit(t, c.RouteValidating(nil), req)
					assertError(t, err, "only the status subresource")

					req.SubResource = "status"
					must(admit(t, c.RouteValidating(nil), req))
				}
			}
		}
	})
}

func TestStatusWithoutASubresourceIsRestored(t *testing.T) {
	crd := gadgets.CRD()
	for i := range crd.Spec.Versions {
		crd.Spec.Versions[i].Subresources = nil
	}
	c := must(conversion.FromCRD(crd, gadgets.Moves()...))
	obj := gadget("v2", `status: {phase: Bound}`)
	for _, h := range []admission.Handler{c.RouteMutating(nil), c.RouteValidating(nil)} {
		created := must(mutated(t, c, h, "v1", via(t, c, obj, "v1"), nil))
		if diff := cmp.Diff(obj, via(t, c, created, "v2")); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

// Stored in v1, such an entry would wait for a v1 controller to write the status.
func TestDormantEntryForTheStatusIsRefused(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		export := via(t, c, gadget("v2", `status: {nodes: [{name: a, ready: true}]}`), "v1")
		delete(export.Object, "status")
		_, err := admit(t, c.RouteValidating(nil), request(t, c, "v1", export, nil))
		assertError(t, err, "only the status subresource")
		must(admit(t, c.RouteValidating(nil), request(t, c, "v1", export, export)))
		assertSame(t, "mended", gadget("v1", ""), must(mutated(t, c, c.RouteMutating(nil), "v1", export, nil)))
	})
}
