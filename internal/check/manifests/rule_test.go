package manifests

import (
	"fmt"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/internal/fieldtype"
)

const ruledSchema = `
type: object
required: [count, positive, ratio, text, digits, period, port, list, pair, labels, maybe]
properties:
  optional: {type: integer}
  defaulted: {type: integer, default: 1}
  block: {type: object, properties: {inner: {type: integer}}}
  count: {type: integer}
  positive: {type: integer, minimum: 1}
  ratio: {type: number}
  text: {type: string}
  digits: {type: string, enum: ["1", "2"]}
  period: {type: string, format: duration}
  port: {x-kubernetes-int-or-string: true}
  list: {type: array, items: {type: object, properties: {size: {type: integer}}}}
  pair: {type: array, minItems: 2, items: {type: integer}}
  labels: {type: object, additionalProperties: {type: string}}
  maybe: {type: integer, nullable: true}
`

// ruleOf returns a rule on the root of ruledSchema, and that schema.
func ruleOf(t *testing.T, text string) (*rule, *fieldtype.Shape) {
	t.Helper()
	var schema apiextensionsv1.JSONSchemaProps
	if err := yaml.Unmarshal([]byte(ruledSchema), &schema); err != nil {
		t.Fatal(err)
	}
	schema.XValidations = apiextensionsv1.ValidationRules{{Rule: text}}
	shape := fieldtype.FromSchema(&schema)
	rules, err := parseRules(shape)
	if err != nil {
		t.Fatal(err)
	}
	return rules[0], shape
}

func TestWhereARuleCanFailToEvaluate(t *testing.T) {
	for _, tc := range []struct{ why, rule, want string }{
		{"an optional field may be absent", "self.optional > 0", "reads optional"},
		{"one with a default is not", "self.defaulted > 0", ""},
		{"a guard absorbs the error", "!has(self.optional) || self.optional > 0", ""},
		{"from either side", "self.optional > 0 || !has(self.optional)", ""},
		{"but not with the wrong sign", "has(self.optional) || self.optional > 0", "reads optional"},
		{"a condition guards only its own branch", "has(self.optional) ? true : self.optional > 0", "reads optional"},
		{"asking for a field reads its parent", "has(self.block.inner)", "reads block"},
		{"a field that is there vouches for its parent", "has(self.block) && has(self.block.inner) && self.block.inner > 0", ""},
		{"?. does not fail", "self.?block.inner.orValue(0) > 0", ""},
		{"a loop's variable is an item", "self.list.all(x, x.size > 0)", "reads list[*].size"},
		{"one loop may guard another", "self.list.all(x, has(x.size)) && self.list.all(y, y.size > 0)", ""},
		{"a read may hide in a literal", "[{1: self.optional}].size() > 0", "reads optional"},
		{"a required field may be null", "self.maybe + 1 > 0", "reads the nullable maybe"},
		{"which has() takes for absent", "!has(self.maybe) || self.maybe + 1 > 0", ""},

		{"a divisor may be zero", "10 / self.count > 1", "divides by count"},
		{"not if the schema forbids it", "10 % self.positive > 1", ""},
		{"which says nothing of what is computed from it", "10 / (self.positive - 1) > 1", "divides by positive"},
		{"a double divides by zero", "1.0 / self.ratio > 1.0", ""},
		{"minItems vouches for an index", "self.pair[1] > 0", ""},
		{"and for no higher one", "self.pair[2] > 0", "takes an item of pair"},
		{"a size test is taken to be right", "size(self.pair) < 3 || self.pair[2] > 0", ""},
		{"a map has its own keys", "self.labels.all(k, self.labels[k] != '')", ""},
		{"an empty list has no maximum", "self.list.map(x, 1).max() > 0", "takes the max of list"},
		{"a text may be short", "self.text.substring(3) != ''", "takes a part of text"},

		{"a text may not parse", "int(self.text) > 0", "calls int() on text"},
		{"each member of this enum does", "int(self.digits) > 0", ""},
		{"a parser has its own test", "!isURL(self.text) || url(self.text).getHost() != ''", ""},
		{"and another's will not do", "!isIP(self.text) || url(self.text).getHost() != ''", "calls url() on text"},
		{"the server has parsed a format already", "duration(self.period) > duration('1s')", ""},
		{"an int-or-string may be the other", "self.port > 0", "assumes a type for the int-or-string port"},
		{"equality takes both", "self.port == 80", ""},
		{"type() tells them apart", "type(self.port) == string || self.port > 0", ""},
	} {
		r, shape := ruleOf(t, tc.rule)
		var got []string
		for _, h := range r.hazards(shape, shape) {
			got = append(got, fmt.Sprint(h.does, " ", h.field))
		}
		if got := strings.Join(got, "; "); got != tc.want {
			t.Errorf("%s: %s: got %q, want %q", tc.why, tc.rule, got, tc.want)
		}
	}
}

func TestWhetherARuleIsLooser(t *testing.T) {
	var many []string
	for i := range maxConditions + 1 {
		many = append(many, fmt.Sprintf("self.count == %d", i))
	}
	long := strings.Join(many, " || ")
	for _, tc := range []struct {
		why, old, rule string
		mayFail, want  bool
	}{
		{why: "layout and quotes do not count", old: `self.text=="a"`, rule: "(self.text == 'a')", want: true},
		{why: "one more way to pass", old: "self.a", rule: "self.b || self.a", want: true},
		{why: "one more demand", old: "self.a", rule: "self.a && self.b"},
		{why: "a wider bound, written from its other end", old: "self.count < 5", rule: "9 >= self.count", want: true},
		{why: "the same bound, made strict", old: "self.count <= 5", rule: "self.count < 5"},
		{why: "a bound on another field", old: "self.count < 5", rule: "self.positive < 9"},
		{why: "more choices", old: "self.text == 'a'", rule: "self.text in ['a', 'b']", want: true},
		{why: "fewer choices", old: "self.text in ['a', 'b']", rule: "self.text in ['a']"},
		{why: "a looser body of a loop", old: "self.pair.all(x, x < 5)", rule: "self.pair.all(x, x < 9)", want: true},
		{why: "a loop over another list", old: "self.pair.all(x, x < 5)", rule: "self.list.all(x, x < 9)"},
		{why: "only the table sees through ?:", old: "self.a ? self.c : true", rule: "self.a && self.b ? self.c : true", want: true},
		{why: "?: does not absorb a new error", old: "self.a ? self.c : true", rule: "self.a && self.b ? self.c : true", mayFail: true},
		{why: "|| does", old: "self.a", rule: "self.b || self.a", mayFail: true, want: true},
		{why: "!= is the negation of ==", old: "self.count != 1", rule: "!(self.count == 1)", want: true},
		{why: "the syntax reaches further than the table", old: long, rule: long + " || self.a", want: true},
		{why: "a rule with oldSelf never ran on a create", old: "self.a && oldSelf.a", rule: "self.a"},
	} {
		old, _ := ruleOf(t, tc.old)
		if r, _ := ruleOf(t, tc.rule); r.follows([]*rule{old}, tc.mayFail) != tc.want {
			t.Errorf("%s: from %s to %s: got %t", tc.why, tc.old, tc.rule, !tc.want)
		}
	}
}

func TestWhichAbsentFieldsLetARulePass(t *testing.T) {
	for _, tc := range []struct{ why, rule, want string }{
		{"the usual guard", "!has(self.a) || self.a > 0", "[a]"},
		{"either of two", "!(has(self.a) && has(self.b)) || false", "[a b]"},
		{"a key of a map", "!('k' in self.labels) || false", "[labels.k]"},
		{"an escaped name", "!has(self.a__dash__b) || false", "[a-b]"},
		{"a condition whose other branch passes", "has(self.a) ? self.a > 0 : true", "[a]"},
		{"one whose other branch may not", "has(self.a) ? true : self.b", "[]"},
		{"a guard beside another demand", "!has(self.a) && self.b", "[]"},
	} {
		if r, _ := ruleOf(t, tc.rule); fmt.Sprint(r.onlyIf) != tc.want {
			t.Errorf("%s: %s: got %v, want %s", tc.why, tc.rule, r.onlyIf, tc.want)
		}
	}
}
