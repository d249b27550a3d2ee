package conversion

import (
	"context"
	"slices"

	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/jsontree"
)

// maxTrials bounds the conversions spent on finding the entries that restore
// must refuse. Only forged entries and unusual conversions need any.
const maxTrials = 64

// leg is a lossy conversion between a version and the conversion hub, in either
// direction, and its reverse.
type leg struct {
	from, to    *version
	forth, back func(*jsontree.Value) (*jsontree.Value, error)
}

func (c *Converter) legToHub(ctx context.Context, v *version) leg {
	return leg{
		from: v, to: c.conversionHub,
		forth: func(obj *jsontree.Value) (*jsontree.Value, error) { return c.lossy.toHub(ctx, obj, v) },
		back:  func(obj *jsontree.Value) (*jsontree.Value, error) { return c.lossy.fromHub(ctx, obj, v) },
	}
}

func (l leg) reversed() leg { return leg{l.to, l.from, l.back, l.forth} }

// restored is an object that has been converted and given its kept values.
type restored struct {
	value *jsontree.Value
	// source is what it was converted from, with any field that its version has
	// gained, and left is what remains of that after a round trip.
	source, left *jsontree.Value
}

// restore puts entries into bare, which is source converted. It takes only entries
// that make no difference to what the reverse conversion shows: the others would
// override what the client can see and set. The exception is in gained.go.
func (l leg) restore(source, bare *jsontree.Value, entries []kept.Entry) (restored, error) {
	all, displaced := l.to.restoreAll(bare, entries)
	seen, err := l.back(all)
	r := restored{bare, source, seen}
	if all != bare && (err != nil || !sameBody(seen, source)) {
		r.left, err = l.back(bare)
	}
	if err != nil {
		return restored{}, err
	}
	hidden := func(seen *jsontree.Value) bool { return seen != nil && looksSame(seen, r.left, r.source) }
	taken := kept.Fingerprints(entries)
	if displaced || !hidden(seen) {
		if gained, with := l.adopt(r, entries); len(gained) > 0 {
			r, taken = with, append(taken, gained...)
			all = kept.Restore(bare, &l.to.layout, slices.Concat(taken, entries))
			seen, _ = l.back(all) // nil says that it failed
		}
	}
	if hidden(seen) {
		r.value = all
		return r, nil
	}

	for queue, trials := halves(entries), 0; len(queue) > 0 && trials < maxTrials; queue, trials = queue[1:], trials+1 {
		trial := slices.Concat(taken, queue[0])
		candidate := kept.Restore(bare, &l.to.layout, trial)
		if seen, err := l.back(candidate); err == nil && hidden(seen) {
			r.value, taken = candidate, trial
		} else {
			queue = append(queue, halves(queue[0])...)
		}
	}
	return r, nil
}

// restoreAll is kept.Restore into the version. It also reports whether a value stands
// where an entry expects none, which is either an edit or a field that was gained.
func (v *version) restoreAll(bare *jsontree.Value, entries []kept.Entry) (_ *jsontree.Value, displaced bool) {
	all := kept.Trace(bare, &v.layout, entries, kept.Observer{Reached: func(e *kept.Entry, _ jsontree.Path, there *jsontree.Value) {
		displaced = displaced || e.Was == "" && !e.Dropped && there.Kind() > jsontree.Null
	}})
	return all, displaced
}

func halves(entries []kept.Entry) [][]kept.Entry {
	if len(entries) < 2 {
		return nil
	}
	return [][]kept.Entry{entries[:len(entries)/2], entries[len(entries)/2:]}
}

func sameBody(a, b *jsontree.Value) bool {
	same := true
	jsontree.Join(a, b, func(key string, a, b *jsontree.Value) { same = same && (!jsontree.IsBody(key) || jsontree.Equal(a, b)) })
	return same
}

// looksSame reports whether each place in the body of v is as it is in a, or
// else as it is in b. Empty parents do not count: a kept leaf brings its own.
func looksSame(v, a, b *jsontree.Value) bool {
	return !jsontree.AnyChange(a, v, func(c jsontree.Change) bool {
		switch {
		case !jsontree.IsBody(c.Path[0].Key):
			return false
		case !c.Path[len(c.Path)-1].IsField():
			return !jsontree.Equal(c.To, b.At(c.Path))
		}
		return !c.OnlyEmptyObjects() && !isPartOf(c.To, b.At(c.Path))
	})
}

// isPartOf reports whether v is whole, or an object with some of its fields. A typed
// client writes zero values beside the one that a kept value accounts for.
func isPartOf(v, whole *jsontree.Value) bool {
	if v.Kind() != jsontree.Object || whole.Kind() != jsontree.Object {
		return jsontree.Equal(v, whole)
	}
	return !slices.ContainsFunc(v.Members(), func(m jsontree.Member) bool { return !isPartOf(m.Value, whole.Get(m.Key)) })
}

// only leaves, in place, the entries that are to be taken, and the fingerprints
// that the others carry for them.
func only(entries []kept.Entry, take func(kept.Entry) bool) []kept.Entry {
	var refused []kept.Entry
	entries = slices.DeleteFunc(entries, func(e kept.Entry) bool {
		taken := take(e)
		if !taken {
			refused = append(refused, e)
		}
		return !taken
	})
	return append(entries, kept.Fingerprints(refused)...)
}
