package conversion_test

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
	"github.com/kubeskew/skew/golden"
)

func post(h http.Handler, body io.Reader) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/convert", body))
	return w
}

func twoKinds() http.Handler {
	crd := gadgets.CRD()
	crd.Spec.Names.Kind = "Gizmo"
	return must(conversion.Handler(gadgets.FromCRD(), must(conversion.FromCRD(crd))))
}

func TestHandler(t *testing.T) {
	h := twoKinds()
	golden.Run(t, "testdata/review", func(c golden.Case) (any, error) { return post(h, bytes.NewReader(c.Before)).Body.Bytes(), nil })
}

func TestHandlerRefusesBadBodies(t *testing.T) {
	h := twoKinds()
	for _, c := range []struct {
		body io.Reader
		code int
		want string
	}{
		{strings.NewReader(`{"request":`), http.StatusBadRequest, "invalid JSON"},
		{strings.NewReader(`{}`), http.StatusBadRequest, "no request"},
		{strings.NewReader(`{"apiVersion":"apiextensions.k8s.io/v2"}`), http.StatusBadRequest, "conversionReviewVersions"},
		{strings.NewReader(strings.Repeat("[", 100_000)), http.StatusBadRequest, "levels deep"},
		{bytes.NewReader(make([]byte, 33<<20)), http.StatusRequestEntityTooLarge, "32 MiB"},
		{io.MultiReader(bytes.NewReader(make([]byte, 33<<20))), http.StatusRequestEntityTooLarge, "32 MiB"}, // of unknown length
	} {
		if w := post(h, c.body); w.Code != c.code || !strings.Contains(w.Body.String(), c.want) {
			t.Errorf("got %d %q, want %d with %q", w.Code, w.Body, c.code, c.want)
		}
	}
	for want, converters := range map[string][]*conversion.Converter{"no converter": nil, "is empty": {nil}, "two converters": {gadgets.FromCRD(), gadgets.FromCRD()}} {
		_, err := conversion.Handler(converters...)
		assertError(t, err, want)
	}
}

// The API server drops the text of an HTTP error, and shows that of a review.
func TestHandlerAnswersInAReview(t *testing.T) {
	head := func(version string) string {
		return `{"kind":"ConversionReview","apiVersion":"apiextensions.k8s.io/` + version + `","request":{"uid":"a-1","desiredAPIVersion":"example.com/v2","objects":[`
	}
	huge := head("v1") + strings.Repeat(" ", 33<<20) + `]}}`
	for _, c := range []struct {
		body          io.Reader
		version, want string
	}{
		{strings.NewReader(head("v1beta1") + `{"apiVersion":"example.com/v1","kind":"Gadget"}]}}`), "v1beta1", "Success"},
		{strings.NewReader(head("v1beta1") + `{"apiVersion":"v1","kind":"Pod"}]}}`), "v1beta1", "Failure cannot convert objects[0]"},
		{strings.NewReader(head("v2") + `]}}`), "v2", "Failure the review's apiVersion"},
		{strings.NewReader(head("v1") + strings.Repeat("[", 100_000)), "v1", "Failure cannot read the review"},
		{strings.NewReader(huge), "v1", "Failure the review is over the limit"},
		{io.MultiReader(strings.NewReader(huge)), "v1", "Failure the review is over the limit"}, // of unknown length
	} {
		w := post(twoKinds(), c.body)
		var got apiextensionsv1.ConversionReview
		if err := json.Unmarshal(w.Body.Bytes(), &got); err != nil || w.Code != http.StatusOK {
			t.Fatalf("got %d %.200q", w.Code, w.Body)
		}
		result := got.Response.Result.Status + " " + got.Response.Result.Message
		if got.APIVersion != "apiextensions.k8s.io/"+c.version || got.Response.UID != "a-1" || !strings.HasPrefix(result, c.want) {
			t.Errorf("got %s, want %s with %q", w.Body, c.version, c.want)
		}
	}
}

func TestReview(t *testing.T) {
	c := gadgets.FromCRD()
	req := &apiextensionsv1.ConversionRequest{UID: "u", DesiredAPIVersion: "example.com/v2", Objects: []runtime.RawExtension{{Object: gadget("v1", `spec: {limit: "1"}`)}}}
	resp := c.Review(t.Context(), req)
	if resp.UID != "u" || resp.Result.Status != "Success" {
		t.Fatalf("got %+v", resp)
	}
	assertSame(t, "converted", gadget("v2", `spec: {resources: {cpu: "1"}}`), object(resp.ConvertedObjects[0].Raw))

	req.Objects = append(req.Objects, runtime.RawExtension{Raw: []byte("{")})
	for want, req := range map[string]*apiextensionsv1.ConversionRequest{"objects[1]": req, "no request": nil} {
		if resp := c.Review(t.Context(), req); resp.Result.Status != "Failure" || resp.ConvertedObjects != nil || !strings.Contains(resp.Result.Message, want) {
			t.Errorf("got %+v, want a failure with %q", resp, want)
		}
	}
}

// FuzzReview holds the handler to what Review answers, for any object.
func FuzzReview(f *testing.F) {
	f.Add(`{"size":1,"tier":"gold","timeout":"90s","endpoints":[{"port":1,"tls":true},null],"rules":[{"weight":1},{}],"zones":{"a":{"spot":true}},"config":{"a":[]}}`)
	f.Add(`{"resources":null,"tuning":[],"mode":"Auto","endpoints":{"port":1},"fresh":1}`)
	converters := []*conversion.Converter{gadgets.FromCRD(), must(conversion.FromScheme(gadgets.Scheme(), gadgets.Kind))}
	f.Fuzz(func(t *testing.T, spec string) {
		obj := `{"apiVersion":"example.com/v2","kind":"Gadget","spec":` + spec + `}`
		for _, c := range converters {
			w := post(must(conversion.Handler(c)), strings.NewReader(`{"request":{"desiredAPIVersion":"example.com/v1","objects":[`+obj+`]}}`))
			if w.Code != http.StatusOK || !json.Valid([]byte(spec)) {
				continue
			}
			var got apiextensionsv1.ConversionReview
			if err := json.Unmarshal(w.Body.Bytes(), &got); err != nil {
				t.Fatalf("the answer %s: %v", w.Body, err)
			}
			want := c.Review(t.Context(), &apiextensionsv1.ConversionRequest{DesiredAPIVersion: "example.com/v1", Objects: []runtime.RawExtension{{Raw: []byte(obj)}}})
			if len(want.ConvertedObjects) == 0 {
				want.ConvertedObjects = got.Response.ConvertedObjects[:0]
			}
			if diff := cmp.Diff(want, got.Response); diff != "" || strings.Contains(want.Result.Message, "runtime error") {
				t.Fatalf("Review gave %q (-Review +Handler):\n%s", want.Result.Message, diff)
			}
		}
	})
}
