package bench_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"github.com/go-logr/logr"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
	"sigs.k8s.io/jobset/api/jobset/v1alpha2"
	"sigs.k8s.io/jobset/pkg/webhooks"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/examples/jobset/jobsettest"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/cluster/clients"
	"github.com/kubeskew/skew/internal/jsontree"
)

func init() { log.SetLogger(logr.Discard()) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// jobSet returns a JobSet of about the given size, encoded as the API server does.
func jobSet(size int) []byte {
	const job = `{"name":"workers-%d","replicas":4,"groupName":"default","template":{"spec":{"parallelism":8,"completions":8,"backoffLimit":0,"template":{
		"metadata":{"labels":{"team":"vision"},"annotations":{"gke-gcsfuse/volumes":"true"}},
		"spec":{"nodeSelector":{"example.com/accelerator":"gpu"},"volumes":[{"name":"data","emptyDir":{}}],"containers":[{
			"name":"trainer","image":"example.com/research/trainer:1.0","command":["python","-m","train"],"args":["--epochs=10","--batch-size=256"],
			"env":[{"name":"MASTER_ADDR","value":"train-workers-0-0.train"},{"name":"MASTER_PORT","value":"3389"},{"name":"LOG_LEVEL","value":"info"}],
			"ports":[{"containerPort":3389,"protocol":"TCP"}],"volumeMounts":[{"name":"data","mountPath":"/data"}],
			"resources":{"requests":{"cpu":"0.5","memory":"1Gi"},"limits":{"memory":"2Gi"}}}]}}}}}`
	var jobs []any
	for len(jobs) == 0 || len(jobs)*790 < size-500 {
		var one any
		must(0, json.Unmarshal(fmt.Appendf(nil, job, len(jobs)), &one))
		jobs = append(jobs, one)
	}
	return must(json.Marshal(map[string]any{
		"apiVersion": "jobset.x-k8s.io/v1alpha2", "kind": "JobSet",
		"metadata": map[string]any{"name": "train", "namespace": "default", "labels": map[string]any{"app": "train"}},
		"spec":     map[string]any{"suspend": true, "replicatedJobs": jobs},
	}))
}

func patched(obj, patch []byte) []byte {
	var sorted any
	must(0, json.Unmarshal(must(must(jsonpatch.DecodePatch(patch)).Apply(obj)), &sorted))
	return must(json.Marshal(sorted))
}

// requestsFor returns what the API server sends to a JobSet's mutating webhook for a
// create and then for a label edit. So both have real managedFields, and the
// second has the ratchet's record.
func requestsFor(b *testing.B, manifest []byte, ratchet admission.Handler) (create, label admission.Request) {
	var requests []admission.Request
	release, mux := must(jobsettest.Ratcheted()), http.NewServeMux()
	mux.Handle("/", release.Webhooks)
	mux.Handle(defaulting.MutatePath(v1alpha2.GroupVersion.WithKind("JobSet")), &admission.Webhook{
		Handler: admission.HandlerFunc(func(ctx context.Context, req admission.Request) admission.Response {
			requests = append(requests, req)
			return ratchet.Handle(ctx, req)
		}),
	})
	cluster := must(replay.NewCluster(replay.Release{Manifests: release.Manifests, Webhooks: mux}))
	client := must(clients.New(cluster.Config(), v1alpha2.GroupVersion.WithResource("jobsets"), "default", nil))
	edit := clients.Edit{Path: jsontree.Fields("metadata", "labels", "edited"), Value: jsontree.NewString("yes")}
	for _, w := range []clients.Write{
		{Verb: clients.Create, Manager: "user", Manifest: must(jsontree.Parse(manifest))},
		{Verb: clients.Patch, Manager: "editor", Edits: []clients.Edit{edit}},
	} {
		must(0, client.Send(b.Context(), "train", w).Err)
	}
	if !bytes.Contains(requests[1].OldObject.Raw, []byte(defaulting.RecordAnnotation)) {
		b.Fatal("the stored object has no record")
	}
	return requests[0], requests[1]
}

// Both sides run behind admission.Webhook, so both pay for encoding their patch.
func BenchmarkRatchet(b *testing.B) {
	scheme, hook := runtime.NewScheme(), must(webhooks.NewJobSetWebhook(nil))
	must(0, v1alpha2.AddToScheme(scheme))
	peer := admission.WithCustomDefaulter(scheme, &v1alpha2.JobSet{}, hook)
	ratchet := must(defaulting.New(&v1alpha2.JobSet{}, hook.Default))
	skew := &admission.Webhook{Handler: ratchet}

	for _, kb := range []int{1, 100} {
		create, label := requestsFor(b, jobSet(kb*1000), ratchet)
		labelOld, older := label, []byte(`[{"op":"remove","path":"/spec/network/publishNotReadyAddresses"}]`)
		labelOld.Object.Raw, labelOld.OldObject.Raw = patched(label.Object.Raw, older), patched(label.OldObject.Raw, older)
		for _, c := range []struct {
			name string
			req  admission.Request
		}{{"create", create}, {"label", label}, {"label-old", labelOld}} {
			for i, h := range []admission.Handler{peer, skew} {
				b.Run(fmt.Sprintf("op=%s/size=%dKB/impl=%s", c.name, kb, impls[i]), func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						if resp := h.Handle(b.Context(), c.req); !resp.Allowed {
							b.Fatal(resp.Result)
						}
					}
					b.ReportMetric(float64(len(c.req.Object.Raw)), "object-bytes")
				})
			}
		}
	}
}

// Both sides run JobSet's own validator, as Register and the webhook builder serve it.
func BenchmarkValidator(b *testing.B) {
	scheme, hook := runtime.NewScheme(), must(webhooks.NewJobSetWebhook(nil))
	must(0, v1alpha2.AddToScheme(scheme))
	peer := admission.WithCustomValidator(scheme, &v1alpha2.JobSet{}, hook)
	ratchet := must(defaulting.New(&v1alpha2.JobSet{}, hook.Default))
	skew := &admission.Webhook{Handler: must(defaulting.NewValidator(&v1alpha2.JobSet{}, hook, defaulting.WithDefaults(ratchet)))}

	for _, kb := range []int{1, 100} {
		create, label := requestsFor(b, jobSet(kb*1000), ratchet)
		create.Object.Raw = label.OldObject.Raw // with its defaults
		for _, c := range []struct {
			name string
			req  admission.Request
		}{{"create", create}, {"label", label}} {
			for i, h := range []admission.Handler{peer, skew} {
				b.Run(fmt.Sprintf("op=%s/size=%dKB/impl=%s", c.name, kb, impls[i]), func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						if resp := h.Handle(b.Context(), c.req); !resp.Allowed {
							b.Fatal(resp.Result)
						}
					}
				})
			}
		}
	}
}

var impls = [...]string{"peer", "skew"}
