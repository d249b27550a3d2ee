package bench_test

import (
	"errors"
	"fmt"
	"runtime"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/examples/jobset/jobsettest"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

func sample(i int) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	must(0, yaml.Unmarshal([]byte(jobsettest.Sample), obj))
	obj.SetName(fmt.Sprint("train-", i))
	return obj
}

// The peer starts envtest and takes the same steps in the same five phases.
// Stopping the server is not counted.
func BenchmarkUpgrade(b *testing.B) {
	from, to := must(jobsettest.Old()), must(jobsettest.Ratcheted())
	b.Run("impl=peer", func(b *testing.B) {
		for b.Loop() {
			server := apiserver.Start(b)
			func() {
				defer func() {
					b.StopTimer()
					must(0, server.Stop())
					b.StartTimer()
				}()
				upgradeOn(b, server, from, to)
			}()
		}
	})
	b.Run("impl=skew", func(b *testing.B) {
		for b.Loop() {
			if report := must(replay.Upgrade(b.Context(), replay.Release(from), replay.Release(to), sample(0))); len(report.Findings) > 0 {
				b.Fatal(report.Findings)
			}
		}
	})
}

func upgradeOn(b *testing.B, server *apiserver.Server, from, to jobsettest.Release) {
	// The two releases have one CRD, so a half-upgraded state is its webhooks'.
	phases := []jobsettest.Release{from, from, to, to, from}
	server.Install(b, from.Manifests, from.Webhooks)
	mapper := meta.NewDefaultRESTMapper(nil) // discovery lags behind a new CRD
	mapper.Add(sample(0).GroupVersionKind(), meta.RESTScopeNamespace)
	ctx, c := b.Context(), must(client.New(server.Config(), client.Options{Mapper: mapper}))
	manifest := func(i int, resourceVersion string) *unstructured.Unstructured {
		obj := sample(i)
		obj.SetFinalizers([]string{"example.com/hold"})
		obj.SetResourceVersion(resourceVersion)
		return obj
	}
	for i := range phases {
		must(0, c.Create(ctx, manifest(i, "")))
	}
	for i, release := range phases {
		if i > 0 && release.Name != phases[i-1].Name {
			server.Install(b, release.Manifests, release.Webhooks)
		}
		obj := sample(i)
		merge := func(patch string) error {
			return c.Patch(ctx, obj, client.RawPatch(types.MergePatchType, []byte(patch)))
		}
		must(0, errors.Join(
			c.Get(ctx, client.ObjectKeyFromObject(obj), obj),
			c.Update(ctx, obj),
			merge(`{"metadata":{"labels":{"edited":"yes"}}}`),
			c.Status().Update(ctx, obj),
			c.Update(ctx, manifest(i, obj.GetResourceVersion())),
			c.Apply(ctx, client.ApplyConfigurationFromUnstructured(sample(i)), client.FieldOwner("bench"), client.ForceOwnership),
			c.Delete(ctx, obj),
			merge(`{"metadata":{"finalizers":null}}`),
		))
	}
}

// This takes minutes, so make bench leaves it out unless BENCH names it.
func BenchmarkManyObjects(b *testing.B) {
	from, to := replay.Release(must(jobsettest.Old())), replay.Release(must(jobsettest.Ratcheted()))
	for _, n := range []int{100, 1000} {
		objects := make([]*unstructured.Unstructured, n)
		for i := range objects {
			objects[i] = sample(i)
		}
		b.Run(fmt.Sprint("objects=", n), func(b *testing.B) {
			for b.Loop() {
				must(replay.Upgrade(b.Context(), from, to, objects...))
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys), "process-bytes")
		})
	}
}
