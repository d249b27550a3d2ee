package standin

import (
	"context"
	"errors"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// runDaemonSet keeps a Pod for the one node, or for as many as the cluster of a snapshot had.
func (s *StandIn) runDaemonSet(ctx context.Context, obj *unstructured.Unstructured) error {
	set := as[appsv1.DaemonSet](obj)
	pods, ok, err := s.claim(ctx, obj, "Pod", set.Spec.Selector)
	if !ok {
		return err
	}
	revision, nodes := s.revisionOf(obj, &set.Spec.Template), max(1, set.Status.DesiredNumberScheduled)
	counts, err := s.keepSome(ctx, pods, podSet{
		size: nodes,
		fits: func(pod *unstructured.Unstructured, _ int32) bool {
			return revisionOfPod(pod) == revision || set.Spec.UpdateStrategy.Type == appsv1.OnDeleteDaemonSetStrategyType
		},
		newPod: func(int32) *corev1.Pod {
			pod := podOf(set, set.Spec.Template)
			metav1.SetMetaDataLabel(&pod.ObjectMeta, appsv1.ControllerRevisionHashLabelKey, revision)
			return pod
		},
	})
	if counts.inFlux {
		return err
	}
	return errors.Join(err, s.report(ctx, obj, fields{
		"observedGeneration": set.Generation, "desiredNumberScheduled": nodes, "currentNumberScheduled": counts.present,
		"updatedNumberScheduled": counts.present - countStale(pods, revision), "numberReady": counts.ready, "numberAvailable": counts.ready,
	}, nil))
}

func countStale(pods []*unstructured.Unstructured, revision string) (stale int32) {
	for _, pod := range pods {
		if revisionOfPod(pod) != revision {
			stale++
		}
	}
	return stale
}
