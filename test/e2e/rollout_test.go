package e2e_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/examples/jobset/jobsettest"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/golden/rollout"
	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

// startJobSet runs JobSet's real controllers on an ordered JobSet until they rest.
func startJobSet(t *testing.T, op rollout.Operator, config *rest.Config, webhooks *driver.Webhooks, namespace string) (*controllers.Session, *object) {
	t.Helper()
	session, err := controllers.Operator{Options: op.Options, Setup: op.Setup}.Start(t.Context(), config, webhooks, nil)
	must(t, err)
	t.Cleanup(session.Stop)
	js := parse(t, jobsettest.Ordered)
	js.SetNamespace(namespace)
	must(t, session.Create(t.Context(), []*unstructured.Unstructured{js}))
	settle(t, session)
	return session, js
}

func settle(t *testing.T, session *controllers.Session) {
	t.Helper()
	outcome, err := session.Settle(t.Context())
	must(t, err)
	if len(outcome.Failures)+len(outcome.Panics)+len(outcome.Refused)+len(outcome.Loop) > 0 {
		t.Fatalf("the controllers did not settle: %+v", outcome)
	}
}

// jobSetIn is JobSet, with a cache for one namespace: other tests leave JobSets on the server.
func jobSetIn(t *testing.T, namespace string) rollout.Operator {
	t.Helper()
	op, err := jobsettest.Operator()
	must(t, err)
	op.Options.Cache.DefaultNamespaces = map[string]cache.Config{namespace: {}}
	return op
}

// isScenery has the kinds that only the stand-in writes, and that a real server may have already or delete by itself.
var isScenery = map[string]bool{"Namespace": true, "Node": true, "Endpoints": true}

func TestTheDriverMakesTheSameWritesOnTheServer(t *testing.T) {
	server := apiserver.Shared(t)
	namespace := server.Namespace(t)
	op := jobSetIn(t, namespace)

	writesOn := func(config *rest.Config, webhooks *driver.Webhooks) []string {
		session, js := startJobSet(t, op, config, webhooks, namespace)
		user, err := session.Client("user")
		must(t, err)
		must(t, user.Delete(t.Context(), js, client.PropagationPolicy(metav1.DeletePropagationForeground)))
		settle(t, session)
		for _, left := range session.Journal.Objects() {
			if !isScenery[left.GetKind()] {
				t.Errorf("%s is left", driver.RefOf(left))
			}
		}
		var lines []string
		for _, w := range session.Journal.Writes() {
			if w.Kind.Kind == "Pod" {
				w.Name = w.Name[:strings.LastIndex(w.Name, "-")] // The suffix is random.
			}
			if !isScenery[w.Kind.Kind] {
				lines = append(lines, fmt.Sprintf("%s: %s %s %s: changed %t, refused %t", w.Actor, w.Verb, w.Ref, w.Subresource, w.Changed(), w.Refusal != nil))
			}
		}
		return lines
	}

	webhooks := driver.NewWebhooks()
	cluster, err := replay.NewCluster(replay.Release{Manifests: op.Manifests, Webhooks: webhooks})
	must(t, err)
	inMemory := writesOn(cluster.Config(), webhooks)

	webhooks = driver.NewWebhooks()
	server.Install(t, op.Manifests, webhooks)
	server.AwaitDiscovery(t, parse(t, jobsettest.Ordered).GroupVersionKind())
	if diff := cmp.Diff(writesOn(server.Config(), webhooks), inMemory); diff != "" || len(inMemory) < 15 {
		t.Errorf("%d writes (-real +memory):\n%s", len(inMemory), diff)
	}
	t.Logf("%d writes", len(inMemory))
}
