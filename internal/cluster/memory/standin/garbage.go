package standin

import (
	"context"
	"errors"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"
)

// Removes reports whether Kubernetes itself removes a finalizer.
func Removes(finalizer string) bool {
	return slices.Contains([]string{
		metav1.FinalizerOrphanDependents, metav1.FinalizerDeleteDependents,
		"kubernetes.io/pvc-protection", "kubernetes.io/pv-protection",
		"batch.kubernetes.io/job-tracking", "service.kubernetes.io/load-balancer-cleanup",
	}, finalizer)
}

// isGarbage reports whether all of an object's owners are gone. Owners are looked for in its own namespace only.
func (s *StandIn) isGarbage(obj *unstructured.Unstructured) bool {
	owners := obj.GetOwnerReferences()
	return len(owners) > 0 && !slices.ContainsFunc(owners, func(ref metav1.OwnerReference) bool {
		owner := s.byUID[ref.UID]
		isElsewhere := owner != nil && owner.GetNamespace() != "" && obj.GetNamespace() != "" && owner.GetNamespace() != obj.GetNamespace()
		return !isElsewhere && !s.cluster.IsGone(ref.UID)
	})
}

// finalize does Kubernetes' part for an object that is being deleted.
func (s *StandIn) finalize(ctx context.Context, obj *unstructured.Unstructured, dependents []*unstructured.Unstructured) error {
	finalizers := obj.GetFinalizers()
	orphans, waits := slices.Contains(finalizers, metav1.FinalizerOrphanDependents), slices.Contains(finalizers, metav1.FinalizerDeleteDependents)
	var errs []error
	isBlocked := false
	for _, dependent := range dependents {
		owners := dependent.GetOwnerReferences()
		i := slices.IndexFunc(owners, func(owner metav1.OwnerReference) bool { return owner.UID == obj.GetUID() })
		isBlocked = isBlocked || orphans || (waits && ptr.Deref(owners[i].BlockOwnerDeletion, false))
		switch hasOtherOwner := len(owners) > 1; {
		case orphans || (waits && hasOtherOwner):
			errs = append(errs, s.setMetadata(ctx, dependent, fields{"ownerReferences": slices.Delete(owners, i, i+1)}))
		case waits && dependent.GetDeletionTimestamp() == nil:
			errs = append(errs, s.delete(ctx, dependent))
		}
	}
	left := slices.DeleteFunc(slices.Clone(finalizers), Removes)
	switch {
	case isBlocked:
	case len(left) < len(finalizers):
		errs = append(errs, s.setMetadata(ctx, obj, fields{"finalizers": left}))
	default:
		errs = append(errs, s.Run(ctx, obj))
	}
	return errors.Join(errs...)
}
