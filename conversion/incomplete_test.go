package conversion_test

import (
	"maps"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
)

// reviewed returns obj as the API server reads it in a version, or why it cannot.
func reviewed(t *testing.T, c *conversion.Converter, obj *unstructured.Unstructured, version string) (*unstructured.Unstructured, string) {
	req := review(string(must(obj.MarshalJSON())))
	req.DesiredAPIVersion = "example.com/" + version
	resp := c.Review(t.Context(), req)
	if len(resp.ConvertedObjects) == 0 {
		return nil, resp.Result.Message
	}
	out := &unstructured.Unstructured{}
	return must(out, out.UnmarshalJSON(resp.ConvertedObjects[0].Raw)), ""
}

func oversized() *unstructured.Unstructured {
	return gadget("v2", `spec: {size: 1, tier: gold, blob: "`+noise(300<<10)+`"}`)
}

func TestOversizedObjectIsListedButNotWritten(t *testing.T) {
	c, longPaths := gadgets.FromCRD(), &unstructured.Unstructured{}
	must(0, longPaths.UnmarshalJSON([]byte(amplifying(48<<10, 1, 1000, "1"))))
	for _, stored := range []*unstructured.Unstructured{oversized(), longPaths} {
		listed, failure := reviewed(t, c, stored, "v1")
		if failure != "" {
			t.Fatal(failure)
		}
		if _, failure := reviewed(t, c, listed, "v2"); !strings.Contains(failure, "write it as v2") {
			t.Errorf("storing it failed with %q", failure)
		}

		unmarked := listed.DeepCopy()
		unmarked.SetAnnotations(nil)
		for _, h := range []admission.Handler{c.RouteMutating(nil), c.RouteValidating(nil)} {
			for _, req := range []admission.Request{request(t, c, "v1", listed, listed), request(t, c, "v1", unmarked, listed), request(t, c, "v1", listed, nil)} {
				_, err := admit(t, h, req)
				assertError(t, err, "write it as v2")
			}
			must(admit(t, h, request(t, c, "v1", nil, listed)))
		}
	}
}

func TestOversizedObjectIsNeverStoredIncomplete(t *testing.T) {
	crd := gadgets.CRD()
	crd.Spec.Versions[0].Storage, crd.Spec.Versions[1].Storage = true, false
	for name, c := range map[string]*conversion.Converter{
		"v1 is stored":     must(conversion.FromCRD(crd, append(gadgets.Moves(), conversion.Hub("v2"))...)),
		"v1 may be stored": must(conversion.FromScheme(gadgets.Scheme(), gadgets.Kind)),
	} {
		if _, failure := reviewed(t, c, oversized(), "v1"); !strings.Contains(failure, "spec.blob is too large to keep") {
			t.Errorf("%s: got %q", name, failure)
		}
	}
}

// Server-side apply removes a field by dropping, from the whole object as v1, the
// annotations that the object without the field lacks.
func TestApplyLosesNothingThroughAnIncompleteObject(t *testing.T) {
	c := gadgets.FromCRD()
	without := func(stored *unstructured.Unstructured, field string) (*unstructured.Unstructured, string) {
		pruned := stored.DeepCopy()
		unstructured.RemoveNestedField(pruned.Object, "spec", field)
		merged, _ := reviewed(t, c, stored, "v1")
		pruned, _ = reviewed(t, c, pruned, "v1")
		annotations := merged.GetAnnotations()
		maps.DeleteFunc(annotations, func(key, _ string) bool { return pruned.GetAnnotations()[key] == "" })
		merged.SetAnnotations(annotations)
		return reviewed(t, c, merged, "v2")
	}
	repaired, _ := without(oversized(), "blob")
	assertSame(t, "without the large field", gadget("v2", `spec: {size: 1, tier: gold}`), repaired)

	half := noise(300 << 10)
	twoLarge := gadget("v2", `spec: {blob: "`+half[:150<<10]+`", hosts: ["`+half[150<<10:]+`"]}`)
	if got, failure := without(twoLarge, "blob"); failure == "" {
		t.Errorf("the other large field is lost: %.200v", got)
	}
}

func TestForgedMarkDoesNoHarm(t *testing.T) {
	c := gadgets.FromCRD()
	listed, _ := reviewed(t, c, oversized(), "v1")
	forged := gadget("v2", `spec: {size: 1}`)
	forged.SetAnnotations(map[string]string{"kept.kubeskew.github.io/packed": listed.GetAnnotations()["kept.kubeskew.github.io/packed"]})
	assertSame(t, "stored, and read as v1", gadget("v1", `spec: {size: 1}`), via(t, c, forged, "v1"))
	_, err := admit(t, c.RouteValidating(nil), request(t, c, "v2", forged, nil))
	assertError(t, err, "omits fields")

	crd := gadgets.CRD()
	crd.Spec.Names.Kind = "Gizmo"
	listed.SetKind("Gizmo")
	via(t, must(conversion.FromCRD(crd, gadgets.Moves()...)), listed, "v2") // copied to a child
}
