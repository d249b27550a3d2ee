package schemas_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/fieldtype/structural"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

func compile(t *testing.T, text string) (*fieldtype.Shape, *structural.Compiled) {
	t.Helper()
	var props apiextensionsv1.JSONSchemaProps
	if err := yaml.Unmarshal([]byte(text), &props); err != nil {
		t.Fatal(err)
	}
	compiled, err := structural.Compile(&props)
	if err != nil {
		t.Fatal(err)
	}
	return fieldtype.FromSchema(&props), compiled
}

// For every pair of rules of a type, the API server's validation is the judge: a rule
// is tighter exactly if it refuses a value that the other takes.
func TestTighteningsAgreeWithValidation(t *testing.T) {
	for _, tc := range []struct {
		kind   string
		rules  []string
		values string
	}{
		{"type: integer", []string{
			"", "minimum: 1", "minimum: 0, exclusiveMinimum: true", "minimum: 2", "maximum: 4", "maximum: 4, exclusiveMaximum: true",
			"multipleOf: 2", "multipleOf: 4", "multipleOf: 1", "enum: [2, 4]", "enum: [2]",
		}, `[-4, 0, 1, 2, 3, 4, 5, 6, 8]`},
		{"type: number", []string{"", "minimum: 0.5", "minimum: 0.5, exclusiveMinimum: true", "maximum: 1"}, `[0.2, 0.5, 0.7, 2]`},
		{"type: string", []string{"", "minLength: 0", "minLength: 2", "maxLength: 2", "maxLength: 3", "enum: [ab, abc]", "enum: [abc, ab, z]"}, `["", "z", "ab", "zz", "abc", "abcd"]`},
		{"type: string", []string{"", `pattern: "^[a-y]+$"`, `pattern: "^[b-z]+$"`, "enum: [ab]"}, `["", "z", "ab", "y", "A"]`},
		{"type: string", []string{"", "format: date-time", "format: ipv4", "format: unheard-of"}, `["a", "2000-01-01T00:00:00Z", "10.0.0.1"]`},
		{"type: array, items: {type: integer}", []string{"", "minItems: 1", "maxItems: 1", "maxItems: 2"}, `[[], [1], [1, 2], [1, 2, 3]]`},
		{"type: object, additionalProperties: {type: integer}", []string{"", "minProperties: 1", "maxProperties: 1"}, `[{}, {"a": 1}, {"a": 1, "b": 1}]`},
	} {
		values, err := jsontree.ParseString(tc.values)
		if err != nil {
			t.Fatal(err)
		}
		for _, old := range tc.rules {
			for _, next := range tc.rules {
				from, before := compile(t, "{type: object, properties: {spec: {"+tc.kind+", "+old+"}}}")
				to, after := compile(t, "{type: object, properties: {spec: {"+tc.kind+", "+next+"}}}")
				tighter := false
				for _, v := range values.Items() {
					obj := jsontree.NewObject(nil).With("spec", v)
					tighter = tighter || (before.Accepts(obj) && !after.Accepts(obj))
				}
				if got := schemas.Tightenings(from.Field("spec"), to.Field("spec")); (len(got) > 0) != tighter {
					t.Errorf("%s: from {%s} to {%s}: got %q, but tighter is %t", tc.kind, old, next, got, tighter)
				}
			}
		}
	}
}

func TestAChangedPatternCountsAsTighter(t *testing.T) {
	from, _ := compile(t, `{type: string, pattern: "^[a-y]+$"}`)
	to, _ := compile(t, `{type: string, pattern: "^[a-z]+$"}`)
	if diff := cmp.Diff([]string{"the pattern is now `^[a-z]+$`"}, schemas.Tightenings(from, to)); diff != "" {
		t.Errorf("tightenings (-want +got):\n%s", diff)
	}
}
