package conversion

import (
	"cmp"
	"slices"

	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/jsontree"
)

// A field that a version has gained since its value was kept
//
// An object is stored in v1, with an entry for tier, which only v2 had. The next
// release gives v1 a tier too. To restore the entry now changes what v1 shows, as
// a forged one would; but to refuse it would lose the value. So it is adopted if
//
//   - v1 shows it only where the object has nothing, or what a server or a Go type
//     fills in for nothing. Anything else there is an edit, which wins; and
//   - what v1 then shows leads back to the entry's own place. The entry says that
//     the round trip lost this place, and that is no longer so.

// adopt returns the entries for such fields, made to fit r.value, which is a bare
// conversion, and r with them restored.
func (l leg) adopt(r restored, entries []kept.Entry) (gained []kept.Entry, with restored) {
	var candidates []kept.Entry
	var places []jsontree.Path
	kept.Trace(r.value, &l.to.layout, entries, kept.Observer{Reached: func(e *kept.Entry, at jsontree.Path, there *jsontree.Value) {
		// An entry that only orders a list would move the others' places.
		if over := e.Over(there); e.Value != nil && !e.Dropped && (e.Was == "" || e.Was == over.Was && there.Len() == 0) {
			candidates, places = append(candidates, over), append(places, slices.Clone(at))
		}
	}})
	fingerprints := kept.Fingerprints(entries)
	tried, ok := l.show(r, slices.Concat(candidates, fingerprints))
	if !ok {
		return nil, r
	}
	admitted, err := l.forth(tried.source)
	if err != nil {
		return nil, r
	}
	shown, err := l.forth(tried.left)
	if err != nil {
		return nil, r
	}
	for i, at := range places {
		if v := admitted.At(at); v.Kind() > jsontree.Null && !jsontree.Equal(v, r.value.At(at)) && jsontree.Equal(v, shown.At(at)) {
			gained = append(gained, candidates[i])
		}
	}
	if with, ok = l.show(r, slices.Concat(gained, fingerprints)); !ok || !looksSame(with.left, r.left, with.source) {
		return nil, r
	}
	return gained, with
}

// show returns r with the entries restored, and its source with the values that they
// then show in its blank places. It reports whether there are any.
func (l leg) show(r restored, entries []kept.Entry) (_ restored, ok bool) {
	value := kept.Restore(r.value, &l.to.layout, entries)
	if value == r.value {
		return r, false
	}
	seen, err := l.back(value)
	if err != nil {
		return r, false
	}
	source := l.from.fillBlanks(nil, r.source, r.left, seen).With("metadata", r.source.Get("metadata"))
	return restored{value, source, seen}, !sameBody(source, r.source)
}

// fillBlanks returns source, which stands at path, with what seen has and left has
// not, wherever source is blank.
func (v *version) fillBlanks(path jsontree.Path, source, left, seen *jsontree.Value) *jsontree.Value {
	switch {
	case seen.Kind() <= jsontree.Null || path.IsLong() || jsontree.Equal(left, seen):
		return source
	case seen.Kind() == jsontree.Object && left.Kind() == jsontree.Object && (source == nil || source.Kind() == jsontree.Object):
		var changes []jsontree.Member
		for _, m := range seen.Members() {
			if filled := v.fillBlanks(append(path, jsontree.Field(m.Key)), source.Get(m.Key), left.Get(m.Key), m.Value); filled != source.Get(m.Key) {
				changes = append(changes, jsontree.Member{Key: m.Key, Value: filled})
			}
		}
		return source.Merge(changes)
	case v.isBlank(path, source):
		return seen
	case source.Kind() != jsontree.List || len(left.Items()) != len(seen.Items()):
		return source
	}
	// The round trip may have changed the order.
	pairs := jsontree.Matcher{Keys: v.shape.At(path).Matcher().Keys, Edited: true}.Match(source.Items(), left.Items())
	return source.Map(func(step jsontree.Step, item *jsontree.Value) *jsontree.Value {
		return v.fillBlanks(append(path, step), item, left.Item(pairs[step.Index]), seen.Item(pairs[step.Index]))
	})
}

// isBlank reports whether a value at a path of the version can be there though no
// client has set it: a schema default, or a zero that a typed client always writes.
func (v *version) isBlank(path jsontree.Path, value *jsontree.Value) bool {
	if value.OnlyEmptyObjects() {
		return true
	}
	var filledIn *jsontree.Value // by the place's default, or by a parent's
	for i, step := range path {
		filledIn = cmp.Or(filledIn.Child(step), v.shape.At(path[:i+1]).Default())
	}
	if jsontree.Equal(value, filledIn) || jsontree.Equal(value, v.shape.At(path).Default()) {
		return true
	}
	if field := v.goShape.At(path); field != nil {
		return field.Printed && field.Unset(value)
	}
	// With no Go type to ask: controller-gen makes a field without omitempty required.
	parent := v.shape.At(path[:len(path)-1])
	return (value.Empty() || value.IsZeroScalar()) && parent != nil && parent.Schema != nil && slices.Contains(parent.Schema.Required, path[len(path)-1].Key)
}
