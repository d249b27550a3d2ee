package jobset_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	admissionv1 "k8s.io/api/admission/v1"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/examples/internal/release"
	"github.com/kubeskew/skew/examples/jobset/jobsettest"
	"github.com/kubeskew/skew/golden"
)

// The paths in the markers.
const (
	mutatePath   = "/mutate-jobset-x-k8s-io-v1alpha2-jobset"
	validatePath = "/validate-jobset-x-k8s-io-v1alpha2-jobset"
)

// served returns a handler that posts to a release's webhook, as the API server does.
func served(t *testing.T, newRelease func() (jobsettest.Release, error), path string) admission.Handler {
	t.Helper()
	r, err := newRelease()
	if err != nil {
		t.Fatal(err)
	}
	return release.Handler(r.Webhooks, path)
}

func TestDefaults(t *testing.T) {
	golden.Run(t, "testdata/defaults", golden.Admission(served(t, jobsettest.Ratcheted, mutatePath)))
}

func TestValidation(t *testing.T) {
	golden.Run(t, "testdata/validation", golden.Admission(served(t, jobsettest.Ratcheted, validatePath)))
}

// samplePatch returns a release's patch for a create of the sample, as sorted lines.
func samplePatch(t *testing.T, newRelease func() (jobsettest.Release, error)) []string {
	t.Helper()
	sample, err := yaml.YAMLToJSON([]byte(jobsettest.Sample))
	if err != nil {
		t.Fatal(err)
	}
	var req admission.Request
	req.Operation, req.Object.Raw = admissionv1.Create, sample
	resp := served(t, newRelease, mutatePath).Handle(t.Context(), req)
	var patch []struct {
		Op, Path string
		Value    json.RawMessage
	}
	if err := json.Unmarshal(resp.Patch, &patch); err != nil {
		t.Fatalf("no patch: %v, with result %v", err, resp.Result)
	}
	var lines []string
	for _, op := range patch {
		lines = append(lines, fmt.Sprintf("%s %s %s", op.Op, op.Path, op.Value))
	}
	slices.Sort(lines)
	return lines
}

func TestPatchRespellsNothing(t *testing.T) {
	want := []string{
		`add /spec/network {"enableDNSHostnames":true,"publishNotReadyAddresses":true}`,
		`add /spec/replicatedJobs/0/template/metadata {}`, // as the plain defaulter does
		`add /spec/replicatedJobs/0/template/spec/completionMode "Indexed"`,
		`add /spec/replicatedJobs/0/template/spec/template/spec/restartPolicy "OnFailure"`,
		`add /spec/startupPolicy {"startupPolicyOrder":"AnyOrder"}`,
		`add /spec/successPolicy {"operator":"All"}`,
	}
	if diff := cmp.Diff(want, samplePatch(t, jobsettest.Ratcheted)); diff != "" {
		t.Errorf("the ratchet's patch (-want +got):\n%s", diff)
	}

	// The sample is a fair test only if a trip through the Go type changes it.
	const respelled = `replace /spec/replicatedJobs/0/template/spec/template/spec/containers/0/resources/requests/cpu "500m"`
	if plain := samplePatch(t, jobsettest.Plain); !slices.Contains(plain, respelled) {
		t.Errorf("the plain webhook's patch is %q, want it to hold %q", plain, respelled)
	}
}
