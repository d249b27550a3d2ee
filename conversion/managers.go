package conversion

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/managedfields"
)

// translateManagers rewrites an object's managedFields to the hub's field names,
// so that a ratchet can tell what a client set through any version.
func (c *Converter) translateManagers(ctx context.Context, obj *jsontree.Value) *jsontree.Value {
	at := managedfields.Path()
	splits := splitFinder{Converter: c, obj: obj, seenAs: map[*version]roundTrip{}}
	return obj.WithAt(at, obj.At(at).Map(func(_ jsontree.Step, item *jsontree.Value) *jsontree.Value {
		entry := managedfields.Entry{Value: item}
		from := c.lookup(strings.TrimPrefix(entry.APIVersion(), c.kind.Group+"/"))
		if from == nil || from == c.hub {
			return item
		}
		t := setTranslator{Converter: c, from: from, out: fieldSet{}}
		if t.add(nil, entry.Set()); t.ownsSplit && !splits.addTo(ctx, t.out, from, entry.Set()) {
			return item // in its own version, it tells a ratchet that it cannot be sure
		}
		return entry.WithSet(t.out.tree()).With("apiVersion", c.hub.apiVersion)
	}))
}

// untranslateManagers returns a handler's result with managedFields in their own
// versions again. given is the object that the handler was given. An entry stays
// in the hub's names only if the handler has made a new one of it, since the
// translation loses the fields that the hub lacks.
func (r *routed) untranslateManagers(result, given *jsontree.Value) *jsontree.Value {
	at := managedfields.Path()
	if jsontree.Equal(result.At(at), given.At(at)) {
		return result.WithAt(at, r.obj.At(at))
	}
	originals := map[string]*jsontree.Value{}
	note := func(original, translated *jsontree.Value) {
		for i, entry := range translated.At(at).Items() {
			originals[entry.Canonical()] = original.At(at).Item(i)
		}
	}
	// A ratchet gives a manager back its entry of the stored object.
	note(r.stored, r.storedInHub)
	note(r.obj, given)
	return result.WithAt(at, result.At(at).Map(func(_ jsontree.Step, entry *jsontree.Value) *jsontree.Value {
		return cmp.Or(originals[entry.Canonical()], entry)
	}))
}

// fieldSet is a FieldsV1 under construction.
type fieldSet map[string]fieldSet

func (s fieldSet) child(name string) fieldSet {
	if s[name] == nil {
		s[name] = fieldSet{}
	}
	return s[name]
}

func (s fieldSet) tree() *jsontree.Value {
	members := make([]jsontree.Member, 0, len(s))
	for key, inner := range s {
		members = append(members, jsontree.Member{Key: key, Value: inner.tree()})
	}
	return jsontree.NewObject(members)
}

// setTranslator rewrites one field set of a version to the hub's field names.
type setTranslator struct {
	*Converter
	from      *version
	out       fieldSet
	ownsSplit bool // the hub may have several fields for one that the set owns
}

// add translates the part of the set that stands at path. A step to an item carries
// the set's name for it, k:{"name":"a"}, as its key.
func (t *setTranslator) add(path jsontree.Path, set *jsontree.Value) {
	// No rename is this deep, and each leaf's path is translated whole.
	if len(path) == jsontree.DeepNesting {
		t.own(path, false)
		return
	}
	t.ownsSplit = t.ownsSplit || t.maySplit(t.from, path)
	if set.Len() == 0 || set.Get(".") != nil {
		t.own(path, set.Len() > 0)
	}
	for _, m := range set.Members() {
		if name, ok := strings.CutPrefix(m.Key, "f:"); ok {
			t.add(append(path, jsontree.Field(name)), m.Value)
		} else if m.Key != "." {
			t.add(append(path, jsontree.Step{Key: t.itemName(path, m.Key)}), m.Value)
		}
	}
}

func (t *setTranslator) own(path jsontree.Path, parent bool) {
	path, ok := translate(t.hub, t.from, path)
	if !ok {
		return
	}
	out := t.out
	for _, step := range path {
		name := step.Key
		if step.IsField() {
			name = "f:" + name
		}
		out = out.child(name)
	}
	if parent {
		out["."] = fieldSet{}
	}
}

// itemName renames the key fields in the name of a list's item.
func (t *setTranslator) itemName(list jsontree.Path, name string) string {
	text, keyed := strings.CutPrefix(name, "k:")
	keys, err := jsontree.ParseString(text)
	if !keyed || err != nil {
		return name
	}
	members := slices.Clone(keys.Members())
	for i, m := range members {
		members[i].Key = translateKeys(t.hub, t.from, list, []string{m.Key})[0]
	}
	return "k:" + jsontree.NewObject(members).String()
}
