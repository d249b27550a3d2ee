package builtin

import (
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/admission"
)

// rulesOf are what is particular to the kind T, in the order in which a write meets
// them. Each may be nil. On a create, old is nil.
type rulesOf[T runtime.Object] struct {
	// Defaults run whenever an object is decoded, so the client owns what they set.
	Defaults func(obj T)
	// Admit does what the API server's own admission plugins do, before any webhook.
	Admit func(obj, old T)
	// Prepare runs after the mutating webhooks, when the object has its uid.
	Prepare func(obj, old T)
	// Validate runs on every write, and Immutable on an update.
	Validate  func(obj T) field.ErrorList
	Immutable func(obj, old T) field.ErrorList
}

// rules is a rulesOf any kind.
type rules interface {
	setDefaults(obj runtime.Object)
	admit(admission.Attributes)
	prepare(obj, old runtime.Object)
	validate(obj, old runtime.Object) field.ErrorList
}

var rulesByResource = map[string]rules{
	"pods":                   podRules,
	"podtemplates":           podTemplateRules,
	"replicationcontrollers": replicationControllerRules,
	"services":               serviceRules,
	"secrets":                secretRules,
	"configmaps":             configMapRules,
	"persistentvolumeclaims": claimRules,
	"namespaces":             namespaceRules,

	"deployments.apps":         deploymentRules,
	"replicasets.apps":         replicaSetRules,
	"statefulsets.apps":        statefulSetRules,
	"daemonsets.apps":          daemonSetRules,
	"controllerrevisions.apps": revisionRules,
	"jobs.batch":               jobRules,
	"cronjobs.batch":           cronJobRules,

	"rolebindings.rbac.authorization.k8s.io":        roleBindingRules,
	"clusterrolebindings.rbac.authorization.k8s.io": clusterRoleBindingRules,
}

func (k *Kind) rules() rules {
	if r, ok := rulesByResource[k.Name]; ok {
		return r
	}
	return rulesOf[runtime.Object]{}
}

func (r rulesOf[T]) setDefaults(obj runtime.Object) {
	if r.Defaults != nil {
		r.Defaults(obj.(T))
	}
}

func (r rulesOf[T]) admit(a admission.Attributes) {
	if obj, ok := a.GetObject().(T); ok && r.Admit != nil { // A delete has no object.
		old, _ := a.GetOldObject().(T)
		r.Admit(obj, old)
	}
}

func (r rulesOf[T]) prepare(obj, old runtime.Object) {
	if previous, _ := old.(T); r.Prepare != nil {
		r.Prepare(obj.(T), previous)
	}
}

func (r rulesOf[T]) validate(obj, old runtime.Object) field.ErrorList {
	var errs field.ErrorList
	if r.Validate != nil {
		errs = r.Validate(obj.(T))
	}
	if r.Immutable != nil && old != nil {
		errs = append(errs, r.Immutable(obj.(T), old.(T))...)
	}
	return errs
}

var specPath = field.NewPath("spec")

// unchanged returns an error if a field of spec differs from its old value.
func unchanged[T any](name string, value, old T) field.ErrorList {
	return validation.ValidateImmutableField(value, old, specPath.Child(name))
}

// forbidChange returns an error for the whole of path if value differs from old.
func forbidChange[T any](path *field.Path, value, old T, why string) field.ErrorList {
	if equality.Semantic.DeepEqual(value, old) {
		return nil
	}
	return field.ErrorList{field.Forbidden(path, why)}
}

// fill sets a field that has its zero value.
func fill[T comparable](field *T, value T) {
	var zero T
	if *field == zero {
		*field = value
	}
}

// fillPointer sets an optional field that is absent.
func fillPointer[T any](field **T, value T) { fill(field, &value) }
