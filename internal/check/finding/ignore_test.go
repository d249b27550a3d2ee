package finding_test

import (
	"testing"

	"github.com/kubeskew/skew/internal/check/finding"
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
		{"lost@widgets.example.com", "spec.a", true},
		{"lost@gadgets.example.com", "spec.a", false},
		{"lost@widgets.example.com/v1=spec.a", "spec.a", true},
		{"lost@widgets.example.com/v2=spec.a", "spec.a", false},
		{"lost@*/v1", "spec.a", true},
	} {
		var gate finding.Gate
		if err := gate.Ignore(tc.pattern); err != nil {
			t.Fatal(err)
		}
		path, _ := jsontree.ParsePath(tc.path) // "" gives no path
		f := finding.Observation{ID: "lost", Path: path, Place: finding.Place{Resource: "widgets.example.com"}, Versions: []string{"v1"}}
		if got := gate.Ignores(f); got != tc.want {
			t.Errorf("%s on %q = %t, want %t", tc.pattern, tc.path, got, tc.want)
		}
		if unused := gate.Unused("%s"); len(unused) == 0 != tc.want {
			t.Errorf("%s on %q: unused = %q", tc.pattern, tc.path, unused)
		}
	}
}

func TestAFindingAtTwoVersionsNeedsAPatternForEach(t *testing.T) {
	var gate finding.Gate
	for i, pattern := range []string{"lost@*/v1", "lost@*/v2"} {
		if err := gate.Ignore(pattern); err != nil {
			t.Fatal(err)
		}
		if got := gate.Ignores(finding.Observation{ID: "lost", Versions: []string{"v1", "v2"}}); got != (i == 1) {
			t.Errorf("with %s, ignored = %t", pattern, got)
		}
	}
}

func TestBadPatterns(t *testing.T) {
	for _, pattern := range []string{"", "=spec", "lost=", "lost=spec..a", "lost,refused", "v2.yaml", "lost@", "lost@Widget", "lost@widgets.example.com/"} {
		if err := new(finding.Gate).Ignore(pattern); err == nil {
			t.Errorf("%q is accepted", pattern)
		}
	}
}
