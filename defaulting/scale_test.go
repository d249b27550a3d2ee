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
	"github.com/kubeskew/skew/internal/testing/ratchettest"
)

// checkLinear fails if four times the input takes much over four times the memory.
func checkLinear(t *testing.T, h admission.Handler, small int, requestOf func(size int) admission.Request) {
	t.Helper()
	cost := func(req admission.Request) uint64 {
		resp, bytes := allocated(t, h, req)
		if !resp.Allowed {
			t.Fatalf("refused: %.300s", resp.Result.Message)
		}
		return bytes
	}
	if a, b := cost(requestOf(small)), cost(requestOf(4*small)); b > 6*a {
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

// Each request has as many named items as 100 KB can hold, and each item lacks defaults.
func TestSmallRequestsAllocateLittle(t *testing.T) {
	widget := func(size, items int, more string) string {
		list := make([]string, items)
		for i := range list {
			list[i] = fmt.Sprintf(`{"name":"%d"%s}`, i, more)
		}
		return fmt.Sprintf(`{"metadata":{"managedFields":[{"fieldsV1":{"f:spec":{"f:items":{}}}}]},"spec":{"size":%d,"items":[%s]}}`, size, strings.Join(list, ","))
	}
	rules := ratchettest.Validator{Rules: []string{"needs-default", "gold"}, Tightened: []string{"privileged"}}
	for _, steps := range [][]string{{"pull", "item-port", "security", "tier", "rollout", "network"}, {"pull", "tier", "rollout", "stamps-user"}} {
		ratchet := newRatchet(t, defaults(steps...))
		validator, _ := defaulting.NewValidator(&Widget{}, rules, defaulting.WithDefaults(ratchet))
		for what, req := range map[string]admission.Request{
			"a create":     request(admissionv1.Create, widget(1, 6200, ""), ``),
			"new items":    request(admissionv1.Update, widget(2, 6200, ""), widget(1, 0, "")),
			"an edit":      request(admissionv1.Update, widget(2, 3100, ""), widget(1, 3100, "")),
			"a replace":    request(admissionv1.Update, widget(2, 2300, ""), widget(1, 2300, `,"pull":"a"`)),
			"edited items": request(admissionv1.Update, widget(2, 2400, `,"port":1`), widget(1, 2400, "")),
		} {
			for _, h := range []admission.Handler{ratchet, validator} {
				if _, bytes := allocated(t, h, req); bytes > 64<<20 {
					t.Errorf("%T, with %s, allocates %d MiB for %s", h, steps, bytes>>20, what)
				}
			}
		}
	}
}

func allocated(t *testing.T, h admission.Handler, req admission.Request) (admission.Response, uint64) {
	var before, after goruntime.MemStats
	goruntime.ReadMemStats(&before)
	resp := h.Handle(t.Context(), req)
	goruntime.ReadMemStats(&after)
	return resp, after.TotalAlloc - before.TotalAlloc
}
