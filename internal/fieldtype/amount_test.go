package fieldtype_test

import (
	"testing"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

func TestCanonicalizes(t *testing.T) {
	for _, tc := range []struct {
		why, from, to string
		want          bool
	}{
		{"a quantity", `"0.5"`, `"500m"`, true},
		{"a quantity that was a number", `9`, `"9"`, true},
		{"a duration", `"90s"`, `"1m30s"`, true},
		{"a time in another zone", `"2000-01-01T01:00:00+01:00"`, `"2000-01-01T00:00:00Z"`, true},
		{"no Go type writes the longer form", `"500m"`, `"0.5"`, false},
		{"a version that reads as the same amount", `"1.10"`, `"1.1"`, false},
		{"another amount", `"90s"`, `"1m0s"`, false},
		{"only a string is written", `"9"`, `9`, false},
		{"what is no text has no form", `null`, `""`, false},
		{"a hash that would take minutes to parse", `"1e99999999"`, `"1"`, false},
	} {
		pair, err := jsontree.ParseString("[" + tc.from + "," + tc.to + "]")
		if err != nil {
			t.Fatal(err)
		}
		if got := fieldtype.Canonicalizes(pair.Item(0), pair.Item(1)); got != tc.want {
			t.Errorf("%s: %s to %s: got %t", tc.why, tc.from, tc.to, got)
		}
	}
}
