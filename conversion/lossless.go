package conversion

import (
	"context"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/kept"
)

// A codec converts between a version and the pivot, and may lose things. This
// file makes any codec lossless: it converts back, compares, and keeps the
// difference.
type codec interface {
	up(ctx context.Context, v *jsontree.Value, from *version) (*jsontree.Value, error)
	// view gives v the field names of a version. down also takes out what that
	// version cannot hold.
	view(ctx context.Context, v *jsontree.Value, to *version) (*jsontree.Value, error)
	down(ctx context.Context, v *jsontree.Value, to *version) (*jsontree.Value, error)
	// inPivot reports whether an entry can be restored straight into the pivot.
	inPivot(e kept.Entry) bool
	// holder returns a version that accepts an entry of the pivot, or nil.
	holder(e kept.Entry) *version
}

// whole is an object with nothing lost: its value in the pivot, and the entries
// for what even that cannot hold.
type whole struct {
	value   *jsontree.Value
	pending []kept.Entry
}

// lift returns the whole of an object, given its body and its entries. With
// tidy, it spends more conversions to drop every entry whose place is gone.
func (c *Converter) lift(ctx context.Context, body *jsontree.Value, from *version, entries []kept.Entry, tidy bool) (whole, error) {
	bare, err := c.codec.up(ctx, body, from)
	if err != nil {
		return whole{}, err
	}
	var w whole
	var own []kept.Entry
	foreign := map[*version][]kept.Entry{}
	for _, e := range entries {
		if v := c.lookup(e.Version); v == nil || c.codec.inPivot(e) {
			own = append(own, e)
		} else {
			foreign[v] = append(foreign[v], e)
		}
	}
	for _, v := range c.versions {
		rest := foreign[v]
		// An object that is already in the pivot has everything that the pivot can hold.
		if len(rest) > 0 && (tidy || from != c.pivot || c.pivot.goShape == nil) {
			var adopted []kept.Entry
			adopted, rest = c.revisit(ctx, bare, v, rest)
			own = append(own, adopted...)
		}
		if v != from {
			w.pending = append(w.pending, rest...)
		}
	}
	own = slices.DeleteFunc(own, func(e kept.Entry) bool { return c.codec.holder(e) == nil })

	down := func(v *jsontree.Value) (*jsontree.Value, error) { return c.codec.down(ctx, v, from) }
	var back *jsontree.Value
	if w.value, back, err = restore(bare, c.pivot, own, body, down); err != nil {
		return whole{}, err
	}
	w.pending = append(w.pending, kept.Find(from.name, body, back, c.guide(from, c.pivot))...)
	return w, nil
}

// lower returns w as the body and the entries of an object in a version.
func (c *Converter) lower(ctx context.Context, w whole, to *version) (*jsontree.Value, []kept.Entry, error) {
	bare, err := c.codec.down(ctx, w.value, to)
	if err != nil {
		return nil, nil, err
	}
	var own, entries []kept.Entry
	for _, e := range w.pending {
		if e.Version != to.name {
			entries = append(entries, e)
		} else if to.accepts(e.Pattern(), e.Value) {
			own = append(own, e)
		}
	}
	up := func(v *jsontree.Value) (*jsontree.Value, error) { return c.codec.up(ctx, v, to) }
	body, back, err := restore(bare, to, own, w.value, up)
	if err != nil {
		return nil, nil, err
	}
	for _, e := range kept.Find(c.pivot.name, w.value, back, c.guide(c.pivot, to)) {
		holder := c.codec.holder(e)
		if holder == nil {
			continue // no version declares it, so lift has kept it for the one it came from
		}
		// The version that has the field outlasts a change of hub.
		if !holder.renames.touch(e.Pattern()) {
			e.Version = holder.name
		}
		entries = append(entries, e)
	}
	return body, entries, nil
}

// revisit replays entries in the version whose field names they use. It returns
// those that the pivot can hold, as happens once the hub has changed, and those
// that it cannot. The orphans are in neither.
func (c *Converter) revisit(ctx context.Context, pivot *jsontree.Value, v *version, entries []kept.Entry) (adopted, rest []kept.Entry) {
	bare, err := c.codec.view(ctx, pivot, v)
	if err != nil {
		return nil, entries
	}
	restored := kept.Restore(bare, v.shape, entries)
	if restored == bare {
		return nil, nil
	}
	without, err := c.codec.up(ctx, bare, v)
	if err != nil {
		return nil, entries
	}
	with, err := c.codec.up(ctx, restored, v)
	if err != nil {
		return nil, entries
	}
	if !looksSame(with, without, without) {
		adopted = kept.Find(c.pivot.name, with, without, c.guide(c.pivot, v))
		if bare, err = c.codec.view(ctx, with, v); err != nil {
			return nil, entries
		}
	}
	return adopted, kept.Find(v.name, restored, bare, c.guide(v, c.pivot))
}

// maxTrials bounds the conversions spent on finding the entries that restore
// must refuse. Only forged entries and unusual conversions need any.
const maxTrials = 64

// restore puts entries into bare, which is source converted to version v. It
// takes only entries that make no difference to what back, the reverse
// conversion, shows: the others would override what the client can see and set.
// It also returns what is left of source after the trip there and back.
func restore(bare *jsontree.Value, v *version, entries []kept.Entry, source *jsontree.Value,
	back func(*jsontree.Value) (*jsontree.Value, error),
) (restored, left *jsontree.Value, err error) {
	restored = kept.Restore(bare, v.shape, entries)
	seen, err := back(restored)
	if restored == bare || err == nil && sameBody(seen, source) {
		return restored, seen, err
	}
	if left, err = back(bare); err != nil {
		return nil, nil, err
	}
	if seen != nil && looksSame(seen, left, source) {
		return restored, left, nil
	}

	restored = bare
	var taken []kept.Entry
	for queue, trials := halves(entries), 0; len(queue) > 0 && trials < maxTrials; queue, trials = queue[1:], trials+1 {
		trial := slices.Concat(taken, queue[0])
		candidate := kept.Restore(bare, v.shape, trial)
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
	return !slices.ContainsFunc(jsontree.Diff(a, v), func(c jsontree.Change) bool {
		hollow := c.From.Hollow() && c.To.Hollow() && c.Path[len(c.Path)-1].IsField()
		return jsontree.IsBody(c.Path[0].Key) && !hollow && !jsontree.Equal(c.To, b.At(c.Path))
	})
}

// accepts reports whether a kept value may be put at a path of the version.
func (v *version) accepts(path jsontree.Path, value *jsontree.Value) bool {
	s := v.shape.At(path)
	if s == nil {
		// A Go type may be older than its CRD, so with no CRD to ask, a field
		// that it lacks goes back to where it came from.
		return v.shape == v.goShape
	}
	return s.Accepts(value)
}

// guide describes, for a value with the field names of one version, how a
// client of another sees it.
func (c *Converter) guide(names, client *version) kept.Guide {
	return kept.Guide{
		Keys: func(path jsontree.Path) []string {
			// A list may be keyed in one version and atomic in another.
			for _, v := range c.versions {
				if at, ok := translate(v, names, path); ok && len(v.shape.At(at).Matcher().Keys) > 0 {
					return translateKeys(names, v, at, v.shape.At(at).Keys)
				}
			}
			return nil
		},
		Removable: func(path jsontree.Path) bool {
			return shapeIn(client, names, path) != nil && !client.renames.empty(path)
		},
		IsMap: func(path jsontree.Path) bool { return shapeIn(client, names, path).IsMap() },
	}
}
