package widget_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/google/go-cmp/cmp"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/examples/internal/release"
	"github.com/kubeskew/skew/examples/widget"
	"github.com/kubeskew/skew/examples/widget/config/crd"
	"github.com/kubeskew/skew/examples/widget/widgettest"
	"github.com/kubeskew/skew/golden"
)

func ExampleConverterFromCRD() {
	converter, err := widget.ConverterFromCRD(crd.Widgets)
	if err != nil {
		log.Fatal(err)
	}
	obj := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "example.com/v4",
		"kind":       "Widget",
		"spec":       map[string]any{"replicas": int64(2), "config": "cache: on"},
	}}
	for _, version := range []string{"v1alpha1", "v4"} {
		if obj, err = converter.Convert(context.Background(), obj, version); err != nil {
			log.Fatal(err)
		}
		fmt.Println(version, obj.Object["spec"], "annotations:", len(obj.GetAnnotations()))
	}
	// Output:
	// v1alpha1 map[size:2] annotations: 1
	// v4 map[config:cache: on replicas:2] annotations: 0
}

func routed(t *testing.T, c widgettest.Constructor) http.Handler {
	t.Helper()
	r, err := widgettest.Routed(widgettest.Options{Constructor: c})
	if err != nil {
		t.Fatal(err)
	}
	return r.Webhooks
}

// convert posts obj to /convert, as the API server does.
func convert(t *testing.T, webhooks http.Handler, obj map[string]any, apiVersion string) map[string]any {
	t.Helper()
	review := apiextensionsv1.ConversionReview{
		TypeMeta: metav1.TypeMeta{APIVersion: "apiextensions.k8s.io/v1", Kind: "ConversionReview"},
		Request: &apiextensionsv1.ConversionRequest{
			UID:               "1",
			DesiredAPIVersion: apiVersion,
			Objects:           []runtime.RawExtension{{Object: &unstructured.Unstructured{Object: obj}}},
		},
	}
	body, err := json.Marshal(review)
	if err != nil {
		t.Fatal(err)
	}
	req := httptest.NewRequest(http.MethodPost, "/convert", bytes.NewReader(body))
	req.Header.Set("Content-Type", "application/json")
	rec := httptest.NewRecorder()
	webhooks.ServeHTTP(rec, req)
	if err := json.Unmarshal(rec.Body.Bytes(), &review); err != nil || review.Response == nil || len(review.Response.ConvertedObjects) != 1 {
		t.Fatalf("/convert answered %d %s", rec.Code, rec.Body)
	}
	var out map[string]any
	if err := json.Unmarshal(review.Response.ConvertedObjects[0].Raw, &out); err != nil {
		t.Fatal(err)
	}
	return out
}

// The builder's own /convert would lose fields, so this also pins the order of the set-up.
func TestRoundTrip(t *testing.T) {
	var sample, wantOld map[string]any
	if err := yaml.Unmarshal([]byte(widgettest.Sample+"  replicas: 2\n  strategy: Recreate\nstatus: {phase: Running, readyReplicas: 1}"), &sample); err != nil {
		t.Fatal(err)
	}
	if err := yaml.Unmarshal([]byte(`
apiVersion: example.com/v1alpha1
kind: Widget
metadata: {name: shop, namespace: default}
spec:
  size: 2
  cpu: "0.5"
  network: {host: shop.example.com}
  ports: [{name: https, port: 443}, {name: http, port: 80}]
  routes: [{path: /cart, backend: cart}, {path: /, backend: pages}]
status: {phase: Running}`), &wantOld); err != nil {
		t.Fatal(err)
	}

	for _, c := range []widgettest.Constructor{widgettest.FromCRD, widgettest.FromScheme, widgettest.FromSchemeWithoutCRD} {
		t.Run(string(c), func(t *testing.T) {
			webhooks := routed(t, c)
			old := convert(t, webhooks, sample, "example.com/v1alpha1")
			if diff := cmp.Diff(sample, convert(t, webhooks, old, "example.com/v4")); diff != "" {
				t.Errorf("there and back (-want +got):\n%s", diff)
			}
			unstructured.RemoveNestedField(old, "metadata", "annotations")
			if diff := cmp.Diff(wantOld, old); diff != "" {
				t.Errorf("at v1alpha1 (-want +got):\n%s", diff)
			}
		})
	}
}

func TestDefaults(t *testing.T) {
	golden.Run(t, "testdata/defaults", golden.Admission(release.Handler(routed(t, widgettest.FromCRD), "/mutate-example-com-v4-widget")))
}

func TestValidation(t *testing.T) {
	golden.Run(t, "testdata/validation", golden.Admission(release.Handler(routed(t, widgettest.FromCRD), "/validate-example-com-v4-widget")))
}
