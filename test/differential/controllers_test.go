package differential_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/cluster/real"
	"github.com/kubeskew/skew/internal/testing/stacktest"
)

// effects are what an upgrade has done.
type effects struct {
	// Replaced counts, by the kind of their controller, the Pods that ran before and are gone.
	Replaced map[string]int
	// Deleted are the other objects that are gone. Refused are the fields that the last reconcile was refused for.
	Deleted, Refused []string
}

// The pairs are golden cases of package rollout, so each has the verdict of the check beside it.
func TestControllersAgreeWithAControlPlane(t *testing.T) {
	bin := os.Getenv("KUBEBUILDER_ASSETS")
	if _, err := os.Stat(filepath.Join(bin, "kube-controller-manager")); bin == "" || err != nil {
		t.Skip("set KUBEBUILDER_ASSETS to a folder that holds kube-controller-manager too")
	}
	t.Setenv("KUBEBUILDER_ASSETS", "") // The folder alone must be enough.
	must(t, os.Unsetenv("KUBEBUILDER_ASSETS"))
	log.SetLogger(log.Log.WithSink(log.NullLogSink{}))
	crd := &apiextensionsv1.CustomResourceDefinition{}
	must(t, yaml.Unmarshal(stacktest.CRD, crd))
	plane, err := real.Start(t.Context(), bin, crd)
	must(t, err)
	t.Cleanup(func() { must(t, plane.Stop()) })
	c, err := client.New(plane.Config, client.Options{})
	must(t, err)

	dirs, err := filepath.Glob("../../golden/rollout/testdata/workloads/*")
	if must(t, err); len(dirs) < 60 {
		t.Fatalf("there are only %d pairs", len(dirs))
	}
	for i, dir := range dirs {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			before, beforeErr := os.ReadFile(filepath.Join(dir, "before.yaml"))
			verdict, afterErr := os.ReadFile(filepath.Join(dir, "after.yaml"))
			var pair stacktest.Case
			must(t, errors.Join(beforeErr, afterErr, yaml.UnmarshalStrict(before, &pair)))
			from, to, err := pair.Releases()
			must(t, err)
			namespace := fmt.Sprint("pair-", i)
			want := upgradeInMemory(t, namespace, from, to)
			isJudged := !strings.Contains(string(verdict), "ForKindWithoutRules")

			side := onControlPlane{t, plane, c, namespace}
			must(t, c.Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}))
			must(t, c.Create(t.Context(), stacktest.App(namespace)))
			stored := side.settle(from, nil, func(got effects) string { return cmp.Diff(effects{}, got) })
			side.settle(to, stored, func(got effects) string {
				if !isJudged {
					got.Refused = nil
				}
				return cmp.Diff(want, got)
			})

			has := func(id string) bool { return strings.Contains(string(verdict), "["+id+"]") }
			// The Pods are the same after a new image in place, and for now after a new deadline.
			isInPlace := strings.Contains(string(verdict), "its container restarts") || strings.Contains(string(verdict), "ForNewDeadline")
			if stops := len(want.Replaced)+len(want.Deleted) > 0; !isInPlace && !slices.Contains(pair.Does, "orphans-and-recreates") && stops != (has("restart") || has("deleted")) {
				t.Errorf("the effects are %+v, and the verdict is\n%s", want, verdict)
			}
			if len(want.Refused) > 0 && !has("refused") {
				t.Errorf("%q are refused, and the verdict is\n%s", want.Refused, verdict)
			}
		})
	}
}

func upgradeInMemory(t *testing.T, namespace string, from, to stacktest.Release) effects {
	cluster, err := replay.NewCluster(replay.Release{Manifests: stacktest.CRD})
	must(t, err)
	run := func(release stacktest.Release, existing []*unstructured.Unstructured, create ...*unstructured.Unstructured) []*unstructured.Unstructured {
		session, err := controllers.Operator{Setup: release.Setup}.Start(t.Context(), cluster.Config(), driver.NewWebhooks(), existing)
		must(t, err)
		defer session.Stop()
		must(t, session.Create(t.Context(), create))
		_, err = session.Settle(t.Context())
		must(t, err)
		return session.Journal.Objects()
	}
	all := run(from, nil, stacktest.App(namespace))
	c, err := client.New(cluster.Config(), client.Options{})
	must(t, err)
	stored := objectsIn(t, c, namespace, from)
	run(to, all)
	refused := reconcileOnce(t, c, namespace, to)
	return effectsOn(stored, objectsIn(t, c, namespace, to), refused)
}

// reconcileOnce returns the fields that a reconcile is refused for.
func reconcileOnce(t *testing.T, c client.Client, namespace string, release stacktest.Release) (refused []string) {
	release.Client = c
	_, err := release.Reconcile(t.Context(), reconcile.Request{NamespacedName: client.ObjectKeyFromObject(stacktest.App(namespace))})
	if status := (*apierrors.StatusError)(nil); errors.As(err, &status) && apierrors.IsInvalid(status) {
		return []string{status.ErrStatus.Details.Kind + " " + status.ErrStatus.Details.Causes[0].Field}
	}
	return nil
}

// objectsIn returns the Pods, and the objects of the kinds that a release makes.
func objectsIn(t *testing.T, c client.Client, namespace string, release stacktest.Release) map[types.UID]*unstructured.Unstructured {
	objects := map[types.UID]*unstructured.Unstructured{}
	for _, kind := range append(release.Kinds(), corev1.SchemeGroupVersion.WithKind("Pod")) {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(kind)
		must(t, c.List(t.Context(), list, client.InNamespace(namespace)))
		for _, obj := range list.Items {
			if obj.GetNamespace() == namespace || obj.GetName() == namespace {
				objects[obj.GetUID()] = &obj
			}
		}
	}
	return objects
}

func effectsOn(stored, now map[types.UID]*unstructured.Unstructured, refused []string) effects {
	e := effects{Refused: refused}
	for uid, obj := range stored {
		switch {
		case now[uid] != nil:
		case obj.GetKind() != "Pod":
			e.Deleted = append(e.Deleted, driver.RefOf(obj).String())
		case e.Replaced == nil:
			e.Replaced = map[string]int{metav1.GetControllerOf(obj).Kind: 1}
		default:
			e.Replaced[metav1.GetControllerOf(obj).Kind]++
		}
	}
	slices.Sort(e.Deleted)
	return e
}

type onControlPlane struct {
	*testing.T
	plane     *real.ControlPlane
	client    client.Client
	namespace string
}

// settle runs a release until Kubernetes has nothing left to do and the effects are as expected, or for a minute.
// "Nothing is replaced" holds at the start too, so it must hold in several rounds in which nothing changes.
func (p onControlPlane) settle(release stacktest.Release, stored map[types.UID]*unstructured.Unstructured, diff func(effects) string) (objects map[types.UID]*unstructured.Unstructured) {
	const quietRounds = 3
	var last, problem string
	quiet := 0
	err := wait.PollUntilContextTimeout(p.Context(), 50*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) {
		refused := reconcileOnce(p.T, p.client, p.namespace, release)
		if err := p.plane.RunPods(p.Context(), p.namespace); err != nil {
			return false, err
		}
		objects, problem = objectsIn(p.T, p.client, p.namespace, release), ""
		var versions []string
		for _, obj := range objects {
			if versions = append(versions, obj.GetResourceVersion()); !isAtRest(obj) {
				problem = fmt.Sprintf("%s is not at rest: %v", driver.RefOf(obj), obj.Object["status"])
			}
		}
		problem += diff(effectsOn(stored, objects, refused))
		slices.Sort(versions)
		if quiet++; problem != "" || last != fmt.Sprint(versions) {
			quiet, last = 0, fmt.Sprint(versions)
		}
		return quiet == quietRounds, nil
	})
	if err != nil {
		p.Fatalf("%v (-memory +real):\n%s", err, problem)
	}
	return objects
}

// isAtRest reports whether an object's controller has seen its last change, and has its Pods running.
func isAtRest(obj *unstructured.Unstructured) bool {
	count := func(path ...string) int64 {
		n, _, _ := unstructured.NestedInt64(obj.Object, path...)
		return n
	}
	isSeen := count("status", "observedGeneration") == obj.GetGeneration()
	switch obj.GetKind() {
	case "Pod":
		return standin.IsRunning(obj)
	case "Deployment", "StatefulSet", "ReplicaSet":
		return isSeen && count("status", "readyReplicas") == count("spec", "replicas") && count("status", "replicas") == count("spec", "replicas")
	case "DaemonSet":
		return isSeen && count("status", "numberReady") == 1
	case "Job":
		isSuspended, _, _ := unstructured.NestedBool(obj.Object, "spec", "suspend")
		return isSuspended || count("status", "ready") == count("spec", "parallelism")
	}
	return obj.GetDeletionTimestamp() == nil
}
