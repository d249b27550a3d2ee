// Package standin plays kube-controller-manager, the scheduler and the kubelets, as far as an
// operator waits for them: workloads get Pods, Pods a node and an address, Services endpoints,
// and garbage is collected. Nothing ever fails or finishes, and nothing takes time.
package standin

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Actor is the field manager of the stand-in's writes.
const Actor = "kube-controller-manager"

// Cluster is what the stand-in sees.
type Cluster interface {
	// Objects returns all that exist, in a fixed order. One that has not changed is the same pointer.
	Objects() []*unstructured.Unstructured
	// IsGone reports whether an object has been removed. An owner that was never seen is not gone.
	IsGone(types.UID) bool
}

// StandIn is the state of the stand-in during one run.
type StandIn struct {
	Kubelet
	cluster Cluster
	view
	// namespaces are those that are known to exist.
	namespaces map[string]bool
	// revisions has the names that an earlier controller gave to the templates of StatefulSets and DaemonSets.
	revisions map[templateOf]string
	// published has the last body of each Endpoints and EndpointSlice.
	published map[named]string
	// Finished has the status that a Job of some name gets in place of running.
	Finished map[types.NamespacedName]map[string]any
}

// New returns a stand-in for a cluster, which no operator has touched yet.
func New(c client.Client, cluster Cluster) *StandIn {
	s := &StandIn{
		Kubelet: Kubelet{Client: c}, cluster: cluster, view: newView(cluster.Objects()),
		namespaces: map[string]bool{"": true}, revisions: map[templateOf]string{}, published: map[named]string{},
		Finished: map[types.NamespacedName]map[string]any{},
	}
	for _, obj := range s.all {
		s.keepRevision(obj)
	}
	s.view = view{}
	return s
}

// maxPasses is enough for a Deployment to roll, and for a long line of owners to go.
const maxPasses = 12

// Step acts until it has nothing left to do. A refusal is no error: the write is tried again
// in the next step, and the caller has it in its journal.
func (s *StandIn) Step(ctx context.Context) error {
	for pass := range maxPasses {
		objects := s.cluster.Objects()
		if pass > 0 && slices.Equal(objects, s.all) {
			break
		}
		s.view = newView(objects)
		for _, obj := range objects {
			err := errors.Join(s.makeNamespace(ctx, obj.GetNamespace()), s.act(ctx, obj))
			if refusal := apierrors.APIStatus(nil); err != nil && !errors.As(err, &refusal) {
				return err
			}
		}
	}
	return nil
}

func (s *StandIn) act(ctx context.Context, obj *unstructured.Unstructured) error {
	switch {
	case obj.GetDeletionTimestamp() != nil:
		return s.finalize(ctx, obj, s.dependents[obj.GetUID()])
	case s.isGarbage(obj):
		return s.delete(ctx, obj)
	}
	switch kindOf(obj) {
	case "Deployment.apps":
		return s.runDeployment(ctx, obj)
	case "ReplicaSet.apps":
		return s.runReplicaSet(ctx, obj)
	case "StatefulSet.apps":
		return s.runStatefulSet(ctx, obj)
	case "DaemonSet.apps":
		return s.runDaemonSet(ctx, obj)
	case "Job.batch":
		return s.runJob(ctx, obj)
	case "Service":
		return s.publishEndpoints(ctx, obj)
	}
	return s.Run(ctx, obj)
}

// makeNamespace lets a controller read a namespace that was used without being created.
func (s *StandIn) makeNamespace(ctx context.Context, name string) error {
	if s.namespaces[name] {
		return nil
	}
	s.namespaces[name] = true
	_, err := s.getOrCreate(ctx, newObject("v1", "Namespace", "", name))
	return err
}

func kindOf(obj *unstructured.Unstructured) string {
	return obj.GroupVersionKind().GroupKind().String()
}

// as returns a built-in object in its Go type.
func as[T any](obj *unstructured.Unstructured) *T {
	typed := new(T)
	_ = runtime.DefaultUnstructuredConverter.FromUnstructured(obj.Object, typed) // An API server has encoded it from that type.
	return typed
}

// untyped returns an object in the form that needs no scheme, since the operator's may lack its kind.
func untyped(obj runtime.Object) *unstructured.Unstructured {
	content, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(obj) // It is an API type.
	return &unstructured.Unstructured{Object: content}
}

func newObject(apiVersion, kind, namespace, name string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{Object: fields{"apiVersion": apiVersion, "kind": kind}}
	obj.SetNamespace(namespace)
	obj.SetName(name)
	return obj
}

// handle returns an object that only names obj, for a client to write its answer into.
func handle(obj *unstructured.Unstructured) *unstructured.Unstructured {
	return newObject(obj.GetAPIVersion(), obj.GetKind(), obj.GetNamespace(), obj.GetName())
}

// fields are a part of an object.
type fields = map[string]any

func mergePatch(content fields) client.Patch {
	data, _ := json.Marshal(content) // It holds only API types.
	return client.RawPatch(types.MergePatchType, data)
}
