package conversion_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	admissionv1 "k8s.io/api/admission/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/golden"
)

// request returns what the API server sends to a webhook that is registered for
// a version, when a client writes obj over stored. Either may be nil.
func request(t testing.TB, c *conversion.Converter, registered string, obj, stored *unstructured.Unstructured) admission.Request {
	req := admission.Request{}
	req.Operation, req.Kind = admissionv1.Update, metav1.GroupVersionKind(gadgets.Kind.WithVersion(registered))
	if stored == nil {
		req.Operation = admissionv1.Create
	} else {
		req.OldObject.Raw = must(json.Marshal(via(t, c, stored, registered)))
	}
	if obj == nil {
		req.Operation = admissionv1.Delete
		return req
	}
	req.RequestKind = &metav1.GroupVersionKind{Group: gadgets.Kind.Group, Version: versionOf(obj), Kind: gadgets.Kind.Kind}
	req.Object.Raw = must(json.Marshal(via(t, c, obj, registered)))
	return req
}

// admit returns the object of req once h has patched it.
func admit(t testing.TB, h admission.Handler, req admission.Request) (*unstructured.Unstructured, error) {
	resp := h.Handle(t.Context(), req)
	if !resp.Allowed {
		return nil, errors.New(resp.Result.Message)
	}
	if len(resp.Patches) == 0 {
		return object(req.Object.Raw), nil
	}
	return object(must(must(jsonpatch.DecodePatch(must(json.Marshal(resp.Patches)))).Apply(req.Object.Raw))), nil
}

// mutated returns a client's object, in its own version, once the mutating
// webhook has run. The API server converts back only if there is a patch.
func mutated(t testing.TB, c *conversion.Converter, h admission.Handler, registered string, obj, stored *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	patched := false
	out, err := admit(t, admission.HandlerFunc(func(ctx context.Context, req admission.Request) admission.Response {
		resp := h.Handle(ctx, req)
		patched = len(resp.Patches) > 0
		return resp
	}), request(t, c, registered, obj, stored))
	if err != nil || !patched {
		return obj.DeepCopy(), err
	}
	return via(t, c, out, versionOf(obj)), nil
}

func hubRatchet() admission.Handler {
	return must(defaulting.New(&gadgets.Gadget{}, func(_ context.Context, g *gadgets.Gadget) error {
		if g.Spec.Tier == "" {
			g.Spec.Tier = "silver"
		}
		for i := range g.Spec.Endpoints {
			if g.Spec.Endpoints[i].Host == "" {
				g.Spec.Endpoints[i].Host = "localhost"
			}
		}
		return nil
	}))
}

// Each case shows, as v2, what a write leads to behind a ratchet for the hub.
// That is the same whichever version the webhook is registered for.
func TestRouteMutating(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		for _, registered := range []string{"v1", "v2", "v3"} {
			t.Run(registered, func(t *testing.T) {
				golden.Run(t, "testdata/route", func(in golden.Case) (any, error) {
					obj := object(in.Before)
					var stored *unstructured.Unstructured
					if in.Stored != nil {
						stored = object(in.Stored)
					}
					if strings.HasPrefix(in.Name, "exported") { // before.yaml was read as v1
						obj = via(t, c, obj, "v1")
					}
					if strings.HasPrefix(in.Name, "patched") { // before.yaml is an edit of the live object
						obj.SetAnnotations(via(t, c, stored, versionOf(obj)).GetAnnotations())
					}
					out, err := mutated(t, c, c.RouteMutating(hubRatchet()), registered, obj, stored)
					if err != nil {
						return nil, err
					}
					if text := must(json.Marshal(out)); strings.Contains(string(text), ":null") {
						return nil, fmt.Errorf("validation would refuse the null in %s", text)
					}
					// The API server now puts the stored status back, in the client's version.
					if stored != nil && stored.Object["status"] != nil {
						out.Object["status"] = via(t, c, stored, versionOf(obj)).Object["status"]
					}
					return via(t, c, out, "v2"), nil
				})
			})
		}
	})
}

func TestRouteMutatingLeavesAlone(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		// fresh is a field of a CRD that is newer than this release.
		old := via(t, c, gadget("v2", `spec: {tier: gold, resources: {cpu: "0.5"}, endpoints: [{port: 1, tls: true}]}`), "v1")
		old.Object["spec"].(map[string]any)["fresh"] = int64(1)
		if resp := c.RouteMutating(nil).Handle(t.Context(), request(t, c, "v1", old, old)); !resp.Allowed || len(resp.Patches) > 0 {
			t.Errorf("an update that changes nothing got %v, %v", resp.Result, resp.Patches)
		}
	})
}

func TestRouteMutatingDropsOrphans(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		stored := via(t, c, gadget("v3", `spec: {size: 1, tuning: {level: 1, burst: 2}, shards: 1}`), "v1")
		obj := stored.DeepCopy()
		delete(obj.Object, "spec")
		for _, registered := range []string{"v1", "v2", "v3"} {
			got, err := mutated(t, c, c.RouteMutating(nil), registered, obj, stored)
			if err != nil || len(got.GetAnnotations()) > 0 {
				t.Errorf("registered for %s: got %v, %v; want no annotations", registered, got, err)
			}
		}
	})
}

func TestRoutesRefuseInvalidKeptValuesOnCreate(t *testing.T) {
	c := gadgets.FromCRD()
	forged := via(t, c, gadget("v2", `spec: {tier: lead}`), "v1")
	for _, h := range []admission.Handler{c.RouteMutating(nil), c.RouteValidating(nil)} {
		for _, registered := range []string{"v1", "v2"} {
			_, err := admit(t, h, request(t, c, registered, forged, nil))
			assertError(t, err, `spec.tier: Unsupported value: "lead"`)
		}
	}
}

func TestRouteValidatingUsesTheClientsPaths(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		h := c.RouteValidating(admission.HandlerFunc(func(_ context.Context, req admission.Request) admission.Response {
			port := field.NewPath("spec", "endpoints").Index(0).Child("port")
			status := apierrors.NewInvalid(gadgets.Kind, "g", field.ErrorList{field.Invalid(port, req.Kind.Version+" for "+req.RequestKind.Version, "taken")}).Status()
			return admission.Response{AdmissionResponse: admissionv1.AdmissionResponse{Result: &status, Warnings: []string{"spec.resources.cpu is low, see example.com."}}}
		}))
		for _, registered := range []string{"v1", "v2"} {
			resp := h.Handle(t.Context(), request(t, c, registered, gadget("v1", `spec: {ports: [{num: 1}]}`), nil))
			got := []string{resp.Result.Message, resp.Result.Details.Causes[0].Field, resp.Warnings[0]}
			want := []string{`Gadget.example.com "g" is invalid: spec.ports[0].num: Invalid value: "v2 for v1": taken`, "spec.ports[0].num", "spec.limit is low, see example.com."}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s (-want +got):\n%s", registered, diff)
			}
		}
	})
}

func TestOnlyPathsAreTranslated(t *testing.T) {
	c := gadgets.FromCRD()
	for text, want := range map[string]string{
		`spec.timeout: Unsupported value: "spec.timeout": supported values: "a \"spec.mode\"", "spec.mode"`: `spec.seconds: Unsupported value: "spec.timeout": supported values: "a \"spec.mode\"", "spec.mode"`,
		"[spec.timeout: bad, spec.mode: bad] (see `spec.timeout`), or set spec.mode.":                       "[spec.seconds: bad, spec.enabled: bad] (see `spec.seconds`), or set spec.enabled.",
		"my-spec.timeout, https://example.com/spec.timeout and me@spec.timeout":                             "my-spec.timeout, https://example.com/spec.timeout and me@spec.timeout",
	} {
		h := c.RouteValidating(admission.HandlerFunc(func(context.Context, admission.Request) admission.Response { return admission.Denied(text) }))
		if got := h.Handle(t.Context(), request(t, c, "v1", gadget("v1", ""), nil)).Result.Message; got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestRouteValidatingRefusesWhatNewlyCannotBeRead(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		small, large := gadget("v2", `spec: {size: 1}`), gadget("v2", `spec: {blob: "`+noise(300<<10)+`"}`)
		for _, stored := range []*unstructured.Unstructured{nil, small} {
			_, err := admit(t, c.RouteValidating(nil), request(t, c, "v2", large, stored))
			assertError(t, err, "could not be read as v1")
			assertError(t, err, "spec.blob")
		}
		if _, err := admit(t, c.RouteValidating(nil), request(t, c, "v2", large, large)); err != nil {
			t.Errorf("an object that was unreadable already: %v", err)
		}
	})
	crd := gadgets.CRD()
	crd.Spec.Versions[0].Served = false
	c := must(conversion.FromCRD(crd, gadgets.Moves()...))
	if _, err := admit(t, c.RouteValidating(nil), request(t, c, "v2", gadget("v2", `spec: {mode: Error}`), nil)); err != nil {
		t.Errorf("only an unserved version cannot read it: %v", err)
	}
}

func TestRoutesHandleOtherRequests(t *testing.T) {
	c := gadgets.FromCRD()
	echo := admission.HandlerFunc(func(_ context.Context, req admission.Request) admission.Response {
		return admission.Denied(fmt.Sprintf("%s %s", req.Kind.Version, req.OldObject.Raw))
	})
	with := func(edit func(*admission.Request)) admission.Request {
		req := request(t, c, "v1", gadget("v1", ""), gadget("v1", ""))
		edit(&req)
		return req
	}
	unconvertible := []byte(`{"apiVersion":"example.com/v1","kind":"Gadget","spec":{"seconds":"many"}}`)
	for _, route := range []func(admission.Handler) admission.Handler{c.RouteMutating, c.RouteValidating} {
		for want, req := range map[string]admission.Request{
			`v2 {"apiVersion":"example.com/v2"`: request(t, c, "v1", nil, gadget("v1", "")),
			`v1 {"apiVersion":"example.com/v1"`: with(func(r *admission.Request) { r.SubResource = "scale" }),
			"invalid JSON":                      with(func(r *admission.Request) { r.Object.Raw = []byte("{") }),
			"oldObject is missing":              with(func(r *admission.Request) { r.OldObject.Raw = nil }),
			`say "Pod"`:                         with(func(r *admission.Request) { r.Object.Raw = []byte(`{"apiVersion":"v1","kind":"Pod"}`) }),
			"spec.seconds":                      with(func(r *admission.Request) { r.Object.Raw = unconvertible }),
		} {
			_, err := admit(t, route(echo), req)
			assertError(t, err, want)
		}
		if _, err := admit(t, route(nil), with(func(r *admission.Request) { r.Object.Raw, r.OldObject.Raw = unconvertible, unconvertible })); err != nil {
			t.Errorf("with no handler, an object that the hub cannot hold must take a metadata edit: %v", err)
		}
		_, err := admit(t, route(admission.HandlerFunc(func(context.Context, admission.Request) admission.Response { panic("oops") })), with(func(*admission.Request) {}))
		assertError(t, err, "the handler panicked: oops")
	}
	badPatch := admission.HandlerFunc(func(context.Context, admission.Request) admission.Response {
		resp := admission.Allowed("")
		resp.Patch = []byte(`[{"op":"remove","path":"/spec/none"}]`)
		return resp
	})
	_, err := admit(t, c.RouteMutating(badPatch), with(func(*admission.Request) {}))
	assertError(t, err, "cannot apply the handler's patch")
}
