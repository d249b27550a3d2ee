package replay_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/testing/verdicttest"
)

const (
	sized     = `properties: {size: {type: integer}}`
	sizedMore = `properties: {size: {type: integer}, fresh: {type: string}}`
	tiered    = `properties: {size: {type: integer}, tier: {type: string}}`
	network   = `properties: {size: {type: integer}, network: {type: object, properties: {dns: {type: boolean}, publish: {type: boolean}},
		x-kubernetes-validations: [{rule: self == oldSelf, message: Value is immutable}]}}`
)

func publish(obj *unstructured.Unstructured) { fill(true, "network", "publish")(obj) }

func withDefault(schema string) string {
	return strings.Replace(schema, "publish: {type: boolean}", "publish: {type: boolean, default: true}", 1)
}

func token() func(*unstructured.Unstructured) {
	var n atomic.Int64
	return func(obj *unstructured.Unstructured) { fill(fmt.Sprint("token-", min(n.Add(1), 2)), "fresh")(obj) }
}

func stamp() func(*unstructured.Unstructured) {
	var n atomic.Int64
	return func(obj *unstructured.Unstructured) {
		obj.SetAnnotations(map[string]string{"written": fmt.Sprint(n.Add(1))})
	}
}

func pools(more string) string {
	return `properties: {size: {type: integer}, pools: {type: object, additionalProperties: {type: object, properties: {size: {type: integer}, ` + more + `}}}}`
}

// dropGrace is a conversion that cannot keep a field of each pool in v1.
func dropGrace(obj *unstructured.Unstructured) {
	all, _, _ := unstructured.NestedMap(obj.Object, "spec", "pools")
	for name := range all {
		dropAt("v1", "pools", name, "grace")(obj)
	}
}

func same(*unstructured.Unstructured) {}

// upgrades returns the two releases of each case in testdata/upgrade, whose
// before.yaml holds the objects and says why the case exists.
func upgrades() map[string][2]*operator {
	old, next := version("v1", true, sized), version("v2", true, sized)
	served := func(version string) string { return strings.Replace(version, "storage: true", "storage: false", 1) }
	rich := version("v2", true, sizedMore)
	const onlyV1 = `apiVersions: [v1], operations: [CREATE, UPDATE]`
	return map[string][2]*operator{
		"unchanged":               {v1(network).mutate(always, publish), v1(network).mutate(always, publish)},
		"new-default-immutable":   {v1(network), v1(network).mutate(always, publish)},
		"new-default-mutable":     {v1(sizedMore), v1(sizedMore).mutate(always, fill("x", "fresh"))},
		"new-default-undeclared":  {v1(sized), v1(sized).mutate(always, fill("x", "fresh"))},
		"new-schema-default":      {v1(network), v1(withDefault(network))},
		"changed-schema-default":  {v1(`properties: {size: {type: integer, default: 1}}`), v1(`properties: {size: {type: integer, default: 2}}`)},
		"new-version-default":     {v1(sized), widgets(old, version("v2", false, `properties: {size: {type: integer}, fresh: {type: string, default: x}}`))},
		"create-only":             {v1(network).mutate(always, publish), v1(network).mutate(createOnly, publish)},
		"create-only-fixture":     {v1(network).mutate(always, publish).schemaOnly(), v1(network).mutate(createOnly, publish)},
		"last-applied":            {v1(network).mutate(always, publish), v1(network).mutate(createOnly, publish)},
		"generated-default":       {v1(sizedMore).mutate(always, fill("token-0", "fresh")), v1(sizedMore).mutate(always, token())},
		"tighter-webhook":         {v1(tiered), v1(tiered).deny(always, "legacy", "spec.tier: Unsupported value")},
		"tighter-schema":          {v1(tiered), v1(`properties: {size: {type: integer}, tier: {type: string, enum: [gold]}}`)},
		"rule-reads-absent-field": {v1(tiered), v1(tiered+`, x-kubernetes-validations: [{rule: "self.tier != ''"}]`).mutate(always, same).schemaOnly()},
		"status-refused":          {v1(sized), v1(sized).deny(`apiVersions: [v1], operations: [UPDATE], resources: [widgets/status]`, "Legacy", "status.phase is unknown")},
		"finalizer-put-back": {v1(sized), v1(sized).mutate(always, func(obj *unstructured.Unstructured) {
			if len(obj.GetFinalizers()) == 0 {
				obj.SetFinalizers([]string{"example.com/cleanup"})
			}
		})},
		"broken-all-along":    {v1(tiered).deny(always, "legacy", "no"), v1(tiered).deny(always, "legacy", "no")},
		"two-rules":           {v1(tiered), v1(tiered + `, x-kubernetes-validations: [{rule: "self.tier != ''"}, {rule: "self.size > 0"}]`)},
		"field-now-known":     {v1(sized), v1(sizedMore)},
		"no-longer-respelled": {v1(tiered).mutate(always, func(obj *unstructured.Unstructured) { obj.Object["spec"].(map[string]any)["tier"] = "Gold" }), v1(tiered)},
		"removed-field":       {v1(tiered), v1(sized)},
		"stripped-field":      {v1(tiered), v1(tiered).mutate(always, dropAt("v1", "tier"))},
		"stale-webhook-path":  {v1(sized), v1(sized).hook("Mutating", "gone", always, nil)},
		"half-upgraded":       {v1(sized), widgets(old, served(next)).convert(same)},
		"storage-moves":       {v1(sized).convert(same), widgets(served(old), next).convert(same)},
		"rollback-refused": {v1(sized).deny(always, "format", "unknown annotation"), v1(sized).mutate(always, func(obj *unstructured.Unstructured) {
			obj.SetAnnotations(map[string]string{"format": "2"})
		})},
		"old-webhook-new-field": {v1(sized).convert(same).mutate(onlyV1, fill(int64(1), "size")),
			widgets(served(old), rich).convert(dropAt("v1", "fresh")).mutate(onlyV1, fill(int64(1), "size"))},
		"lossy-conversion":       {widgets(served(version("v1", true, sizedMore)), rich).convert(same), widgets(served(old), rich).convert(dropAt("v1", "fresh"))},
		"conversion-unserved":    {widgets(old, served(next)).convert(same), widgets(old, served(next)).convert(nil)},
		"version-removed":        {widgets(served(old), next), widgets(next)},
		"version-unserved":       {widgets(served(old), next), widgets(unserved(served(old)), next)},
		"schema-only":            {v1(network).mutate(always, publish).schemaOnly(), widgets(version("v1", false, network), version("v2", true, network)).convert(nil).mutate(always, publish).schemaOnly()},
		"schema-only-fixture":    {v1(network).mutate(always, publish), v1(network).mutate(always, publish).schemaOnly()},
		"schema-only-unstorable": {widgets(served(old), next).convert(nil).schemaOnly(), widgets(served(old), next).convert(nil).schemaOnly()},
		"old-webhook-field-in-map": {v1(pools("")).convert(same).mutate(onlyV1, fill(int64(1), "size")),
			widgets(version("v1", false, pools("")), version("v2", true, pools("grace: {type: integer}"))).convert(dropGrace).mutate(onlyV1, fill(int64(1), "size"))},
		"three-removed-fields":      {v1(`properties: {a: {type: string}, b: {type: string}, c: {type: string}}`), v1(sized)},
		"policy-refuses":            {v1(sized), v1(sized).policy(onWidgets, small)},
		"policy-unbound":            {v1(sized), v1(sized).unbound(onWidgets, small)},
		"policy-parameter":          {v1(sized), v1(sized).policy(onWidgets, limited, byLimit)},
		"policy-refuses-rollback":   {v1(sized).numbered("1"), v1(sized).numbered("2").policy(onCRDs, noRollback)},
		"policy-refuses-crd":        {v1(sized).numbered("2").policy(onCRDs, noRollback), v1(sized).numbered("1")},
		"policy-asks-authorization": {v1(sized), v1(sized).policy(onWidgets, `validations: [{expression: "authorizer.serviceAccount('a', 'b').path('/').check('get').allowed()"}]`)},
		"mutating-policy":           {v1(sizedMore), v1(sizedMore).mutatingPolicy("fresh: 'x'")},
		"invalid-crd":               {v1(sized), v1(`properties: {size: {}}`)},
	}
}

func TestUpgradeReports(t *testing.T) {
	t.Parallel()
	golden.Run(t, "testdata/upgrade", func(c golden.Case) (any, error) {
		releases := upgrades()[c.Name]
		var objects []*unstructured.Unstructured
		for _, item := range object(string(c.Before)).Object["objects"].([]any) {
			data, err := (&unstructured.Unstructured{Object: item.(map[string]any)}).MarshalJSON()
			if err != nil {
				return nil, err
			}
			objects = append(objects, object(string(data)))
		}
		report, err := replay.Upgrade(t.Context(), releases[0].release("1"), releases[1].release("2"), objects...)
		if err != nil {
			return nil, err
		}
		// Later releases of k8s.io word the failure of a CEL rule differently.
		for _, findings := range [][]replay.Finding{report.Findings, report.Warnings} {
			for i := range findings {
				findings[i].Message = strings.Replace(findings[i].Message, "Invalid value: ", "", 1)
			}
		}
		verdicttest.NameRemedies(t, report)
		report.NotLookedAt = nil // It is the same for all.
		return report, nil
	})
}

// A stamp changes on every write under either release, so it is no loss.
func TestUpgradeIgnoresRenewedStamp(t *testing.T) {
	t.Parallel()
	r := v1(sized).mutate(always, stamp()).release("1")
	report, err := replay.Upgrade(t.Context(), r, r, object(`spec: {size: 1}`))
	must(t, err)
	if len(report.Findings)+len(report.Warnings) > 0 {
		t.Errorf("got findings %v and warnings %v, want none", report.Findings, report.Warnings)
	}
}

func TestUpgradeListsEveryAffectedObject(t *testing.T) {
	t.Parallel()
	var objects []*unstructured.Unstructured
	var want []string
	for i := range 6 {
		objects = append(objects, object(fmt.Sprintf(`{metadata: {name: w%d}, spec: {network: {}}}`, i)))
		want = append(want, fmt.Sprintf("Widget default/w%d", i))
	}
	given := objects[0].DeepCopy()
	var progress [][2]int
	options := replay.Options{Progress: func(done, total int) { progress = append(progress, [2]int{done, total}) }}
	report, err := options.Upgrade(t.Context(), v1(network).release("1"), v1(network).mutate(always, publish).release("2"), objects...)
	must(t, err)
	if len(report.Findings) != 1 {
		t.Fatalf("got %v, want one finding", report.Findings)
	}
	if diff := cmp.Diff(want, report.Affected[report.Findings[0]]); diff != "" {
		t.Errorf("affected objects (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff([][2]int{{0, 6}, {1, 6}, {2, 6}, {3, 6}, {4, 6}, {5, 6}, {6, 6}}, progress); diff != "" {
		t.Errorf("progress (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(given, objects[0]); diff != "" {
		t.Errorf("the object was changed:\n%s", diff)
	}
}

func TestUpgradeReportsRefusedCRDWithoutObjects(t *testing.T) {
	t.Parallel()
	moved := widgets(version("v1", false, sized), version("v2", true, sized))
	report, err := replay.Upgrade(t.Context(), moved.release("2"), v1(sized).release("1"))
	must(t, err)
	if len(report.Findings) != 1 || report.Findings[0].ID != "stored-version" || !strings.Contains(report.Findings[0].Message, "stored version v2") {
		t.Errorf("got %v, want one finding that names the stored version v2", report.Findings)
	}
}

func TestUpgradeWarnsOfDroppedCRD(t *testing.T) {
	t.Parallel()
	other := replay.Release{Manifests: []byte(strings.NewReplacer("widget", "gadget", "Widget", "Gadget").Replace(v1(sized).docs[0]))}
	report, err := replay.Upgrade(t.Context(), v1(sized).release("1"), other, object(`spec: {}`))
	must(t, err)
	if len(report.Findings) != 0 || len(report.Warnings) != 1 || report.Warnings[0].ID != "crd-dropped" {
		t.Errorf("got findings %v and warnings %v, want one crd-dropped warning", report.Findings, report.Warnings)
	}
}

func TestUpgradeCouldNotCheck(t *testing.T) {
	t.Parallel()
	good, widget := v1(sized).release("1"), object(`spec: {size: 1}`)
	manifests := func(text string) replay.Release { return replay.Release{Name: "2", Manifests: []byte(text)} }
	for _, tc := range []struct {
		name     string
		from, to replay.Release
		objects  []*unstructured.Unstructured
		want     string
	}{
		{"no object", good, good, nil, "no object"},
		{"nil object", good, good, []*unstructured.Unstructured{widget, nil}, "objects[1] is nil"},
		{"empty object", good, good, []*unstructured.Unstructured{{}}, "no CRD for kind"},
		{"unknown kind", good, good, []*unstructured.Unstructured{object(`kind: Gadget`)}, `no CRD for kind "Gadget"`},
		{"unknown version", good, good, []*unstructured.Unstructured{object(`apiVersion: example.com/v9`)}, "does not serve example.com/v9"},
		{"invalid object", good, good, []*unstructured.Unstructured{object(`spec: {size: big}`)}, "spec.size"},
		{"stored without a name", good, good, []*unstructured.Unstructured{object(`metadata: {uid: a, generateName: w}`)}, "metadata.name"},
		{"no CRD", good, manifests(""), []*unstructured.Unstructured{widget}, "release 2 has no CustomResourceDefinition"},
		{"broken YAML", good, manifests("a: [\n"), []*unstructured.Unstructured{widget}, "release 2"},
		{"invalid old CRD", v1(`properties: {size: {}}`).release("1"), good, []*unstructured.Unstructured{widget}, "properties[size].type"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			report, err := replay.Upgrade(t.Context(), tc.from, tc.to, tc.objects...)
			if report != nil || err == nil || !strings.Contains(err.Error(), tc.want) {
				t.Errorf("got %v and error %v, want an error with %q", report, err, tc.want)
			}
		})
	}
}

func TestUpgradeUnreachable(t *testing.T) {
	t.Parallel()
	down := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "connection refused", http.StatusBadGateway)
	})
	for name, to := range map[string]*operator{
		"admission that fails open": v1(sized).hook("Validating", "check", always, nil, "failurePolicy: Ignore"),
		"conversion":                widgets(version("v1", true, sized), version("v2", false, sized)).convert(nil),
	} {
		release := to.release("2")
		release.Webhooks = down
		_, err := replay.Upgrade(t.Context(), v1(sized).release("1"), release, object(`spec: {}`))
		if !errors.Is(err, replay.ErrUnreachable) || !strings.Contains(err.Error(), "connection refused") {
			t.Errorf("%s: got %v, want ErrUnreachable with the reason", name, err)
		}
	}
}

func TestUpgradeStopsWithItsContext(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	to := v1(sized).mutate(always, func(*unstructured.Unstructured) { cancel() })
	if _, err := replay.Upgrade(ctx, v1(sized).release("1"), to.release("2"), object(`spec: {}`)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

func BenchmarkUpgrade(b *testing.B) {
	from, to := v1(network).mutate(always, same).release("1"), v1(network).mutate(always, publish).release("2")
	for _, n := range []int{1, 100, 1000} {
		objects := make([]*unstructured.Unstructured, n)
		for i := range objects {
			objects[i] = object(fmt.Sprintf(`{metadata: {name: w%d}, spec: {network: {}}}`, i))
		}
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				_, err := replay.Upgrade(b.Context(), from, to, objects...)
				must(b, err)
			}
		})
	}
}
