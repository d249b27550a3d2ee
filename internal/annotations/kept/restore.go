package kept

import (
	"cmp"
	"slices"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Restore returns v with the entries put back. One whose place was edited or
// deleted since is left out. l may be nil.
func Restore(v *jsontree.Value, l *Layout, entries []Entry) *jsontree.Value {
	return Trace(v, l, entries, Observer{})
}

// Observer is told what becomes of entries. Either function may be nil. An entry
// is an element of the caller's slice, and a path is valid only during the call.
type Observer struct {
	// Reached gets an entry whose parents are all found, with the path of its place
	// and what stands there. For a dropped item that is its list.
	Reached func(e *Entry, at jsontree.Path, there *jsontree.Value)
	// Unmatched gets an entry for an item that is gone from a keyless list which
	// has a new item. The client may have meant the two to be one.
	Unmatched func(e *Entry, list jsontree.Path)
}

// Trace is Restore with an observer.
func Trace(v *jsontree.Value, l *Layout, entries []Entry, o Observer) *jsontree.Value {
	if len(entries) == 0 {
		return v
	}
	refs := make([]*Entry, len(entries))
	for i := range entries {
		refs[i] = &entries[i]
	}
	r := restorer{cmp.Or(l, &Layout{}), o}
	return r.restore(make(jsontree.Path, 0, 8), v, r.Shape, refs)
}

type restorer struct {
	*Layout
	Observer
}

// restore puts back the entries whose first steps lead to v, which is at path.
func (r restorer) restore(path jsontree.Path, v *jsontree.Value, s *fieldtype.Shape, entries []*Entry) *jsontree.Value {
	depth := len(path)
	meantNull := v.Kind() == jsontree.Null && s != nil && s.Schema != nil && s.Nullable
	gone := v == nil || meantNull
	var was string // once, since forged entries may name one large value many times
	if slices.ContainsFunc(entries, func(e *Entry) bool { return len(e.Path) == depth }) {
		was = digest(v)
	}
	inside := entries[:0]
	var exact, whole *Entry // whole is for a list that has been edited since
	for _, e := range entries {
		if len(e.Path) == depth && r.Reached != nil {
			r.Reached(e, path, v)
		}
		switch {
		case len(e.Path) == depth && was == e.Was:
			exact = cmp.Or(exact, e)
		case len(e.Path) == depth && e.Value.Kind() == jsontree.List && v.Kind() == jsontree.List:
			whole = e
		case len(e.Path) == depth, gone && len(e.Path)-depth > e.Recreatable:
		case (e.Path[depth].Index >= 0) == (v.Kind() == jsontree.List):
			inside = append(inside, e)
		}
	}
	switch {
	case exact != nil:
		if r.Reached != nil && len(inside) > 0 {
			r.restore(path, v, s, inside) // for the observer alone
		}
		return exact.Value
	case whole != nil:
		return rejoin(s.Matcher(), whole, r.restoreItems(path, v, s, inside))
	case len(inside) == 0:
		return v
	case v.Kind() == jsontree.List:
		return r.restoreItems(path, v, s, inside)
	case v.Kind() > jsontree.Null && v.Kind() != jsontree.Object:
		return v
	}
	slices.SortStableFunc(inside, func(a, b *Entry) int { return cmp.Compare(a.Path[depth].Field, b.Path[depth].Field) })
	var changes []jsontree.Member
	for len(inside) > 0 {
		key, n := inside[0].Path[depth].Field, 1
		for n < len(inside) && inside[n].Path[depth].Field == key {
			n++
		}
		if child := r.restore(append(path, jsontree.Field(key)), v.Get(key), s.Field(key), inside[:n:n]); child != v.Get(key) {
			changes = append(changes, jsontree.Member{Key: key, Value: child})
		}
		inside = inside[n:]
	}
	return v.Merge(changes)
}

// rejoin gives an edited list what is left of an entry for the whole of it: the
// order of its items, and the items themselves if the client could see none.
// Without keys there is no telling what the edit replaced, and it wins.
func rejoin(m jsontree.Matcher, e *Entry, list *jsontree.Value) *jsontree.Value {
	if !hasKeys(m, e.Value) || !hasKeys(m, list) {
		return list
	}
	pairs := m.Match(e.Value.Items(), list.Items())
	var items []*jsontree.Value
	for i, j := range pairs {
		if j >= 0 {
			items = append(items, list.Item(j))
		} else if e.Was == "" {
			items = append(items, e.Value.Item(i))
		}
	}
	for j, i := range pairs.Inverse(list.Len()) {
		if i < 0 {
			items = append(items, list.Item(j))
		}
	}
	if slices.Equal(items, list.Items()) {
		return list
	}
	return jsontree.NewList(items)
}

func (r restorer) restoreItems(path jsontree.Path, list *jsontree.Value, s *fieldtype.Shape, entries []*Entry) *jsontree.Value {
	l, depth, hasNewItem := locator{list: list}, len(path), false
	for _, e := range entries {
		if fingerprinted := e.Path[depth].Items; fingerprinted != nil && l.moved == nil {
			l.moved = r.recognise(path, fingerprinted, list)
			hasNewItem = slices.Contains(l.moved.Inverse(list.Len()), -1)
		}
	}
	byItem := make([][]*Entry, list.Len())
	var dropped []*Entry
	for _, e := range entries {
		step := e.Path[depth]
		if len(e.Path) == depth+1 && e.Dropped {
			if r.Reached != nil {
				r.Reached(e, path, list)
			}
			if step.Key == nil || l.find(step) < 0 {
				dropped = append(dropped, e)
			}
		} else if i := l.find(step); i >= 0 {
			byItem[i] = append(byItem[i], e)
		} else if hasNewItem && step.Key == nil && r.Unmatched != nil {
			r.Unmatched(e, path)
		}
	}
	list = list.Map(func(step jsontree.Step, item *jsontree.Value) *jsontree.Value {
		return r.restore(append(path, step), item, s.Child(step), byItem[step.Index])
	})
	if len(dropped) == 0 {
		return list
	}
	if s.IsSet() { // an edit may have brought the same item in
		present := map[string]bool{}
		for _, item := range list.Items() {
			present[digest(item)] = true
		}
		dropped = slices.DeleteFunc(dropped, func(e *Entry) bool { return present[digest(e.Value)] })
	}
	slices.SortStableFunc(dropped, func(a, b *Entry) int { return a.Path[depth].Index - b.Path[depth].Index })
	items, rest := make([]*jsontree.Value, 0, list.Len()+len(dropped)), list.Items()
	for _, e := range dropped {
		n := min(max(e.Path[depth].Index-len(items), 0), len(rest))
		items, rest = append(append(items, rest[:n]...), e.Value), rest[n:]
	}
	return jsontree.NewList(append(items, rest...))
}

// locator finds where the item that a step names stands now.
type locator struct {
	list  *jsontree.Value
	moved jsontree.Pairs // from the positions in a fingerprint
	keys  jsontree.Matcher
	byKey map[string]int
}

func (l *locator) find(step Step) int {
	switch {
	case step.Key != nil:
		return l.findKey(step.Key)
	case step.Index < len(l.moved):
		return l.moved[step.Index]
	case l.moved == nil && step.Index < l.list.Len():
		return step.Index
	default:
		return -1
	}
}

// findKey searches the list for the first key, and indexes it for any more.
func (l *locator) findKey(key *jsontree.Value) int {
	first := l.keys.Keys == nil
	if first {
		for _, m := range key.Members() {
			l.keys.Keys = append(l.keys.Keys, m.Key)
		}
	}
	want := l.keys.Key(key)
	switch {
	case want == "":
		return -1
	case first:
		return slices.IndexFunc(l.list.Items(), func(item *jsontree.Value) bool { return l.keys.Key(item) == want })
	case l.byKey == nil:
		l.byKey = make(map[string]int, l.list.Len())
		for i, item := range slices.Backward(l.list.Items()) {
			l.byKey[l.keys.Key(item)] = i + 1
		}
	}
	return l.byKey[want] - 1
}

// Over returns the entry as it would be had the conversion put there at its place,
// so that it is restored over that value.
func (e Entry) Over(there *jsontree.Value) Entry {
	e.Was = digest(there)
	return e
}
