// Package standin plays kube-controller-manager and the kubelets, as far as an operator
// waits for them: workloads turn ready, StatefulSets get Pods, and garbage is collected.
// Nothing ever fails or finishes.
package standin

import (
	"context"
	"encoding/json"
	"errors"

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
	// Objects returns all that exist, in a fixed order.
	Objects() []*unstructured.Unstructured
	// IsGone reports whether an object has been removed. An owner that was never seen is not gone.
	IsGone(types.UID) bool
}

// StandIn is the state of the stand-in during one run.
type StandIn struct {
	client  client.Client
	cluster Cluster
	// revisions has the names that an earlier controller gave to StatefulSets' templates.
	revisions map[templateOf]string
	// Finished has the status that a Job of some name gets in place of running.
	Finished map[types.NamespacedName]map[string]any
}

// New returns a stand-in for a cluster, which no operator has touched yet.
func New(c client.Client, cluster Cluster) *StandIn {
	s := &StandIn{client: c, cluster: cluster, revisions: map[templateOf]string{}, Finished: map[types.NamespacedName]map[string]any{}}
	for _, obj := range cluster.Objects() {
		if kindOf(obj) == "StatefulSet.apps" {
			s.keepRevision(obj)
		}
	}
	return s
}

// Step takes each object one step on. A refusal is no error: the write is tried again
// in the next step, and the caller has it in its journal.
func (s *StandIn) Step(ctx context.Context) error {
	objects := s.cluster.Objects()
	dependents := map[types.UID][]*unstructured.Unstructured{}
	for _, obj := range objects {
		for _, owner := range obj.GetOwnerReferences() {
			dependents[owner.UID] = append(dependents[owner.UID], obj)
		}
	}
	for _, obj := range objects {
		var err error
		switch {
		case obj.GetDeletionTimestamp() != nil:
			err = s.finalize(ctx, obj, dependents[obj.GetUID()])
		case s.isGarbage(obj):
			err = s.delete(ctx, obj)
		default:
			err = s.run(ctx, obj, dependents[obj.GetUID()])
		}
		if refusal := apierrors.APIStatus(nil); err != nil && !errors.As(err, &refusal) {
			return err
		}
	}
	return nil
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

// fields are a part of an object.
type fields = map[string]any

func mergePatch(part string, content fields) client.Patch {
	data, _ := json.Marshal(fields{part: content}) // It holds only API types.
	return client.RawPatch(types.MergePatchType, data)
}

// handle returns an object that only names obj, for a client to write its answer into.
func handle(obj *unstructured.Unstructured) *unstructured.Unstructured {
	h := &unstructured.Unstructured{}
	h.SetGroupVersionKind(obj.GroupVersionKind())
	h.SetNamespace(obj.GetNamespace())
	h.SetName(obj.GetName())
	return h
}

func (s *StandIn) setStatus(ctx context.Context, obj *unstructured.Unstructured, status fields) error {
	return s.client.Status().Patch(ctx, handle(obj), mergePatch("status", status))
}

func (s *StandIn) setMetadata(ctx context.Context, obj *unstructured.Unstructured, metadata fields) error {
	return s.client.Patch(ctx, handle(obj), mergePatch("metadata", metadata))
}
