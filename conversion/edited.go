package conversion

import (
	"context"
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// followItems returns the stored entries for an edited body in the client's version.
// A route has two things that a conversion lacks: the old object, which tells apart
// the items that now have one key, and a client to warn when it drops a kept value.
func (r *routed) followItems(ctx context.Context, body *jsontree.Value, stored view) []kept.Entry {
	if len(stored.entries) == 0 || sameBody(body, stored.body) {
		return stored.entries
	}
	twins := anyValue(r.client.shape, body.With("metadata", nil), hasDuplicateKeys)
	if !twins && len(kept.Fingerprints(stored.entries)) == 0 {
		return stored.entries
	}
	var entries []kept.Entry
	byVersion := map[*version][]kept.Entry{}
	r.groupEntries(byVersion, stored.entries)
	for _, v := range r.versions {
		own := byVersion[v]
		if len(own) == 0 {
			continue
		}
		// A conversion that fails here fails for the request too, which then says why.
		if twins {
			if before, err := r.bareIn(ctx, stored.body, r.client, v); err == nil {
				own = kept.ByContent(before, &v.layout, own)
			}
		}
		if now, err := r.bareIn(ctx, body, r.client, v); err == nil {
			r.warnOfUnmatched(now, v, own)
		}
		entries = append(entries, own...)
	}
	return entries
}

// maxUnmatchedWarnings bounds the lists that one request is warned of.
const maxUnmatchedWarnings = 3

func (r *routed) warnOfUnmatched(bare *jsontree.Value, v *version, entries []kept.Entry) {
	var lists []string
	kept.Trace(bare, &v.layout, entries, kept.Observer{Unmatched: func(e *kept.Entry, list jsontree.Path) {
		// An entry with Was holds another form of what the client can see.
		if e.Value == nil || e.Was != "" || len(lists) == maxUnmatchedWarnings {
			return
		}
		named, _ := translate(r.client, v, list)
		if name := named.Brief(); !slices.Contains(lists, name) {
			lists = append(lists, name)
			r.warnings = append(r.warnings, hook.OneLine(fmt.Sprintf(
				"%s: an item is taken for a new one, so the old one's %s, which %s cannot show, is dropped; if it is the same item, set that again as %s",
				name, e.Pattern()[len(list)+1:].Brief(), r.client.name, e.Version)))
		}
	}})
}

// hasDuplicateKeys reports whether a declared list has two items with one key. The API
// server allows that unless the schema makes it a map.
func hasDuplicateKeys(s *fieldtype.Shape, list *jsontree.Value) bool {
	seen := map[string]bool{}
	return s != nil && slices.ContainsFunc(list.Items(), func(item *jsontree.Value) bool {
		key := s.Matcher().Key(item)
		twin := key != "" && seen[key]
		seen[key] = true
		return twin
	})
}
