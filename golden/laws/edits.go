package laws

import (
	"context"
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// edits checks the laws about a client that reads original in another version,
// where it is there, and edits it.
//
// What an edit means in the original's version is learnt from bare conversions,
// which have no annotations to restore from, and so show the edit alone.
type edits struct {
	roundTrip
	original, there *jsontree.Value
	client          peek.Version
}

func (e edits) check(ctx context.Context, d *schemas.Dice) *violation {
	var lists, fields []jsontree.Path
	for _, path := range places(e.there) {
		switch v := e.there.At(path); {
		case !jsontree.IsBody(path[0].Key) || !e.recognisable(path):
		case v.Kind() == jsontree.List && v.Len() > 0:
			lists = append(lists, path)
		case v.Kind() < jsontree.List && path[len(path)-1].IsField():
			fields = append(fields, path)
		}
	}
	for _, path := range schemas.Pick(d, 4, lists) {
		items := slices.Clone(e.there.At(path).Items())
		slices.Reverse(items)
		if v := e.checkList(ctx, lawEditWins, "reversing", path, items); v != nil {
			return v
		}
		if v := e.checkList(ctx, lawDeleted, "deleting the first item of", path, e.there.At(path).Items()[1:]); v != nil {
			return v
		}
	}
	for _, path := range schemas.Pick(d, 4, fields) {
		value := schemas.Scalar(d, 0, path[len(path)-1].Key, e.client.Shape.At(path), e.client.GoShape.At(path))
		if v := e.checkField(ctx, lawEditWins, fmt.Sprintf("setting %s to %s", path, show(value)), e.there.WithAt(path, value)); v != nil {
			return v
		}
		if e.there.At(path).Empty() || e.there.At(path).IsZeroScalar() {
			continue // a bare conversion may not show that it is gone
		}
		if v := e.checkField(ctx, lawDeleted, fmt.Sprint("deleting ", path), e.there.WithAt(path, nil)); v != nil {
			return v
		}
	}
	return nil
}

// bare returns the bare conversions of the object before and after an edit. One that fails is nil.
func (e edits) bare(ctx context.Context, edited *jsontree.Value, version string) (before, after *jsontree.Value) {
	before, _ = e.convert(ctx, withoutStash(e.there, e.original), version)
	after, _ = e.convert(ctx, withoutStash(edited, e.original), version)
	return before, after
}

// recognisable reports whether each item on the way to path is still known for
// what it is after an edit inside it. In a keyless list that is a best guess.
func (e edits) recognisable(path jsontree.Path) bool {
	for i, step := range path {
		if step.IsField() {
			continue
		}
		if list := e.there.At(path[:i]); list.Len() > 1 && !isKeyed(e.client.Shape.At(path[:i]), list) {
			return false
		}
	}
	return e.client.Shape.At(path) != nil
}

// checkField checks an edit of one scalar: what it changes in a bare conversion
// changes in the real one, and nothing else does.
func (e edits) checkField(ctx context.Context, l law, what string, edited *jsontree.Value) *violation {
	if e.served.refuses(e.there, edited) || e.replacesAnItem(e.client.Shape, e.there, edited) {
		return nil
	}
	var meant []jsontree.Change
	from := e.original.GroupVersionKind().Version
	for _, v := range e.Versions {
		before, after := e.bare(ctx, edited, v.Name)
		if before == nil || after == nil {
			return nil // the new value is refused
		}
		changes := jsontree.Diff(before.With("metadata", nil), after.With("metadata", nil))
		if e.replacesAnItem(v.Shape, before, after) ||
			slices.ContainsFunc(changes, func(c jsontree.Change) bool { return changesIdentity(v.Shape, c.Path) }) {
			return nil
		}
		if v.Name != from {
			continue
		}
		for _, c := range changes {
			if c.Path = follow(v.Shape, c.Path, before, e.original); c.Path == nil {
				return nil
			}
			meant = append(meant, c)
		}
	}
	when := fmt.Sprintf("after %s in %s", what, e.client.Name)
	got, err := e.convert(ctx, edited, from)
	if err != nil {
		return e.failed(l, nil, nil, when, err)
	}
	want := e.original
	for _, c := range meant {
		for _, side := range []*jsontree.Value{c.From, c.To} {
			side.Leaves(nil, func(path jsontree.Path, leaf *jsontree.Value) {
				if !leaf.OnlyEmptyObjects() {
					want = want.WithAt(c.Path.Child(path...), c.To.At(path))
				}
			})
		}
	}
	return e.differ(l, e.shapeOf(want), when, slices.DeleteFunc(jsontree.Diff(want.With("metadata", nil), got.With("metadata", nil)), func(c jsontree.Change) bool {
		// What was kept inside a block that the edit removes may go with it.
		died := c.To == nil && slices.ContainsFunc(meant, func(m jsontree.Change) bool { return m.To == nil && c.Path.HasPrefix(m.Path) })
		return died || c.OnlyEmptyObjects() || !e.IsKept(from, c.Path)
	}))
}

// replacesAnItem reports whether an edit leaves an item with another key or, in a
// list without keys, with nothing to know it by. It then loses what was kept.
func (e edits) replacesAnItem(s *fieldtype.Shape, before, after *jsontree.Value) (replaces bool) {
	if jsontree.Equal(before, after) {
		return false
	}
	jsontree.Join(before, after, func(key string, before, after *jsontree.Value) {
		replaces = replaces || e.replacesAnItem(s.Field(key), before, after)
	})
	if len(before.Items()) != len(after.Items()) {
		return replaces
	}
	keyed := isKeyed(s, before) && isKeyed(s, after)
	for i, item := range before.Items() {
		if edited := after.Item(i); !jsontree.Equal(item, edited) {
			same := s.Matcher().Key(item) == s.Matcher().Key(edited) && (keyed || e.keepsAValueOfItsOwn(before, i, edited))
			replaces = replaces || !same || e.replacesAnItem(s.Child(jsontree.Each()), item, edited)
		}
	}
	return replaces
}

// keepsAValueOfItsOwn reports whether the item at an index of a list, once edited,
// still has a value that is no zero, no default, and in no other item.
func (e edits) keepsAValueOfItsOwn(list *jsontree.Value, index int, edited *jsontree.Value) bool {
	left, others := scalars(edited), scalars(list.WithAt(jsontree.Path{jsontree.Index(index)}, nil))
	return slices.ContainsFunc(scalars(list.Item(index)), func(s scalarAt) bool {
		isShared := slices.ContainsFunc(others, func(other scalarAt) bool { return other.value == s.value })
		return !s.isZero && !e.served.defaults[s.value] && !isShared && slices.Contains(left, s)
	})
}

// isKeyed reports whether each item of a list has a key of its own.
func isKeyed(s *fieldtype.Shape, list *jsontree.Value) bool {
	seen := map[string]bool{"": true}
	for _, item := range list.Items() {
		seen[s.Matcher().Key(item)] = true
	}
	return len(seen) == 1+list.Len()
}

// follow returns the path in original of a place in its bare conversion, whose
// lists may be in another order or lack items, or nil if it has none.
func follow(s *fieldtype.Shape, path jsontree.Path, bare, original *jsontree.Value) jsontree.Path {
	out := slices.Clone(path)
	for i, step := range path {
		if !step.IsField() {
			m := s.Matcher()
			m.Edited = true
			pairs := m.Match(bare.Items(), original.Items())
			if step.Index >= len(pairs) || pairs[step.Index] < 0 {
				return nil
			}
			out[i].Index = pairs[step.Index]
		}
		s, bare, original = s.Child(step), bare.Child(step), original.Child(out[i])
	}
	return out
}

// changesIdentity reports whether a change at path makes an item another item.
func changesIdentity(s *fieldtype.Shape, path jsontree.Path) bool {
	n := len(path)
	return !path[n-1].IsField() || n > 1 && !path[n-2].IsField() && slices.Contains(s.At(path[:n-2]).Matcher().Fields(), path[n-1].Key)
}
