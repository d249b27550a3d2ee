package audit_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/golden/audit"
	"github.com/kubeskew/skew/internal/testing/verdicttest"
)

// A case is named after the one check that it is about. Those that end in
// ".quiet" report nothing at all.
func TestChecks(t *testing.T) {
	golden.Run(t, "testdata/checks", func(c golden.Case) (any, error) {
		var in struct{ From, To []json.RawMessage }
		if err := json.Unmarshal(c.Before, &in); err != nil {
			return nil, err
		}
		report, err := auditDocuments(in.From, in.To)
		if err != nil {
			return nil, err
		}
		id, variant, _ := strings.Cut(c.Name, ".")
		all := slices.Concat(report.Findings, report.Warnings)
		fires := slices.ContainsFunc(all, func(f audit.Finding) bool { return f.ID == id })
		if quiet := variant == "quiet"; quiet && len(all) > 0 || !quiet && !fires {
			t.Errorf("%s does not live up to its name: %v", c.Name, all)
		}
		if _, err := os.Stat(filepath.Join(c.Dir, "..", id+".quiet")); err != nil {
			t.Errorf("%s has no quiet case: %v", id, err)
		}

		slices.Reverse(in.From)
		slices.Reverse(in.To)
		again, err := auditDocuments(in.From, slices.Concat(in.To, in.To))
		if diff := cmp.Diff(report, again); diff != "" {
			t.Errorf("%s: reversing and repeating the documents changed the report:\n%s", c.Name, diff)
		}
		verdicttest.NameRemedies(t, report)
		report.NotLookedAt = nil // It is the same for all.
		return report, err
	})
}

func auditDocuments(from, to []json.RawMessage) (*audit.Report, error) {
	join := func(docs []json.RawMessage) (manifests []byte) {
		for _, doc := range docs {
			manifests = append(manifests, doc...)
		}
		return manifests
	}
	if from == nil {
		return audit.Manifests(join(to))
	}
	return audit.Upgrade(join(from), join(to))
}

func TestErrors(t *testing.T) {
	const hooks = "\n---\napiVersion: admissionregistration.k8s.io/v1\nkind: MutatingWebhookConfiguration\n"
	with := func(text string) []byte { return append(widgets(), text...) }
	for name, tc := range map[string]struct {
		manifests []byte
		want      string
	}{
		"nothing":          {nil, "the release has no CustomResourceDefinition"},
		"other kinds":      {[]byte("apiVersion: v1\nkind: Service"), "has no CustomResourceDefinition"},
		"broken YAML":      {with("---\na: ["), "document 2 (line 26)"},
		"old CRD":          {widgets("k8s.io/v1", "k8s.io/v1beta1"), "use apiextensions.k8s.io/v1"},
		"two definitions":  {with("---\n" + string(widgets("size", "count"))), "differs from the one in the release: document 1"},
		"misspelt CRD":     {widgets("kind: Custom", "kind: custom"), "use CustomResourceDefinition"},
		"misspelt webhook": {with(strings.Replace(hooks, "Configuration", "Config", 1)), "use MutatingWebhookConfiguration"},
		"patch":            {widgets("group: example.com", ""), "if this is a patch"},
		"quoted boolean":   {widgets("served: true", `served: "true"`), "spec.versions.served"},
		"no storage":       {widgets("storage: true", "storage: false"), "there is no storage version"},
		"two storages":     {with("  - {name: v2, storage: true, schema: {openAPIV3Schema: {}}}"), "spec.versions[1].storage"},
		"one name twice":   {with("  - {name: v1}"), "spec.versions[1].name"},
		"no schema":        {with("  - {name: v2}"), "spec.versions[1].schema"},
		"strategy":         {with("  conversion: {strategy: webhook}"), "use None or Webhook"},
		"rule":             {widgets("integer", "integer, x-kubernetes-validations: [{rule: self ==}]"), `the rule "self ==" on spec.size is not CEL`},
		"match policy":     {with(hooks + "webhooks: [{matchPolicy: exact}]"), "document 2 (line 27): webhooks[0].matchPolicy"},
		"mistyped webhook": {with(hooks + "webhooks: [{rules: all}]"), "webhooks.rules"},
		"old webhook":      {with(strings.Replace(hooks, "v1", "v1beta1", 1)), "use admissionregistration.k8s.io/v1"},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := audit.Manifests(tc.manifests); err == nil || !strings.Contains(err.Error(), tc.want) {
				t.Errorf("error = %v, want one with %q", err, tc.want)
			}
		})
	}
}

func TestUpgradeNamesTheBrokenRelease(t *testing.T) {
	if _, err := audit.Upgrade(nil, widgets()); err == nil || !strings.HasPrefix(err.Error(), "the old release") {
		t.Errorf("error = %v, want one about the old release", err)
	}
	if _, err := audit.Upgrade(widgets(), nil); err == nil || !strings.HasPrefix(err.Error(), "the new release") {
		t.Errorf("error = %v, want one about the new release", err)
	}
}

// A CRD from before apiextensions.k8s.io/v1 may still have pruning turned off.
func TestNothingIsPrunedFromALegacyCRD(t *testing.T) {
	legacy := widgets("size:", "count:", ", x-kubernetes-preserve-unknown-fields: true", "", "  scope:", "  preserveUnknownFields: true\n  scope:")
	report, err := audit.Upgrade(widgets(), legacy)
	if err != nil || len(report.Findings) > 0 {
		t.Errorf("got %v, %v; want no finding", report, err)
	}
}

func FuzzUpgrade(f *testing.F) {
	f.Add(widgets(), widgets("size", "count", "widgets.", `"\e[2J"#`))
	f.Add(widgets(), widgets("integer", `object, x-kubernetes-validations: [{rule: "self.a.all(x, has(x.b) || x.?c == oldSelf['d'])"}]`))
	f.Fuzz(func(t *testing.T, from, to []byte) {
		given := bytes.Clone(to)
		report, err := audit.Upgrade(from, to)
		if !bytes.Equal(given, to) {
			t.Error("the manifests were changed")
		}
		if err != nil {
			return
		}
		for _, f := range slices.Concat(report.Findings, report.Warnings) {
			if strings.ContainsFunc(f.String(), unicode.IsControl) {
				t.Errorf("%q has a control character", f)
			}
		}
	})
}
