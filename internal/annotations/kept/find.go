package kept

import (
	"fmt"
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
	// Skip reports whether nothing at or below the path is to be kept. It may be nil.
	Skip func(jsontree.Path) bool
}

// Find returns the entries that turn back into whole, where back is what is left
// of whole after a round trip. It ignores metadata.
//
// Each entry repeats its path, so a long key above many leaves makes them far
// larger than the object. That is an error as soon as it shows.
func Find(version string, whole, back *jsontree.Value, g Guide) ([]Entry, error) {
	f := finder{Guide: g, version: version, collectUpTo: MaxAnnotationBytes}
	f.find(whole, back)
	if f.err != nil || f.size <= f.collectUpTo {
		return f.entries, f.err
	}
	f = finder{Guide: g, version: version, collectUpTo: MaxUnpackedBytes, entries: make([]Entry, 0, f.count)}
	f.find(whole, back)
	return f.entries, nil
}

type finder struct {
	Guide
	version string
	// The way to the present place, and the least that it takes in an entry.
	steps    []Step
	path     jsontree.Path
	pathSize int

	entries []Entry
	// size is the least that the entries take. Past collectUpTo they are only
	// measured, so that a refusal costs no memory.
	size, collectUpTo int
	count             int
	err               error
}

func (f *finder) find(whole, back *jsontree.Value) {
	jsontree.Join(whole, back, func(key string, whole, back *jsontree.Value) {
		if jsontree.IsBody(key) {
			f.field(key, whole, back, 0)
		}
	})
}

func (f *finder) field(key string, whole, back *jsontree.Value, recreatable int) {
	if !jsontree.Same(whole, back) {
		f.enter(Step{Field: key, Index: -1}, jsontree.Field(key), whole, back, recreatable)
	}
}

func (f *finder) enter(step Step, at jsontree.Step, whole, back *jsontree.Value, recreatable int) {
	if f.err != nil {
		return
	}
	if f.steps == nil {
		f.steps, f.path = make([]Step, 0, 8), make(jsontree.Path, 0, 8)
	}
	f.steps, f.path, f.pathSize = append(f.steps, step), append(f.path, at), f.pathSize+step.leastSize()
	// An object that is missing altogether is still kept leaf by leaf.
	lostWithFields := back == nil && whole.Len() > 0 && at.IsField()
	switch deep := len(f.steps) == maxSteps; {
	case f.Skip != nil && f.Skip(f.path):
	case whole.Kind() == jsontree.List && jsontree.Equal(whole, back):
		// A list that was reshaped and came back is not worth matching item by item.
	case !deep && whole.Kind() == jsontree.Object && (back.Kind() == jsontree.Object || lostWithFields):
		recreatable++
		if !at.IsField() || (f.shows(f.path, back) && f.Removable(f.path)) {
			recreatable = 0
		}
		jsontree.Join(whole, back, func(key string, whole, back *jsontree.Value) { f.field(key, whole, back, recreatable) })
	case !deep && whole.Kind() == jsontree.List && back.Kind() == jsontree.List:
		f.list(whole, back, recreatable)
	case !jsontree.Equal(whole, back):
		f.add(whole, back, recreatable)
	}
	f.steps, f.path, f.pathSize = f.steps[:len(f.steps)-1], f.path[:len(f.path)-1], f.pathSize-step.leastSize()
}

// shows reports whether a client sees anything in v: a value, or a map's key.
func (f *finder) shows(path jsontree.Path, v *jsontree.Value) bool {
	return !v.OnlyEmptyObjects() || f.showsMapKey(path, v)
}

func (f *finder) showsMapKey(path jsontree.Path, v *jsontree.Value) bool {
	if v == nil || len(path) > maxSteps {
		return false
	}
	return f.IsMap(path[:len(path)-1]) || slices.ContainsFunc(v.Members(), func(m jsontree.Member) bool {
		return f.showsMapKey(append(path, jsontree.Field(m.Key)), m.Value)
	})
}

func (f *finder) add(whole, back *jsontree.Value, recreatable int) {
	f.count++
	f.size += len(`{"from":"","path":[}`) + f.pathSize
	switch {
	case f.size >= MaxUnpackedBytes:
		f.err = errTooMany(f.path.Brief())
	case f.size <= f.collectUpTo:
		dropped := back == nil && f.steps[len(f.steps)-1].Index >= 0
		f.entries = append(f.entries, Entry{Version: f.version, Path: slices.Clone(f.steps), Value: whole, Was: digest(back), Recreatable: recreatable, Dropped: dropped})
	}
}

func errTooMany(path string) error {
	return fmt.Errorf("%s and the other fields that this version lacks are %w: they take over %d MiB with their paths; make them fewer or smaller",
		path, ErrTooLarge, MaxUnpackedBytes>>20)
}

func (f *finder) list(whole, back *jsontree.Value, recreatable int) {
	m := jsontree.Matcher{Keys: f.Keys(f.path), Edited: true}
	pairs := m.Match(back.Items(), whole.Items())
	if !pairs.InOrder() || slices.Contains(pairs, -1) {
		// The list itself comes back different. Once it is edited, this entry
		// gives only the order, and those for its items give the rest.
		f.add(whole, back, recreatable)
	}
	keyed, depth, fingerprinted := hasKeys(m, back), len(f.steps), false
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
		if !keyed && !fingerprinted && seen != nil && len(f.entries) > first {
			f.entries[first].Path[depth].Items, fingerprinted = fingerprint(back), true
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
