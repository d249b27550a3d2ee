package builtin

import (
	"context"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/registry/rest"
	"k8s.io/apiserver/pkg/storage/names"
	"k8s.io/utils/ptr"
)

// strategy is what the generic registry asks of a kind on each write.
type strategy struct {
	runtime.ObjectTyper
	names.NameGenerator
	kind   *Kind
	status bool // it serves the subresource
}

// part returns a top-level field of an object, which is not valid if the kind lacks it.
func part(obj runtime.Object, name string) reflect.Value {
	return reflect.ValueOf(obj).Elem().FieldByName(name)
}

func (s strategy) NamespaceScoped() bool { return s.kind.Namespaced }

func (strategy) Canonicalize(runtime.Object) {}

func (strategy) WarningsOnCreate(context.Context, runtime.Object) []string { return nil }

func (strategy) WarningsOnUpdate(context.Context, runtime.Object, runtime.Object) []string {
	return nil
}

func (s strategy) PrepareForCreate(_ context.Context, obj runtime.Object) {
	// A kubelet registers its Node with a status.
	if status := part(obj, "Status"); status.IsValid() && s.kind.Kind.Kind != "Node" {
		status.SetZero()
	}
	if hasGeneration.Has(s.kind.Kind.Kind) {
		obj.(metav1.Object).SetGeneration(1)
	}
	prepareCreate(obj)
}

// keptByStatus lists the metadata that a status write cannot change. It can change the rest.
var keptByStatus = map[string][]string{
	"Deployment": {"labels"},
	"Pod":        {"deletionTimestamp", "ownerReferences"},
}

func (s strategy) PrepareForUpdate(_ context.Context, obj, old runtime.Object) {
	meta, oldMeta := obj.(metav1.Object), old.(metav1.Object)
	if s.status {
		part(obj, "Spec").Set(part(old, "Spec"))
		if slices.Contains(keptByStatus[s.kind.Kind.Kind], "labels") {
			meta.SetLabels(oldMeta.GetLabels())
		}
		if slices.Contains(keptByStatus[s.kind.Kind.Kind], "ownerReferences") {
			meta.SetOwnerReferences(oldMeta.GetOwnerReferences())
		}
		return
	}
	if status := part(obj, "Status"); status.IsValid() {
		status.Set(part(old, "Status"))
	}
	prepareUpdate(obj, old)
	if hasGeneration.Has(s.kind.Kind.Kind) && !sameBody(obj, old) {
		meta.SetGeneration(oldMeta.GetGeneration() + 1)
	}
}

// sameBody reports whether two objects are equal outside their metadata.
func sameBody(a, b runtime.Object) bool {
	for _, f := range reflect.VisibleFields(reflect.TypeOf(a).Elem()) {
		if isBody := len(f.Index) == 1 && !f.Anonymous; isBody && !equality.Semantic.DeepEqual(part(a, f.Name).Interface(), part(b, f.Name).Interface()) {
			return false
		}
	}
	return true
}

func (s strategy) Validate(_ context.Context, obj runtime.Object) field.ErrorList {
	validName := validation.NameIsDNSSubdomain
	switch kind := s.kind.Kind; {
	case kind.Kind == "Service":
		validName = validation.NameIsDNS1035Label
	case kind.Kind == "Namespace", kind.Kind == "StatefulSet":
		validName = validation.NameIsDNSLabel
	case kind.Group == rbacv1.GroupName, kind.Kind == "Event", kind.Kind == "IPAddress", kind.Kind == "CertificateSigningRequest":
		validName = func(string, bool) []string { return nil } // The registry checks that it fits in a URL.
	}
	errs := validation.ValidateObjectMetaAccessor(obj.(metav1.Object), s.kind.Namespaced, validName, field.NewPath("metadata"))
	return append(errs, validate(obj)...)
}

func (s strategy) ValidateUpdate(_ context.Context, obj, old runtime.Object) field.ErrorList {
	if s.status {
		return nil
	}
	return append(validate(obj), validateChanges(obj, old)...)
}

// forUpdates adds the two methods that have gained a context by k8s.io v0.37.
func (s strategy) forUpdates() rest.RESTUpdateStrategy {
	if current, ok := any(updatesWithContext{updates{s}}).(rest.RESTUpdateStrategy); ok {
		return current
	}
	return any(updates{s}).(rest.RESTUpdateStrategy)
}

type updates struct{ strategy }

func (u updates) AllowCreateOnUpdate() bool {
	return !u.status && createdByUpdate.Has(u.kind.Kind.Kind)
}

func (u updates) AllowUnconditionalUpdate() bool { return !needsResourceVersion.Has(u.kind.Kind.Kind) }

type updatesWithContext struct{ updates }

func (u updatesWithContext) AllowCreateOnUpdate(context.Context) bool {
	return u.updates.AllowCreateOnUpdate()
}

func (u updatesWithContext) AllowUnconditionalUpdate(context.Context) bool {
	return u.updates.AllowUnconditionalUpdate()
}

func (s strategy) forDeletes() rest.RESTDeleteStrategy {
	if s.kind.Kind.Kind == "Pod" {
		return podDeletes{s}
	}
	return s
}

// DefaultGarbageCollectionPolicy is what a delete does that names no propagation policy.
func (s strategy) DefaultGarbageCollectionPolicy(context.Context) rest.GarbageCollectionPolicy {
	if orphansByDefault.Has(s.kind.Kind.Kind) {
		return rest.OrphanDependents
	}
	return rest.DeleteDependents
}

type podDeletes struct{ strategy }

// CheckGracefulDelete leaves a Pod that may be running to its kubelet. Any other goes at once.
func (podDeletes) CheckGracefulDelete(_ context.Context, obj runtime.Object, options *metav1.DeleteOptions) bool {
	pod := obj.(*corev1.Pod)
	finished := pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded
	period := ptr.Deref(options.GracePeriodSeconds, ptr.Deref(pod.Spec.TerminationGracePeriodSeconds, 0))
	if pod.Spec.NodeName == "" || finished {
		period = 0
	}
	options.GracePeriodSeconds = &period
	return true
}
