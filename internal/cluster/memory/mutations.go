package memory

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apiserver/pkg/admission"
)

// Mutation is an object before and after the mutating policies and webhooks have seen it.
// Both are nil if no request got that far.
type Mutation struct {
	Before, After *unstructured.Unstructured
}

type mutationKey struct{}

// WithMutation returns a context whose write leaves its Mutation in m, even if the store then
// refuses the object. A client could not see what admission does to a name that is taken.
func WithMutation(ctx context.Context, m *Mutation) context.Context {
	return context.WithValue(ctx, mutationKey{}, m)
}

// observeMutation returns the function to call once admission has changed the object.
func observeMutation(ctx context.Context, a admission.Attributes) (done func()) {
	m, isWanted := ctx.Value(mutationKey{}).(*Mutation)
	if !isWanted || a.GetObject() == nil {
		return func() {}
	}
	snapshot := func() *unstructured.Unstructured {
		content, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(a.GetObject().DeepCopyObject()) // It was decoded from a request.
		return &unstructured.Unstructured{Object: content}
	}
	before := snapshot()
	// A webhook's own writes carry this context too, but they end first.
	return func() { *m = Mutation{Before: before, After: snapshot()} }
}
