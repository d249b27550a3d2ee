package conversion_test

import (
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
)

// gainedStatus returns a converter whose v1 has gained spec.tier and status.phase.
func gainedStatus() *conversion.Converter {
	crd := gadgets.CRD()
	v1, v2 := crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties, crd.Spec.Versions[1].Schema.OpenAPIV3Schema.Properties
	v1["status"].Properties["phase"], v1["spec"].Properties["tier"] = v2["status"].Properties["phase"], v2["spec"].Properties["tier"]
	return must(conversion.FromCRD(crd, gadgets.Moves()...))
}

// withHandWrittenEntry returns a v1 object with an entry, as the API server records it.
func withHandWrittenEntry(path, value string) *unstructured.Unstructured {
	const key = "kept.kubeskew.github.io/x"
	obj, text := gadget("v1", `spec: {size: 1}`), fmt.Sprintf(`{"from":"v2","path":[%s],"value":%q,"loose":1}`, path, value)
	obj.SetAnnotations(map[string]string{key: fmt.Sprintf("1:%08x:%s", crc32.ChecksumIEEE([]byte(text)), text)})
	obj.Object["metadata"].(map[string]any)["managedFields"] = []any{object([]byte(
		`{manager: client, operation: Update, apiVersion: example.com/v1, fieldsV1: {"f:metadata": {"f:annotations": {"f:` + key + `": {}}}}}`)).Object}
	return obj
}

// The value reaches the body, where the API server validates it and resets a status.
func TestMutatingRouteBringsAnAdoptedValueIntoSight(t *testing.T) {
	c := gainedStatus()
	for _, registered := range []string{"v1", "v2"} {
		out := must(mutated(t, c, c.RouteMutating(nil), registered, withHandWrittenEntry(`"spec","tier"`, "lead"), nil))
		if tier := out.Object["spec"].(map[string]any)["tier"]; tier != "lead" || len(out.GetAnnotations()) > 0 {
			t.Errorf("behind a route for %s, the tier is %v, and the annotations are %v", registered, tier, out.GetAnnotations())
		}
	}
}

func TestValidatingRouteChecksAnAdoptedValue(t *testing.T) {
	c := gainedStatus()
	for _, tc := range []struct{ path, value, refusal string }{
		{`"spec","tier"`, "gold", ""}, // as in a backup
		{`"spec","tier"`, "lead", "spec.tier"},
		{`"status","phase"`, "Ready", "only the status subresource"},
	} {
		for _, registered := range []string{"v1", "v2"} {
			for _, stored := range []*unstructured.Unstructured{nil, gadget("v1", `spec: {size: 1}`)} {
				resp := c.RouteValidating(nil).Handle(t.Context(), request(t, c, registered, withHandWrittenEntry(tc.path, tc.value), stored))
				if resp.Allowed != (tc.refusal == "") || !strings.Contains(resp.Result.Message, tc.refusal) {
					t.Errorf("%s: %s behind a route for %s, over %v: got %q, want %q", tc.path, tc.value, registered, stored, resp.Result.Message, tc.refusal)
				}
			}
		}
	}
}

// The API server puts the stored status back, which lacks the field.
func TestGainedStatusOutlastsAnUpdate(t *testing.T) {
	c, stored := gainedStatus(), via(t, gadgets.FromCRD(), gadget("v2", `spec: {tier: gold}, status: {phase: Ready}`), "v1")
	out := must(mutated(t, c, c.RouteMutating(nil), "v1", gadget("v1", `spec: {size: 2}`), stored))
	out.Object["status"] = stored.Object["status"]
	if resp := c.RouteValidating(nil).Handle(t.Context(), request(t, c, "v1", out, stored)); !resp.Allowed {
		t.Errorf("refused: %s", resp.Result.Message)
	}
	assertSame(t, "v2", gadget("v2", `spec: {size: 2, tier: gold}, status: {phase: Ready}`), via(t, c, out, "v2"))
}
