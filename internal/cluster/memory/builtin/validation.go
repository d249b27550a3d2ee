package builtin

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

var specPath = field.NewPath("spec")

// validate runs on every write.
func validate(obj runtime.Object) field.ErrorList {
	switch o := obj.(type) {
	case *appsv1.Deployment:
		return validateWorkload(*o.Spec.Replicas, o.Spec.Selector, &o.Spec.Template)
	case *appsv1.ReplicaSet:
		return validateWorkload(*o.Spec.Replicas, o.Spec.Selector, &o.Spec.Template)
	case *appsv1.StatefulSet:
		return validateWorkload(*o.Spec.Replicas, o.Spec.Selector, &o.Spec.Template)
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

// validateWorkload checks what controllers compute: the size, the template's metadata, and a selector that selects it.
func validateWorkload(replicas int32, selector *metav1.LabelSelector, template *corev1.PodTemplateSpec) field.ErrorList {
	path := specPath.Child("template")
	errs := slices.Concat(
		validateReplicas(replicas),
		metavalidation.ValidateLabels(template.Labels, path.Child("labels")),
		validation.ValidateAnnotations(template.Annotations, path.Child("annotations")),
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
