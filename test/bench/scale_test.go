package bench_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
	"sigs.k8s.io/jobset/api/jobset/v1alpha2"
	"sigs.k8s.io/jobset/pkg/webhooks"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/examples/widget"
	"github.com/kubeskew/skew/examples/widget/config/crd"
)

// These have no peer. They show that cost grows linearly, and is bounded past the limits.

// eachList runs f on 1,000 and 10,000 items, keyed or not, reordered or not.
func eachList(b *testing.B, f func(b *testing.B, n int, keyed bool, reorder func([]any))) {
	for _, keyed := range []bool{true, false} {
		for _, reordered := range []bool{false, true} {
			for _, n := range []int{1000, 10_000} {
				b.Run(fmt.Sprintf("keyed=%v/reordered=%v/items=%d", keyed, reordered, n), func(b *testing.B) {
					b.ReportAllocs()
					f(b, n, keyed, func(items []any) {
						if reordered {
							rand.New(rand.NewPCG(1, 1)).Shuffle(n, func(i, j int) { items[i], items[j] = items[j], items[i] })
						}
					})
				})
			}
		}
	}
}

// A replace that leaves one default out of every item.
func BenchmarkScaleRatchet(b *testing.B) {
	ratchet := must(defaulting.New(&v1alpha2.JobSet{}, must(webhooks.NewJobSetWebhook(nil)).Default))
	eachList(b, func(b *testing.B, n int, keyed bool, reorder func([]any)) {
		items := make([]any, n)
		spec := map[string]any{"replicatedJobs": items}
		for i := range items {
			items[i] = map[string]any{"name": fmt.Sprint("job-", i)}
			if !keyed {
				items[i] = map[string]any{"action": "FailJobSet", "targetReplicatedJobs": []any{fmt.Sprint("job-", i)}}
			}
		}
		if !keyed {
			spec = map[string]any{"failurePolicy": map[string]any{"rules": items}}
		}
		stored := must(ratchet.Apply(b.Context(), must(json.Marshal(map[string]any{"spec": spec})), nil)).Object
		reorder(items)
		obj := must(json.Marshal(map[string]any{"spec": spec}))
		for b.Loop() {
			if result := must(ratchet.Apply(b.Context(), obj, stored)); len(result.Defaulted) > 0 || len(result.Carried) < n {
				b.Fatalf("carried %d, defaulted %d", len(result.Carried), len(result.Defaulted))
			}
		}
	})
}

// There and back, with one kept leaf in every item.
func BenchmarkScaleConversion(b *testing.B) {
	c := must(widget.ConverterFromCRD(crd.Widgets))
	eachList(b, func(b *testing.B, n int, keyed bool, reorder func([]any)) {
		list, items := "ports", make([]any, n)
		for i := range items {
			items[i] = map[string]any{"name": fmt.Sprint("port-", i), "tls": true}
			if !keyed {
				list, items[i] = "routes", map[string]any{"path": fmt.Sprint("/", i), "backend": "web", "retries": int64(i%5 + 1)}
			}
		}
		obj := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{list: items}}}
		obj.SetGroupVersionKind(widget.Kind)
		for b.Loop() {
			old := must(c.Convert(b.Context(), obj, "v1alpha1"))
			reorder(old.Object["spec"].(map[string]any)[list].([]any))
			must(c.Convert(b.Context(), old, "v4"))
		}
	})
}

func BenchmarkLimits(b *testing.B) {
	var block bytes.Buffer
	w := must(flate.NewWriter(&block, flate.BestCompression))
	must(w.Write(make([]byte, 1<<20)))
	must(0, w.Flush())
	bomb := "1z:00000000:" + base64.RawStdEncoding.EncodeToString(bytes.Repeat(block.Bytes(), 1<<10))

	const start = `{"kind":"ConversionReview","apiVersion":"apiextensions.k8s.io/v1","request":{"uid":"1","desiredAPIVersion":"example.com/v4","objects":[`
	h := must(conversion.Handler(must(widget.ConverterFromCRD(crd.Widgets))))
	ratchet := must(defaulting.New(&v1alpha2.JobSet{}, must(webhooks.NewJobSetWebhook(nil)).Default))
	for _, c := range []struct {
		name, object, status string
	}{
		{"annotation-of-1GiB", `{"apiVersion":"example.com/v1alpha1","kind":"Widget","metadata":{"annotations":{"kept.kubeskew.github.io/packed":"` + bomb + `"}}}`, metav1.StatusSuccess},
		{"nesting-of-100000", strings.Repeat(`{"a":`, 100_000) + "1" + strings.Repeat("}", 100_000), metav1.StatusFailure},
		{"body-of-100MiB", `{"a":"` + strings.Repeat("x", 100<<20) + `"}`, metav1.StatusFailure},
	} {
		b.Run("input="+c.name+"/in=conversion", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				// A reader of unknown length, so that the body has to be read.
				body := io.MultiReader(strings.NewReader(start), strings.NewReader(c.object), strings.NewReader(`]}}`))
				w := httptest.NewRecorder()
				if h.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/convert", body)); !strings.Contains(w.Body.String(), `"status":"`+c.status+`"`) {
					b.Fatalf("%d %.200s", w.Code, w.Body)
				}
			}
		})
		b.Run("input="+c.name+"/in=ratchet", func(b *testing.B) {
			b.ReportAllocs()
			req := create([]byte(c.object))
			for b.Loop() {
				if ratchet.Handle(b.Context(), req).Allowed {
					b.Fatal("allowed")
				}
			}
		})
	}
}

func create(obj []byte) admission.Request {
	req := admission.Request{}
	req.Operation, req.Object.Raw = admissionv1.Create, obj
	return req
}
