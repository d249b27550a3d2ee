package jobset_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/jobset/api/jobset/v1alpha2"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/examples/jobset"
	"github.com/kubeskew/skew/examples/jobset/jobsettest"
	"github.com/kubeskew/skew/golden/replay"
)

// The operator's own set-up fills the mux of a manager that is never started,
// so nothing listens and nothing is dialed.
func ExampleSetupWebhookWithManager_replay() {
	old, manifests := replayed(jobsettest.Old), replayed(jobsettest.Ratcheted).Manifests
	scheme := runtime.NewScheme()
	if err := v1alpha2.AddToScheme(scheme); err != nil {
		log.Fatal(err)
	}

	options := manager.Options{Scheme: scheme}
	options.Metrics.BindAddress = "0"
	mgr, err := manager.New(&rest.Config{}, options)
	if err != nil {
		log.Fatal(err)
	}
	if err := jobset.SetupWebhookWithManager(mgr); err != nil {
		log.Fatal(err)
	}
	current := replay.Release{Manifests: manifests, Webhooks: mgr.GetWebhookServer().WebhookMux()}

	report, err := replay.Upgrade(context.Background(), old, current, sampleObject())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(report.Findings), "findings,", len(report.Warnings), "warnings,", len(report.Skipped), "skipped")
	// Output: 0 findings, 0 warnings, 0 skipped
}

func replayed(newRelease func() (jobsettest.Release, error)) replay.Release {
	release, err := newRelease()
	if err != nil {
		log.Fatal(err)
	}
	return replay.Release(release)
}

func sampleObject() *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(jobsettest.Sample), obj); err != nil {
		log.Fatal(err)
	}
	obj.SetNamespace("default")
	return obj
}

// storeSample writes the fixture that a release would have committed.
func storeSample(t *testing.T, release replay.Release, path string) {
	t.Helper()
	cluster, err := replay.NewCluster(release)
	if err != nil {
		t.Fatal(err)
	}
	c, err := client.New(cluster.Config(), client.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if err := c.Create(t.Context(), sampleObject()); err != nil {
		t.Fatal(err)
	}
	fixture, err := cluster.Export()
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, fixture, 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestUpgradeFromOld(t *testing.T) {
	old, path := replayed(jobsettest.Old), filepath.Join(t.TempDir(), "old.yaml")
	storeSample(t, old, path)
	fixture, stored, err := replay.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct {
		to   replay.Release
		want []string
	}{
		{replayed(jobsettest.Plain), []string{"no-op update: spec.network: refused"}},
		{replayed(jobsettest.CreateOnly), []string{"replace: spec.replicatedJobs: refused"}},
		{replayed(jobsettest.Ratcheted), nil},
	} {
		check := func(from replay.Release, objects ...*unstructured.Unstructured) func(*testing.T) {
			return func(t *testing.T) {
				report, err := replay.Upgrade(t.Context(), from, tc.to, objects...)
				if err != nil {
					t.Fatal(err)
				}
				var got []string
				for _, f := range report.Findings {
					got = append(got, f.Action+": "+f.Path+": "+f.ID)
				}
				if diff := cmp.Diff(tc.want, got); diff != "" || len(report.Warnings) > 0 {
					t.Errorf("findings (-want +got):\n%s\nin full: %v\nwarnings: %v", diff, report.Findings, report.Warnings)
				}
			}
		}
		t.Run(tc.to.Name+"/manifest", check(old, sampleObject()))
		t.Run(tc.to.Name+"/fixture", check(fixture, stored...))
	}
}
