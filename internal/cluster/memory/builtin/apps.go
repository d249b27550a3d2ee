package builtin

import (
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

const revisionHistory = 10

// validateSelected checks that a workload has a selector, and that it selects its own pods.
func validateSelected(selector *metav1.LabelSelector, template *corev1.PodTemplateSpec) field.ErrorList {
	errs := validateTemplate(template)
	if selector == nil {
		errs = append(errs, field.Required(specPath.Child("selector"), ""))
	}
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	switch {
	case err != nil:
		return append(errs, field.Invalid(specPath.Child("selector"), selector, "invalid label selector"))
	case !parsed.Matches(labels.Set(template.Labels)):
		return append(errs, field.Invalid(specPath.Child("template", "metadata", "labels"), template.Labels, "`selector` does not match template `labels`"))
	}
	return errs
}

func validateReplicas(replicas *int32) field.ErrorList {
	return validation.ValidateNonnegativeField(int64(*replicas), specPath.Child("replicas"))
}

var deploymentRules = rulesOf[*appsv1.Deployment]{
	Defaults: func(d *appsv1.Deployment) {
		defaultPodSpec(&d.Spec.Template.Spec)
		fillPointer(&d.Spec.Replicas, 1)
		fillPointer(&d.Spec.RevisionHistoryLimit, revisionHistory)
		fillPointer(&d.Spec.ProgressDeadlineSeconds, 600)
		strategy := &d.Spec.Strategy
		if fill(&strategy.Type, appsv1.RollingUpdateDeploymentStrategyType); strategy.Type == appsv1.RollingUpdateDeploymentStrategyType {
			fillPointer(&strategy.RollingUpdate, appsv1.RollingUpdateDeployment{})
			fillPointer(&strategy.RollingUpdate.MaxUnavailable, intstr.FromString("25%"))
			fillPointer(&strategy.RollingUpdate.MaxSurge, intstr.FromString("25%"))
		}
	},
	Prepare: func(d, old *appsv1.Deployment) {
		// Its annotations are copied to its ReplicaSets, so its controller must see them change.
		if old != nil && !equality.Semantic.DeepEqual(d.Annotations, old.Annotations) {
			d.Generation = old.Generation + 1
		}
	},
	Validate: func(d *appsv1.Deployment) field.ErrorList {
		return slices.Concat(validateReplicas(d.Spec.Replicas), validateSelected(d.Spec.Selector, &d.Spec.Template))
	},
	Immutable: func(d, old *appsv1.Deployment) field.ErrorList {
		return unchanged("selector", d.Spec.Selector, old.Spec.Selector)
	},
}

var replicaSetRules = rulesOf[*appsv1.ReplicaSet]{
	Defaults: func(r *appsv1.ReplicaSet) {
		defaultPodSpec(&r.Spec.Template.Spec)
		fillPointer(&r.Spec.Replicas, 1)
	},
	Validate: func(r *appsv1.ReplicaSet) field.ErrorList {
		return slices.Concat(validateReplicas(r.Spec.Replicas), validateSelected(r.Spec.Selector, &r.Spec.Template))
	},
	Immutable: func(r, old *appsv1.ReplicaSet) field.ErrorList {
		return unchanged("selector", r.Spec.Selector, old.Spec.Selector)
	},
}

var replicationControllerRules = rulesOf[*corev1.ReplicationController]{
	Defaults: func(r *corev1.ReplicationController) {
		fillPointer(&r.Spec.Replicas, 1)
		if r.Spec.Template != nil {
			defaultPodSpec(&r.Spec.Template.Spec)
		}
	},
}

var statefulSetRules = rulesOf[*appsv1.StatefulSet]{
	Defaults: defaultStatefulSet,
	Validate: func(s *appsv1.StatefulSet) field.ErrorList {
		return slices.Concat(validateReplicas(s.Spec.Replicas), validateSelected(s.Spec.Selector, &s.Spec.Template))
	},
	Immutable: func(s, old *appsv1.StatefulSet) field.ErrorList {
		fixed := func(spec appsv1.StatefulSetSpec) appsv1.StatefulSetSpec {
			return appsv1.StatefulSetSpec{
				Selector: spec.Selector, ServiceName: spec.ServiceName, PodManagementPolicy: spec.PodManagementPolicy, VolumeClaimTemplates: spec.VolumeClaimTemplates,
			}
		}
		return forbidChange(specPath, fixed(s.Spec), fixed(old.Spec),
			"updates to statefulset spec are forbidden for 'selector', 'serviceName', 'podManagementPolicy' and 'volumeClaimTemplates'")
	},
}

func defaultStatefulSet(s *appsv1.StatefulSet) {
	defaultPodSpec(&s.Spec.Template.Spec)
	fillPointer(&s.Spec.Replicas, 1)
	fillPointer(&s.Spec.RevisionHistoryLimit, revisionHistory)
	fill(&s.Spec.PodManagementPolicy, appsv1.OrderedReadyPodManagement)
	strategy := &s.Spec.UpdateStrategy
	if strategy.Type == "" {
		strategy.Type = appsv1.RollingUpdateStatefulSetStrategyType
		fillPointer(&strategy.RollingUpdate, appsv1.RollingUpdateStatefulSetStrategy{})
	}
	if strategy.Type == appsv1.RollingUpdateStatefulSetStrategyType && strategy.RollingUpdate != nil {
		fillPointer(&strategy.RollingUpdate.Partition, 0)
	}
	fillPointer(&s.Spec.PersistentVolumeClaimRetentionPolicy, appsv1.StatefulSetPersistentVolumeClaimRetentionPolicy{})
	fill(&s.Spec.PersistentVolumeClaimRetentionPolicy.WhenDeleted, appsv1.RetainPersistentVolumeClaimRetentionPolicyType)
	fill(&s.Spec.PersistentVolumeClaimRetentionPolicy.WhenScaled, appsv1.RetainPersistentVolumeClaimRetentionPolicyType)
	for i := range s.Spec.VolumeClaimTemplates {
		claim := &s.Spec.VolumeClaimTemplates[i]
		claim.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "PersistentVolumeClaim"}
		defaultClaim(claim)
	}
}

var daemonSetRules = rulesOf[*appsv1.DaemonSet]{
	Defaults: func(d *appsv1.DaemonSet) {
		defaultPodSpec(&d.Spec.Template.Spec)
		fillPointer(&d.Spec.RevisionHistoryLimit, revisionHistory)
		setTemplateGeneration(d, templateGeneration(d))
		strategy := &d.Spec.UpdateStrategy
		if fill(&strategy.Type, appsv1.RollingUpdateDaemonSetStrategyType); strategy.Type == appsv1.RollingUpdateDaemonSetStrategyType {
			fillPointer(&strategy.RollingUpdate, appsv1.RollingUpdateDaemonSet{})
			fillPointer(&strategy.RollingUpdate.MaxUnavailable, intstr.FromInt32(1))
			fillPointer(&strategy.RollingUpdate.MaxSurge, intstr.FromInt32(0))
		}
	},
	Prepare: func(d, old *appsv1.DaemonSet) {
		switch {
		case old == nil:
			setTemplateGeneration(d, max(1, templateGeneration(d)))
		case equality.Semantic.DeepEqual(d.Spec.Template, old.Spec.Template):
			setTemplateGeneration(d, templateGeneration(old))
		default:
			setTemplateGeneration(d, templateGeneration(old)+1)
		}
	},
	Validate: func(d *appsv1.DaemonSet) field.ErrorList { return validateSelected(d.Spec.Selector, &d.Spec.Template) },
	Immutable: func(d, old *appsv1.DaemonSet) field.ErrorList {
		return unchanged("selector", d.Spec.Selector, old.Spec.Selector)
	},
}

// A DaemonSet counts the changes to its template in an annotation.
func templateGeneration(d *appsv1.DaemonSet) int {
	n, _ := strconv.Atoi(d.Annotations[appsv1.DeprecatedTemplateGeneration])
	return n
}

func setTemplateGeneration(d *appsv1.DaemonSet, n int) {
	metav1.SetMetaDataAnnotation(&d.ObjectMeta, appsv1.DeprecatedTemplateGeneration, strconv.Itoa(n))
}

var revisionRules = rulesOf[*appsv1.ControllerRevision]{
	Immutable: func(r, old *appsv1.ControllerRevision) field.ErrorList {
		return validation.ValidateImmutableField(r.Data, old.Data, field.NewPath("data"))
	},
}
