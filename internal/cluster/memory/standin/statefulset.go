package standin

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/defaulting/podmeta"
)

// templateOf is one template of one StatefulSet.
type templateOf struct {
	set  types.UID
	hash string
}

func (s *StandIn) keepRevision(obj *unstructured.Unstructured) {
	set := as[appsv1.StatefulSet](obj)
	s.revisions[templateOf{set.UID, podmeta.Hash(&set.Spec.Template)}] = set.Status.UpdateRevision
}

// stampedTime matches a time in RFC 3339's form.
var stampedTime = regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)`)

// revisionOf names a set's template. The name does not depend on a time that is stamped
// into the template, or the clock would reach a fixture through it.
func (s *StandIn) revisionOf(set *appsv1.StatefulSet) string {
	key := templateOf{set.UID, podmeta.Hash(&set.Spec.Template)}
	if s.revisions[key] == "" {
		template, _ := json.Marshal(set.Spec.Template) // It was decoded from JSON.
		revision := fmt.Sprintf("%s-%.5x", set.Name, sha256.Sum256(stampedTime.ReplaceAll(template, nil)))
		if revision == set.Status.UpdateRevision { // Only a time has changed, which rolls the Pods too.
			revision += strconv.FormatInt(set.Generation, 10)
		}
		s.revisions[key] = revision
	}
	return s.revisions[key]
}

// runStatefulSet makes the Pods that a set lacks, and deletes those that are surplus or out
// of date, all at once.
func (s *StandIn) runStatefulSet(ctx context.Context, obj *unstructured.Unstructured, dependents []*unstructured.Unstructured) error {
	set := as[appsv1.StatefulSet](obj)
	revision := s.revisionOf(set)
	surplus := map[string]*unstructured.Unstructured{}
	for _, dependent := range dependents {
		if kindOf(dependent) == "Pod" {
			surplus[dependent.GetName()] = dependent
		}
	}
	var errs []error
	var present, ready, updated int32
	for i := range ptr.Deref(set.Spec.Replicas, 1) {
		name := podName(set, i)
		pod := surplus[name]
		if pod == nil {
			errs = append(errs, s.client.Create(ctx, statefulPod(set, i, revision)))
			continue
		}
		isUpdated := pod.GetLabels()[appsv1.ControllerRevisionHashLabelKey] == revision
		if !isUpdated && rollsOut(set, i) {
			continue
		}
		delete(surplus, name)
		present++
		if phase, _, _ := unstructured.NestedString(pod.Object, "status", "phase"); phase == string(corev1.PodRunning) {
			ready++
		}
		if isUpdated {
			updated++
		}
	}
	for _, pod := range dependents {
		if surplus[pod.GetName()] == pod && pod.GetDeletionTimestamp() == nil {
			errs = append(errs, s.delete(ctx, pod))
		}
	}
	old, current := set.Status, revision
	if updated < present {
		current = cmp.Or(old.CurrentRevision, revision)
	}
	sameCounts := old.Replicas == present && old.ReadyReplicas == ready && old.UpdatedReplicas == updated
	if !sameCounts || old.ObservedGeneration != set.Generation || old.CurrentRevision != current {
		errs = append(errs, s.setStatus(ctx, obj, fields{
			"observedGeneration": set.Generation, "replicas": present, "readyReplicas": ready, "availableReplicas": ready,
			"currentReplicas": present, "updatedReplicas": updated, "currentRevision": current, "updateRevision": revision,
		}))
	}
	return errors.Join(errs...)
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

func statefulPod(set *appsv1.StatefulSet, i int32, revision string) *unstructured.Unstructured {
	pod := podOf(set, appsv1.SchemeGroupVersion.WithKind("StatefulSet"), set.Spec.Template)
	pod.Name = podName(set, i)
	pod.Spec.Hostname, pod.Spec.Subdomain = pod.Name, set.Spec.ServiceName
	metav1.SetMetaDataLabel(&pod.ObjectMeta, appsv1.ControllerRevisionHashLabelKey, revision)
	metav1.SetMetaDataLabel(&pod.ObjectMeta, appsv1.StatefulSetPodNameLabel, pod.Name)
	metav1.SetMetaDataLabel(&pod.ObjectMeta, appsv1.PodIndexLabel, strconv.Itoa(ordinal(set, i)))
	for _, claim := range set.Spec.VolumeClaimTemplates {
		source := corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claim.Name + "-" + pod.Name}}
		pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{Name: claim.Name, VolumeSource: source})
	}
	return untyped(pod)
}
