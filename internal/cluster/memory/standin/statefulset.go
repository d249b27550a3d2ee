package standin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"
)

// runStatefulSet keeps a Pod of the present revision at each ordinal, as far as the strategy lets it.
func (s *StandIn) runStatefulSet(ctx context.Context, obj *unstructured.Unstructured) error {
	set := as[appsv1.StatefulSet](obj)
	pods, ok, err := s.claim(ctx, obj, "Pod", set.Spec.Selector)
	if !ok {
		return err
	}
	for i := range *set.Spec.Replicas {
		err = errors.Join(err, s.makeClaims(ctx, set, i))
	}
	revision := s.revisionOf(obj, &set.Spec.Template)
	counts, keepErr := s.keep(ctx, pods, podSet{
		size: *set.Spec.Replicas,
		fits: func(pod *unstructured.Unstructured, i int32) bool {
			return pod.GetName() == podName(set, i) && (revisionOfPod(pod) == revision || !rollsOut(set, i))
		},
		newPod: func(i int32) *corev1.Pod { return statefulPod(set, i, revision) },
	})
	if err = errors.Join(err, keepErr); counts.inFlux {
		return err
	}
	current, stale := revision, countStale(pods, revision)
	if stale > 0 {
		current = cmp.Or(set.Status.CurrentRevision, revision)
	}
	return errors.Join(err, s.report(ctx, obj, fields{
		"observedGeneration": set.Generation, "replicas": counts.present, "readyReplicas": counts.ready, "availableReplicas": counts.ready,
		"currentReplicas": counts.present, "updatedReplicas": counts.present - stale, "currentRevision": current, "updateRevision": revision,
	}, nil))
}

// makeClaims creates the claims that the Pod at a position lacks.
func (s *StandIn) makeClaims(ctx context.Context, set *appsv1.StatefulSet, i int32) (err error) {
	for _, claim := range set.Spec.VolumeClaimTemplates {
		claim.Namespace, claim.Name = set.Namespace, claim.Name+"-"+podName(set, i)
		claim.Labels = labels.Merge(claim.Labels, set.Spec.Selector.MatchLabels)
		claim.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("PersistentVolumeClaim"))
		if s.byName[named{claim.Kind, claim.Namespace, claim.Name}] == nil {
			err = errors.Join(err, s.Client.Create(ctx, untyped(&claim)))
		}
	}
	return err
}

// ClaimPrefixes returns how the names of a StatefulSet's claims start. An ordinal follows. Any other object has none.
func ClaimPrefixes(obj *unstructured.Unstructured) (prefixes []string) {
	if kindOf(obj) == "StatefulSet.apps" {
		for _, claim := range as[appsv1.StatefulSet](obj).Spec.VolumeClaimTemplates {
			prefixes = append(prefixes, claim.Name+"-"+obj.GetName()+"-")
		}
	}
	return prefixes
}

// rollsOut reports whether a new template reaches the set's Pod at a position by itself.
func rollsOut(set *appsv1.StatefulSet, i int32) bool {
	strategy := set.Spec.UpdateStrategy
	isHeldBack := strategy.RollingUpdate != nil && i < ptr.Deref(strategy.RollingUpdate.Partition, 0)
	return strategy.Type != appsv1.OnDeleteStatefulSetStrategyType && !isHeldBack
}

func ordinal(set *appsv1.StatefulSet, i int32) int {
	return int(ptr.Deref(set.Spec.Ordinals, appsv1.StatefulSetOrdinals{}).Start + i)
}

func podName(set *appsv1.StatefulSet, i int32) string {
	return fmt.Sprintf("%s-%d", set.Name, ordinal(set, i))
}

func statefulPod(set *appsv1.StatefulSet, i int32, revision string) *corev1.Pod {
	pod := podOf(set, set.Spec.Template)
	pod.Name = podName(set, i)
	pod.Spec.Hostname, pod.Spec.Subdomain = pod.Name, set.Spec.ServiceName
	metav1.SetMetaDataLabel(&pod.ObjectMeta, appsv1.ControllerRevisionHashLabelKey, revision)
	metav1.SetMetaDataLabel(&pod.ObjectMeta, appsv1.StatefulSetPodNameLabel, pod.Name)
	metav1.SetMetaDataLabel(&pod.ObjectMeta, appsv1.PodIndexLabel, strconv.Itoa(ordinal(set, i)))
	for _, claim := range set.Spec.VolumeClaimTemplates {
		source := corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claim.Name + "-" + pod.Name}}
		others := slices.DeleteFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == claim.Name })
		pod.Spec.Volumes = append(others, corev1.Volume{Name: claim.Name, VolumeSource: source})
	}
	return pod
}
