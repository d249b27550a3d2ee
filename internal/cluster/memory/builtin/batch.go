package builtin

import (
	"math"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
)

var jobRules = rulesOf[*batchv1.Job]{
	Defaults:  defaultJob,
	Prepare:   selectOwnPods,
	Validate:  func(j *batchv1.Job) field.ErrorList { return validateSelected(j.Spec.Selector, &j.Spec.Template) },
	Immutable: jobChanges,
}

func defaultJob(j *batchv1.Job) {
	spec := &j.Spec
	defaultPodSpec(&spec.Template.Spec)
	if spec.Parallelism == nil {
		fillPointer(&spec.Completions, 1)
	}
	fillPointer(&spec.Parallelism, 1)
	if spec.BackoffLimitPerIndex != nil {
		fillPointer(&spec.BackoffLimit, math.MaxInt32)
	}
	fillPointer(&spec.BackoffLimit, 6)
	fillPointer(&spec.CompletionMode, batchv1.NonIndexedCompletion)
	fillPointer(&spec.Suspend, false)
	fillPointer(&spec.ManualSelector, false)
	if spec.PodFailurePolicy != nil {
		fillPointer(&spec.PodReplacementPolicy, batchv1.Failed)
		for _, rule := range spec.PodFailurePolicy.Rules {
			for i := range rule.OnPodConditions {
				fill(&rule.OnPodConditions[i].Status, corev1.ConditionTrue)
			}
		}
	}
	fillPointer(&spec.PodReplacementPolicy, batchv1.TerminatingOrFailed)
	if len(j.Labels) == 0 {
		// It is one map, so the Job also gets the labels that selectOwnPods adds.
		j.Labels = spec.Template.Labels
	}
}

// selectOwnPods gives a new Job a selector that no other has.
func selectOwnPods(j, old *batchv1.Job) {
	if old != nil || *j.Spec.ManualSelector {
		return
	}
	for key, value := range map[string]string{
		"job-name": j.Name, batchv1.JobNameLabel: j.Name, "controller-uid": string(j.UID), batchv1.ControllerUidLabel: string(j.UID),
	} {
		if !metav1.HasLabel(j.Spec.Template.ObjectMeta, key) {
			metav1.SetMetaDataLabel(&j.Spec.Template.ObjectMeta, key, value)
		}
	}
	fillPointer(&j.Spec.Selector, metav1.LabelSelector{})
	if _, selected := j.Spec.Selector.MatchLabels[batchv1.ControllerUidLabel]; !selected {
		metav1.AddLabelToSelector(j.Spec.Selector, batchv1.ControllerUidLabel, string(j.UID))
	}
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
		unchanged("completions", now.Completions, was.Completions),
		unchanged("selector", now.Selector, was.Selector),
		unchanged("template", *template, was.Template),
		unchanged("completionMode", now.CompletionMode, was.CompletionMode),
		unchanged("podFailurePolicy", now.PodFailurePolicy, was.PodFailurePolicy),
		unchanged("backoffLimitPerIndex", now.BackoffLimitPerIndex, was.BackoffLimitPerIndex),
		unchanged("managedBy", now.ManagedBy, was.ManagedBy),
		unchanged("successPolicy", now.SuccessPolicy, was.SuccessPolicy),
	)
}

var cronJobRules = rulesOf[*batchv1.CronJob]{
	Defaults: func(c *batchv1.CronJob) {
		defaultPodSpec(&c.Spec.JobTemplate.Spec.Template.Spec)
		fill(&c.Spec.ConcurrencyPolicy, batchv1.AllowConcurrent)
		fillPointer(&c.Spec.Suspend, false)
		fillPointer(&c.Spec.SuccessfulJobsHistoryLimit, 3)
		fillPointer(&c.Spec.FailedJobsHistoryLimit, 1)
	},
}
