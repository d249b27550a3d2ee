package replay_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubeskew/skew/golden/audit"
	"github.com/kubeskew/skew/golden/replay"
)

// These tests give one input to the replay and to the audit.

func TestBothChecksRefuseTheSameReleases(t *testing.T) {
	t.Parallel()
	hooked := string(v1(sized).deny(always, "x", "no").policy(onWidgets, small).release("").Manifests)
	twice := func(a, b string) string { return hooked + "---\n" + strings.Replace(hooked, a, b, 1) }
	for want, manifests := range map[string]string{
		"use ValidatingWebhookConfiguration":               strings.Replace(hooked, "WebhookConfiguration", "Webhookconfiguration", 1),
		"use ValidatingAdmissionPolicyBinding":             strings.Replace(hooked, "PolicyBinding", "PolicyBindings", 1),
		"use admissionregistration.k8s.io/v1":              strings.Replace(hooked, "admissionregistration.k8s.io", "admission.k8s.io", 1),
		"use CustomResourceDefinition":                     strings.Replace(hooked, "Definition", "definition", 1),
		"the CRD widgets.example.com differs":              twice("size", "count"),
		"the ValidatingWebhookConfiguration check differs": twice("CREATE, UPDATE", "UPDATE"),
		"the ValidatingAdmissionPolicy guard differs":      twice("< 5", "< 6"),
	} {
		_, auditErr := audit.Upgrade([]byte(hooked), []byte(manifests))
		_, replayErr := replay.Upgrade(t.Context(), replay.Release{Manifests: []byte(hooked)}, replay.Release{Manifests: []byte(manifests)}, object(`spec: {size: 1}`))
		if auditErr == nil || replayErr == nil || auditErr.Error() != replayErr.Error() || !strings.Contains(auditErr.Error(), want) {
			t.Errorf("the audit says %v\nthe replay says %v\nwant both to say %q", auditErr, replayErr, want)
		}
	}
}

func TestBothChecksFindAFieldThatAStaleWebhookDropsInAMap(t *testing.T) {
	t.Parallel()
	releases := upgrades()["old-webhook-field-in-map"]
	audited, err := audit.Manifests(releases[1].release("2").Manifests)
	must(t, err)
	if !slices.ContainsFunc(audited.Findings, func(f audit.Finding) bool { return f.ID == audit.IDWebhookDetour && f.Path == "spec.pools[*].grace" }) {
		t.Errorf("the audit finds %v", audited.Findings)
	}
	for _, spec := range []string{`spec: {pools: {a: {size: 1}}}`, `spec: {}`} {
		report, err := replay.Upgrade(t.Context(), releases[0].release("1"), releases[1].release("2"), object(spec))
		must(t, err)
		if len(report.Findings) != 1 || report.Findings[0].ID != replay.IDLost || !strings.HasSuffix(report.Findings[0].Path, ".grace") {
			t.Errorf("with %s, the replay finds %v", spec, report.Findings)
		}
	}
}

func TestRemovedFieldsGiveOneReport(t *testing.T) {
	t.Parallel()
	releases := upgrades()["three-removed-fields"]
	var first *replay.Report
	for range 20 {
		report, err := replay.Upgrade(t.Context(), releases[0].release("1"), releases[1].release("2"), object(`spec: {a: x, b: x, c: x}`))
		must(t, err)
		if first == nil {
			first = report
		}
		if diff := cmp.Diff(first, report); diff != "" || len(report.Findings) != 3 {
			t.Fatalf("%d findings, want 3; two runs differ:\n%s", len(report.Findings), diff)
		}
	}
}

func TestBothReportsPrintAlike(t *testing.T) {
	t.Parallel()
	r := v1(sized).release("1")
	audited, err := audit.Upgrade(r.Manifests, r.Manifests)
	must(t, err)
	replayed, err := replay.Upgrade(t.Context(), r, r, object(`spec: {}`))
	must(t, err)
	for _, report := range []any{audited, replayed} {
		if data, _ := json.Marshal(report); !strings.HasPrefix(string(data), `{"findings":[],"warnings":[]`) || strings.Contains(string(data), "null") {
			t.Errorf("a clean report is %s, want empty lists", data)
		}
	}
	for _, line := range []string{audit.Finding{Message: "a\nb\x1b"}.String(), replay.Finding{Message: "a\nb\x1b"}.String()} {
		if !strings.Contains(line, `a\nb\x1b`) {
			t.Errorf("got %q, want the control characters escaped", line)
		}
	}
}

func TestBlockScalarEndsAsKubectlReadsIt(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "release.yaml")
	must(t, os.WriteFile(path, []byte(v1(sizedMore).docs[0]+"---\napiVersion: example.com/v1\nkind: Widget\nspec:\n  fresh: |\n    a"), 0o600))
	_, objects, err := replay.Load(path)
	must(t, err)
	if diff := cmp.Diff(map[string]any{"fresh": "a\n"}, objects[0].Object["spec"]); diff != "" {
		t.Errorf("spec (-want +got):\n%s", diff)
	}
}
