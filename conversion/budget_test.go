package conversion_test

import (
	"bytes"
	"cmp"
	"compress/flate"
	"context"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/annotations/kept"
)

// compressed returns the annotation value for a payload.
func compressed(payload string) string {
	var buf bytes.Buffer
	w := must(flate.NewWriter(&buf, flate.DefaultCompression))
	must(w.Write([]byte(payload)))
	must(0, w.Close())
	return fmt.Sprintf("1z:%08x:%s", crc32.ChecksumIEEE([]byte(payload)), base64.RawStdEncoding.EncodeToString(buf.Bytes()))
}

func listOf(n int, item string) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }

// numbered joins n items, in which %x is their number.
func numbered(n int, item string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = fmt.Sprintf(item, i)
	}
	return strings.Join(items, ",")
}

func rawGadget(version, metadata, spec string) string {
	return `{"apiVersion":"example.com/` + version + `","kind":"Gadget","metadata":{` + metadata + `"name":"g"},"spec":` + spec + `}`
}

func annotationOf(payload string) string {
	return `"annotations":{"` + kept.Prefix + `a":"` + compressed(payload) + `"},`
}

// keeping returns a v1 object with an entry for a field of v2's spec.
func keeping(field, value string) string {
	return rawGadget("v1", annotationOf(`{"from":"v2","path":["spec","`+field+`"],"value":`+value+`}`), "{}")
}

// costly makes objects whose cost grows with n.
var costly = map[string]func(n int) string{
	"kept lists":   func(n int) string { return keeping("config", `{"a":`+listOf(n, "[0]")+`}`) },
	"kept numbers": func(n int) string { return keeping("config", `{"a":`+listOf(n, "0")+`}`) },
	"kept objects": func(n int) string { return keeping("config", `{"a":`+listOf(n, `{"a":0}`)+`}`) },
	"kept strings": func(n int) string { return keeping("hosts", listOf(n, `""`)) },
	"kept structs": func(n int) string { return keeping("rules", listOf(n, `{}`)) },
	"kept text":    func(n int) string { return keeping("blob", `"`+strings.Repeat("aaaa", n)+`"`) },
	"kept escapes": func(n int) string { return keeping("blob", `"`+strings.Repeat("<<<<", n)+`"`) },
	"kept leaves":  func(n int) string { return keeping("config", "{"+numbered(min(n, 50_000), `"%x":0`)+"}") },
	"kept long paths": func(n int) string {
		return keeping("config", `{"`+strings.Repeat("k", min(n, 20_000))+`":{`+numbered(400, `"%x":0`)+"}}")
	},
	"packed entries": func(n int) string {
		return rawGadget("v1", annotationOf("["+numbered(min(n, 50_000), `{"from":"v2","path":["spec","config","%x"],"value":0,"loose":1}`)+"]"), "{}")
	},
	"one entry many times": func(n int) string {
		return rawGadget("v1", annotationOf(listOf(n/16+1, `{"from":"v2","path":["spec","rules",0],"value":{},"at":0}`)), `{"rules":[{}]}`)
	},
	"many annotations": func(n int) string {
		return rawGadget("v1", `"annotations":{`+numbered(min(n, 5000), `"`+kept.Prefix+`%x":"`+compressed("{}")+`"`)+"},", "{}")
	},
	"items beside an entry": func(n int) string {
		return strings.Replace(keeping("tier", `"gold"`), `"spec":{}`, `"spec":{"rules":`+listOf(n, "{}")+"}", 1)
	},
	"leaves to keep":     func(n int) string { return amplifying(1, 1, min(n, 50_000), "0") },
	"long paths to keep": func(n int) string { return amplifying(min(n/8+1, 50_000), 1, 8000, "0") },
	"deep paths to keep": func(n int) string { return amplifying(1, 60, min(n, 50_000), "0") },
}

// Each kind of object is sent at ever smaller sizes until it is admitted, so that it
// comes close to each limit from below.
func TestSmallRequestsTakeLittleMemory(t *testing.T) {
	const limit = 64 << 20
	for converter, c := range map[string]*conversion.Converter{
		"FromCRD":    gadgets.FromCRD(),
		"FromScheme": must(conversion.FromScheme(gadgets.Scheme(), gadgets.Kind, conversion.WithCRD(gadgets.CRD()))),
	} {
		server, paths := controllerRuntime()
		server.Register("/convert", must(conversion.Handler(c)))
		must(0, defaulting.Register(server, gadgets.Scheme(), &gadgets.Gadget{}, func(_ context.Context, g *gadgets.Gadget) error {
			g.Spec.Size = 1
			return nil
		}, admitsAll{}))
		for name, build := range costly {
			most := map[string]int{}
			for n, admitted := 2<<20, false; n > 2000 && !admitted; n = n * 2 / 3 {
				if obj := build(n); len(obj) <= 100<<10 {
					admitted = measure(paths, obj, most)
				}
			}
			t.Logf("%s, %s: at most %d MiB to convert, %d to mutate and %d to validate", converter, name, most["/convert"]>>20, most[mutatePath]>>20, most[validatePath]>>20)
			for path, size := range most {
				if size > limit {
					t.Errorf("%s, %s: %s took %d MiB", converter, name, path, size>>20)
				}
			}
		}
	}
}

// measure sends an object to each webhook, as a create and as an update, and raises the
// most that each has allocated. It reports whether all took it.
func measure(paths http.Handler, obj string, most map[string]int) (admitted bool) {
	admitted = true
	try := func(path string, review any, success string) {
		var w *httptest.ResponseRecorder
		most[path] = max(most[path], allocated(func() { w = send(paths, path, review) }))
		admitted = admitted && bytes.Contains(w.Body.Bytes(), []byte(success))
	}
	raw, version := runtime.RawExtension{Raw: []byte(obj)}, obj[len(`{"apiVersion":"example.com/`):][:2]
	try("/convert", apiextensionsv1.ConversionReview{Request: &apiextensionsv1.ConversionRequest{
		DesiredAPIVersion: "example.com/" + map[string]string{"v1": "v2", "v2": "v1"}[version], Objects: []runtime.RawExtension{raw},
	}}, `"Success"`)
	for _, path := range []string{mutatePath, validatePath} {
		for _, req := range []admissionv1.AdmissionRequest{
			{Operation: admissionv1.Create, Object: raw},
			{Operation: admissionv1.Update, Object: raw, OldObject: runtime.RawExtension{Raw: []byte(rawGadget(version, "", "{}"))}},
		} {
			review := admissionv1.AdmissionReview{Request: &req}
			review.APIVersion, review.Kind = "admission.k8s.io/v1", "AdmissionReview"
			try(path, review, `"allowed":true`)
		}
	}
	return admitted
}

func TestHeavyEntriesAreRefused(t *testing.T) {
	c, heavy := gadgets.FromCRD(), &unstructured.Unstructured{}
	must(0, heavy.UnmarshalJSON([]byte(costly["kept lists"](2_000_000))))
	for _, h := range []admission.Handler{c.RouteMutating(nil), c.RouteValidating(nil)} {
		for _, stored := range []*unstructured.Unstructured{nil, gadget("v1", "")} {
			_, err := admit(t, h, request(t, c, "v1", heavy, stored))
			assertError(t, err, "hold too many values")
		}
	}
	heavy.SetUID("an update has one")
	if _, failure := reviewed(t, c, heavy, "v2"); !strings.Contains(failure, "hold too many values") {
		t.Errorf("the review failed with %q", failure)
	}

	// A v1 client could read this one, and not write it back.
	direct := &unstructured.Unstructured{}
	must(0, direct.UnmarshalJSON([]byte(rawGadget("v2", "", `{"config":{"a":`+listOf(500_000, "0")+`}}`))))
	_, err := admit(t, c.RouteValidating(nil), request(t, c, "v2", direct, nil))
	assertError(t, err, "hold too many values")
}

func TestHeavyEntriesInStorageStillOpen(t *testing.T) {
	crd := gadgets.CRD()
	crd.Spec.Versions[0].Storage, crd.Spec.Versions[1].Storage = true, false
	c, stored := must(conversion.FromCRD(crd, append(gadgets.Moves(), conversion.Hub("v2"))...)), &unstructured.Unstructured{}
	must(0, stored.UnmarshalJSON([]byte(costly["kept numbers"](500_000))))
	stored.SetUID("u")
	read, failure := reviewed(t, c, stored, "v2")
	if items, _, _ := unstructured.NestedSlice(cmp.Or(read, stored).Object, "spec", "config", "a"); len(items) != 500_000 {
		t.Fatalf("read %d items: %s", len(items), failure)
	}
	edited := stored.DeepCopy()
	edited.Object["spec"] = map[string]any{"size": int64(2)}
	for _, h := range []admission.Handler{c.RouteMutating(nil), c.RouteValidating(nil)} {
		if _, err := admit(t, h, request(t, c, "v1", edited, stored)); err != nil {
			t.Error(err)
		}
	}
}

func TestLargeBackupIsRestored(t *testing.T) {
	c := gadgets.FromCRD()
	for _, obj := range []*unstructured.Unstructured{manyItems(4000), gadget("v2", `spec: {blob: `+strings.Repeat("a", 1<<20)+`}`)} {
		for _, h := range []admission.Handler{c.RouteMutating(nil), c.RouteValidating(nil)} {
			restored, err := mutated(t, c, h, "v1", via(t, c, obj, "v1"), nil)
			if err != nil {
				t.Fatal(err)
			}
			assertSame(t, "restored", obj, via(t, c, restored, "v2"))
		}
	}
}
