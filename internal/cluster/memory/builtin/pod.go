package builtin

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
)

var podRules = rulesOf[*corev1.Pod]{Defaults: defaultPod, Admit: admitPod, Prepare: preparePod, Immutable: podChanges}

func defaultPod(pod *corev1.Pod) {
	defaultPodSpec(&pod.Spec)
	fillPointer(&pod.Spec.EnableServiceLinks, true)
	for _, c := range containers(&pod.Spec) {
		for name, limit := range c.Resources.Limits {
			if c.Resources.Requests == nil {
				c.Resources.Requests = corev1.ResourceList{}
			}
			if _, requested := c.Resources.Requests[name]; !requested {
				c.Resources.Requests[name] = limit.DeepCopy()
			}
		}
		for i := range c.Ports {
			if pod.Spec.HostNetwork {
				fill(&c.Ports[i].HostPort, c.Ports[i].ContainerPort)
			}
		}
	}
}

// admitPod stands in for the plugins Priority and DefaultTolerationSeconds.
func admitPod(pod, old *corev1.Pod) {
	if old != nil {
		fill(&pod.Spec.Priority, old.Spec.Priority)
		fill(&pod.Spec.PreemptionPolicy, old.Spec.PreemptionPolicy)
	} else {
		fillPointer(&pod.Spec.Priority, 0)
		fillPointer(&pod.Spec.PreemptionPolicy, corev1.PreemptLowerPriority)
	}
	for _, taint := range []string{corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable} {
		tolerates := func(t corev1.Toleration) bool {
			return (t.Key == "" || t.Key == taint) && (t.Effect == "" || t.Effect == corev1.TaintEffectNoExecute)
		}
		if !slices.ContainsFunc(pod.Spec.Tolerations, tolerates) {
			pod.Spec.Tolerations = append(pod.Spec.Tolerations, corev1.Toleration{
				Key: taint, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoExecute, TolerationSeconds: ptr.To[int64](300),
			})
		}
	}
}

func preparePod(pod, old *corev1.Pod) {
	if old != nil {
		return
	}
	pod.Status.Phase, pod.Status.QOSClass = corev1.PodPending, qosClass(&pod.Spec)
	if len(pod.Spec.SchedulingGates) > 0 {
		pod.Status.Conditions = []corev1.PodCondition{{
			Type: corev1.PodScheduled, Status: corev1.ConditionFalse, LastTransitionTime: pod.CreationTimestamp,
			Reason: corev1.PodReasonSchedulingGated, Message: "Scheduling is blocked due to non-empty scheduling gates",
		}}
	}
}

func qosClass(spec *corev1.PodSpec) corev1.PodQOSClass {
	asksForAny, guaranteed := false, true
	for _, c := range containers(spec) {
		for _, name := range []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory} {
			limit, request := c.Resources.Limits[name], c.Resources.Requests[name]
			asksForAny = asksForAny || !limit.IsZero() || !request.IsZero()
			guaranteed = guaranteed && !limit.IsZero() && limit.Equal(request)
		}
	}
	switch {
	case !asksForAny:
		return corev1.PodQOSBestEffort
	case guaranteed:
		return corev1.PodQOSGuaranteed
	}
	return corev1.PodQOSBurstable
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
		if !slices.ContainsFunc(old.Spec.SchedulingGates, func(was corev1.PodSchedulingGate) bool { return equality.Semantic.DeepEqual(was, gate) }) {
			errs = append(errs, field.Forbidden(specPath.Child("schedulingGates").Index(i).Child("name"), "only deletion is allowed"))
		}
	}
	spec.ActiveDeadlineSeconds, spec.Tolerations, spec.SchedulingGates = old.Spec.ActiveDeadlineSeconds, old.Spec.Tolerations, old.Spec.SchedulingGates
	if gated := len(old.Spec.SchedulingGates) > 0; gated {
		spec.NodeSelector, spec.Affinity = old.Spec.NodeSelector, old.Spec.Affinity
	}
	return append(errs, forbidChange(specPath, *spec, old.Spec,
		"pod updates may not change fields other than images, activeDeadlineSeconds, tolerations and schedulingGates")...)
}
