package jobset_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/jobset/api/jobset/v1alpha2"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/examples/jobset/jobsettest"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/golden/rollout"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func orderedJobSet(t *testing.T) *v1alpha2.JobSet {
	t.Helper()
	js := &v1alpha2.JobSet{}
	must(t, yaml.Unmarshal([]byte(jobsettest.Ordered), js))
	return js
}

// An operator records into its testdata, and only when it cuts a release. JobSet's fixture
// holds its CRD, which is too large to commit here.
func TestRollout(t *testing.T) {
	op, err := jobsettest.Operator()
	must(t, err)
	releases := t.TempDir()

	fixture, err := rollout.Record(t.Context(), op, orderedJobSet(t), sampleObject())
	must(t, err)
	must(t, os.WriteFile(filepath.Join(releases, "v0.10.1.yaml"), fixture, 0o644))

	rollout.Check(t, op, filepath.Join(releases, "*.yaml"))
}

// JobSet defaults on create alone, so it refuses a replace from a manifest in every release.
// That is the one warning.
func TestJobSetIsCleanOnItsOwnFixture(t *testing.T) {
	op, err := jobsettest.Operator()
	must(t, err)
	fixture, err := rollout.Record(t.Context(), op, orderedJobSet(t))
	must(t, err)
	report, err := rollout.Upgrade(t.Context(), fixture, op)
	must(t, err)
	if all := slices.Concat(report.Findings, report.Warnings, report.Unjudged); len(all) != 1 || all[0].Phase != replay.PhaseBefore || all[0].Action != replay.ActionReplace {
		t.Errorf("got %v", all)
	}
}

func TestDroppedAnnotationsAreLost(t *testing.T) {
	op, err := jobsettest.Operator()
	must(t, err)
	faulty := jobsettest.DropsAnnotations(op)
	for name, tc := range map[string]struct {
		from rollout.Operator
		want []string
	}{
		"since the last release": {op, []string{
			"lost spec.template.metadata.annotations[example.com/role]",
			"lost spec.template.metadata.annotations[gke-gcsfuse/volumes]",
		}},
		"in the first release": {faulty, []string{
			"lost spec.replicatedJobs[0].template.spec.template.metadata.annotations[example.com/role]",
			"lost spec.replicatedJobs[1].template.spec.template.metadata.annotations[gke-gcsfuse/volumes]",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			fixture, err := rollout.Record(t.Context(), tc.from, orderedJobSet(t))
			must(t, err)
			report, err := rollout.Upgrade(t.Context(), fixture, faulty)
			must(t, err)
			var got []string
			for _, f := range report.Findings {
				got = append(got, f.ID+" "+f.Path)
			}
			// The workers' Jobs exist only if the leader's has turned ready.
			const jobsAndService = 4
			if diff := cmp.Diff(tc.want, got); diff != "" || report.Children != jobsAndService {
				t.Errorf("%d children; findings (-want +got):\n%s", report.Children, diff)
			}
		})
	}
}
