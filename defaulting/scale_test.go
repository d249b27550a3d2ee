package defaulting_test

import (
	"context"
	"encoding/json"
	"fmt"
	goruntime "runtime"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/ratchettest"
)

// checkLinear fails if four times the input takes much over four times the memory.
func checkLinear(t *testing.T, h admission.Handler, small int, requestOf func(size int) admission.Request) {
	t.Helper()
	allocated := func(req admission.Request) uint64 {
		var before, after goruntime.MemStats
		goruntime.ReadMemStats(&before)
		resp := h.Handle(t.Context(), req)
		goruntime.ReadMemStats(&after)
		if !resp.Allowed {
			t.Fatalf("refused: %.300s", resp.Result.Message)
		}
		return after.TotalAlloc - before.TotalAlloc
	}
	if a, b := allocated(requestOf(small)), allocated(requestOf(4*small)); b > 6*a {
		t.Errorf("%d takes %d bytes, and four times that takes %d", small, a, b)
	}
}

type Tree struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              branch `json:"spec"`
}

type branch struct {
	Size     int      `json:"size,omitempty"`
	Mode     string   `json:"mode,omitempty"`
	Next     *branch  `json:"next,omitempty"`
	Branches []branch `json:"branches,omitempty"`
}

func (*Tree) DeepCopyObject() runtime.Object { panic("the ratchet copies nothing") }

func (b *branch) setDefaults() {
	if b.Mode == "" {
		b.Mode = "new"
	}
	if b.Next != nil {
		b.Next.setDefaults()
	}
	for i := range b.Branches {
		b.Branches[i].setDefaults()
	}
}

func TestDepthCostsLinearMemory(t *testing.T) {
	r, err := defaulting.New(&Tree{}, func(_ context.Context, tree *Tree) error { tree.Spec.setDefaults(); return nil })
	if err != nil {
		t.Fatal(err)
	}
	for name, level := range map[string][2]string{"blocks": {`"next":{`, `}`}, "lists": {`"branches":[{`, `}]`}} {
		nested := func(depth int, fields string, size int) string {
			const metadata = `{"metadata":{"managedFields":[{"fieldsV1":{"f:spec":{"f:next":{},"f:branches":{}}}}]},"spec":{`
			return fmt.Sprint(metadata, strings.Repeat(fields+level[0], depth), `"size":`, size, strings.Repeat(level[1], depth), `}}`)
		}
		t.Run(name, func(t *testing.T) {
			checkLinear(t, r, 500, func(depth int) admission.Request { return request(admissionv1.Create, nested(depth, "", 1), "") })
			for _, stored := range []string{"", `"mode":"old",`} {
				checkLinear(t, r, 500, func(depth int) admission.Request {
					return request(admissionv1.Update, nested(depth, "", 2), nested(depth, stored, 1))
				})
			}
		})
	}
}

func TestInheritedErrorsCostLinearMemory(t *testing.T) {
	for rule, added := range map[string]string{"privileged": `,{"name":"good"}`, "image-on-list": ""} {
		h, err := defaulting.NewValidator(&Widget{}, ratchettest.Validator{Tightened: []string{rule}})
		if err != nil {
			t.Fatal(err)
		}
		checkLinear(t, h, 1000, func(items int) admission.Request {
			var list []json.RawMessage
			for i := range items {
				list = append(list, fmt.Appendf(nil, `{"name":"item%d","security":{"privileged":true}}`, i))
			}
			stored, _ := json.Marshal(list)
			grown := strings.TrimSuffix(string(stored), "]") + added + "]"
			return request(admissionv1.Update, `{"spec":{"size":1,"items":`+grown+`}}`, `{"spec":{"items":`+string(stored)+`}}`)
		})
	}
}
