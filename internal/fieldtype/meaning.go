package fieldtype

import (
	"reflect"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Canonicalize returns v as an opaque Go type writes it: "0.5" becomes "500m". It
// returns nil if the type does not accept v, and v itself for other shapes.
func (s *Shape) Canonicalize(v *jsontree.Value) *jsontree.Value {
	if s == nil || !s.Opaque || v == nil {
		return v
	}
	return s.Recode(v)
}

// Recode returns v after a trip through the Go type, or nil if the type refuses it.
func (s *Shape) Recode(v *jsontree.Value) (out *jsontree.Value) {
	defer func() {
		if recover() != nil {
			out = nil
		}
	}()
	typed := reflect.New(s.Go).Elem()
	if s.decode(typed, v) != nil {
		return nil
	}
	out, _ = s.Encode(typed.Addr().Interface(), nil)
	return out
}

// Unset reports whether v means to the Go type what no value at all would.
func (s *Shape) Unset(v *jsontree.Value) bool {
	switch {
	case v == nil:
		return true
	case s == nil || s.Go == nil:
		return false
	case v.Kind() == jsontree.Null:
		return true
	case s.Zero == nil || !s.Fits(v):
		return false
	case s.Opaque:
		return jsontree.Equal(v, s.Zero) || jsontree.Equal(s.Canonicalize(v), s.Zero)
	case s.Fields == nil:
		return v.Empty() || jsontree.Equal(v, s.Zero)
	}
	for _, m := range v.Members() {
		if !s.Fields[m.Key].Unset(m.Value) {
			return false
		}
	}
	return true
}

// Normalize returns one form for all the values that the Go type cannot tell
// apart: unset fields go, and opaque values are respelled. Unknown fields stay.
func (s *Shape) Normalize(v *jsontree.Value) *jsontree.Value {
	if s == nil || s.Go == nil {
		return v
	}
	if s.Opaque {
		if respelled := s.Canonicalize(v); respelled != nil {
			return respelled
		}
		return v
	}
	return v.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		inner := s.Child(step)
		if child = inner.Normalize(child); s.Fields != nil && inner.Unset(child) {
			return nil
		}
		return child
	})
}

// Equivalent reports whether the Go type cannot tell a from b.
func (s *Shape) Equivalent(a, b *jsontree.Value) bool {
	return jsontree.Equal(a, b) || s.Unset(a) && s.Unset(b) || jsontree.Equal(s.Normalize(a), s.Normalize(b))
}

// Decoded returns what the Go type holds once it has decoded v: no unknown or
// unset field, and its own spelling. The exception is what v shares with encoded,
// a result of Encode: it is the same on both sides, and so stays as it is.
func (s *Shape) Decoded(v, encoded *jsontree.Value) *jsontree.Value {
	switch {
	case s == nil:
		return nil
	case v == encoded:
		return v
	case !s.plain || v.Kind() == jsontree.Null:
		return s.Recode(v)
	}
	return v.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		if child == encoded.Child(step) {
			return child
		}
		inner := s.Child(step)
		if s.Fields != nil && child.Kind() == jsontree.Null {
			return nil
		}
		if child = inner.Decoded(child, encoded.Child(step)); s.Fields != nil && inner.Unset(child) {
			return nil
		}
		return child
	})
}
