package jsontree

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// IsBody reports whether a top-level field of a Kubernetes object belongs to its
// kind, as spec and status do, and is not one that every object has.
func IsBody(key string) bool {
	return key != "apiVersion" && key != "kind" && key != "metadata"
}

// Unstructured returns a copy of a Kubernetes object, as clients take it. v must be an Object.
func (v *Value) Unstructured() *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: v.Go().(map[string]any)}
}

// GroupVersionKind returns what a Kubernetes object says that it is.
func (v *Value) GroupVersionKind() schema.GroupVersionKind {
	return schema.FromAPIVersionAndKind(v.Get("apiVersion").Text(), v.Get("kind").Text())
}

// Annotations returns the annotations of a Kubernetes object, or nil.
func (v *Value) Annotations() *Value { return v.Get("metadata").Get("annotations") }

// WithAnnotations returns a Kubernetes object with other annotations, or with none
// if they are empty.
func (v *Value) WithAnnotations(annotations *Value) *Value {
	if annotations == v.Annotations() {
		return v
	}
	if annotations.Len() == 0 {
		annotations = nil
	}
	return v.WithAt(Fields("metadata", "annotations"), annotations)
}

// Select returns an object with those members of v that keys has too.
func (v *Value) Select(keys *Value) *Value {
	return keys.Map(func(key Step, _ *Value) *Value { return v.Child(key) })
}

// LosesFinalizers reports whether a Kubernetes object lacks some of the finalizers
// that stored has, and has no other.
func (v *Value) LosesFinalizers(stored *Value) bool {
	left, had := v.Get("metadata").Get("finalizers"), stored.Get("metadata").Get("finalizers")
	return left.Len() < had.Len() && !slices.Contains(Matcher{}.Match(left.Items(), had.Items()), -1)
}

// IsTerminating reports whether a Kubernetes object is being deleted.
func (v *Value) IsTerminating() bool { return !v.Get("metadata").Get("deletionTimestamp").Empty() }

// OnlyRemovesFinalizers reports whether an update does nothing but take finalizers
// from a stored object that is being deleted.
func (v *Value) OnlyRemovesFinalizers(stored *Value) bool {
	if !stored.IsTerminating() || !v.LosesFinalizers(stored) {
		return false
	}
	finalizers := Fields("metadata", "finalizers")
	return !AnyChange(stored, v.WithAt(finalizers, stored.At(finalizers)).WithSystemFieldsOf(stored), func(c Change) bool {
		// A client may send empty labels where there were none.
		isMetadata := len(c.Path) == 2 && c.Path[0].Key == "metadata"
		return !isMetadata || !c.From.Empty() || !c.To.Empty()
	})
}

// WithSystemFieldsOf returns a Kubernetes object with the metadata that the API
// server maintains taken from another. A manifest lacks it, and that is no edit.
func (v *Value) WithSystemFieldsOf(other *Value) *Value {
	if v.Get("metadata") == nil {
		return v
	}
	keys := [...]string{"creationTimestamp", "deletionGracePeriodSeconds", "deletionTimestamp", "generation", "managedFields", "resourceVersion", "selfLink", "uid"}
	fields := make([]Member, len(keys))
	for i, key := range keys {
		fields[i] = Member{Key: key, Value: other.Get("metadata").Get(key)}
	}
	return v.With("metadata", v.Get("metadata").Merge(fields))
}

// WithoutMetadataAndStatus returns what a Kubernetes object's generation counts the changes of.
func (v *Value) WithoutMetadataAndStatus() *Value {
	return v.Merge([]Member{{Key: "metadata"}, {Key: "status"}})
}
