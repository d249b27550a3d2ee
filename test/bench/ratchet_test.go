package bench_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/go-logr/logr"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
	"sigs.k8s.io/jobset/api/jobset/v1alpha2"
	"sigs.k8s.io/jobset/pkg/webhooks"

	"github.com/kubeskew/skew/defaulting"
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

func write(obj, old []byte) admission.Request {
	req := admission.Request{}
	req.Operation, req.Object.Raw, req.OldObject.Raw = admissionv1.Create, obj, old
	if old != nil {
		req.Operation = admissionv1.Update
	}
	return req
}

// Both sides run behind admission.Webhook, so both pay for encoding their patch.
func BenchmarkRatchet(b *testing.B) {
	scheme, hook := runtime.NewScheme(), must(webhooks.NewJobSetWebhook(nil))
	must(0, v1alpha2.AddToScheme(scheme))
	peer := admission.WithCustomDefaulter(scheme, &v1alpha2.JobSet{}, hook)
	skew := &admission.Webhook{Handler: must(defaulting.New(&v1alpha2.JobSet{}, hook.Default))}

	for _, kb := range []int{1, 100} {
		manifest := jobSet(kb * 1000)
		current := patched(manifest, skew.Handle(b.Context(), write(manifest, nil)).Patch)
		old := patched(current, []byte(`[{"op":"remove","path":"/spec/network/publishNotReadyAddresses"}]`))
		label := []byte(`[{"op":"add","path":"/metadata/labels/edited","value":"yes"}]`)
		for _, c := range []struct {
			name string
			req  admission.Request
		}{
			{"create", write(manifest, nil)},
			{"label", write(patched(current, label), current)},
			{"label-old", write(patched(old, label), old)},
		} {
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

var impls = [...]string{"peer", "skew"}
