package hook

import (
	"context"
	"sync/atomic"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

// Watched is a context that notes whether the admission request was taken from it.
// That is the only way in which a user's defaulter or validator can learn who is
// asking, so one that has not done so gives everybody the same answer.
type Watched struct {
	context.Context
	read atomic.Bool // The user's code may start goroutines.
}

// Value looks a key up in the context beneath.
func (w *Watched) Value(key any) any {
	value := w.Context.Value(key)
	if _, isRequest := value.(admission.Request); isRequest {
		w.read.Store(true)
	}
	return value
}

// RequestWasRead reports whether anything has looked at the request.
func (w *Watched) RequestWasRead() bool { return w.read.Load() }

// WithRequest returns a context whose admission request, if it has one, is edited.
func WithRequest(ctx context.Context, edit func(*admission.Request)) context.Context {
	req, err := admission.RequestFromContext(ctx)
	if err != nil {
		return ctx
	}
	edit(&req)
	return admission.NewContextWithRequest(ctx, req)
}
