package e2e_test

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/cluster/clients"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/testing/ratchettest"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

// Runner has a pod's spec, in which every list and the node selector are atomic.
type Runner struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              corev1.PodSpec `json:"spec"`
}

func (r *Runner) DeepCopyObject() runtime.Object {
	return &Runner{r.TypeMeta, *r.DeepCopy(), *r.Spec.DeepCopy()}
}

var (
	runnerKind  = schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Runner"}
	runnerShape = fieldtype.FromType(reflect.TypeFor[*Runner]())
)

const runnerManifests = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: runners.example.com}
spec:
  group: example.com
  names: {kind: Runner, plural: runners}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              containers: &list {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}}
              tolerations: *list
              nodeSelector: {type: object, x-kubernetes-map-type: atomic, additionalProperties: {type: string}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: runners}
webhooks:
- name: runners.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {name: s, namespace: s, path: /mutate-example-com-v1-runner}}
  rules: [{apiGroups: [example.com], apiVersions: [v1], resources: [runners], operations: [CREATE, UPDATE]}]
`

// defaultRunner is the defaulter of release 1 or 2. The second changes every
// default of the first, and adds two.
func defaultRunner(release int64) func(context.Context, *Runner) error {
	tag := fmt.Sprint("r", release)
	return func(_ context.Context, r *Runner) error {
		pod := &r.Spec
		if !slices.ContainsFunc(pod.Containers, func(c corev1.Container) bool { return c.Name == "proxy" }) {
			pod.Containers = append(pod.Containers, corev1.Container{Name: "proxy", Image: "proxy:" + tag})
		}
		for i := range pod.Containers {
			c := &pod.Containers[i]
			c.WorkingDir = cmp.Or(c.WorkingDir, "/"+tag)
			c.SecurityContext = cmp.Or(c.SecurityContext, &corev1.SecurityContext{RunAsUser: &release})
			if len(c.Env) == 0 {
				c.Env = []corev1.EnvVar{{Name: "RELEASE_" + tag, Value: tag}}
			}
			if release > 1 {
				c.ImagePullPolicy = cmp.Or(c.ImagePullPolicy, corev1.PullAlways)
			}
		}
		if len(pod.Tolerations) == 0 {
			pod.Tolerations = []corev1.Toleration{{Key: tag}}
		}
		for i := range pod.Tolerations {
			pod.Tolerations[i].TolerationSeconds = cmp.Or(pod.Tolerations[i].TolerationSeconds, &release)
		}
		if pod.NodeSelector == nil {
			pod.NodeSelector = map[string]string{}
		}
		pod.NodeSelector["pool"] = cmp.Or(pod.NodeSelector["pool"], tag)
		if release > 1 {
			pod.NodeSelector["arch"] = cmp.Or(pod.NodeSelector["arch"], "amd64")
		}
		return nil
	}
}

// randomRunner returns a manifest that sets each defaulted value half of the time.
func randomRunner(r *rand.Rand) *Runner {
	runner := &Runner{}
	runner.SetGroupVersionKind(runnerKind)
	pod, maybe := &runner.Spec, func(set func()) {
		if r.IntN(2) == 0 {
			set()
		}
	}
	for _, name := range []string{"app", "log", "proxy"}[:1+r.IntN(3)] {
		c := corev1.Container{Name: name, Image: "mine"}
		maybe(func() { c.WorkingDir = "/mine" })
		maybe(func() { c.SecurityContext = &corev1.SecurityContext{Privileged: ptr.To(true)} })
		maybe(func() { c.Env = []corev1.EnvVar{{Name: "MINE", Value: "mine"}} })
		maybe(func() { c.Resources.Limits = corev1.ResourceList{"cpu": resource.MustParse("2")} })
		pod.Containers = slices.Insert(pod.Containers, r.IntN(len(pod.Containers)+1), c)
	}
	for _, key := range []string{"gpu", "spot"}[:r.IntN(3)] {
		pod.Tolerations = append(pod.Tolerations, corev1.Toleration{Key: key})
		maybe(func() { pod.Tolerations[len(pod.Tolerations)-1].TolerationSeconds = ptr.To[int64](300) })
	}
	maybe(func() { pod.NodeSelector = map[string]string{"pool": "mine", "zone": "a"} })
	maybe(func() { delete(pod.NodeSelector, "pool") })
	return runner
}

func treeOf(t *testing.T, r *Runner) *jsontree.Value {
	t.Helper()
	v, err := jsontree.From(r)
	must(t, err)
	return runnerShape.Normalize(v)
}

// Each step moves an object to another random manifest, by a random verb. The
// stored spec must then be what Default makes of that manifest.
func TestNoRemovalIsIgnoredAndNoUpgradeShows(t *testing.T) {
	const objects, stepsEach = 100, 20
	server, r := apiserver.Shared(t), rand.New(rand.NewPCG(1, 1))
	install := func(release int64) {
		mux, scheme := &ratchettest.Mux{}, runtime.NewScheme()
		scheme.AddKnownTypeWithName(runnerKind, &Runner{})
		must(t, defaulting.Register(mux, scheme, &Runner{}, defaultRunner(release), nil))
		server.Install(t, []byte(runnerManifests), mux)
	}
	install(1)
	client, err := clients.New(server.Config(), runnerKind.GroupVersion().WithResource("runners"), server.Namespace(t), runnerShape)
	must(t, err)

	lastWrites, removals := map[string]clients.Write{}, 0
	for i := range objects {
		// An object keeps to one way of sending manifests, as users do.
		name, verb := fmt.Sprint("runner", i), []clients.Verb{clients.Replace, clients.ForceApply, clients.ClientSideApply}[i%3]
		var previous *jsontree.Value
		for step := range stepsEach {
			runner := randomRunner(r)
			w := clients.Write{Verb: verb, Manager: "user", Manifest: treeOf(t, runner)}
			manifest := w.Manifest
			switch {
			case step == 0 && verb == clients.Replace:
				w.Verb = clients.Create
			case verb == clients.Replace && step < stepsEach-1 && r.IntN(2) == 0:
				edit := clients.Edit{Path: jsontree.Fields("spec"), Value: manifest.Get("spec")}
				w = clients.Write{Verb: []clients.Verb{clients.Patch, clients.Update}[r.IntN(2)], Manager: "editor", Edits: []clients.Edit{edit}}
			}
			answer := client.Send(t.Context(), name, w)
			must(t, answer.Err)
			must(t, defaultRunner(1)(t.Context(), runner))
			if want, got := treeOf(t, runner).Get("spec"), runnerShape.Normalize(answer.Object).Get("spec"); !jsontree.Equal(want, got) {
				t.Fatalf("%s, step %d: after %s\nand %s\nwant %s\ngot  %s", name, step, previous, w, want, got)
			}
			if slices.ContainsFunc(jsontree.Diff(previous, manifest), func(c jsontree.Change) bool { return c.To == nil }) {
				removals++
			}
			previous, lastWrites[name] = manifest, w
		}
	}
	t.Logf("%d steps, of which %d removed something", objects*stepsEach, removals)

	install(2)
	for name, w := range lastWrites {
		before, err := client.Get(t.Context(), name)
		must(t, err)
		after := client.Send(t.Context(), name, w)
		must(t, after.Err)
		for _, path := range []string{"spec", "metadata.generation"} {
			at := jsontree.Fields(strings.Split(path, ".")...)
			if !jsontree.Equal(before.At(at), after.Object.At(at)) {
				t.Errorf("%s: after the upgrade, %s\nchanged %s from %s\nto %s", name, w, path, before.At(at), after.Object.At(at))
			}
		}
	}
}
