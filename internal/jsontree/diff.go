package jsontree

import "slices"

// Change is one difference between two trees. From is nil for an addition and
// To is nil for a removal.
type Change struct {
	Path     Path
	From, To *Value
}

// OnlyEmptyObjects reports whether a change adds or removes no value, but only
// nulls and empty objects, such as Go types scatter.
func (c Change) OnlyEmptyObjects() bool { return c.From.OnlyEmptyObjects() && c.To.OnlyEmptyObjects() }

// Diff returns the changes that turn a into b when they are made in order, as
// those of a JSON patch are. A list that was reordered is one change.
func Diff(a, b *Value) []Change {
	return differ{}.all(a, b)
}

// DiffByPosition is Diff for two forms of one value, such as defaulting and re-encoding
// make. It pairs the items of lists by position, and one whose length differs is one change.
func DiffByPosition(a, b *Value) []Change {
	return differ{byPosition: true}.all(a, b)
}

// maxShortPath is the most bytes of keys in a path of ShortDiff, before its last step.
const maxShortPath = 512

// ShortDiff is Diff, except that all that differs below a path of DeepNesting
// steps, or below long keys, is one change. So its paths are never longer in all
// than a multiple of the trees.
func ShortDiff(a, b *Value) []Change {
	return differ{short: true}.all(a, b)
}

// AnyChange reports whether a condition holds for a change of ShortDiff. It keeps
// none of them, and a change's path is valid only during the call.
func AnyChange(a, b *Value, condition func(Change) bool) bool {
	d := differ{short: true, condition: condition}
	d.diff(make(Path, 0, 16), a, b)
	return d.held
}

// IsLong reports whether a path is too long to be repeated for each value below it.
func (p Path) IsLong() bool {
	size := 0
	for _, step := range p {
		size += len(step.Key)
	}
	return len(p) >= DeepNesting || size > maxShortPath
}

// differ goes through the changes until its condition holds for one.
type differ struct {
	short, byPosition bool
	condition         func(Change) bool
	held              bool
}

func (d differ) all(a, b *Value) (changes []Change) {
	d.condition = func(c Change) bool {
		changes = append(changes, Change{slices.Clone(c.Path), c.From, c.To})
		return false
	}
	d.diff(make(Path, 0, 16), a, b)
	return changes
}

func (d *differ) diff(path Path, a, b *Value) {
	if d.held || Same(a, b) {
		return
	}
	stop := d.short && path.IsLong()
	descend := a.Kind() == b.Kind() && !stop
	switch {
	case descend && a.Kind() == Object:
		Join(a, b, func(key string, a, b *Value) { d.diff(append(path, Field(key)), a, b) })
	case descend && a.Kind() == List && !d.byPosition:
		d.list(path, a, b)
	case descend && a.Kind() == List && a.Len() == b.Len():
		for i, item := range a.items {
			d.diff(append(path, Index(i)), item, b.items[i])
		}
	case !Equal(a, b):
		d.held = d.condition(Change{path, a, b})
	}
}

func (d *differ) list(path Path, a, b *Value) {
	pairs := Matcher{Edited: true}.Match(a.items, b.items)
	if !pairs.InOrder() {
		d.held = d.condition(Change{path, a, b})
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

// ByKey splits a change of all labels or all annotations into one for each, so that
// it has the same path whether or not there are others. Any other stays as it is.
func (c Change) ByKey() []Change {
	if !c.Path.Matches(Fields("metadata", "labels")) && !c.Path.Matches(Fields("metadata", "annotations")) {
		return []Change{c}
	}
	var changes []Change
	Join(c.From, c.To, func(key string, from, to *Value) {
		changes = append(changes, Change{Path: c.Path.Child(Field(key)), From: from, To: to})
	})
	return changes
}
