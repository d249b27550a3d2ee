package conversion

import (
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/kept"
)

// maxTrials bounds the conversions spent on finding the entries that restore
// must refuse. Only forged entries and unusual conversions need any.
const maxTrials = 64

// restore puts entries into bare, which is source converted to version v. It
// takes only entries that make no difference to what back, the reverse
// conversion, shows: the others would override what the client can see and set.
// It also returns what is left of source after the round trip.
func restore(bare *jsontree.Value, v *version, entries []kept.Entry, source *jsontree.Value,
	back func(*jsontree.Value) (*jsontree.Value, error),
) (restored, left *jsontree.Value, err error) {
	restored = kept.Restore(bare, &v.layout, entries)
	seen, err := back(restored)
	if restored == bare || (err == nil && sameBody(seen, source)) {
		return restored, seen, err
	}
	if left, err = back(bare); err != nil {
		return nil, nil, err
	}
	if seen != nil && looksSame(seen, left, source) {
		return restored, left, nil
	}

	restored = bare
	taken := kept.Fingerprints(entries)
	for queue, trials := halves(entries), 0; len(queue) > 0 && trials < maxTrials; queue, trials = queue[1:], trials+1 {
		trial := slices.Concat(taken, queue[0])
		candidate := kept.Restore(bare, &v.layout, trial)
		if seen, err := back(candidate); err == nil && looksSame(seen, left, source) {
			restored, taken = candidate, trial
		} else {
			queue = append(queue, halves(queue[0])...)
		}
	}
	return restored, left, nil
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
