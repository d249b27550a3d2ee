package bench_test

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/examples/jobset/jobsettest"
	"github.com/kubeskew/skew/golden/rollout"
	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

func ordered(i int) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	must(0, yaml.Unmarshal([]byte(jobsettest.Ordered), obj))
	obj.SetNamespace("default")
	obj.SetName(fmt.Sprint("train-", i))
	return obj
}

func upgradeJobSets(b *testing.B, op rollout.Operator, n int) {
	objects := make([]client.Object, n)
	for i := range objects {
		objects[i] = ordered(i)
	}
	fixture := must(rollout.Record(b.Context(), op, objects...))
	for b.Loop() {
		if report := must(rollout.Upgrade(b.Context(), fixture, op)); len(report.Findings) > 0 || report.Children != 4*n {
			b.Fatalf("%+v", report)
		}
	}
}

// The peer starts envtest, and has the same driver make a JobSet's children and see it deleted.
// That is less than Upgrade does, which also replays the object. Stopping the server is not counted.
func BenchmarkRollout(b *testing.B) {
	op := must(jobsettest.Operator())
	b.Run("impl=peer", func(b *testing.B) {
		for b.Loop() {
			server := apiserver.Start(b)
			func() {
				defer func() {
					b.StopTimer()
					must(0, server.Stop())
					b.StartTimer()
				}()
				rollOutOn(b, server, op)
			}()
		}
	})
	b.Run("impl=skew", func(b *testing.B) { upgradeJobSets(b, op, 1) })
}

func rollOutOn(b *testing.B, server *apiserver.Server, op rollout.Operator) {
	ctx, webhooks, js := b.Context(), driver.NewWebhooks(), ordered(0)
	server.Install(b, op.Manifests, webhooks)
	server.AwaitDiscovery(b, js.GroupVersionKind())
	session := must(controllers.Operator{Options: op.Options, Setup: op.Setup}.Start(ctx, server.Config(), webhooks, nil))
	defer session.Stop()
	must(0, session.Create(ctx, []*unstructured.Unstructured{js}))
	must(session.Settle(ctx))
	must(0, must(session.Client("user")).Delete(ctx, js))
	must(session.Settle(ctx))
}

// This takes a minute, so make bench leaves it out unless BENCH names it.
func BenchmarkManyParents(b *testing.B) {
	op := must(jobsettest.Operator())
	for _, n := range []int{10, 100} {
		b.Run(fmt.Sprint("parents=", n), func(b *testing.B) { upgradeJobSets(b, op, n) })
	}
}
