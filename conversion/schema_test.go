package conversion_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"regexp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/jsontree"
)

func guarded() *conversion.Converter {
	return must(conversion.FromCRD(must(conversion.ParseCRD(must(os.ReadFile("testdata/guarded-crd.yaml"))))))
}

// withEntry returns obj with an entry that a client has written by hand.
func withEntry(obj *unstructured.Unstructured, payload string) *unstructured.Unstructured {
	obj = obj.DeepCopy()
	value := fmt.Sprintf("1:%08x:%s", crc32.ChecksumIEEE([]byte(payload)), payload)
	return must(obj, unstructured.SetNestedField(obj.Object, value, "metadata", "annotations", kept.Prefix+"forged"))
}

// sets returns a mutating handler that sets a string.
func sets(value string, path ...string) admission.Handler {
	return admission.HandlerFunc(func(_ context.Context, req admission.Request) admission.Response {
		obj := must(jsontree.Parse(req.Object.Raw))
		return hook.Patch(obj, obj.WithAt(jsontree.Fields(path...), jsontree.NewString(value)))
	})
}

var versionAndField = regexp.MustCompile(`^(v\d) refuses .*? keep: (\S+): .*; write the object as .*`)

// In a create case, before.yaml is exported in the other version and created there. In
// an update case, it is a v1 client's edit of stored.yaml. Each route gives the verdict
// alone, whichever version it is registered for.
func TestKeptFieldsAreValidated(t *testing.T) {
	c := guarded()
	for name, h := range map[string]admission.Handler{"mutating": c.RouteMutating(nil), "validating": c.RouteValidating(nil)} {
		for _, registered := range []string{"v1", "v2"} {
			t.Run(name+"/"+registered, func(t *testing.T) {
				golden.Run(t, "testdata/schema", func(in golden.Case) (any, error) {
					obj := object(in.Before)
					var stored *unstructured.Unstructured
					if in.Stored == nil {
						obj = via(t, c, obj, map[string]string{"v1": "v2", "v2": "v1"}[versionOf(obj)])
					} else {
						stored = object(in.Stored)
						obj.SetAnnotations(via(t, c, stored, "v1").GetAnnotations())
					}
					out, err := mutated(t, c, h, registered, obj, stored)
					if err != nil {
						// The rest is the API server's wording, which changes between releases.
						return nil, errors.New(versionAndField.ReplaceAllString(err.Error(), "$1 refuses $2"))
					}
					return via(t, c, out, "v2").Object["spec"], nil
				})
			})
		}
	}
}

func TestEntryCannotChooseItsValidation(t *testing.T) {
	c := guarded()
	for _, from := range []string{"v1", "v2", "v9"} {
		forged := withEntry(gadget("v1", `spec: {size: 1}`), `{"from":"`+from+`","path":["spec","path"],"value":"/etc"}`)
		for _, h := range []admission.Handler{c.RouteMutating(nil), c.RouteValidating(nil)} {
			_, err := admit(t, h, request(t, c, "v1", forged, nil))
			assertError(t, err, "must be under /data")
		}
	}
}

// The entry that a defaulter causes is not the client's, so it does not bring v2's
// rules down on the rest of a v1 object.
func TestDefaultsDoNotMakeACreateStrict(t *testing.T) {
	c := guarded()
	obj := gadget("v1", `spec: {source: {git: a, http: b}}`)
	owns := func(fields string) []any {
		return []any{object([]byte(`{manager: m, apiVersion: example.com/v1, fieldsV1: ` + fields + `}`)).Object}
	}
	must(0, unstructured.SetNestedSlice(obj.Object, owns(`{"f:spec": {}}`), "metadata", "managedFields"))
	defaulted := must(mutated(t, c, c.RouteMutating(sets("/data/a", "spec", "path")), "v1", obj, nil))
	if _, err := admit(t, c.RouteValidating(nil), request(t, c, "v1", defaulted, nil)); err != nil {
		t.Error(err)
	}

	must(0, unstructured.SetNestedSlice(defaulted.Object, owns(`{"f:metadata": {"f:annotations": {"f:`+kept.Prefix+`a": {}}}}`), "metadata", "managedFields"))
	_, err := admit(t, c.RouteValidating(nil), request(t, c, "v1", defaulted, nil))
	assertError(t, err, "set exactly one")

	_, err = mutated(t, c, c.RouteMutating(sets("/etc", "spec", "path")), "v1", obj, nil)
	assertError(t, err, "must be under /data")
}

func TestRestoreWithoutACRDWarns(t *testing.T) {
	c := must(conversion.FromScheme(gadgets.Scheme(), gadgets.Kind))
	resp := c.RouteValidating(nil).Handle(t.Context(), request(t, c, "v1", via(t, c, gadget("v2", `spec: {tier: gold}`), "v1"), nil))
	if !resp.Allowed || !strings.Contains(strings.Join(resp.Warnings, ""), "WithCRD") {
		t.Errorf("got %s", must(json.Marshal(resp)))
	}
}
