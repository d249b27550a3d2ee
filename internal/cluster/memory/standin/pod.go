package standin

import (
	"context"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// TryPod asks, in a dry run, whether a workload could replace a Pod that it has lost.
// It returns nil for an object that runs none.
func (s *StandIn) TryPod(ctx context.Context, obj *unstructured.Unstructured) error {
	var pod *corev1.Pod
	switch kindOf(obj) {
	case "Deployment.apps", "DaemonSet.apps":
		pod = podOf(obj, obj.GroupVersionKind(), as[appsv1.Deployment](obj).Spec.Template)
	case "StatefulSet.apps":
		set := as[appsv1.StatefulSet](obj)
		// Admission comes before the store, so this answer means that it has passed.
		return client.IgnoreAlreadyExists(s.client.Create(ctx, statefulPod(set, 0, set.Status.UpdateRevision), client.DryRunAll))
	case "Job.batch":
		job := as[batchv1.Job](obj)
		if job.Status.Active == 0 {
			return nil
		}
		pod = podOf(obj, obj.GroupVersionKind(), job.Spec.Template)
		if ptr.Deref(job.Spec.CompletionMode, "") == batchv1.IndexedCompletion {
			pod.GenerateName, pod.Spec.Hostname = job.Name+"-0-", job.Name+"-0"
			metav1.SetMetaDataAnnotation(&pod.ObjectMeta, batchv1.JobCompletionIndexAnnotation, "0")
			metav1.SetMetaDataLabel(&pod.ObjectMeta, batchv1.JobCompletionIndexAnnotation, "0")
		}
	default:
		return nil
	}
	return s.client.Create(ctx, untyped(pod), client.DryRunAll)
}

func podOf(owner metav1.Object, kind schema.GroupVersionKind, template corev1.PodTemplateSpec) *corev1.Pod {
	own := template.DeepCopy()
	return &corev1.Pod{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: owner.GetNamespace(), GenerateName: owner.GetName() + "-", Labels: own.Labels, Annotations: own.Annotations, Finalizers: own.Finalizers,
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(owner, kind)},
		},
		Spec: own.Spec,
	}
}

// untyped returns a Pod in the form that needs no scheme, since the operator's may lack Pods.
func untyped(pod *corev1.Pod) *unstructured.Unstructured {
	content, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(pod) // It is an API type.
	return &unstructured.Unstructured{Object: content}
}
