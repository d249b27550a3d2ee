package defaulting_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/testing/ratchettest"
)

// ratchetFor builds the ratchet that a case's ratchet.yaml describes.
func ratchetFor(t *testing.T, c golden.Case) *defaulting.Ratchet {
	t.Helper()
	var release ratchettest.Release
	data, err := os.ReadFile(filepath.Join(c.Dir, "ratchet.yaml"))
	if err := errors.Join(err, yaml.UnmarshalStrict(data, &release)); err != nil {
		t.Fatal(err)
	}
	return newRatchet(t, defaults(release.Defaults...), release.Options()...)
}

func newRatchet(t testing.TB, fn func(context.Context, *Widget) error, opts ...defaulting.Option) *defaulting.Ratchet {
	t.Helper()
	r, err := defaulting.New(&Widget{}, fn, opts...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// Each case also goes through the handler, whose patch must give the same object.
func TestRatchet(t *testing.T) {
	golden.Run(t, "testdata/ratchet", func(c golden.Case) (any, error) {
		result, err := ratchetFor(t, c).Apply(peek.WithZeros(t.Context()), c.Before, c.Stored)
		patched, handlerErr := golden.Admission(admission.HandlerFunc(func(ctx context.Context, req admission.Request) admission.Response {
			return ratchetFor(t, c).Handle(peek.WithZeros(ctx), req)
		}))(c)
		if (err == nil) != (handlerErr == nil) {
			t.Errorf("%s: Apply gave %v but Handle gave %v", c.Name, err, handlerErr)
		}
		if err != nil {
			return nil, err
		}
		if !jsontree.Equal(tree(t, result.Object), tree(t, patched)) {
			t.Errorf("%s: Apply gave %s but Handle gave %s", c.Name, result.Object, patched)
		}
		out := map[string]any{"object": json.RawMessage(result.Object)}
		for key, list := range map[string][]string{"defaulted": result.Defaulted, "carried": result.Carried, "withheld": result.Withheld, "warnings": result.Warnings} {
			if list != nil {
				out[key] = list
			}
		}
		return out, nil
	}, golden.AllowFiles("ratchet.yaml"))
}

func tree(t *testing.T, v any) *jsontree.Value {
	t.Helper()
	if data, ok := v.([]byte); ok {
		v = json.RawMessage(data)
	}
	out, err := jsontree.From(v)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func request(op admissionv1.Operation, obj, old string) admission.Request {
	req := admission.Request{AdmissionRequest: admissionv1.AdmissionRequest{Operation: op, Name: "w"}}
	req.Object.Raw, req.OldObject.Raw = []byte(obj), []byte(old)
	return req
}

func TestHandleRefusesBadRequests(t *testing.T) {
	r := newRatchet(t, defaults("panic"))
	for _, c := range []struct {
		req  admission.Request
		code int32
		want string
	}{
		{request(admissionv1.Create, `{"spec":`, ``), http.StatusBadRequest, "invalid JSON at byte 8"},
		{request(admissionv1.Create, ``, ``), http.StatusBadRequest, "cannot read the object"},
		{request(admissionv1.Create, `null`, ``), http.StatusBadRequest, "found null"},
		{request(admissionv1.Create, strings.Repeat(`{"a":`, 100_000), ``), http.StatusBadRequest, "levels deep"},
		{request(admissionv1.Create, `{"kind":"Pod"}`, ``), http.StatusBadRequest, `kind is "Pod" but this webhook serves "Widget"`},
		{request(admissionv1.Create, `{"spec":{"items":[{"name":1}]}}`, ``), http.StatusBadRequest, "spec.items[0].name"},
		{request(admissionv1.Create, `{"spec":{"cpu":"lots"}}`, ``), http.StatusBadRequest, "spec.cpu"},
		{request(admissionv1.Update, `{}`, ``), http.StatusBadRequest, "oldObject is missing"},
		{request(admissionv1.Update, `{}`, `[`), http.StatusBadRequest, "cannot read the old object"},
		{request(admissionv1.Update, `{"kind":"Widget"}`, `{"kind":"Pod"}`), http.StatusBadRequest, `the old object's is "Pod"`},
		{request("", `{}`, ``), http.StatusBadRequest, "request.operation"},
		{request(admissionv1.Create, `{}`, ``), http.StatusInternalServerError, "the defaulter panicked"},
	} {
		resp := r.Handle(t.Context(), c.req)
		if resp.Allowed || resp.Result.Code != c.code || !strings.Contains(resp.Result.Message, c.want) {
			t.Errorf("allowed = %v with %v; want a %d with %q", resp.Allowed, resp.Result, c.code, c.want)
		}
	}
	for _, empty := range []*defaulting.Ratchet{nil, {}} {
		if _, err := empty.Apply(t.Context(), []byte(`{}`), nil); err == nil || !strings.Contains(err.Error(), "make it with defaulting.New") {
			t.Errorf("an empty Ratchet gave %v", err)
		}
	}
}

func TestHandlePassesDeletesAndSubresources(t *testing.T) {
	status := request(admissionv1.Update, `{"spec":{"size":1}}`, `{}`)
	status.SubResource = "status"
	for _, req := range []admission.Request{status, request(admissionv1.Delete, ``, `{}`)} {
		if resp := newRatchet(t, defaults("panic")).Handle(t.Context(), req); !resp.Allowed || len(resp.Patches) > 0 {
			t.Errorf("%s %s: got %+v", req.Operation, req.SubResource, resp)
		}
	}
}

func TestFunctionSeesTheRequestAndKeepsItsStatus(t *testing.T) {
	r := newRatchet(t, func(ctx context.Context, _ *Widget) error {
		req, _ := admission.RequestFromContext(ctx)
		return fmt.Errorf("wrapped: %w", apierrors.NewNotFound(corev1.Resource("secrets"), req.Name))
	})
	got := r.Handle(t.Context(), request(admissionv1.Create, `{}`, ``)).Result
	if got.Code != http.StatusNotFound || got.Details.Name != "w" {
		t.Errorf("result = %v", got)
	}
}

func TestRunsPerUpdate(t *testing.T) {
	for _, c := range []struct {
		why, obj, stored string
		want             int
	}{
		{"nothing is wanted", `{"metadata":{"labels":{"a":"b"}},"spec":{"tier":"x"}}`, `{"metadata":{},"spec":{"tier":"x"}}`, 1},
		{"the manifest is sent again", `{"metadata":{},"spec":{"size":1}}`, `{"metadata":{"uid":"u"},"spec":{"size":1,"tier":"x"},"status":{"ready":1}}`, 1},
		{"an old object is edited", `{"spec":{"size":2}}`, `{"spec":{"size":1}}`, 2},
	} {
		runs := 0
		r := newRatchet(t, func(ctx context.Context, w *Widget) error { runs++; return defaults("tier")(ctx, w) })
		if _, err := r.Apply(t.Context(), []byte(c.obj), []byte(c.stored)); err != nil || runs != c.want {
			t.Errorf("%s: %d runs, error %v; want %d", c.why, runs, err, c.want)
		}
	}
}

func TestUnstructuredPrototype(t *testing.T) {
	prototype := &unstructured.Unstructured{}
	prototype.SetAPIVersion("example.com/v1")
	prototype.SetKind("Thing")
	r, err := defaulting.New(prototype, func(_ context.Context, obj runtime.Object) error {
		return unstructured.SetNestedField(obj.(*unstructured.Unstructured).Object, "", "spec", "mode")
	})
	if err != nil {
		t.Fatal(err)
	}
	const thing = `{"apiVersion":"example.com/v1","kind":"Thing"}`
	created, err := r.Apply(t.Context(), []byte(thing), nil)
	if diff := cmp.Diff([]string{"spec.mode"}, created.Defaulted); diff != "" || err != nil {
		t.Errorf("create: %v %s", err, diff)
	}
	if updated, err := r.Apply(t.Context(), []byte(thing), []byte(thing)); string(updated.Object) != thing {
		t.Errorf("update: %s, %v", updated.Object, err)
	}
	if _, err := r.Apply(t.Context(), []byte(`{"apiVersion":"example.com/v2","kind":"Thing"}`), nil); err == nil {
		t.Error("another version was accepted")
	}
}

func TestKindOfThePrototype(t *testing.T) {
	type widget struct{ Widget }
	renamed := &Widget{}
	renamed.Kind = "Gadget"
	for _, c := range []struct {
		why       string
		prototype runtime.Object
		kind      string
	}{
		{"the type need not be exported", &widget{}, "Widget"},
		{"the prototype's kind wins over its type's name", renamed, "Gadget"},
		{"an unstructured one with no kind takes any", &unstructured.Unstructured{}, "Thing"},
	} {
		r, err := defaulting.New(c.prototype, func(context.Context, runtime.Object) error { return nil }, defaulting.ListKey("spec.items", "image"))
		if err == nil {
			_, err = r.Apply(t.Context(), []byte(`{"kind":"`+c.kind+`"}`), nil)
		}
		if err != nil {
			t.Errorf("%s: %v", c.why, err)
		}
	}
}

// Only a manager's own entry for the main resource says that it applies. The
// controller here updates, so the chart must get its field back.
func TestAnotherEntryMakesNoApplier(t *testing.T) {
	entry := func(manager, operation, rest string) string {
		return `{"manager":"` + manager + `","operation":"` + operation + `","apiVersion":"example.com/v1",` + rest + `}`
	}
	const every = `"fieldsV1":{"f:spec":{"f:every":{}}}`
	object := func(value string, entries ...string) string {
		return `{"apiVersion":"example.com/v1","metadata":{"creationTimestamp":"2020-01-01T00:00:00Z","managedFields":[` + strings.Join(entries, ",") + `]},"spec":{"every":"` + value + `"}}`
	}
	for _, other := range []string{
		entry("controller", "Apply", `"subresource":"status","fieldsV1":{"f:status":{}}`),
		entry("other", "Apply", `"fieldsV1":{"f:spec":{"f:size":{}}}`),
	} {
		req := request(admissionv1.Update, object("1m30s", other, entry("controller", "Update", every)), object("90s", entry("chart", "Apply", every)))
		req.Options.Raw = []byte(`{"fieldManager":"controller"}`)
		resp := newRatchet(t, defaults()).Handle(t.Context(), req)
		if patch := fmt.Sprint(resp.Patches); !strings.Contains(patch, "chart") {
			t.Errorf("beside %s, the patch is %s", other, patch)
		}
	}
}

func TestNewRefusesMistakes(t *testing.T) {
	try := func(prototype runtime.Object, fn func(context.Context, *Widget) error, opt defaulting.Option) error {
		_, err := defaulting.New(prototype, fn, opt)
		return err
	}
	for want, err := range map[string]error{
		"must be a pointer":        try(nil, defaults(), nil),
		"to an empty object":       try((*Widget)(nil), defaults(), nil),
		"at least one key":         try(&Widget{}, defaults(), defaulting.ListKey("spec.items")),
		"the function takes":       try(&metav1.Status{}, defaults(), nil),
		"the function is nil":      try(&Widget{}, nil, nil),
		"has no spec.Network":      try(&Widget{}, defaults(), defaulting.AlwaysCarry("spec.Network.dns")),
		"has no spec.items.image":  try(&Widget{}, defaults(), defaulting.AlwaysDefault("spec.items.image")),
		"a field name is missing":  try(&Widget{}, defaults(), defaulting.ListKey("spec..items", "name")),
		"give the path of a list":  try(&Widget{}, defaults(), defaulting.ListKey("spec.size", "name")),
		`have no field "protocol"`: try(&Widget{}, defaults(), defaulting.ListKey("spec.items", "protocol")),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one with %q", err, want)
		}
	}
}

func TestConcurrentUse(t *testing.T) {
	r := newRatchet(t, func(ctx context.Context, w *Widget) error { return defaults("network", "sidecar", "pull")(ctx, w) })
	obj, stored := []byte(`{"spec":{"items":[{"name":"a"},{"name":"b"}]}}`), []byte(`{"spec":{"network":{"dns":false},"items":[{"name":"a"}]}}`)
	want, _ := r.Apply(t.Context(), obj, stored)
	var wg sync.WaitGroup
	for range 64 {
		wg.Add(1)
		go func() {
			defer wg.Done()
			if got, err := r.Apply(t.Context(), obj, stored); err != nil || !cmp.Equal(got, want) {
				t.Errorf("got %+v, %v; want %+v", got, err, want)
			}
		}()
	}
	wg.Wait()
}

// FuzzUpdate feeds the ratchet any two documents. Whatever it makes of them,
// its patch must say the same, and a resend of the result must change nothing.
func FuzzUpdate(f *testing.F) {
	f.Add(`{"spec":{"tls":true,"items":[{"name":"a"},{}],"rules":[{"action":"x"}],"args":["b","a"]}}`,
		`{"metadata":{"managedFields":[{"fieldsV1":{"f:spec":{"f:items":{"k:{\"name\":\"c\"}":{}}}}}]},"spec":{"storage":{"legacy":{}},"items":[{"name":"c"}],"rules":[{"name":"r","action":"x"}]}}`)
	f.Add(`{"metadata":null,"spec":{"items":[null],"network":null}}`, `{"metadata":{"deletionTimestamp":"2020-01-01T00:00:00Z"},"spec":{"items":{},"network":[]}}`)
	r := newRatchet(f, func(ctx context.Context, w *Widget) error {
		return defaults("network", "union", "sidecar", "pull", "rule-names", "cert", "sort", "finalizer", "lower-names")(ctx, w)
	}, defaulting.AlwaysCarry("spec.items[*].image"))
	f.Fuzz(func(t *testing.T, obj, stored string) {
		result, err := r.Apply(t.Context(), []byte(obj), []byte(stored))
		if resp := r.Handle(t.Context(), request(admissionv1.Update, obj, stored)); resp.Allowed != (err == nil) {
			t.Fatalf("Apply gave %v but Handle gave %v", err, resp.Result)
		}
		if err != nil {
			return
		}
		again, err := r.Apply(t.Context(), result.Object, result.Object)
		if err != nil || !jsontree.Equal(tree(t, again.Object), tree(t, result.Object)) {
			t.Fatalf("resending %s gave %s, %v", result.Object, again.Object, err)
		}
	})
}
