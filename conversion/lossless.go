package conversion

import (
	"context"
	"slices"

	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/jsontree"
)

// How a conversion is made lossless: convert, convert back, keep the difference
//
// Say that v2 has tier, which v1 lacks, and a timeout, which v1 holds in whole
// seconds. A v1 client reads a v2 object:
//
//	the object           {size: 1, tier: gold, timeout: 1500ms}
//	converted to v1      {size: 1, seconds: 1}
//	converted back       {size: 1, timeout: 1s}
//	the difference       tier was gold; timeout was 1500ms where it now is 1s
//
// Each difference is an entry, and goes into an annotation of the v1 object. When
// that is converted to v2, an entry is put back if its place still holds what the
// round trip gave. Had the client set seconds to 5, timeout would be 5s and not 1s:
// the edit wins, and tier still comes back.
//
// Every conversion goes through the conversion hub, and each half works in this
// way. toHub keeps what only the source can hold, and fromHub what only the hub can.

// lossyConverter converts between a version and the conversion hub, and may lose
// things.
type lossyConverter interface {
	toHub(ctx context.Context, v *jsontree.Value, from *version) (*jsontree.Value, error)
	// renamed gives v the field names of a version. fromHub also takes out what that
	// version cannot hold.
	renamed(ctx context.Context, v *jsontree.Value, to *version) (*jsontree.Value, error)
	fromHub(ctx context.Context, v *jsontree.Value, to *version) (*jsontree.Value, error)
	// inHub reports whether an entry can be restored straight into the conversion hub.
	inHub(e kept.Entry) bool
	// holder returns a version that accepts an entry of the conversion hub, or nil.
	holder(e kept.Entry) *version
}

// convertLossily converts a body between two versions, and keeps nothing.
func (c *Converter) convertLossily(ctx context.Context, body *jsontree.Value, from, to *version) (*jsontree.Value, error) {
	inHub, err := c.lossy.toHub(ctx, body, from)
	if err != nil {
		return nil, err
	}
	return c.lossy.fromHub(ctx, inHub, to)
}

// whole is an object with nothing lost: its value in the conversion hub, and the entries
// for what even that cannot hold.
type whole struct {
	value   *jsontree.Value
	pending []kept.Entry
}

// view is an object as one version has it, and the entries for the rest.
type view struct {
	body    *jsontree.Value
	entries []kept.Entry
}

// toHub returns the whole of an object, given its body and its entries. With
// tidy, it spends more conversions to drop every entry whose place is gone.
func (c *Converter) toHub(ctx context.Context, body *jsontree.Value, from *version, entries []kept.Entry, tidy bool) (whole, error) {
	bare, err := c.lossy.toHub(ctx, body, from)
	if err != nil {
		return whole{}, err
	}
	var w whole
	byVersion := map[*version][]kept.Entry{}
	c.groupEntries(byVersion, entries)
	own := byVersion[c.conversionHub]
	for _, v := range c.versions[1:] {
		rest := byVersion[v]
		// An object that is already in the conversion hub has everything that the conversion hub can hold.
		if len(rest) > 0 && (tidy || from != c.conversionHub || c.conversionHub.goShape == nil) {
			var adopted []kept.Entry
			adopted, rest = c.revisit(ctx, bare, v, rest)
			own = append(own, adopted...)
		}
		if v != from {
			w.pending = append(w.pending, rest...)
		}
	}
	own = only(own, func(e kept.Entry) bool { return c.lossy.holder(e) != nil })

	r, err := c.legToHub(ctx, from).restore(body, bare, own)
	if err != nil {
		return whole{}, err
	}
	lost, err := c.difference(from, c.conversionHub, r.source, r.left)
	w.value, w.pending = r.value, append(w.pending, lost...)
	return w, err
}

// groupEntries files each entry under the version that it is restored into: the conversion
// hub if it can be, and else the one whose field names it uses.
func (c *Converter) groupEntries(byVersion map[*version][]kept.Entry, entries []kept.Entry) {
	for _, e := range entries {
		v := c.lookup(e.Version)
		if v == nil || c.lossy.inHub(e) {
			v = c.conversionHub
		}
		byVersion[v] = append(byVersion[v], e)
	}
}

// fromHub returns w as the body and the entries of an object in a version.
func (c *Converter) fromHub(ctx context.Context, w whole, to *version) (*jsontree.Value, []kept.Entry, error) {
	bare, err := c.lossy.fromHub(ctx, w.value, to)
	if err != nil {
		return nil, nil, err
	}
	var own, entries []kept.Entry
	for _, e := range w.pending {
		if e.Version != to.name {
			entries = append(entries, e)
		} else {
			own = append(own, e)
		}
	}
	own = only(own, func(e kept.Entry) bool { return to.accepts(e.Pattern(), e.Value) })
	r, err := c.legToHub(ctx, to).reversed().restore(w.value, bare, own)
	if err != nil {
		return nil, nil, err
	}
	lost, err := c.difference(c.conversionHub, to, r.source, r.left)
	if err != nil {
		return nil, nil, err
	}
	entries = slices.Grow(entries, len(lost))
	for _, e := range lost {
		holder := c.lossy.holder(e)
		if holder == nil {
			continue // no version declares it, so toHub has kept it for the one it came from
		}
		// The version that has the field outlasts a change of hub.
		if holder.name != e.Version && !holder.renames.touch(e.Pattern()) {
			e.Version = holder.name
		}
		entries = append(entries, e)
	}
	return r.value, entries, nil
}

// revisit replays entries in the version whose field names they use. It returns
// those that the conversion hub can hold, as happens once the hub has changed, and those
// that it cannot. The orphans are in neither.
func (c *Converter) revisit(ctx context.Context, inHub *jsontree.Value, v *version, entries []kept.Entry) (adopted, rest []kept.Entry) {
	bare, err := c.lossy.renamed(ctx, inHub, v)
	if err != nil {
		return nil, entries
	}
	all, displaced := v.restoreAll(bare, entries)
	if all == bare && !displaced {
		return nil, nil
	}
	without, err := c.lossy.toHub(ctx, bare, v)
	if err != nil {
		return nil, entries
	}
	if displaced {
		gained, _ := c.legToHub(ctx, v).reversed().adopt(restored{bare, inHub, without}, entries)
		all = kept.Restore(bare, &v.layout, slices.Concat(gained, entries))
	}
	with, err := c.lossy.toHub(ctx, all, v)
	if err != nil {
		return nil, entries
	}
	if !looksSame(with, without, without) {
		if adopted, err = c.difference(c.conversionHub, v, with, without); err != nil {
			return nil, entries
		}
		if bare, err = c.lossy.renamed(ctx, with, v); err != nil {
			return nil, entries
		}
	}
	if rest, err = c.difference(v, c.conversionHub, all, bare); err != nil {
		return nil, entries
	}
	return adopted, rest
}

// difference returns the entries for what a value in one version has lost on a round
// trip through another.
func (c *Converter) difference(names, through *version, value, back *jsontree.Value) ([]kept.Entry, error) {
	guide := c.guide(names, through)
	guide.Skip = func(path jsontree.Path) bool { return !c.isKept(names.name, path) }
	return kept.Find(names.name, value, back, guide)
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
