package finding_test

import (
	"testing"

	"github.com/kubeskew/skew/internal/finding"
	"github.com/kubeskew/skew/internal/jsontree"
)

func TestMatch(t *testing.T) {
	for _, tc := range []struct {
		pattern, path string
		want          bool
	}{
		{"lost", "", true},
		{"lost", "spec.a", true},
		{"refused", "spec.a", false},
		{"lost=spec.a", "spec.a.b", true},
		{"lost=spec.a", "spec.ab", false},
		{"lost=spec.a", "spec", false},
		{"lost=spec.a", "", false},
		{"lost=spec.ports[*]", "spec.ports[2].name", true},
	} {
		var list finding.Ignore
		if err := list.Set(tc.pattern); err != nil {
			t.Fatal(err)
		}
		path, _ := jsontree.ParsePath(tc.path) // "" gives no path
		if got := list.Match("lost", path); got != tc.want {
			t.Errorf("%s on %q = %t, want %t", tc.pattern, tc.path, got, tc.want)
		}
		if unused := list.Unused(); len(unused) == 0 != tc.want {
			t.Errorf("%s on %q: unused = %q", tc.pattern, tc.path, unused)
		}
	}
}

func TestBadPatterns(t *testing.T) {
	for _, pattern := range []string{"", "=spec", "lost=", "lost=spec..a", "lost,refused", "v2.yaml"} {
		if err := new(finding.Ignore).Set(pattern); err == nil {
			t.Errorf("%q is accepted", pattern)
		}
	}
}
