package defaulting

import (
	"context"
	"fmt"
	"strings"

	"github.com/kubeskew/skew/internal/hook"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/shape"
)

// run returns v plus what the function changes in it. What the Go type held
// before the call is compared with what it holds after, and only the difference
// is kept: whatever the type does to the JSON, it does to both sides.
//
// Any part that the function leaves alone is the same pointer in the result.
func (r *Ratchet) run(ctx context.Context, v *jsontree.Value) (_ *jsontree.Value, err error) {
	defer hook.Recover(ctx, "the defaulter", &err)
	obj, err := r.config.decode(v)
	if err != nil {
		return nil, err
	}
	if err := r.fn(ctx, obj); err != nil {
		return nil, err
	}
	after, err := r.config.shape.Encode(obj, v)
	if err != nil {
		return nil, hook.Internal(fmt.Errorf("cannot encode the defaulted object: %w", err))
	}
	before := r.config.shape.Decoded(v, after)
	return r.config.rebase(make(jsontree.Path, 0, 16), r.config.shape, v, before, after), nil
}

// rebase makes in v the changes that lead from before to after.
func (c *config) rebase(path jsontree.Path, s *shape.Shape, v, before, after *jsontree.Value) *jsontree.Value {
	switch {
	case jsontree.Same(before, after):
		return v
	case after.Kind() == jsontree.Object:
		return c.rebaseObject(path, s, v, before, after)
	case after.Kind() == jsontree.List:
		return c.rebaseList(path, s, v, before, after)
	case jsontree.Equal(before, after):
		return v
	case after.Kind() == jsontree.Null && s.Unset(after) && path[len(path)-1].IsField():
		return nil
	default:
		return after
	}
}

func (c *config) rebaseObject(path jsontree.Path, s *shape.Shape, v, before, after *jsontree.Value) *jsontree.Value {
	var changes []jsontree.Member
	jsontree.Join(before, after, func(key string, before, after *jsontree.Value) {
		if before == after {
			return
		}
		path, field, old := append(path, jsontree.Field(key)), s.Field(key), v.Get(key)
		if before == nil && field.Unset(after) && (v != nil || !c.keepZero.at(path) && !c.keepZero.below(path)) {
			return
		}
		if changed := c.rebase(path, field, old, before, after); changed != old {
			changes = append(changes, jsontree.Member{Key: key, Value: changed})
		}
	})
	if before.Kind() != jsontree.Object && v.Kind() != jsontree.Object {
		return jsontree.NewObject(changes)
	}
	return v.Merge(changes)
}

func (c *config) rebaseList(path jsontree.Path, s *shape.Shape, v, before, after *jsontree.Value) *jsontree.Value {
	if len(v.Items()) != len(before.Items()) { // the type has its own idea of the list
		v = before
	}
	items := make([]*jsontree.Value, len(after.Items()))
	same := len(items) == len(v.Items())
	for j, i := range c.follow(path, s, before, after).Inverse(len(items)) {
		step := jsontree.Index(j)
		items[j] = c.rebase(append(path, step), s.Child(step), v.Item(i), before.Item(i), after.Item(j))
		same = same && items[j] == v.Item(j)
	}
	if same && before.Kind() == jsontree.List {
		return v
	}
	return jsontree.NewList(items)
}

// follow returns where the function left each item of a list.
func (c *config) follow(path jsontree.Path, s *shape.Shape, before, after *jsontree.Value) jsontree.Pairs {
	m := c.matcher(path, s)
	m.Edited = true
	pairs := m.Match(before.Items(), after.Items())
	var origins jsontree.Pairs
	for i, j := range pairs {
		if j >= 0 || !renamed(m, before.Item(i), after.Item(i)) {
			continue
		}
		if origins == nil {
			origins = pairs.Inverse(after.Len())
		}
		if origins[i] < 0 {
			pairs[i] = i
		}
	}
	return pairs
}

// renamed reports whether two items with different keys are plainly one item:
// the keys differ only in case, or nothing else differs.
func renamed(m jsontree.Matcher, a, b *jsontree.Value) bool {
	if m.Key(a) == "" || m.Key(b) == "" {
		return false
	}
	if strings.EqualFold(m.Key(a), m.Key(b)) {
		return true
	}
	for _, key := range m.Fields() {
		a, b = a.With(key, nil), b.With(key, nil)
	}
	return jsontree.Equal(a, b)
}
