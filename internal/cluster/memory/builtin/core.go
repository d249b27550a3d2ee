package builtin

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
)

const whileImmutable = "field is immutable when `immutable` is set"

var secretRules = rulesOf[*corev1.Secret]{
	Defaults: func(s *corev1.Secret) {
		fill(&s.Type, corev1.SecretTypeOpaque)
		for key, text := range s.StringData {
			if s.Data == nil {
				s.Data = map[string][]byte{}
			}
			s.Data[key] = []byte(text)
		}
		s.StringData = nil
	},
	Immutable: func(s, old *corev1.Secret) field.ErrorList {
		errs := validation.ValidateImmutableField(s.Type, old.Type, field.NewPath("type"))
		if !ptr.Deref(old.Immutable, false) {
			return errs
		}
		return slices.Concat(errs,
			forbidChange(field.NewPath("immutable"), s.Immutable, old.Immutable, whileImmutable),
			forbidChange(field.NewPath("data"), s.Data, old.Data, whileImmutable))
	},
}

var configMapRules = rulesOf[*corev1.ConfigMap]{
	Immutable: func(c, old *corev1.ConfigMap) field.ErrorList {
		if !ptr.Deref(old.Immutable, false) {
			return nil
		}
		return slices.Concat(
			forbidChange(field.NewPath("immutable"), c.Immutable, old.Immutable, whileImmutable),
			forbidChange(field.NewPath("data"), c.Data, old.Data, whileImmutable),
			forbidChange(field.NewPath("binaryData"), c.BinaryData, old.BinaryData, whileImmutable))
	},
}

var claimRules = rulesOf[*corev1.PersistentVolumeClaim]{
	Defaults: defaultClaim,
	Admit: func(c, old *corev1.PersistentVolumeClaim) {
		const protection = "kubernetes.io/pvc-protection"
		if old == nil && !slices.Contains(c.Finalizers, protection) {
			c.Finalizers = append(c.Finalizers, protection)
		}
	},
	Immutable: func(c, old *corev1.PersistentVolumeClaim) field.ErrorList {
		now, was := c.Spec, old.Spec
		fill(&was.VolumeName, now.VolumeName)
		fill(&was.StorageClassName, now.StorageClassName)
		if old.Status.Phase == corev1.ClaimBound {
			was.Resources.Requests, was.VolumeAttributesClassName = now.Resources.Requests, now.VolumeAttributesClassName
		}
		return forbidChange(specPath, now, was, "spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims")
	},
}

func defaultClaim(c *corev1.PersistentVolumeClaim) {
	defaultClaimSpec(&c.Spec)
	fill(&c.Status.Phase, corev1.ClaimPending)
}

func defaultClaimSpec(spec *corev1.PersistentVolumeClaimSpec) {
	fillPointer(&spec.VolumeMode, corev1.PersistentVolumeFilesystem)
	roundUp(spec.Resources.Limits, spec.Resources.Requests)
}

var namespaceRules = rulesOf[*corev1.Namespace]{
	Defaults: func(n *corev1.Namespace) {
		fill(&n.Status.Phase, corev1.NamespaceActive)
		if n.Name != "" {
			metav1.SetMetaDataLabel(&n.ObjectMeta, corev1.LabelMetadataName, n.Name)
		}
	},
	Prepare: func(n, old *corev1.Namespace) {
		if old != nil {
			n.Spec.Finalizers = old.Spec.Finalizers
		} else if !slices.Contains(n.Spec.Finalizers, corev1.FinalizerKubernetes) {
			n.Spec.Finalizers = append(n.Spec.Finalizers, corev1.FinalizerKubernetes)
		}
	},
}

var roleBindingRules = rulesOf[*rbacv1.RoleBinding]{
	Defaults:  func(b *rbacv1.RoleBinding) { defaultBinding(&b.RoleRef, b.Subjects) },
	Immutable: func(b, old *rbacv1.RoleBinding) field.ErrorList { return sameRole(b.RoleRef, old.RoleRef) },
}

var clusterRoleBindingRules = rulesOf[*rbacv1.ClusterRoleBinding]{
	Defaults:  func(b *rbacv1.ClusterRoleBinding) { defaultBinding(&b.RoleRef, b.Subjects) },
	Immutable: func(b, old *rbacv1.ClusterRoleBinding) field.ErrorList { return sameRole(b.RoleRef, old.RoleRef) },
}

func defaultBinding(role *rbacv1.RoleRef, subjects []rbacv1.Subject) {
	fill(&role.APIGroup, rbacv1.GroupName)
	for i := range subjects {
		if subjects[i].Kind != rbacv1.ServiceAccountKind {
			fill(&subjects[i].APIGroup, rbacv1.GroupName)
		}
	}
}

func sameRole(role, old rbacv1.RoleRef) field.ErrorList {
	return validation.ValidateImmutableField(role, old, field.NewPath("roleRef"))
}
