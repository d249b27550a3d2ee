package standin

import (
	"context"
	"errors"
	"fmt"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// HasFinished reports whether obj is a Job that has completed or failed.
func HasFinished(obj *unstructured.Unstructured) bool {
	return kindOf(obj) == "Job.batch" && endOf(as[batchv1.Job](obj)) != ""
}

// endOf returns the phase of a finished Job's Pods, or "".
func endOf(job *batchv1.Job) corev1.PodPhase {
	for _, c := range job.Status.Conditions {
		phase := map[batchv1.JobConditionType]corev1.PodPhase{batchv1.JobComplete: corev1.PodSucceeded, batchv1.JobFailed: corev1.PodFailed}[c.Type]
		if phase != "" && c.Status == corev1.ConditionTrue {
			return phase
		}
	}
	return ""
}

func (s *StandIn) runJob(ctx context.Context, obj *unstructured.Unstructured) error {
	job := as[batchv1.Job](obj)
	if ptr.Deref(job.Spec.ManagedBy, batchv1.JobControllerName) != batchv1.JobControllerName {
		return nil
	}
	pods, ok, err := s.claim(ctx, obj, "Pod", job.Spec.Selector)
	if !ok {
		return err
	}
	pods = slices.DeleteFunc(pods, HasEnded)
	if phase := endOf(job); phase != "" {
		for _, pod := range pods {
			err = errors.Join(err, s.setStatus(ctx, pod, fields{"phase": phase}))
		}
		return err
	}
	want := podSet{size: ptr.Deref(job.Spec.Parallelism, 1)}
	if job.Spec.Completions != nil {
		want.size = max(0, min(want.size, *job.Spec.Completions-job.Status.Succeeded))
	}
	if ptr.Deref(job.Spec.Suspend, false) {
		want.size = 0
	} else if status := s.Finished[client.ObjectKeyFromObject(job)]; status != nil {
		return s.setStatus(ctx, obj, status)
	}
	// A new Pod gets the lowest index that no other has.
	taken, next := map[string]bool{}, int32(-1)
	for _, pod := range pods {
		taken[pod.GetAnnotations()[batchv1.JobCompletionIndexAnnotation]] = true
	}
	want.newPod = func(int32) *corev1.Pod {
		for next++; taken[fmt.Sprint(next)]; {
			next++
		}
		return jobPod(job, next)
	}
	counts, err := s.keepSome(ctx, pods, want)
	if counts.inFlux {
		return err
	}
	started := fields{}
	if job.Status.StartTime == nil && counts.present > 0 {
		started["startTime"] = metav1.Now()
	}
	return errors.Join(err, s.report(ctx, obj, fields{"active": counts.present, "ready": counts.ready}, started))
}

// HasEnded reports whether obj is a Job or a Pod that runs no more.
func HasEnded(obj *unstructured.Unstructured) bool {
	phase := corev1.PodPhase(phaseOf(obj))
	return HasFinished(obj) || (kindOf(obj) == "Pod" && (phase == corev1.PodSucceeded || phase == corev1.PodFailed))
}

func jobPod(job *batchv1.Job, i int32) *corev1.Pod {
	pod := podOf(job, job.Spec.Template)
	if index := fmt.Sprint(i); ptr.Deref(job.Spec.CompletionMode, "") == batchv1.IndexedCompletion {
		pod.GenerateName, pod.Spec.Hostname = job.Name+"-"+index+"-", job.Name+"-"+index
		metav1.SetMetaDataAnnotation(&pod.ObjectMeta, batchv1.JobCompletionIndexAnnotation, index)
		metav1.SetMetaDataLabel(&pod.ObjectMeta, batchv1.JobCompletionIndexAnnotation, index)
	}
	return pod
}
