package jsontree

import "slices"

// Change is one difference between two trees. From is nil for an addition and
// To is nil for a removal.
type Change struct {
	Path     Path
	From, To *Value
}

// Diff returns the changes that turn a into b when they are made in order, as
// those of a JSON patch are. A list that was reordered is one change.
func Diff(a, b *Value) []Change {
	var d differ
	d.diff(make(Path, 0, 16), a, b)
	return d.changes
}

// ShortDiff is Diff, except that all that differs below a path of DeepNesting
// steps is one change. So its paths are never longer in all than a multiple of
// the trees.
func ShortDiff(a, b *Value) []Change {
	d := differ{short: true}
	d.diff(make(Path, 0, 16), a, b)
	return d.changes
}

type differ struct {
	short   bool
	changes []Change
}

func (d *differ) diff(path Path, a, b *Value) {
	tooDeep := d.short && len(path) >= DeepNesting
	descend := a.Kind() == b.Kind() && !tooDeep
	switch {
	case Same(a, b):
	case descend && a.Kind() == Object:
		Join(a, b, func(key string, a, b *Value) { d.diff(append(path, Field(key)), a, b) })
	case descend && a.Kind() == List:
		d.list(path, a, b)
	case !Equal(a, b):
		d.changes = append(d.changes, Change{slices.Clone(path), a, b})
	}
}

func (d *differ) list(path Path, a, b *Value) {
	pairs := Matcher{Edited: true}.Match(a.items, b.items)
	if !pairs.InOrder() {
		d.changes = append(d.changes, Change{slices.Clone(path), a, b})
		return
	}
	for i, j := range slices.Backward(pairs) {
		if j < 0 {
			d.diff(append(path, Index(i)), a.items[i], nil)
		}
	}
	for j, i := range pairs.Inverse(len(b.items)) {
		d.diff(append(path, Index(j)), a.Item(i), b.items[j])
	}
}
