package audit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/golden/audit"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/testing/charttest"
	"github.com/kubeskew/skew/internal/testing/verdicttest"
)

func linesOf(t *testing.T, report *audit.Report) map[string][]string {
	t.Helper()
	verdicttest.NameRemedies(t, report)
	got := map[string][]string{}
	for _, f := range slices.Concat(report.Findings, report.Warnings, report.Unjudged) {
		got[f.Level] = append(got[f.Level], f.String())
	}
	if report.NewPermissions != nil {
		got["new permissions"] = report.NewPermissions
	}
	return got
}

// A case is named after an id that it gives. One whose name ends in "quiet" gives none.
// make e2e gives the same charts to Helm.
func TestInstallers(t *testing.T) {
	golden.Run(t, "testdata/installers", func(c golden.Case) (any, error) {
		return golden.Typed(func(in charttest.Case) (map[string][]string, error) {
			from, to := in.Charts("acme")
			report, err := audit.Upgrade(from.Rendered(in.Plain), to.Rendered(in.Plain))
			if err != nil {
				return nil, err
			}
			got, all := linesOf(t, report), slices.Concat(report.Findings, report.Warnings)
			id, _, _ := strings.Cut(c.Name, ".")
			if isQuiet := strings.HasSuffix(c.Name, "quiet"); isQuiet != (len(all) == 0) || (!isQuiet && all[0].ID != id) {
				t.Errorf("%s does not live up to its name: %v", c.Name, all)
			}

			// A fixture stands for the earlier release just as well, and holds none of its credentials.
			cluster, err := replay.NewCluster(replay.Release{Manifests: from.Rendered(in.Plain)})
			if err != nil {
				return nil, err
			}
			fixture, err := cluster.Export()
			if strings.Contains(string(fixture), "hunter2") || err != nil {
				t.Errorf("%s: %v in the fixture:\n%s", c.Name, err, fixture)
			}
			again, err := audit.Upgrade(fixture, to.Rendered(in.Plain))
			if err != nil {
				return nil, err
			}
			if diff := cmp.Diff(got, linesOf(t, again)); diff != "" {
				t.Errorf("%s (-manifests +fixture):\n%s", c.Name, diff)
			}
			return got, nil
		})(c)
	})
}

func TestTheReportSaysWhatItCouldNotCompare(t *testing.T) {
	whole, _ := charttest.Case{}.Charts("acme")
	crd := []byte(whole["templates/widgets.yaml"] + "---\n" + whole["templates/gadgets.yaml"])
	for want, releases := range map[string][2][]byte{
		"which permissions the code needs":          {whole.Rendered(true), whole.Rendered(true)},
		"permissions, the rest of what is shipped":  {whole.Rendered(true), crd},
		" permissions, the rest of what is shipped": {crd, whole.Rendered(true)},
	} {
		report, err := audit.Upgrade(releases[0], releases[1])
		if err != nil || len(report.Findings)+len(report.Warnings) > 0 || !strings.HasSuffix(strings.Join(report.NotLookedAt, ", "), want) {
			t.Errorf("got %+v, %v; want nothing but that it has not looked at %s", report, err, want)
		}
	}
}

func TestAChartWithoutItsCRDsIsNotClean(t *testing.T) {
	from, to := charttest.Case{
		From: []charttest.Edit{{File: "widgets", To: "crds"}, {File: "gadgets", To: "crds"}},
		To:   []charttest.Edit{{File: "widgets", To: "nowhere"}, {File: "gadgets", To: "nowhere"}},
	}.Charts("acme")
	if _, err := audit.Upgrade(from.Rendered(false), to.Rendered(false)); err == nil || !strings.Contains(err.Error(), "--include-crds") {
		t.Errorf("got %v, want an error that asks for the CRDs", err)
	}
}

func TestACRDThatOutgrowsClientSideApply(t *testing.T) {
	ofSize := func(kib int) []byte {
		return widgets("type: integer", fmt.Sprintf("type: integer, description: %s", strings.Repeat("x", kib<<10)))
	}
	for _, tc := range []struct{ from, to, want int }{{200, 255, 0}, {200, 256, 1}, {256, 300, 0}} {
		report, err := audit.Upgrade(ofSize(tc.from), ofSize(tc.to))
		if err != nil || len(report.Findings) > 0 || len(report.Warnings) != tc.want || (tc.want > 0 && report.Warnings[0].ID != audit.IDCRDTooLarge) {
			t.Errorf("from %d to %d KiB: got %+v, %v", tc.from, tc.to, report, err)
		}
	}
}

func TestARoleOfEndlessRulesIsRefused(t *testing.T) {
	many := strings.Repeat("a, ", 200) + "a"
	from, to := charttest.Case{To: []charttest.Edit{{File: "role", Replace: []string{"[pods]", "[" + many + "]", "[get, list]", "[" + many + "]"}}}}.Charts("acme")
	if _, err := audit.Upgrade(from.Rendered(true), to.Rendered(true)); err == nil || !strings.Contains(err.Error(), "rules: they hold more than") {
		t.Errorf("got %v", err)
	}
}

func TestEachChartIsAReleaseOfItsOwn(t *testing.T) {
	for name, tc := range map[string]struct {
		annotations, old, new string
		want                  int
	}{
		"a CRD moves to a chart of its own": {old: "operator/templates/widgets", new: "crds/templates/widgets", want: 1},
		"it is kept":                        {annotations: "helm.sh/resource-policy: keep", old: "operator/templates/widgets", new: "crds/templates/widgets"},
		"it moves to a subchart":            {old: "operator/templates/widgets", new: "operator/charts/crds/templates/widgets"},
		"the chart is renamed":              {old: "Source: operator/", new: "Source: renamed/"},
	} {
		chart, _ := charttest.Case{Both: []charttest.Edit{{File: "widgets", Annotations: tc.annotations}}}.Charts("acme")
		from := chart.Rendered(false)
		report, err := audit.Upgrade(from, []byte(strings.ReplaceAll(string(from), tc.old, tc.new)))
		if err != nil || len(report.Findings) != tc.want || (tc.want > 0 && report.Findings[0].ID != audit.IDCRDDropped) {
			t.Errorf("%s: got %+v, %v", name, report, err)
		}
	}
}

func TestAChartWithoutWorkloadsIsStillWhole(t *testing.T) {
	from, to := charttest.Case{To: []charttest.Edit{{File: "deployment", To: "nowhere"}}}.Charts("acme")
	report, err := audit.Upgrade(from.Rendered(false), to.Rendered(false))
	if err != nil || len(report.Findings) != 1 || report.Findings[0].ID != audit.IDDangling {
		t.Errorf("got %+v, %v; want that nothing serves the webhook", report, err)
	}
}
