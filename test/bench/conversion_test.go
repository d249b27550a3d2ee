package bench_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"
	hubs "sigs.k8s.io/controller-runtime/pkg/conversion"
	typed "sigs.k8s.io/controller-runtime/pkg/webhook/conversion"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/examples/widget"
	"github.com/kubeskew/skew/examples/widget/api/v1alpha1"
	v4 "github.com/kubeskew/skew/examples/widget/api/v4"
	"github.com/kubeskew/skew/examples/widget/config/crd"
)

// largeWidget returns a v4 Widget of 3 KB, with four scalars that v1alpha1 lacks.
func largeWidget(n int) *v4.Widget {
	w := &v4.Widget{Spec: v4.WidgetSpec{
		Replicas: ptr.To[int32](3), CPU: ptr.To(resource.MustParse("500m")), Config: "cache: on", Strategy: "Rolling",
		Network: &v4.Network{Host: "shop.example.com", TimeoutSeconds: 30},
	}}
	w.SetGroupVersionKind(widget.Kind)
	w.Name, w.Namespace, w.Labels, w.Status.Phase = fmt.Sprint("shop-", n), "default", map[string]string{"app": "shop"}, "Ready"
	for i := range 30 {
		w.Spec.Ports = append(w.Spec.Ports, v4.Port{Name: fmt.Sprint("service-port-", i), Port: int32(8000 + i), TLS: i == 0})
		w.Spec.Routes = append(w.Spec.Routes, v4.Route{Path: fmt.Sprint("/api/items/", i), Backend: fmt.Sprint("items-backend-", i)})
	}
	return w
}

// stashing is v1alpha1 made lossless by hand, in the manner of Cluster API: the
// whole hub goes into an annotation, and each new field has a line that restores it.
type stashing struct {
	v1alpha1.Widget `json:",inline"`
}

const stashKey = "example.com/conversion-data"

func (s *stashing) DeepCopyObject() runtime.Object {
	return &stashing{*s.Widget.DeepCopyObject().(*v1alpha1.Widget)}
}

func (s *stashing) ConvertFrom(hub hubs.Hub) error {
	if err := s.Widget.ConvertFrom(hub); err != nil {
		return err
	}
	fields := must(runtime.DefaultUnstructuredConverter.ToUnstructured(hub))
	delete(fields, "metadata")
	s.Annotations = maps.Clone(s.Annotations)
	metav1.SetMetaDataAnnotation(&s.ObjectMeta, stashKey, string(must(json.Marshal(fields))))
	return nil
}

func (s *stashing) ConvertTo(hub hubs.Hub) error {
	dst, saved := hub.(*v4.Widget), &v4.Widget{}
	must(0, s.Widget.ConvertTo(hub))
	must(0, json.Unmarshal([]byte(s.Annotations[stashKey]), saved))
	delete(dst.Annotations, stashKey)
	dst.Spec.Config, dst.Spec.Strategy = saved.Spec.Config, saved.Spec.Strategy
	dst.Spec.Network.TimeoutSeconds = saved.Spec.Network.TimeoutSeconds
	for i := range dst.Spec.Ports {
		dst.Spec.Ports[i].TLS = saved.Spec.Ports[i].TLS
	}
	return nil
}

func review(version string, objects []runtime.RawExtension) []byte {
	return must(json.Marshal(apiextensionsv1.ConversionReview{
		TypeMeta: metav1.TypeMeta{APIVersion: "apiextensions.k8s.io/v1", Kind: "ConversionReview"},
		Request:  &apiextensionsv1.ConversionRequest{UID: "uid", DesiredAPIVersion: "example.com/" + version, Objects: objects},
	}))
}

func post(h http.Handler, body []byte) []byte {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/convert", bytes.NewReader(body)))
	return w.Body.Bytes()
}

func converted(b *testing.B, answer []byte) []runtime.RawExtension {
	var got apiextensionsv1.ConversionReview
	if err := json.Unmarshal(answer, &got); err != nil || got.Response.Result.Status != metav1.StatusSuccess {
		b.Fatalf("%.500s", answer)
	}
	return got.Response.ConvertedObjects
}

func benchmarkConversion(b *testing.B, peer *runtime.Scheme, skew *conversion.Converter) {
	for _, n := range []int{1, 500} {
		objects := make([]runtime.RawExtension, n)
		for i := range objects {
			objects[i].Object = largeWidget(i)
		}
		for _, to := range []string{"v1alpha1", "v4"} {
			for i, h := range []http.Handler{typed.NewWebhookHandler(peer), must(conversion.Handler(skew))} {
				b.Run(fmt.Sprintf("to=%s/objects=%d/impl=%s", to, n, impls[i]), func(b *testing.B) {
					body := review("v1alpha1", objects)
					old := converted(b, post(h, body))
					if to == "v4" {
						body = review(to, old)
						converted(b, post(h, body))
					}
					b.ReportAllocs()
					for b.Loop() {
						post(h, body)
					}
					var meta metav1.PartialObjectMetadata
					must(0, json.Unmarshal(old[0].Raw, &meta))
					size := 0
					for key, value := range meta.Annotations {
						size += len(key) + len(value)
					}
					b.ReportMetric(float64(size), "annotation-bytes")
				})
			}
		}
	}
}

func widgetScheme() *runtime.Scheme {
	scheme := runtime.NewScheme()
	return must(scheme, widget.AddToScheme(scheme))
}

// The peer is controller-runtime's typed handler, which loses the four fields.
func BenchmarkFromCRD(b *testing.B) {
	benchmarkConversion(b, widgetScheme(), must(widget.ConverterFromCRD(crd.Widgets)))
}

// The peer is the same handler, over types that restore by hand.
func BenchmarkFromScheme(b *testing.B) {
	peer := runtime.NewScheme()
	peer.AddKnownTypeWithName(widget.Kind, &v4.Widget{})
	peer.AddKnownTypeWithName(widget.Kind.GroupKind().WithVersion("v1alpha1"), &stashing{})
	benchmarkConversion(b, peer, must(widget.ConverterFromScheme(widgetScheme(), crd.Widgets)))
}
