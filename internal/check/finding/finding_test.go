package finding_test

import (
	"strings"
	"testing"

	"github.com/kubeskew/skew/internal/check/finding"
)

func TestAdvice(t *testing.T) {
	for _, tc := range []struct{ why, id, phase, want string }{
		{"what lasts has the advice of its id", finding.Lost, finding.PhaseAfter, "back up these objects"},
		{"no upgrade brings an old fault", finding.Lost, finding.PhaseBefore, ""},
		{"what shows halfway can be passed by", finding.Lost, finding.PhaseNewCRD, "upgrade the CRDs and the operator together"},
		{"a rollback may lose data", finding.Lost, finding.PhaseRollback, "take a backup"},
		{"or not start at all", finding.CRDRefused, finding.PhaseRollback, "to roll back"},
	} {
		f := finding.Finding{Observation: finding.Observation{ID: tc.id, Place: finding.Place{Phase: tc.phase}}}
		if got := f.Advice(); !strings.HasPrefix(got, tc.want) || (tc.want == "" && got != "") {
			t.Errorf("%s: got %q, want %q", tc.why, got, tc.want)
		}
	}
}

func TestAHiddenValueIsAcceptedByItsDigest(t *testing.T) {
	hidden := func(value string) string { return finding.WithDigest("<hidden>", value) }
	for _, tc := range []struct {
		listed, found string
		isAccepted    bool
	}{{`"a"`, hidden(`"a"`), true}, {hidden(`"a"`), `"a"`, true}, {`"a"`, hidden(`"b"`), false}, {hidden(`"a"`), hidden(`"b"`), false}} {
		var gate finding.Gate
		if err := gate.Accepted.Read("list", finding.MarshalAccepted([]string{"controllers: restart: App a = " + tc.listed})); err != nil {
			t.Fatal(err)
		}
		f := finding.Finding{Level: finding.Failure, Stage: finding.OfControllers, Instances: []finding.Instance{{Object: "App a", Value: tc.found}}}
		if f.ID = finding.Restart; gate.Sort([]finding.Finding{f}).Failed == tc.isAccepted {
			t.Errorf("%+v: got the opposite", tc)
		}
	}
}
