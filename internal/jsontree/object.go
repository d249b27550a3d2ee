package jsontree

import "k8s.io/apimachinery/pkg/runtime/schema"

// IsBody reports whether a top-level field of a Kubernetes object belongs to its
// kind, as spec and status do, and is not one that every object has.
func IsBody(key string) bool {
	return key != "apiVersion" && key != "kind" && key != "metadata"
}

// GroupVersionKind returns what a Kubernetes object says that it is.
func (v *Value) GroupVersionKind() schema.GroupVersionKind {
	return schema.FromAPIVersionAndKind(v.Get("apiVersion").Text(), v.Get("kind").Text())
}
