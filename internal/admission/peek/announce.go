package peek

import (
	"context"
	"slices"
	"sync"
)

// A webhook server wraps its handlers, so their types tell nothing. To learn what answers at a
// path, a caller in the same process listens on a request's context, and the handlers announce
// themselves. Nothing listens to a request from the API server.

// listener is the key and the value that Listen puts into a context.
type listener[T any] struct {
	mu    sync.Mutex // A handler may outlive its timeout.
	heard []T
}

// Listen returns a context for a call, and a function that returns each T announced to it.
func Listen[T any](ctx context.Context) (context.Context, func() []T) {
	l := &listener[T]{}
	return context.WithValue(ctx, (*listener[T])(nil), l), func() []T {
		l.mu.Lock()
		defer l.mu.Unlock()
		return slices.Clone(l.heard)
	}
}

// Announce gives what to the listener for its type, and reports whether ctx has one.
func Announce[T any](ctx context.Context, what T) bool {
	l, listens := ctx.Value((*listener[T])(nil)).(*listener[T])
	if listens {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.heard = append(l.heard, what)
	}
	return listens
}

// Part is one of this library's handlers. The replay learns which of them answered a
// webhook call, so that it never offers one as the remedy where it is in place.
type Part int

// The handlers.
const (
	PartRatchet Part = iota
	PartRoute
)

// Parts are the handlers that answered one call.
type Parts []Part

// Has reports whether part is among them.
func (p Parts) Has(part Part) bool { return slices.Contains(p, part) }
