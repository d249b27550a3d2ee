package standin

import (
	"context"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
)

// view is the cluster at the start of a pass.
type view struct {
	all        []*unstructured.Unstructured
	byUID      map[types.UID]*unstructured.Unstructured
	byName     map[named]*unstructured.Unstructured
	dependents map[types.UID][]*unstructured.Unstructured
	// orphans are the Pods and ReplicaSets that have no controller.
	orphans []*unstructured.Unstructured
	running Pods
}

type named struct{ kind, namespace, name string }

func newView(objects []*unstructured.Unstructured) view {
	v := view{
		all: objects, byUID: map[types.UID]*unstructured.Unstructured{}, byName: map[named]*unstructured.Unstructured{},
		dependents: map[types.UID][]*unstructured.Unstructured{}, running: NewPods(objects),
	}
	for _, obj := range objects {
		kind := kindOf(obj)
		v.byUID[obj.GetUID()], v.byName[named{kind, obj.GetNamespace(), obj.GetName()}] = obj, obj
		for _, owner := range obj.GetOwnerReferences() {
			v.dependents[owner.UID] = append(v.dependents[owner.UID], obj)
		}
		if (kind == "Pod" || kind == "ReplicaSet.apps") && metav1.GetControllerOf(obj) == nil && obj.GetDeletionTimestamp() == nil {
			v.orphans = append(v.orphans, obj)
		}
	}
	return v
}

// claim returns an owner's dependents of a kind that are not being deleted. It first adopts the
// orphans that its selector matches, and ok is then false, since the view does not show that yet.
func (s *StandIn) claim(ctx context.Context, owner *unstructured.Unstructured, kind string, selector *metav1.LabelSelector) (own []*unstructured.Unstructured, ok bool, err error) {
	matcher, err := metav1.LabelSelectorAsSelector(selector)
	for _, orphan := range s.orphans {
		// A StatefulSet also goes by the name.
		isNamedOtherwise := owner.GetKind() == "StatefulSet" && !strings.HasPrefix(orphan.GetName(), owner.GetName()+"-")
		if err == nil && orphan.GetKind() == kind && orphan.GetNamespace() == owner.GetNamespace() && !isNamedOtherwise && matcher.Matches(labels.Set(orphan.GetLabels())) {
			own = append(own, orphan)
			err = s.setMetadata(ctx, orphan, fields{"ownerReferences": append(orphan.GetOwnerReferences(), *metav1.NewControllerRef(owner, owner.GroupVersionKind()))})
		}
	}
	if len(own) > 0 || err != nil {
		return nil, false, err
	}
	for _, dependent := range s.dependents[owner.GetUID()] {
		if dependent.GetKind() == kind && metav1.IsControlledBy(dependent, owner) && dependent.GetDeletionTimestamp() == nil {
			own = append(own, dependent)
		}
	}
	return own, true, nil
}
