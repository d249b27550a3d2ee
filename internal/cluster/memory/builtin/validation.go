package builtin

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	utilvalidation "k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

var specPath = field.NewPath("spec")

// validate runs on every write.
func validate(obj runtime.Object) field.ErrorList {
	switch o := obj.(type) {
	case *corev1.Pod:
		return validatePodSpec(specPath, &o.Spec, nil)
	case *appsv1.Deployment:
		errs := validateWorkload(*o.Spec.Replicas, o.Spec.Selector, &o.Spec.Template)
		if strategy := o.Spec.Strategy; strategy.Type == appsv1.RecreateDeploymentStrategyType && strategy.RollingUpdate != nil {
			errs = append(errs, field.Forbidden(specPath.Child("strategy", "rollingUpdate"), "must be unset if the type is Recreate"))
		}
		return errs
	case *appsv1.ReplicaSet:
		return validateWorkload(*o.Spec.Replicas, o.Spec.Selector, &o.Spec.Template)
	case *appsv1.StatefulSet:
		errs := validateWorkload(*o.Spec.Replicas, o.Spec.Selector, &o.Spec.Template, o.Spec.VolumeClaimTemplates...)
		if strategy := o.Spec.UpdateStrategy; strategy.Type == appsv1.OnDeleteStatefulSetStrategyType && strategy.RollingUpdate != nil {
			errs = append(errs, field.Invalid(specPath.Child("updateStrategy", "rollingUpdate"), field.OmitValueType{}, "must be unset if the type is OnDelete"))
		}
		return errs
	case *policyv1.PodDisruptionBudget:
		if o.Spec.MinAvailable != nil && o.Spec.MaxUnavailable != nil {
			return field.ErrorList{field.Invalid(specPath, field.OmitValueType{}, "set only one of minAvailable and maxUnavailable")}
		}
	case *appsv1.DaemonSet:
		return validateWorkload(0, o.Spec.Selector, &o.Spec.Template)
	case *batchv1.Job:
		return validateWorkload(0, o.Spec.Selector, &o.Spec.Template)
	case *corev1.Service:
		return validatePorts(o)
	}
	return nil
}

func validateReplicas(replicas int32) field.ErrorList {
	return validation.ValidateNonnegativeField(int64(replicas), specPath.Child("replicas"))
}

// validateWorkload checks what controllers compute: the size, the template, and a selector that selects it.
func validateWorkload(replicas int32, selector *metav1.LabelSelector, template *corev1.PodTemplateSpec, claims ...corev1.PersistentVolumeClaim) field.ErrorList {
	path := specPath.Child("template")
	errs := slices.Concat(
		validateReplicas(replicas),
		metavalidation.ValidateLabels(template.Labels, path.Child("labels")),
		validation.ValidateAnnotations(template.Annotations, path.Child("annotations")),
		validatePodSpec(path.Child("spec"), &template.Spec, claims),
	)
	if selector == nil {
		errs = append(errs, field.Required(specPath.Child("selector"), ""))
	}
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	switch {
	case err != nil:
		return append(errs, field.Invalid(specPath.Child("selector"), selector, "invalid label selector"))
	case !parsed.Matches(labels.Set(template.Labels)):
		return append(errs, field.Invalid(path.Child("metadata", "labels"), template.Labels, "`selector` does not match template `labels`"))
	}
	return errs
}

// validatePodSpec checks the names that controllers put together. A StatefulSet's claims count as volumes.
func validatePodSpec(path *field.Path, spec *corev1.PodSpec, claims []corev1.PersistentVolumeClaim) (errs field.ErrorList) {
	checkName := func(path *field.Path, name string, taken sets.Set[string], isValid func(string) []string) {
		for _, why := range isValid(name) {
			errs = append(errs, field.Invalid(path.Child("name"), name, why))
		}
		if taken.Has(name) {
			errs = append(errs, field.Duplicate(path.Child("name"), name))
		}
		taken.Insert(name)
	}
	volumes, names := sets.New[string](), sets.New[string]()
	for i, v := range spec.Volumes {
		checkName(path.Child("volumes").Index(i), v.Name, volumes, utilvalidation.IsDNS1123Label)
	}
	for _, claim := range claims {
		volumes.Insert(claim.Name)
	}
	checkContainers := func(path *field.Path, containers []corev1.Container) {
		for i, c := range containers {
			at, ports := path.Index(i), sets.New[string]()
			checkName(at, c.Name, names, utilvalidation.IsDNS1123Label)
			for j, port := range c.Ports {
				if port.Name != "" {
					checkName(at.Child("ports").Index(j), port.Name, ports, utilvalidation.IsValidPortName)
				}
			}
			for j, mount := range c.VolumeMounts {
				if !volumes.Has(mount.Name) {
					errs = append(errs, field.NotFound(at.Child("volumeMounts").Index(j).Child("name"), mount.Name))
				}
			}
		}
	}
	checkContainers(path.Child("containers"), spec.Containers)
	checkContainers(path.Child("initContainers"), spec.InitContainers)
	return errs
}

// validatePorts checks what goes wrong when two field managers list ports.
func validatePorts(s *corev1.Service) field.ErrorList {
	path := specPath.Child("ports")
	if needsPorts := s.Spec.Type != corev1.ServiceTypeExternalName && s.Spec.ClusterIP != corev1.ClusterIPNone; needsPorts && len(s.Spec.Ports) == 0 {
		return field.ErrorList{field.Required(path, "")}
	}
	var errs field.ErrorList
	for i, port := range s.Spec.Ports {
		switch name := path.Index(i).Child("name"); {
		case port.Name == "" && len(s.Spec.Ports) > 1:
			errs = append(errs, field.Required(name, "name each of several ports"))
		case slices.ContainsFunc(s.Spec.Ports[:i], func(p corev1.ServicePort) bool { return p.Name == port.Name }):
			errs = append(errs, field.Duplicate(name, port.Name))
		}
	}
	return errs
}
