package finding_test

import (
	"testing"

	"github.com/kubeskew/skew/internal/check/finding"
)

func TestVerdict(t *testing.T) {
	one := func(level finding.Level, existing bool) []finding.Finding {
		return []finding.Finding{{Level: level, Existing: existing}}
	}
	for name, tc := range map[string]struct {
		gate   finding.Gate
		result []finding.Finding
		failed bool
	}{
		"a failure":              {result: one(finding.Failure, true), failed: true},
		"a warning":              {result: one(finding.Warning, false)},
		"unjudged":               {result: one(finding.Unjudged, false)},
		"strict, a warning":      {finding.Gate{Strict: true}, one(finding.Warning, false), true},
		"strict, unjudged":       {finding.Gate{Strict: true}, one(finding.Unjudged, false), true},
		"new only, a new fault":  {finding.Gate{NewOnly: true}, one(finding.Failure, false), true},
		"new only, an old fault": {finding.Gate{NewOnly: true, Strict: true}, one(finding.Failure, true), false},
	} {
		if got := tc.gate.Sort(tc.result).Failed; got != tc.failed {
			t.Errorf("%s: failed = %t, want %t", name, got, tc.failed)
		}
	}
}
