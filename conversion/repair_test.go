package conversion_test

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/internal/jsontree"
)

// picky returns a converter whose hub wants an integer for v1's legacy, and for
// the action of each rule.
func picky() *conversion.Converter {
	itoa := func(n int) (string, error) { return strconv.Itoa(n), nil }
	return must(conversion.FromCRD(gadgets.CRD(),
		conversion.MoveFunc("v1", "spec.legacy", "spec.tuning.burst", strconv.Atoi, itoa),
		conversion.MoveFunc("v1", "spec.rules[*].action", "spec.rules[*].weight", strconv.Atoi, itoa)))
}

// Each case is a write to a stored object that has no form in the hub, and shows
// the specs that the handler is given.
func TestRepair(t *testing.T) {
	c := picky()
	for _, route := range []func(admission.Handler) admission.Handler{c.RouteMutating, c.RouteValidating} {
		golden.Run(t, "testdata/repair", func(in golden.Case) (any, error) {
			seen := map[string]*jsontree.Value{}
			_, err := admit(t, route(admission.HandlerFunc(func(_ context.Context, req admission.Request) admission.Response {
				seen["new"], seen["old"] = must(jsontree.Parse(req.Object.Raw)).Get("spec"), must(jsontree.Parse(req.OldObject.Raw)).Get("spec")
				return admission.Allowed("")
			})), request(t, c, "v1", object(in.Before), object(in.Stored)))
			if err != nil {
				return map[string]bool{"refusalNamesTheField": strings.Contains(err.Error(), "spec.legacy")}, nil
			}
			return seen, nil
		})
	}
}

func TestRepairOfManyItems(t *testing.T) {
	c := picky()
	rules := func(n int, action string) *unstructured.Unstructured {
		return gadget("v1", `spec: {rules: [`+strings.Repeat(`{match: m, action: "`+action+`"},`, n)+`]}`)
	}
	if _, err := admit(t, c.RouteValidating(nil), request(t, c, "v1", rules(100, "3"), rules(100, "big"))); err != nil {
		t.Error(err)
	}
	// The old object would otherwise keep some of the request's values, and a check
	// for immutability would miss them.
	_, err := admit(t, c.RouteValidating(nil), request(t, c, "v1", rules(5000, "3"), rules(5000, "big")))
	assertError(t, err, "changes too much to check")
}

func TestSkippedRouteStillGuardsKeptFields(t *testing.T) {
	c := picky()
	unconvertible := func(tier string) *unstructured.Unstructured {
		obj := via(t, c, gadget("v2", `spec: {tier: `+tier+`}`), "v1")
		obj.Object["spec"] = map[string]any{"legacy": "big"}
		return obj
	}
	stored := unconvertible("silver")
	for _, obj := range []*unstructured.Unstructured{gadget("v1", `spec: {legacy: big}`), unconvertible("gold")} {
		assertSame(t, "after the route", stored, must(admit(t, c.RouteMutating(nil), request(t, c, "v1", obj, stored))))
		_, err := admit(t, c.RouteValidating(nil), request(t, c, "v1", obj, stored))
		assertError(t, err, "spec.legacy")
	}
}

func TestUnconvertibleObjectAndAHandlerThatGuards(t *testing.T) {
	c := picky()
	denyAll := admission.HandlerFunc(func(context.Context, admission.Request) admission.Response { return admission.Denied("no") })
	with := func(metadata string) *unstructured.Unstructured {
		return object([]byte(`{apiVersion: example.com/v1, kind: Gadget, spec: {legacy: big}, metadata: {name: g, ` + metadata + `}}`))
	}
	const deleted = `deletionTimestamp: "2026-01-01T00:00:00Z", `
	live, terminating := with(`finalizers: [a, b]`), with(deleted+`finalizers: [a, b]`)
	for _, tc := range []struct {
		why         string
		obj, stored *unstructured.Unstructured
		passes      bool
	}{
		{why: "a delete", stored: live},
		{why: "a label edit", obj: with(`finalizers: [a, b], labels: {a: b}`), stored: live},
		{why: "nothing changes", obj: live, stored: live},
		{why: "a finalizer is removed", obj: with(`finalizers: [b]`), stored: live},
		{why: "the same, after a delete", obj: with(deleted + `finalizers: [b], labels: {}`), stored: terminating, passes: true},
		{why: "a label comes with that", obj: with(deleted + `labels: {a: b}`), stored: terminating},
		{why: "another finalizer comes with that", obj: with(deleted + `finalizers: [c]`), stored: terminating},
	} {
		req := request(t, c, "v1", tc.obj, tc.stored)
		for _, route := range []func(admission.Handler) admission.Handler{c.RouteMutating, c.RouteValidating} {
			if resp := route(nil).Handle(t.Context(), req); !resp.Allowed || len(resp.Warnings) != 1 {
				t.Errorf("%s, with no handler: got %+v, want it allowed with a warning", tc.why, resp)
			}
			resp := route(denyAll).Handle(t.Context(), req)
			if resp.Allowed != tc.passes || !tc.passes && !strings.Contains(resp.Result.Message, "spec.legacy") {
				t.Errorf("%s: got %+v", tc.why, resp)
			}
		}
	}
}
