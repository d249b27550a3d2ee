package peek

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

type collectorKey struct{}

// Collect returns a context for a call in this process. A ratchet or a validator that
// is given it puts itself in found, through whatever wraps it on a webhook server.
func Collect(ctx context.Context, found *admission.Handler) context.Context {
	return context.WithValue(ctx, collectorKey{}, found)
}

// Offer hands a handler to Collect. In an operator nothing collects.
func Offer(ctx context.Context, h admission.Handler) {
	if found, ok := ctx.Value(collectorKey{}).(*admission.Handler); ok {
		*found = h
	}
}
