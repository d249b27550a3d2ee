package defaulting_test

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/testing/ratchettest"
)

// post sends a create to a path, as the API server does. It returns nil if nothing
// is served there.
func post(server http.Handler, path, obj string) *admissionv1.AdmissionResponse {
	req := request(admissionv1.Create, obj, "null").AdmissionRequest
	review := admissionv1.AdmissionReview{Request: &req}
	review.APIVersion, review.Kind = "admission.k8s.io/v1", "AdmissionReview"
	body, _ := json.Marshal(review)
	in, out := httptest.NewRequest(http.MethodPost, path, bytes.NewReader(body)), httptest.NewRecorder()
	in.Header.Set("Content-Type", "application/json")
	server.ServeHTTP(out, in)
	_ = json.Unmarshal(out.Body.Bytes(), &review)
	return review.Response
}

var mutatePath, validatePath = defaulting.MutatePath(ratchettest.Kind), defaulting.ValidatePath(ratchettest.Kind)

func TestRegisterRefusesAnotherVersion(t *testing.T) {
	mux := &ratchettest.Mux{}
	if err := defaulting.Register(mux, ratchettest.Scheme(), &Widget{}, defaults("tier"), ratchettest.Validator{}); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{mutatePath, validatePath} {
		resp := post(mux, path, `{"apiVersion":"ratchet.example.com/v1beta1","kind":"Widget"}`)
		if resp.Allowed || !strings.Contains(resp.Result.Message, "RouteMutating") {
			t.Errorf("%s: got %+v, want a refusal that names the route", path, resp)
		}
	}
}

func TestRegisterServesOnlyWhatItIsGiven(t *testing.T) {
	const obj = `{"apiVersion":"ratchet.example.com/v1","kind":"Widget"}`
	mutating, validating := &ratchettest.Mux{}, &ratchettest.Mux{}
	if err := defaulting.Register(mutating, ratchettest.Scheme(), &Widget{}, defaults("tier"), nil); err != nil {
		t.Fatal(err)
	}
	if err := defaulting.Register[*Widget](validating, ratchettest.Scheme(), &Widget{}, nil, ratchettest.Validator{Rules: []string{"gold"}}); err != nil {
		t.Fatal(err)
	}
	if resp := post(mutating, mutatePath, obj); len(resp.Patch) == 0 || post(mutating, validatePath, obj) != nil {
		t.Errorf("a defaulter alone gave %+v, or validation is served", resp)
	}
	if resp := post(validating, validatePath, obj); resp.Allowed || post(validating, mutatePath, obj) != nil {
		t.Errorf("a validator alone gave %+v, or defaulting is served", resp)
	}
}

func TestRegisterChoosesAmongKindsByThePrototype(t *testing.T) {
	scheme, other := ratchettest.Scheme(), ratchettest.Kind.GroupKind().WithVersion("v2")
	scheme.AddKnownTypeWithName(other, &Widget{})
	mux, prototype := &ratchettest.Mux{}, &Widget{}
	if err := defaulting.Register(mux, scheme, prototype, defaults(), nil); err == nil || !strings.Contains(err.Error(), "set APIVersion and Kind") {
		t.Errorf("with two kinds: %v", err)
	}
	prototype.SetGroupVersionKind(other)
	if err := defaulting.Register(mux, scheme, prototype, defaults(), nil); err != nil || post(mux, defaulting.MutatePath(other), `{}`) == nil {
		t.Errorf("v2 is not served: %v", err)
	}
}

func TestRegisterRefusesMistakes(t *testing.T) {
	register := func(server defaulting.Server, scheme *runtime.Scheme, fn func(context.Context, *Widget) error, opts ...defaulting.Option) error {
		return defaulting.Register(server, scheme, &Widget{}, fn, nil, opts...)
	}
	scheme, taken := ratchettest.Scheme(), &ratchettest.Mux{}
	taken.Register(mutatePath, http.NotFoundHandler())
	pods, _ := defaulting.New(&corev1.Pod{}, func(context.Context, *corev1.Pod) error { return nil })
	for _, c := range []struct {
		want string
		err  error
	}{
		{"the server or the scheme is nil", register(nil, scheme, defaults())},
		{"the server or the scheme is nil", register(&ratchettest.Mux{}, nil, defaults())},
		{"are both nil", register(&ratchettest.Mux{}, scheme, nil)},
		{"AddToScheme", register(&ratchettest.Mux{}, runtime.NewScheme(), defaults())},
		{"remove WithDefaulter", register(taken, scheme, defaults())},
		{"does not begin with /", register(&ratchettest.Mux{}, scheme, defaults(), defaulting.WithValidatorCustomPath("check"))},
		{"the router is nil", register(&ratchettest.Mux{}, scheme, defaults(), defaulting.WithRoutes(nil))},
		{"the Ratchet is empty", register(&ratchettest.Mux{}, scheme, defaults(), defaulting.WithDefaults(nil))},
		{"the Ratchet is empty", register(&ratchettest.Mux{}, scheme, defaults(), defaulting.WithDefaults(&defaulting.Ratchet{}))},
		{"the Ratchet is for v1.Pod", register(&ratchettest.Mux{}, scheme, defaults(), defaulting.WithDefaults(pods))},
	} {
		if c.err == nil || !strings.Contains(c.err.Error(), c.want) {
			t.Errorf("error = %v, want one with %q", c.err, c.want)
		}
	}
}

func TestRegisterServesCustomPaths(t *testing.T) {
	const obj = `{"apiVersion":"ratchet.example.com/v1","kind":"Widget"}`
	mux := &ratchettest.Mux{}
	if err := defaulting.Register(mux, ratchettest.Scheme(), &Widget{}, defaults("tier"), ratchettest.Validator{Rules: []string{"gold"}},
		defaulting.WithDefaulterCustomPath("/fill"), defaulting.WithValidatorCustomPath("/check")); err != nil {
		t.Fatal(err)
	}
	if filled, checked := post(mux, "/fill", obj), post(mux, "/check", obj); len(filled.Patch) == 0 || checked.Allowed {
		t.Errorf("the defaulter gave %+v, and the validator %+v", filled, checked)
	}
	if post(mux, mutatePath, obj) != nil || post(mux, validatePath, obj) != nil {
		t.Error("a generated path is served too, which the webhook builder does not do")
	}
}
