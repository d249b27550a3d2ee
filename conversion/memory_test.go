package conversion_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	apiruntime "k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion/testdata/gadgets"
	"github.com/kubeskew/skew/internal/annotations/kept"
)

// The bound that docs/limits.md states.
const (
	bytesPerInputByte = 100
	bytesPerKeptByte  = 64
	fixedBytes        = 2 << 20
)

func allocated(f func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

// amplifying returns a v2 object whose entries repeat a long path: depth keys of
// keyBytes each, above leaves values. They are in a field that v1 lacks.
func amplifying(keyBytes, depth, leaves int, leaf string) string {
	members := make([]string, leaves)
	for i := range members {
		members[i] = fmt.Sprintf(`"%x":%s`, i, leaf)
	}
	nest := strings.Repeat(`{"`+strings.Repeat("k", keyBytes)+`":`, depth)
	return `{"apiVersion":"example.com/v2","kind":"Gadget","metadata":{"name":"g"},"spec":{"config":` +
		nest + "{" + strings.Join(members, ",") + "}" + strings.Repeat("}", depth) + "}}"
}

func review(objects ...string) *apiextensionsv1.ConversionRequest {
	req := &apiextensionsv1.ConversionRequest{DesiredAPIVersion: "example.com/v1"}
	for _, obj := range objects {
		req.Objects = append(req.Objects, apiruntime.RawExtension{Raw: []byte(obj)})
	}
	return req
}

func TestLongKeyAboveManyLeavesIsRefusedCheaply(t *testing.T) {
	c, obj := gadgets.FromCRD(), amplifying(48<<10, 1, 12_000, `"v"`)
	parsed := &unstructured.Unstructured{}
	must(0, parsed.UnmarshalJSON([]byte(obj)))
	create := admission.Request{}
	create.Operation, create.Object.Raw = admissionv1.Create, []byte(obj)
	for name, refuse := range map[string]func() string{
		"a conversion": func() string {
			_, err := c.Convert(t.Context(), parsed, "v1")
			return err.Error()
		},
		"the route": func() string { return c.RouteValidating(nil).Handle(t.Context(), create).Result.Message },
	} {
		var message string
		size := allocated(func() { message = refuse() })
		if size > 16<<20 || len(message) > 400 || !strings.Contains(message, `spec.config["kkk`) {
			t.Errorf("%s took %d MiB, and said %.500q", name, size>>20, message)
		}
	}
}

// Whatever its shape, an object costs at most a multiple of its size, and of its
// kept fields, which have a limit.
func FuzzMemory(f *testing.F) {
	for _, leaf := range []string{`0`, `{}`, `[{"a":1},{"a":2}]`} {
		for _, seed := range [][3]uint16{{48 << 10, 1, 12_000}, {600, 1, 12_000}, {1, 60, 20_000}, {1, 9000, 1}, {1, 1, 60_000}, {3000, 1, 2000}, {1, 1, 1}} {
			f.Add(seed[0], seed[1], seed[2], leaf)
		}
	}
	f.Add(uint16(1), uint16(1), uint16(1), "["+strings.Repeat("0,", 1<<20)+"0]")
	c := gadgets.FromCRD()
	f.Fuzz(func(t *testing.T, keyBytes, depth, leaves uint16, leaf string) {
		if int(keyBytes)*int(depth)+int(leaves)*len(leaf) > 3<<20 {
			t.Skip("larger than the API server takes")
		}
		obj := amplifying(int(keyBytes), int(depth), int(leaves), leaf)
		req := review(obj)
		pathBytes := int(min(depth, 64))*(int(keyBytes)+len(`"",`)) + 64
		keptBytes := min(kept.MaxUnpackedBytes, len(obj)+pathBytes*int(leaves)*(1+strings.Count(leaf, ":")))
		for _, version := range []string{"v1", "v2"} { // there, and back from what is compressed
			req.DesiredAPIVersion = "example.com/" + version
			input := len(req.Objects[0].Raw)
			size := allocated(func() { req.Objects = c.Review(t.Context(), req).ConvertedObjects })
			if bound := fixedBytes + bytesPerInputByte*input + bytesPerKeptByte*keptBytes; size > bound {
				t.Errorf("to %s, %d bytes of input took %d, over the bound of %d", version, input, size, bound)
			}
			if req.Objects == nil {
				break
			}
		}
	})
}

func TestAnswerIsBounded(t *testing.T) {
	c, large := gadgets.FromCRD(), gadget("v2", "")
	large.Object["spec"] = map[string]any{"blob": strings.Repeat("a", 7<<20)}
	small := string(must(via(t, c, large, "v1").MarshalJSON()))
	req := review(slices.Repeat([]string{small}, 100)...)
	req.DesiredAPIVersion = "example.com/v2"
	if got := c.Review(t.Context(), req).Result.Message; !strings.Contains(got, "take over 128 MiB") {
		t.Errorf("100 objects of %d bytes, each 7 MiB once converted: %q", len(small), got)
	}
}
