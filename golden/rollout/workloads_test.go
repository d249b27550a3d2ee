package rollout_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/golden/rollout"
	"github.com/kubeskew/skew/internal/testing/stacktest"
	"github.com/kubeskew/skew/internal/testing/verdicttest"
)

// releasesOf returns the fixture of a case's old release, and its new release.
func releasesOf(t *testing.T, c stacktest.Case) ([]byte, rollout.Operator) {
	t.Helper()
	from, to, err := c.Releases()
	must(t, err)
	fixture, err := rollout.Record(t.Context(), rollout.Operator{Manifests: stacktest.CRD, Setup: from.Setup}, stacktest.App("demo"))
	must(t, err)
	return fixture, rollout.Operator{Manifests: stacktest.CRD, Setup: to.Setup}
}

// A case is named after the id that it gives first, or "quiet". make e2e runs the same pairs on a real control plane.
func TestWorkloads(t *testing.T) {
	t.Parallel()
	golden.Run(t, "testdata/workloads", func(c golden.Case) (any, error) {
		return golden.Typed(func(pair stacktest.Case) (map[string][]string, error) {
			fixture, op := releasesOf(t, pair)
			report, err := rollout.Upgrade(t.Context(), fixture, op)
			if err != nil {
				return nil, err
			}
			verdicttest.NameRemedies(t, report)
			got, first := map[string][]string{}, "quiet"
			for _, list := range [][]replay.Finding{report.Findings, report.Unjudged, report.Warnings} {
				for _, f := range list {
					if len(got) == 0 {
						first = f.ID
					}
					got[f.Level] = append(got[f.Level], f.String())
				}
			}
			if !strings.HasPrefix(c.Name, first+".") {
				t.Errorf("%s gives %s", c.Name, first)
			}
			return got, nil
		})(c)
	})
}

func TestTheMadeUpSecretsOfASnapshotFailNoCheck(t *testing.T) {
	t.Parallel()
	template := func(annotation string) json.RawMessage {
		return []byte(`{"spec": {"template": {"metadata": {"annotations": {` + annotation + `}},
			"spec": {"volumes": [{"name": "login", "secret": {"secretName": "login"}}]}}}}`)
	}
	for _, tc := range []struct {
		key        string
		isSnapshot bool
		want       int
	}{{"checksum", true, 0}, {"checksum", false, 2}, {"mode", true, 1}} {
		fixture, op := releasesOf(t, stacktest.Case{
			Children: []string{"secret", "deployment"},
			From:     map[string]json.RawMessage{"deployment": template(`"` + tc.key + `": "a"`)},
			To:       map[string]json.RawMessage{"deployment": template(`"` + tc.key + `": "b"`), "secret": []byte(`{"data": {"user": "cm9vdA=="}}`)},
		})
		if tc.isSnapshot {
			fixture = recording.ReplaceAll(fixture, []byte("---\n"))
		}
		report, err := rollout.Upgrade(t.Context(), fixture, op)
		must(t, err)
		if len(report.Findings) != tc.want || len(report.Findings)+len(report.Warnings) != 2 {
			t.Errorf("%+v: got %v, and the warnings %v", tc, report.Findings, report.Warnings)
		}
	}
}
