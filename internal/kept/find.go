package kept

import (
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Guide tells Find what the values do not. Its paths are valid only during a call.
type Guide struct {
	// Keys returns the declared keys of a list.
	Keys func(jsontree.Path) []string
	// Removable reports whether the client's version has an object of its own
	// for the one at the path, so that a client can delete it.
	Removable func(jsontree.Path) bool
	// IsMap reports whether the keys of the object at the path are data.
	IsMap func(jsontree.Path) bool
}

// Find returns the entries that turn back into whole, where back is what is
// left of whole after a conversion there and back. It ignores metadata.
func Find(version string, whole, back *jsontree.Value, g Guide) []Entry {
	f := finder{Guide: g, version: version, steps: make([]Step, 0, 8), path: make(jsontree.Path, 0, 8)}
	jsontree.Join(whole, back, func(key string, whole, back *jsontree.Value) {
		if jsontree.IsBody(key) {
			f.field(key, whole, back, 0)
		}
	})
	return f.entries
}

type finder struct {
	Guide
	version string
	steps   []Step
	path    jsontree.Path
	entries []Entry
}

func (f *finder) field(key string, whole, back *jsontree.Value, loose int) {
	if !jsontree.Same(whole, back) {
		f.enter(Step{Field: key, Index: -1}, jsontree.Field(key), whole, back, loose)
	}
}

func (f *finder) enter(step Step, at jsontree.Step, whole, back *jsontree.Value, loose int) {
	f.steps, f.path = append(f.steps, step), append(f.path, at)
	switch deep := len(f.steps) == maxSteps; {
	case !deep && whole.Kind() == jsontree.Object && (back.Kind() == jsontree.Object || back == nil && whole.Len() > 0 && at.IsField()):
		if loose++; !at.IsField() || f.shows(f.path, back) && f.Removable(f.path) {
			loose = 0
		}
		jsontree.Join(whole, back, func(key string, whole, back *jsontree.Value) { f.field(key, whole, back, loose) })
	case !deep && whole.Kind() == jsontree.List && back.Kind() == jsontree.List:
		f.list(whole, back, loose)
	case !jsontree.Equal(whole, back):
		f.add(whole, back, loose)
	}
	f.steps, f.path = f.steps[:len(f.steps)-1], f.path[:len(f.path)-1]
}

// shows reports whether a client sees anything in v: a value, or a map's key.
func (f *finder) shows(path jsontree.Path, v *jsontree.Value) bool {
	return !v.Hollow() || v != nil && f.IsMap(path[:len(path)-1]) || slices.ContainsFunc(v.Members(), func(m jsontree.Member) bool {
		return f.shows(path.Child(jsontree.Field(m.Key)), m.Value)
	})
}

func (f *finder) add(whole, back *jsontree.Value, loose int) {
	dropped := back == nil && f.steps[len(f.steps)-1].Index >= 0
	f.entries = append(f.entries, Entry{Version: f.version, Path: slices.Clone(f.steps), Value: whole, Was: digest(back), Loose: loose, Dropped: dropped})
}

func (f *finder) list(whole, back *jsontree.Value, loose int) {
	m := jsontree.Matcher{Keys: f.Keys(f.path), Edited: true}
	pairs := m.Match(back.Items(), whole.Items())
	if !pairs.InOrder() || slices.Contains(pairs, -1) {
		// The list itself comes back different. Once it is edited, this entry
		// gives only the order, and those for its items give the rest.
		f.add(whole, back, loose)
	}
	keyed, depth, sketched := hasKeys(m, back), len(f.steps), false
	for j, i := range pairs.Inverse(whole.Len()) {
		item, seen := whole.Item(j), back.Item(i)
		if jsontree.Same(item, seen) {
			continue
		}
		step := Step{Index: i}
		if seen == nil { // the conversion drops the item
			step.Index = j
		}
		if keyed && seen != nil {
			step.Key = m.KeyFields(seen)
		} else if keyed && m.Key(item) != "" {
			step.Key = m.KeyFields(item)
		}
		first := len(f.entries)
		f.enter(step, jsontree.Index(j), item, seen, 0)
		if !keyed && !sketched && seen != nil && len(f.entries) > first {
			f.entries[first].Path[depth].Items, sketched = sketch(back), true
		}
	}
}

// hasKeys reports whether every item has a key of its own.
func hasKeys(m jsontree.Matcher, list *jsontree.Value) bool {
	keys := make([]string, 0, 32)
	for _, item := range list.Items() {
		if keys = append(keys, m.Key(item)); keys[len(keys)-1] == "" {
			return false
		}
	}
	slices.Sort(keys)
	return len(slices.Compact(keys)) == list.Len()
}
