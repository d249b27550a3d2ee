package conversion_test

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	admissionv1 "k8s.io/api/admission/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
	"github.com/kubeskew/skew/defaulting"
)

// These tests are about defaulting.Register beside a conversion webhook.

type admitsAll struct{}

func (admitsAll) ValidateCreate(context.Context, *gadgets.Gadget) (admission.Warnings, error) {
	return nil, nil
}
func (admitsAll) ValidateDelete(context.Context, *gadgets.Gadget) (admission.Warnings, error) {
	return nil, nil
}
func (admitsAll) ValidateUpdate(context.Context, *gadgets.Gadget, *gadgets.Gadget) (admission.Warnings, error) {
	return nil, nil
}

func noDefaults(context.Context, *gadgets.Gadget) error { return nil }

// mux is a webhook server that does not listen.
type mux struct{ http.ServeMux }

func (m *mux) Register(path string, handler http.Handler) { m.Handle(path, handler) }

// onlyServes hides all of a mux but that it is a handler, and onlyRegisters that too.
type (
	onlyServes struct {
		defaulting.Server
		http.Handler
	}
	onlyRegisters struct{ defaulting.Server }
)

// controllerRuntime returns a manager's webhook server, which does not listen, and its paths.
func controllerRuntime() (defaulting.Server, http.Handler) {
	mux := http.NewServeMux()
	return webhook.NewServer(webhook.Options{WebhookMux: mux}), mux
}

func send(server http.Handler, path string, review any) *httptest.ResponseRecorder {
	req, w := httptest.NewRequest(http.MethodPost, path, bytes.NewReader(must(json.Marshal(review)))), httptest.NewRecorder()
	req.Header.Set("Content-Type", "application/json")
	server.ServeHTTP(w, req)
	return w
}

// postTo posts a review, and reads the answer into it.
func postTo(server http.Handler, path string, review any) *httptest.ResponseRecorder {
	w := send(server, path, review)
	if w.Code == http.StatusOK {
		must(0, json.Unmarshal(w.Body.Bytes(), review))
	}
	return w
}

// served returns the handler at a path of a server.
func served(server http.Handler, path string) admission.Handler {
	return admission.HandlerFunc(func(_ context.Context, req admission.Request) (resp admission.Response) {
		review := &admissionv1.AdmissionReview{Request: &req.AdmissionRequest}
		review.APIVersion, review.Kind = "admission.k8s.io/v1", "AdmissionReview"
		postTo(server, path, review)
		if resp.AdmissionResponse = *review.Response; resp.Patch != nil {
			must(0, json.Unmarshal(resp.Patch, &resp.Patches))
		}
		return resp
	})
}

// convertedBy returns what /convert makes of obj, or nil if it is not served.
func convertedBy(t *testing.T, server http.Handler, obj *unstructured.Unstructured, version string) *unstructured.Unstructured {
	t.Helper()
	review := &apiextensionsv1.ConversionReview{Request: &apiextensionsv1.ConversionRequest{
		DesiredAPIVersion: "example.com/" + version, Objects: []runtime.RawExtension{{Object: obj}},
	}}
	if postTo(server, "/convert", review).Code == http.StatusNotFound {
		return nil
	}
	if len(review.Response.ConvertedObjects) != 1 {
		t.Fatalf("got %+v", review.Response.Result)
	}
	return object(review.Response.ConvertedObjects[0].Raw)
}

var mutatePath, validatePath = defaulting.MutatePath(gadgets.Kind.WithVersion("v2")), defaulting.ValidatePath(gadgets.Kind.WithVersion("v2"))

func TestRegisterFindsTheConverter(t *testing.T) {
	// Its hub is not the prototype's version.
	c := must(conversion.FromScheme(gadgets.Scheme(), gadgets.Kind, conversion.WithCRD(gadgets.CRD()), conversion.Hub("v3")))
	stored := gadget("v2", `spec: {size: 1, tier: gold}, status: {phase: Bound}`)
	forged := via(t, c, gadget("v2", `spec: {size: 1, tier: lead}, status: {phase: Lost}`), "v1")
	for name, newServer := range map[string]func() (defaulting.Server, http.Handler){
		"controller-runtime": controllerRuntime,
		"a mux":              func() (defaulting.Server, http.Handler) { m := &mux{}; return m, m },
		"a handler":          func() (defaulting.Server, http.Handler) { m := &mux{}; return onlyServes{m, m}, m },
	} {
		for _, first := range []string{"Handler", "Register"} {
			t.Run(name+"/"+first+" first", func(t *testing.T) {
				server, paths := newServer()
				if first == "Handler" {
					server.Register("/convert", must(conversion.Handler(c)))
				}
				must(0, defaulting.Register(server, gadgets.Scheme(), &gadgets.Gadget{}, noDefaults, admitsAll{}))
				if first == "Register" {
					must(mutated(t, c, served(paths, mutatePath), "v2", stored, nil)) // it may have started by now
					server.Register("/convert", must(conversion.Handler(c)))
				}
				assertSame(t, "converted", via(t, c, stored, "v1"), convertedBy(t, paths, stored, "v1"))
				for _, registered := range []string{"v1", "v2"} {
					updated := must(mutated(t, c, served(paths, mutatePath), registered, forged, stored))
					assertSame(t, "after a forged update", stored, via(t, c, updated, "v2"))
					_, err := admit(t, served(paths, validatePath), request(t, c, registered, forged, stored))
					assertError(t, err, "status.phase")
				}
			})
		}
	}
}

// With no defaulter, nothing puts the stored entries back.
func TestValidatorAloneRefusesEditedEntries(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		server, paths := controllerRuntime()
		server.Register("/convert", must(conversion.Handler(c)))
		must(0, defaulting.Register[*gadgets.Gadget](server, gadgets.Scheme(), &gadgets.Gadget{}, nil, admitsAll{}))
		stored := gadget("v2", `spec: {tier: gold, rules: [{match: a, weight: 1}, {match: b, weight: 2}]}`)
		edited := gadget("v1", `spec: {size: 2, rules: [{match: b}]}`)
		edited.SetAnnotations(via(t, c, stored, "v1").GetAnnotations())
		for _, registered := range []string{"v1", "v2"} {
			must(admit(t, served(paths, validatePath), request(t, c, registered, edited, stored)))
			_, err := admit(t, served(paths, validatePath), request(t, c, registered, via(t, c, gadget("v2", `spec: {tier: silver}`), "v1"), stored))
			assertError(t, err, "spec.tier: an annotation")
		}
	})
}

func TestRegisterWithNoConverterRefusesEntries(t *testing.T) {
	c := gadgets.FromCRD()
	with := func(legacy string) *unstructured.Unstructured {
		return via(t, c, gadget("v1", `spec: {size: 1, legacy: `+legacy+`}`), "v2")
	}
	ofParent := withEntry(gadget("v2", ""), `{"from":"v1","path":["spec","legacy"],"value":"a","kind":"Gizmo.example.com"}`)
	for name, setUp := range map[string]func(defaulting.Server) defaulting.Server{
		"a server that does not tell": func(s defaulting.Server) defaulting.Server {
			s.Register("/convert", must(conversion.Handler(c)))
			return onlyRegisters{s}
		},
		"another path": func(s defaulting.Server) defaulting.Server {
			s.Register("/convert-gadgets", must(conversion.Handler(c)))
			return s
		},
		"a handler that panics": func(s defaulting.Server) defaulting.Server {
			s.Register("/convert", http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic("no objects") }))
			return s
		},
	} {
		server, paths := controllerRuntime()
		must(0, defaulting.Register(setUp(server), gadgets.Scheme(), &gadgets.Gadget{}, noDefaults, admitsAll{}))
		for _, tc := range []struct {
			why         string
			obj, stored *unstructured.Unstructured
			refused     bool
		}{
			{"created", with("a"), nil, true},
			{"added", with("a"), gadget("v2", ""), true},
			{"changed", with("b"), with("a"), true},
			{"unchanged", with("a"), with("a"), false},
			{"removed", gadget("v2", ""), with("a"), false},
			{"copied from a parent of another kind", ofParent, nil, false},
			{"written as v1, where it is a field", gadget("v1", `spec: {legacy: b}`), with("a"), false},
		} {
			for _, path := range []string{mutatePath, validatePath} {
				_, err := admit(t, served(paths, path), request(t, c, "v2", tc.obj, tc.stored))
				if (err != nil) != tc.refused || err != nil && !strings.Contains(err.Error(), "WithRoutes") {
					t.Errorf("%s, %s, at %s: error = %v", name, tc.why, path, err)
				}
			}
		}
	}
}

func TestRegisterServesConversion(t *testing.T) {
	type gizmo = gadgets.WithSpec[string]
	scheme := gadgets.Scheme()
	scheme.AddKnownTypeWithName(schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Gizmo"}, &gizmo{})
	server, paths := controllerRuntime()
	must(0, defaulting.Register(server, scheme, &gizmo{}, func(context.Context, *gizmo) error { return nil }, nil))
	if convertedBy(t, paths, gadget("v1", ""), "v2") != nil {
		t.Error("a kind with one version has taken /convert")
	}
	must(0, defaulting.Register(server, scheme, &gadgets.Gadget{}, noDefaults, nil))
	must(0, defaulting.Register(server, scheme, &gadgets.V1{}, func(context.Context, *gadgets.V1) error { return nil }, nil))

	// As under controller-runtime, nothing is kept.
	for _, tc := range []struct{ from, spec, to, want string }{
		{"v1", `{seconds: 90, legacy: a}`, "v2", `{size: 0, resources: {}, timeout: 1m30s}`},
		{"v2", `{timeout: 90s, tier: gold}`, "v1", `{size: 0, seconds: 90}`},
		{"v3", `{timeout: 90s, shards: 1}`, "v1", `{size: 0, seconds: 90}`},
	} {
		if diff := cmp.Diff(gadget(tc.to, "status: {}, spec: "+tc.want), convertedBy(t, paths, gadget(tc.from, "spec: "+tc.spec), tc.to)); diff != "" {
			t.Errorf("from %s to %s (-want +got):\n%s", tc.from, tc.to, diff)
		}
	}
	for want, obj := range map[string]*unstructured.Unstructured{
		"no such mode": gadget("v2", `spec: {mode: Error}`),
		"panicked":     gadget("v2", `spec: {mode: Panic}`),
		"AddToScheme":  gadget("v9", ""),
	} {
		if got := postTo(paths, "/convert", &apiextensionsv1.ConversionReview{Request: review(string(must(obj.MarshalJSON())))}).Body.String(); !strings.Contains(got, want) {
			t.Errorf("got %s, want a failure with %q", got, want)
		}
	}
}

// Serving the plain conversion in its place would lose fields in silence.
func TestRegisterWithRoutesLeavesConversionAlone(t *testing.T) {
	server, paths := controllerRuntime()
	must(0, defaulting.Register(server, gadgets.Scheme(), &gadgets.Gadget{}, noDefaults, nil, defaulting.WithRoutes(gadgets.FromCRD())))
	if convertedBy(t, paths, gadget("v1", ""), "v2") != nil {
		t.Error("/convert is served")
	}
}
