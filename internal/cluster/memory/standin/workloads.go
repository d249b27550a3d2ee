package standin

import (
	"context"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// run makes a workload, a Pod or a claim ready.
func (s *StandIn) run(ctx context.Context, obj *unstructured.Unstructured, dependents []*unstructured.Unstructured) error {
	var status fields
	switch kindOf(obj) {
	case "Job.batch":
		status = s.jobStatus(as[batchv1.Job](obj))
	case "StatefulSet.apps":
		return s.runStatefulSet(ctx, obj, dependents)
	case "Deployment.apps", "ReplicaSet.apps", "DaemonSet.apps":
		status = readyStatus(obj)
	case "Pod":
		status = podStatus(obj)
	case "PersistentVolumeClaim":
		if claim := as[corev1.PersistentVolumeClaim](obj); claim.Status.Phase == corev1.ClaimPending {
			status = fields{"phase": corev1.ClaimBound, "accessModes": claim.Spec.AccessModes, "capacity": claim.Spec.Resources.Requests}
		}
	}
	if status == nil {
		return nil
	}
	return s.setStatus(ctx, obj, status)
}

// HasFinished reports whether obj is a Job that has completed or failed.
func HasFinished(obj *unstructured.Unstructured) bool {
	return kindOf(obj) == "Job.batch" && hasFinished(as[batchv1.Job](obj))
}

func hasFinished(job *batchv1.Job) bool {
	return slices.ContainsFunc(job.Status.Conditions, func(c batchv1.JobCondition) bool {
		return (c.Type == batchv1.JobComplete || c.Type == batchv1.JobFailed) && c.Status == corev1.ConditionTrue
	})
}

// The functions below return the fields of status to set, or nil if there is nothing to do.

func (s *StandIn) jobStatus(job *batchv1.Job) fields {
	if hasFinished(job) || ptr.Deref(job.Spec.ManagedBy, batchv1.JobControllerName) != batchv1.JobControllerName {
		return nil
	}
	active := ptr.Deref(job.Spec.Parallelism, 1)
	if job.Spec.Completions != nil {
		active = max(0, min(active, *job.Spec.Completions-job.Status.Succeeded))
	}
	if ptr.Deref(job.Spec.Suspend, false) {
		active = 0
	} else if status := s.Finished[client.ObjectKeyFromObject(job)]; status != nil {
		return status
	}
	if job.Status.Active == active && ptr.Deref(job.Status.Ready, 0) == active {
		return nil
	}
	status := fields{"active": active, "ready": active}
	if job.Status.StartTime == nil && active > 0 {
		status["startTime"] = metav1.Now()
	}
	return status
}

func readyStatus(obj *unstructured.Unstructured) fields {
	if observed, _, _ := unstructured.NestedInt64(obj.Object, "status", "observedGeneration"); observed == obj.GetGeneration() {
		return nil
	}
	status := fields{"observedGeneration": obj.GetGeneration()}
	n, _, _ := unstructured.NestedInt64(obj.Object, "spec", "replicas")
	counts := []string{"replicas", "readyReplicas", "availableReplicas"}
	switch obj.GetKind() {
	case "DaemonSet": // There is one node.
		n, counts = 1, []string{"desiredNumberScheduled", "currentNumberScheduled", "updatedNumberScheduled", "numberReady", "numberAvailable"}
	case "Deployment":
		counts = append(counts, "updatedReplicas")
		holds := func(what appsv1.DeploymentConditionType, reason string) appsv1.DeploymentCondition {
			return appsv1.DeploymentCondition{Type: what, Status: corev1.ConditionTrue, Reason: reason, LastUpdateTime: metav1.Now(), LastTransitionTime: metav1.Now()}
		}
		status["conditions"] = []appsv1.DeploymentCondition{
			holds(appsv1.DeploymentAvailable, "MinimumReplicasAvailable"), holds(appsv1.DeploymentProgressing, "NewReplicaSetAvailable"),
		}
	}
	for _, name := range counts {
		status[name] = n
	}
	return status
}

func podStatus(obj *unstructured.Unstructured) fields {
	phase, _, _ := unstructured.NestedString(obj.Object, "status", "phase")
	gates, _, _ := unstructured.NestedSlice(obj.Object, "spec", "schedulingGates")
	if phase != string(corev1.PodPending) || len(gates) > 0 {
		return nil
	}
	var conditions []corev1.PodCondition
	for _, what := range []corev1.PodConditionType{corev1.PodScheduled, corev1.PodInitialized, corev1.ContainersReady, corev1.PodReady} {
		conditions = append(conditions, corev1.PodCondition{Type: what, Status: corev1.ConditionTrue, LastTransitionTime: metav1.Now()})
	}
	return fields{"phase": corev1.PodRunning, "conditions": conditions, "startTime": metav1.Now()}
}
