package conversion_test

import (
	"encoding/json"
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
	"github.com/kubeskew/skew/golden"
)

func TestDoNotKeep(t *testing.T) {
	old := gadget("v1", `spec: {size: 1}`)
	assertSame(t, "without the option", old, via(t, gadgets.AddsLegacy(), old, "v2", "v1"))
	c := gadgets.AddsLegacy(conversion.DoNotKeep("v1", "spec.legacy"))
	assertSame(t, "nothing is stored for it", gadget("v2", `spec: {size: 1}`), via(t, c, old, "v2"))
	assertSame(t, "what is added stays", gadget("v1", `spec: {size: 1, legacy: added}`), via(t, c, old, "v2", "v1"))

	// The path may have another name, and the entry another version.
	for _, opt := range []conversion.Option{conversion.DoNotKeep("v2", "spec.timeout"), conversion.DoNotKeep("v1", "spec.seconds")} {
		c := must(conversion.FromCRD(gadgets.CRD(), append(gadgets.Moves(), opt)...))
		assertSame(t, "90s", gadget("v1", `spec: {seconds: 90}`), via(t, c, gadget("v2", `spec: {timeout: 90s}`), "v1"))
	}
}

// One entry of a keyless list tells where all of them belong.
func TestDoNotKeepLeavesOtherValuesWithTheirItems(t *testing.T) {
	c := must(conversion.FromCRD(gadgets.CRD(), append(gadgets.Moves(), conversion.DoNotKeep("v2", "spec.rules[*].weight"))...))
	old := via(t, c, gadget("v2", `spec: {rules: [{match: a, weight: 1, steps: [{name: s}]}, {match: b, steps: [{name: s, retries: 5}]}]}`), "v1")
	slices.Reverse(old.Object["spec"].(map[string]any)["rules"].([]any))
	assertSame(t, "reversed", gadget("v2", `spec: {rules: [{match: b, steps: [{name: s, retries: 5}]}, {match: a, steps: [{name: s}]}]}`), via(t, c, old, "v2"))
}

const conversionData = "example.com/conversion-data"

// In each case, before.yaml is a v1 backup or export of a release that put the whole
// hub into an annotation. The result is that object as v2. It is the same with the
// code that wrote and read the annotation deleted, and with that code still there.
func TestImportAnnotation(t *testing.T) {
	imports := conversion.ImportAnnotation(conversionData)
	stillWrites := gadgets.Afterwards(func(src, dst runtime.Object) {
		if old, ok := dst.(*gadgets.V1); ok {
			metav1.SetMetaDataAnnotation(&old.ObjectMeta, conversionData, string(must(json.Marshal(src))))
		}
	})
	for name, c := range map[string]*conversion.Converter{
		"FromCRD":      must(conversion.FromCRD(gadgets.CRD(), append(gadgets.Moves(), imports)...)),
		"FromScheme":   must(conversion.FromScheme(gadgets.Scheme(), gadgets.Kind, conversion.WithCRD(gadgets.CRD()), imports)),
		"still writes": must(conversion.FromScheme(gadgets.Scheme(), gadgets.Kind, conversion.WithCRD(gadgets.CRD()), imports, stillWrites)),
	} {
		t.Run(name, func(t *testing.T) {
			golden.Run(t, "testdata/import", func(in golden.Case) (any, error) {
				backup := object(in.Before)
				hub := via(t, c, backup, "v2")
				assertSame(t, "through v1 again", hub, via(t, c, hub, "v1", "v2"))

				// Restoring it turns the annotation into kept fields, which need no option.
				restored := must(mutated(t, c, c.RouteMutating(nil), "v1", backup, nil))
				assertSame(t, "restored", hub, via(t, gadgets.FromCRD(), restored, "v2"))

				// Stored like that, it loses nothing to a replace from a bare manifest.
				manifest := backup.DeepCopy()
				manifest.SetAnnotations(nil)
				replaced := must(mutated(t, c, c.RouteMutating(nil), "v1", manifest, backup))
				if hub.GetAnnotations() == nil {
					assertSame(t, "replaced", hub, via(t, c, replaced, "v2"))
				}
				return hub, nil
			})
		})
	}
}

func TestImportedAnnotationChangesNoStoredField(t *testing.T) {
	c := must(conversion.FromCRD(gadgets.CRD(), append(gadgets.Moves(), conversion.ImportAnnotation(conversionData))...))
	obj := gadget("v3", `spec: {size: 1, shards: 4}`)
	annotated := func(version, text string) *unstructured.Unstructured {
		out := via(t, c, obj, version)
		return must(out, unstructured.SetNestedField(out.Object, text, "metadata", "annotations", conversionData))
	}
	assertSame(t, "left over in the hub", obj, via(t, c, annotated("v2", `{"spec":{"size":1}}`), "v3"))

	// The second has no form in v1, and so cannot be imported there.
	for _, forged := range []string{`"shards":99`, `"shards":99,"mode":"Error"`} {
		update := annotated("v1", `{"apiVersion":"example.com/v3","kind":"Gadget","spec":{`+forged+`}}`)
		assertSame(t, "forged in an update", obj, via(t, c, must(mutated(t, c, c.RouteMutating(nil), "v1", update, obj)), "v3"))
	}
}

func TestOptionMistakes(t *testing.T) {
	for want, opts := range map[string][]conversion.Option{
		`no version "v9"`:            {conversion.DoNotKeep("v9", "spec.size")},
		"v1 has no spec.tier":        {conversion.DoNotKeep("v1", "spec.tier")},
		"outside metadata":           {conversion.DoNotKeep("v1", "metadata.name")},
		"that your conversion wrote": {conversion.ImportAnnotation("")},
		"is given twice":             {conversion.ImportAnnotation("a"), conversion.ImportAnnotation("b")},
	} {
		_, err := conversion.FromCRD(gadgets.CRD(), opts...)
		assertError(t, err, want)
	}
}
