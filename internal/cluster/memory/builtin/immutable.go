package builtin

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
)

// validateChanges refuses an update of what is immutable.
func validateChanges(obj, stored runtime.Object) field.ErrorList {
	switch old := stored.(type) {
	case *corev1.Pod:
		return podChanges(obj.(*corev1.Pod), old)
	case *appsv1.Deployment:
		return unchanged("spec.selector", obj.(*appsv1.Deployment).Spec.Selector, old.Spec.Selector)
	case *appsv1.ReplicaSet:
		return unchanged("spec.selector", obj.(*appsv1.ReplicaSet).Spec.Selector, old.Spec.Selector)
	case *appsv1.DaemonSet:
		return unchanged("spec.selector", obj.(*appsv1.DaemonSet).Spec.Selector, old.Spec.Selector)
	case *appsv1.StatefulSet:
		return statefulSetChanges(obj.(*appsv1.StatefulSet).Spec, old.Spec)
	case *appsv1.ControllerRevision:
		return unchanged("data", obj.(*appsv1.ControllerRevision).Data, old.Data)
	case *batchv1.Job:
		return jobChanges(obj.(*batchv1.Job), old)
	case *corev1.Service:
		if spec := obj.(*corev1.Service).Spec; spec.ClusterIP != old.Spec.ClusterIP && spec.ClusterIP != "" && old.Spec.ClusterIP != "" {
			return field.ErrorList{field.Invalid(specPath.Child("clusterIPs").Index(0), spec.ClusterIPs, "may not change once set")}
		}
	case *corev1.Secret:
		s := obj.(*corev1.Secret)
		return slices.Concat(unchanged("type", s.Type, old.Type),
			frozen(old.Immutable, "immutable", s.Immutable, old.Immutable), frozen(old.Immutable, "data", s.Data, old.Data))
	case *corev1.ConfigMap:
		c := obj.(*corev1.ConfigMap)
		return slices.Concat(frozen(old.Immutable, "immutable", c.Immutable, old.Immutable),
			frozen(old.Immutable, "data", c.Data, old.Data), frozen(old.Immutable, "binaryData", c.BinaryData, old.BinaryData))
	case *corev1.PersistentVolumeClaim:
		now, was := obj.(*corev1.PersistentVolumeClaim).Spec, old.Spec
		fill(&was.VolumeName, now.VolumeName)
		fill(&was.StorageClassName, now.StorageClassName)
		size := now.Resources.Requests.Storage()
		if shrinks := size.Cmp(*was.Resources.Requests.Storage()) < 0; shrinks && size.Cmp(*old.Status.Capacity.Storage()) <= 0 {
			return field.ErrorList{field.Forbidden(specPath.Child("resources", "requests", "storage"), "field can not be less than status.capacity")}
		}
		if old.Status.Phase == corev1.ClaimBound {
			was.Resources.Requests, was.VolumeAttributesClassName = now.Resources.Requests, now.VolumeAttributesClassName
		}
		return forbidChange("spec", now, was,
			"spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims")
	case *schedulingv1.PriorityClass:
		return unchanged("value", obj.(*schedulingv1.PriorityClass).Value, old.Value)
	case *storagev1.StorageClass:
		now := obj.(*storagev1.StorageClass)
		return append(unchanged("provisioner", now.Provisioner, old.Provisioner), unchanged("parameters", now.Parameters, old.Parameters)...)
	case *networkingv1.IngressClass:
		return unchanged("spec.controller", obj.(*networkingv1.IngressClass).Spec.Controller, old.Spec.Controller)
	case *rbacv1.RoleBinding:
		return unchanged("roleRef", obj.(*rbacv1.RoleBinding).RoleRef, old.RoleRef)
	case *rbacv1.ClusterRoleBinding:
		return unchanged("roleRef", obj.(*rbacv1.ClusterRoleBinding).RoleRef, old.RoleRef)
	}
	return nil
}

// statefulSetChanges names the field in its message, which the API server does not.
func statefulSetChanges(now, was appsv1.StatefulSetSpec) field.ErrorList {
	why := func(name string) string { return "updates to statefulset spec are forbidden for spec." + name }
	errs := slices.Concat(
		forbidChange("spec", now.Selector, was.Selector, why("selector")),
		forbidChange("spec", now.ServiceName, was.ServiceName, why("serviceName")),
		forbidChange("spec", now.PodManagementPolicy, was.PodManagementPolicy, why("podManagementPolicy")),
		forbidChange("spec", now.VolumeClaimTemplates, was.VolumeClaimTemplates, why("volumeClaimTemplates")),
	)
	return errs[:min(len(errs), 1)]
}

// unchanged returns an error if a field differs from its old value.
func unchanged[T any](path string, value, old T) field.ErrorList {
	return validation.ValidateImmutableField(value, old, field.NewPath(path))
}

// forbidChange returns an error for the whole of path if value differs from old.
func forbidChange[T any](path string, value, old T, why string) field.ErrorList {
	if equality.Semantic.DeepEqual(value, old) {
		return nil
	}
	return field.ErrorList{field.Forbidden(field.NewPath(path), why)}
}

// frozen is forbidChange for a Secret or a ConfigMap, which says itself whether it may change.
func frozen[T any](immutable *bool, path string, value, old T) field.ErrorList {
	if !ptr.Deref(immutable, false) {
		return nil
	}
	return forbidChange(path, value, old, "field is immutable when `immutable` is set")
}

// podChanges undoes the changes that are allowed, and refuses any that remain.
func podChanges(pod, old *corev1.Pod) field.ErrorList {
	spec := pod.Spec.DeepCopy()
	now, before := containers(spec), containers(&old.Spec)
	if len(spec.Containers) != len(old.Spec.Containers) {
		return field.ErrorList{field.Forbidden(specPath.Child("containers"), "pod updates may not add or remove containers")}
	}
	for i := range min(len(now), len(before)) {
		now[i].Image = before[i].Image
	}
	var errs field.ErrorList
	for _, t := range old.Spec.Tolerations {
		if !slices.ContainsFunc(spec.Tolerations, func(kept corev1.Toleration) bool { return kept.MatchToleration(&t) }) {
			errs = append(errs, field.Forbidden(specPath.Child("tolerations"), "existing toleration can not be modified except its tolerationSeconds"))
			break
		}
	}
	for i, gate := range spec.SchedulingGates {
		if !slices.Contains(old.Spec.SchedulingGates, gate) {
			errs = append(errs, field.Forbidden(specPath.Child("schedulingGates").Index(i).Child("name"), "only deletion is allowed"))
		}
	}
	spec.ActiveDeadlineSeconds, spec.Tolerations, spec.SchedulingGates = old.Spec.ActiveDeadlineSeconds, old.Spec.Tolerations, old.Spec.SchedulingGates
	if gated := len(old.Spec.SchedulingGates) > 0; gated {
		spec.NodeSelector, spec.Affinity = old.Spec.NodeSelector, old.Spec.Affinity
	}
	return append(errs, forbidChange("spec", *spec, old.Spec,
		"pod updates may not change fields other than images, activeDeadlineSeconds, tolerations and schedulingGates")...)
}

func jobChanges(j, old *batchv1.Job) field.ErrorList {
	now, was := j.Spec, old.Spec
	template := now.Template.DeepCopy()
	// Until a suspended Job first starts, a queue may decide where its pods run.
	if *was.Suspend && old.Status.StartTime == nil {
		template.Labels, template.Annotations = was.Template.Labels, was.Template.Annotations
		spec, oldSpec := &template.Spec, was.Template.Spec
		spec.NodeSelector, spec.Affinity, spec.Tolerations, spec.SchedulingGates = oldSpec.NodeSelector, oldSpec.Affinity, oldSpec.Tolerations, oldSpec.SchedulingGates
	}
	if elastic := *now.CompletionMode == batchv1.IndexedCompletion && ptr.Equal(now.Completions, now.Parallelism); elastic {
		now.Completions = was.Completions
	}
	return slices.Concat(
		unchanged("spec.completions", now.Completions, was.Completions),
		unchanged("spec.selector", now.Selector, was.Selector),
		unchanged("spec.template", *template, was.Template),
		unchanged("spec.completionMode", now.CompletionMode, was.CompletionMode),
		unchanged("spec.podFailurePolicy", now.PodFailurePolicy, was.PodFailurePolicy),
		unchanged("spec.backoffLimitPerIndex", now.BackoffLimitPerIndex, was.BackoffLimitPerIndex),
		unchanged("spec.managedBy", now.ManagedBy, was.ManagedBy),
		unchanged("spec.successPolicy", now.SuccessPolicy, was.SuccessPolicy),
	)
}
