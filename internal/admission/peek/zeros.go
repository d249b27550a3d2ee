package peek

import "context"

type zerosKey struct{}

// WithZeros returns a context in which a ratchet writes the fields that Go always encodes, even
// if Default changes nothing. It makes golden cases the same on every controller-runtime.
func WithZeros(ctx context.Context) context.Context { return context.WithValue(ctx, zerosKey{}, true) }

// WantsZeros reports whether ctx comes from WithZeros. In an operator none does.
func WantsZeros(ctx context.Context) bool { return ctx.Value(zerosKey{}) != nil }
