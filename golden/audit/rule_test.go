package audit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubeskew/skew/golden/audit"
)

// ruled returns a CRD with extra fields in spec, and rules on the root and on spec.
func ruled(fields, onRoot, onSpec string) []byte {
	return fmt.Appendf(nil, `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  names: {kind: Widget, plural: widgets}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-validations: [%s]
        properties:
          spec:
            type: object
            required: [max, ports, labels]
            x-kubernetes-validations: [%s]
            properties:
              max: {type: integer}
              min: {type: integer}
              step-size: {type: integer, default: 1}
              labels: {type: object, additionalProperties: {type: string}}
              tls: {type: object, properties: {cert: {type: string}}}
              ports: {type: array, items: {type: object, properties: {port: {type: integer}}}}
              %s
`, onRoot, onSpec, fields)
}

func TestNewRules(t *testing.T) {
	const (
		fresh = "fresh: {type: integer}"
		open  = "extra: {type: object, x-kubernetes-preserve-unknown-fields: true}"
	)
	for _, tc := range []struct {
		rule, fields string
		onRoot       bool
		want         string // the start of the list's name and a part of the message, or "" for quiet
	}{
		{rule: "self.max >= oldSelf.max", want: "finding uses oldSelf"},
		{rule: "has(self.min) == has(oldSelf.min)", want: "finding uses oldSelf"},
		{rule: "[oldSelf].size() == {1: 1}[1]", want: "finding uses oldSelf"},
		{rule: "self.max != size('oldSelf')"},
		{rule: "has(self.spec)", onRoot: true, want: "finding on the root"},

		// An evaluation error is never forgiven.
		{rule: "self.min <= self.max", want: "finding reads spec.min"},
		{rule: "self.fresh > 0", fields: fresh, want: "finding reads spec.fresh"},
		{rule: "has(self.tls.cert)", want: "finding reads spec.tls,"},
		{rule: "self.ports.all(p, p.port > 0)", want: "finding reads spec.ports[*].port"},
		{rule: "self.labels['a.b'] != ''", want: "finding reads spec.labels[a.b]"},
		{rule: "self.max == 0 || self.min > 0", want: "warning reads spec.min"},
		{rule: "!has(self.min) || self.min <= self.max"},
		{rule: "self.?min.orValue(0) <= self.max"},
		{rule: "!self.?tls.cert.hasValue() || self.tls.cert != ''"},
		{rule: "self.ports.all(p, has(p.port) && p.port > 0)"},
		{rule: "'a.b' in self.labels ? self.labels['a.b'] != '' : true"},
		{rule: "self.step__dash__size <= self.max"},

		// No stored object has the field that turns the rule on, unless it is a default.
		{rule: "!has(oldSelf.fresh) || has(self.fresh)", fields: fresh},
		{rule: "has(self.spec) && has(self.spec.fresh) ? self.spec.min > 0 : true", fields: fresh, onRoot: true},
		{rule: "!has(self.fresh) || self.min == oldSelf.min", fields: "fresh: {type: integer, default: 1}", want: "finding uses oldSelf"},

		{rule: "self.max > 0", fields: open, want: "warning preserved unknown fields"},
		{rule: "self.max > 0", fields: "list: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}}"},
	} {
		t.Run(tc.rule, func(t *testing.T) {
			rule := fmt.Sprintf("{rule: %q}", tc.rule)
			to := ruled(tc.fields, "", rule)
			if tc.onRoot {
				to = ruled(tc.fields, rule, "")
			}
			got := describe(t, ruled("", "", ""), to)
			list, reason, _ := strings.Cut(tc.want, " ")
			if tc.want == "" && got != "" || !strings.HasPrefix(got, list) || !strings.Contains(got, reason) {
				t.Errorf("got %q, want %q", got, tc.want)
			}
			if got := describe(t, to, to); got != "" {
				t.Errorf("the rule is reported though the old release has it: %s", got)
			}
		})
	}
}

func TestOptionalOldSelfChangesARule(t *testing.T) {
	from := ruled("", "", "{rule: oldSelf != null}")
	if got := describe(t, from, ruled("", "", "{rule: oldSelf != null, optionalOldSelf: true}")); !strings.Contains(got, "[rule-not-ratcheted]") {
		t.Errorf("got %q, want the rule reported", got)
	}
}

func describe(t *testing.T, from, to []byte) (text string) {
	t.Helper()
	report, err := audit.Upgrade(from, to)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range report.Findings {
		text += "finding " + f.String()
	}
	for _, w := range report.Warnings {
		text += "warning " + w.String()
	}
	return text
}

func TestSpellingsOfImmutable(t *testing.T) {
	const createOnly = `---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
webhooks: [{rules: [{apiGroups: ["*"], apiVersions: ["*"], resources: ["widgets/*"], operations: [CREATE]}]}]`
	for rule, want := range map[string][]string{
		"oldSelf==self": {"spec"},
		"!oldSelf.hasValue() || self == oldSelf.value()":     {"spec"},
		"self.?tls == oldSelf.?tls":                          {"spec.tls"},
		"self.max == oldSelf.max && self.min == oldSelf.min": {"spec.max", "spec.min"},
		"self.step__dash__size == oldSelf.step__dash__size":  {"spec.step-size"},
		"self.max == oldSelf.min":                            nil,
		"self.max == self.max":                               nil,
		"size(self.ports) == size(oldSelf.ports)":            nil,
	} {
		report, err := audit.Manifests(append(ruled("", "", fmt.Sprintf("{rule: %q}", rule)), createOnly...))
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, w := range report.Warnings {
			got = append(got, w.Path)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: immutable fields (-want +got):\n%s", rule, diff)
		}
	}
}
