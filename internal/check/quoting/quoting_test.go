package quoting_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/release"
)

func hiding(t testing.TB) *quoting.Quoter {
	r, err := release.Read("the release", []byte(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        maximum: 2000000
        enum: [gas, 7]
        pattern: ^[a-z]+$
        properties: {message: {type: string}}
        x-kubernetes-validations:
        - {rule: "self.size >\n  1", message: low}
        - {rule: "true", messageExpression: "self.tier == 'gold' ? 'size %d is too big'.format([self.size]) : ''"}
`))
	if err != nil {
		t.Fatal(err)
	}
	return quoting.New(false, r)
}

func TestAMessageKeepsOnlyKnownPhrases(t *testing.T) {
	q := hiding(t)
	for _, tc := range []struct{ why, said, want string }{
		{"prose may hold anything", "hunter2 is weak", "<hidden>"},
		{"a rule may span lines", "Invalid value: 0: failed rule: self.size >\n  1", "Invalid value: <hidden>: failed rule: self.size > 1"},
		{"a value may read like a phrase", `Invalid value: "a \" Forbidden": low`, "Invalid value: <hidden>: low"},
		{"a phrase is no part of a word", "below lower", "<hidden>"},
		{"a bound may be printed as a float", "should be less than 2e+06", "should be less than 2e+06"},
		{"only the schema's bound is known", "should be less than 20000001", "<hidden>"},
		{"a messageExpression has prose, and values", "gold size 7 is too big", "<hidden> size <hidden> is too big"},
		{"a missing key may be a value", "no such key: size; no such key: hunter2", "no such key: size; no such key: <hidden>"},
		{"a value may be punctuation", "Invalid value: ::!", "Invalid value: <hidden>"},
		{"an enum is listed as the server lists it", `Unsupported value: "coal": supported values: "gas", "7"`, `Unsupported value: <hidden>: supported values: "gas", "7"`},
		{"a pattern is known, though it is all punctuation", "x in body should match '^[a-z]+$'", "<hidden> should match '^[a-z]+$'"},
		{"a property may be named like a keyword", `{"type":"string"}`, "<hidden>"},
		{"a quote that never ends hides no phrase", `a "b: Forbidden`, "<hidden>: Forbidden"},
		{"a name is given", "spec.size: Forbidden", "spec.size: Forbidden"},
	} {
		if got := q.Message(tc.said, "spec.size"); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.why, got, tc.want)
		}
	}
}

func TestOnlyASecretIsLeftOutWhenValuesAreShown(t *testing.T) {
	q := quoting.New(true)
	q.Learn(&unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "Secret",
		"data":       map[string]any{"pin": "NDIK", "empty": ""},
		"stringData": map[string]any{"file": "user=admin\npassword=correct horse", "odd": `a"b<c`},
	}})
	for _, tc := range []struct{ why, said, want string }{
		{"a short value counts as a word", "42 of 1420, or NDIK", "<hidden> of 1420, or <hidden>"},
		{"a part of a long one counts", "wrong (correct horse)", "wrong (<hidden>)"},
		{"a part under eight bytes does not", "a horse", "a horse"},
		{"it may be printed as bytes", "got [52 50 10]", "got <hidden>"},
		{"it may be escaped twice", `"{\"a\":\"a\\\"b\\u003cc\"}"`, `"{\"a\":\"<hidden>\"}"`},
		{"it is removed before a long text is cut", strings.Repeat("x", 135) + "correct horse" + strings.Repeat("x", 200), strings.Repeat("x", 135) + "<hidd ... " + strings.Repeat("x", 160)},
	} {
		if got := q.Message(tc.said); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.why, got, tc.want)
		}
	}
}

func TestAnErrorKeepsItsCause(t *testing.T) {
	cause := errors.New("hunter2")
	if err := hiding(t).Error(cause); !errors.Is(err, cause) || err.Error() != quoting.Hidden {
		t.Errorf("got %v, want the text hidden and the cause kept", err)
	}
}

// No phrase has a Z or a 9, so none gets through, whatever stands around it.
func FuzzHidden(f *testing.F) {
	f.Add(`Invalid value: "Z9": failed rule: Z`)
	f.Add("\xff\"Z: low9, 'Z'")
	q, foreign := hiding(f), regexp.MustCompile(`[Z9]`)
	f.Fuzz(func(t *testing.T, said string) {
		if got := q.Message(said); foreign.MatchString(got) {
			t.Errorf("%q became %q", said, got)
		}
	})
}
