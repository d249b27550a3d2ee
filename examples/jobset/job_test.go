package jobset_test

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/jobset/api/jobset/v1alpha2"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/defaulting/podmeta"
	"github.com/kubeskew/skew/examples/jobset"
	"github.com/kubeskew/skew/examples/jobset/jobsettest"
	"github.com/kubeskew/skew/golden"
)

func ExampleChildJob() {
	var js v1alpha2.JobSet
	if err := yaml.UnmarshalStrict([]byte(jobsettest.Sample), &js); err != nil {
		log.Fatal(err)
	}
	workers := &js.Spec.ReplicatedJobs[0]
	template := &workers.Template.Spec.Template

	job := jobsettest.EmptyMapChildJob(&js, workers, 0)
	fmt.Println("lost from an empty map:", podmeta.Missing(template, &job.Spec.Template))

	job, _, err := jobset.ChildJob(&js, workers, 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("lost with podmeta:", podmeta.Missing(template, &job.Spec.Template))
	// Output:
	// lost from an empty map: [metadata.labels.team metadata.annotations[gke-gcsfuse/volumes]]
	// lost with podmeta: []
}

// childMetadata is what the golden cases pin of a JobSet's first Job.
type childMetadata struct {
	Job       metav1.ObjectMeta  `json:"job"`
	Pods      metav1.ObjectMeta  `json:"pods"`
	Conflicts []podmeta.Conflict `json:"conflicts,omitempty"`
}

func metadataOf(job *batchv1.Job, conflicts []podmeta.Conflict) childMetadata {
	return childMetadata{Job: job.ObjectMeta, Pods: job.Spec.Template.ObjectMeta, Conflicts: conflicts}
}

func TestChildJob(t *testing.T) {
	golden.Run(t, "testdata/job", golden.Typed(func(js v1alpha2.JobSet) (childMetadata, error) {
		job, conflicts, err := jobset.ChildJob(&js, &js.Spec.ReplicatedJobs[0], 0)
		if err != nil {
			return childMetadata{}, err
		}
		return metadataOf(job, conflicts), nil
	}))
}

// The same cases would have stopped JobSet v0.7.1. They must fail here, so they
// run in a process of their own.
func TestGoldenCaseNamesTheKeysThatAnEmptyMapLoses(t *testing.T) {
	const inChild = "JOBSET_TEST_EMPTY_MAP"
	if os.Getenv(inChild) != "" {
		golden.Run(t, "testdata/job", golden.Typed(func(js v1alpha2.JobSet) (childMetadata, error) {
			return metadataOf(jobsettest.EmptyMapChildJob(&js, &js.Spec.ReplicatedJobs[0], 0), nil), nil
		}))
		return
	}

	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$/^user-keys-reach-the-pods$")
	cmd.Env = append(os.Environ(), inChild+"=1", "GOLDEN_UPDATE=")
	out, err := cmd.CombinedOutput()
	if err == nil {
		t.Fatalf("the case passed with a merge that starts from an empty map:\n%s", out)
	}
	for _, lost := range []string{
		"pods.labels.team",
		"pods.annotations[gke-gcsfuse/volumes]",
		"pods.annotations[example.com/cost-center]",
	} {
		if !strings.Contains(string(out), lost) {
			t.Errorf("the failure does not name %s:\n%s", lost, out)
		}
	}
}
