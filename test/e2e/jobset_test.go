package e2e_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/jobset/api/jobset/v1alpha2"

	"github.com/kubeskew/skew/examples/jobset/jobsettest"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

const (
	addLabel        = `metadata: {labels: {edited: "yes"}}`
	addFinalizer    = `metadata: {finalizers: [example.com/hold]}`
	removeFinalizer = `metadata: {finalizers: null}`
	unsuspend       = `spec: {suspend: false}`
)

func installJobSet(t *testing.T, newRelease func() (jobsettest.Release, error)) {
	t.Helper()
	server := apiserver.Shared(t)
	release, err := newRelease()
	must(t, err)
	server.Install(t, release.Manifests, release.Webhooks)
}

func jobSetUser(t *testing.T) *user {
	t.Helper()
	return newUser(t, v1alpha2.GroupVersion.WithResource("jobsets"), apiserver.Shared(t).Namespace(t), "train")
}

// refusedAsImmutable checks for the CRD's own rule on spec.network.
func refusedAsImmutable(t *testing.T, err error) {
	t.Helper()
	refused(t, err, "spec.network", "Value is immutable")
}

func TestOldJobSetIsStuckUntilTheRatchet(t *testing.T) {
	const oldNetwork = `{enableDNSHostnames: true}`
	sample := parse(t, jobsettest.Sample)
	installJobSet(t, jobsettest.Old)
	u := jobSetUser(t)
	must(t, u.apply(sample))
	must(t, u.patch(addFinalizer))
	u.want("spec.network", oldNetwork)
	stored := u.get()

	installJobSet(t, jobsettest.Plain)
	refusedAsImmutable(t, u.patch(addLabel))
	refusedAsImmutable(t, u.patch(unsuspend))
	refusedAsImmutable(t, u.replace(sample))
	refusedAsImmutable(t, u.apply(sample))
	refusedAsImmutable(t, u.patch(removeFinalizer))

	installJobSet(t, jobsettest.Ratcheted)
	must(t, u.patch(addLabel))
	u.want("metadata.labels", `{edited: "yes"}`)
	if got, want := u.get().GetGeneration(), stored.GetGeneration(); got != want {
		t.Errorf("a label edit moved the generation from %d to %d", want, got)
	}
	must(t, u.apply(sample))
	if diff := cmp.Diff(stored.Object["spec"], u.get().Object["spec"]); diff != "" {
		t.Errorf("applying the original manifest changed the spec (-before +after):\n%s", diff)
	}
	must(t, u.patch(unsuspend))
	u.want("spec.suspend", "false")
	must(t, u.replace(sample))
	u.want("spec.suspend", "true")
	u.want("spec.network", oldNetwork)

	refusedAsImmutable(t, u.patch(`spec: {network: {enableDNSHostnames: false}}`))
	refusedAsImmutable(t, u.patch(`spec: {network: {publishNotReadyAddresses: true}}`))
}

func TestOldJobSetDisappearsOnlyUnderTheRatchet(t *testing.T) {
	installJobSet(t, jobsettest.Old)
	u := jobSetUser(t)
	must(t, u.create(parse(t, jobsettest.Sample)))
	must(t, u.patch(addFinalizer))

	installJobSet(t, jobsettest.Plain)
	must(t, u.delete())
	refusedAsImmutable(t, u.patch(removeFinalizer))
	u.want("metadata.finalizers", "[example.com/hold]")

	installJobSet(t, jobsettest.Ratcheted)
	must(t, u.patch(removeFinalizer))
	u.wantGone()
}

func TestNewJobSetUnderTheRatchet(t *testing.T) {
	sample := parse(t, jobsettest.Sample)
	installJobSet(t, jobsettest.Ratcheted)
	u := jobSetUser(t)
	must(t, u.create(sample))
	// groupName and replicas are the schema's defaults, and the plain defaulter adds
	// metadata: {} too. Nothing is respelled.
	u.want("spec", `
suspend: true
network: {enableDNSHostnames: true, publishNotReadyAddresses: true}
startupPolicy: {startupPolicyOrder: AnyOrder}
successPolicy: {operator: All}
replicatedJobs:
- name: workers
  groupName: default
  replicas: 1
  template:
    metadata: {}
    spec:
      completionMode: Indexed
      template:
        metadata:
          labels: {team: vision}
          annotations: {gke-gcsfuse/volumes: "true"}
        spec:
          restartPolicy: OnFailure
          containers:
          - {name: trainer, image: "example.com/trainer:1.0", resources: {requests: {cpu: "0.5"}}}
`)
	created := u.get()

	must(t, u.replace(sample))
	if diff := cmp.Diff(created, u.get()); diff != "" {
		t.Errorf("a replace from the same manifest changed the object (-before +after):\n%s", diff)
	}
	must(t, u.patch(addLabel))
	u.want("metadata.generation", "1")
}

func TestCreateOnlyWebhookRefusesAReplace(t *testing.T) {
	sample := parse(t, jobsettest.Sample)
	installJobSet(t, jobsettest.CreateOnly)
	u := jobSetUser(t)
	must(t, u.create(sample))
	must(t, u.patch(addLabel))
	refused(t, u.replace(sample), "spec.replicatedJobs", "field is immutable")

	installJobSet(t, jobsettest.Ratcheted)
	must(t, u.replace(sample))
}
