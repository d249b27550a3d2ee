package conversion_test

import (
	"context"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
)

type row struct {
	Count int `json:"count,omitempty"`
}

// table has rows in v1. In v2 it has one summary of them all.
type table struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}

type tableV1 struct {
	table `json:",inline"`
	Rows  []row `json:"rows,omitempty"`
}

type summary struct {
	Total int `json:"total,omitempty"`
}

type tableV2 struct {
	table     `json:",inline"`
	Summaries []summary `json:"summaries,omitempty"`
}

func (*table) DeepCopyObject() runtime.Object { panic("nothing copies a table") }

// One row's count shows as the total, which makes it look renamed.
func TestFieldOfMergedItemsIsNoRename(t *testing.T) {
	s := runtime.NewScheme()
	s.AddKnownTypeWithName(gadgets.Kind.WithVersion("v1"), &tableV1{})
	s.AddKnownTypeWithName(gadgets.Kind.WithVersion("v2"), &tableV2{})
	c := must(conversion.FromScheme(s, gadgets.Kind, conversion.Hub("v2"), conversion.WithConvertFunc(func(_ context.Context, src, dst runtime.Object) error {
		if old, ok := src.(*tableV1); ok && len(old.Rows) > 0 {
			var sum summary
			for _, r := range old.Rows {
				sum.Total += r.Count
			}
			dst.(*tableV2).Summaries = []summary{sum}
		}
		return nil
	})))
	obj := gadget("v1", `rows: [{count: 1}, {count: 2}]`)
	assertSame(t, "there and back", obj, via(t, c, obj, "v2", "v1"))

	h := c.RouteValidating(admission.HandlerFunc(func(context.Context, admission.Request) admission.Response {
		return admission.Denied("summaries[0].total is too large")
	}))
	_, err := admit(t, h, request(t, c, "v1", obj, nil))
	if err == nil || strings.Contains(err.Error(), "count") {
		t.Errorf("the error is %v, want one that blames no row's count", err)
	}
}
