package peek

import (
	"context"
	"sync/atomic"
)

// Parts is a set of this library's handlers. The replay learns which of them answered
// a webhook call, so that it never offers one as the remedy where it is in place.
type Parts uint32

// The handlers.
const (
	PartRatchet Parts = 1 << iota
	PartRoute
)

// Has reports whether part is in the set.
func (p Parts) Has(part Parts) bool { return p&part != 0 }

type listenerKey struct{}

// Listen returns a context for a call in this process, and a function that returns
// the handlers that have been given it.
func Listen(ctx context.Context) (context.Context, func() Parts) {
	var heard atomic.Uint32 // A handler may outlive its timeout.
	return context.WithValue(ctx, listenerKey{}, &heard), func() Parts { return Parts(heard.Load()) }
}

// Announce tells a listener of a handler. In an operator there is none.
func Announce(ctx context.Context, part Parts) {
	if heard, ok := ctx.Value(listenerKey{}).(*atomic.Uint32); ok {
		heard.Or(uint32(part))
	}
}
