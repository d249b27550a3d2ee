package defaulting

import (
	"slices"

	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/internal/jsontree"
)

func managedFields() jsontree.Path { return jsontree.Fields("metadata", "managedFields") }

// fieldManagers is an object's managedFields, narrowed to one place.
type fieldManagers struct {
	// clients are the field sets of the managers that own something here.
	clients []*jsontree.Value
	// legacy is that of before-first-apply, which owns defaults too.
	legacy []*jsontree.Value
	// incomplete says that a place which nobody owns may still be a client's.
	incomplete bool
}

func fieldManagersOf(obj *jsontree.Value) fieldManagers {
	entries := obj.At(managedFields()).Items()
	m := fieldManagers{incomplete: len(entries) == 0}
	for _, entry := range entries {
		if entry.Get("manager").Text() == "before-first-apply" {
			m.legacy = append(m.legacy, entry.Get("fieldsV1"))
		} else {
			m.clients = append(m.clients, entry.Get("fieldsV1"))
		}
		// Another version may know the place by another name.
		if !jsontree.Equal(entry.Get("apiVersion"), obj.Get("apiVersion")) && entry.Get("apiVersion") != nil {
			m.incomplete = true
		}
	}
	return m
}

func (m fieldManagers) origin(isItem bool) origin {
	owns := func(set *jsontree.Value) bool {
		// A client that only edited an injected item owns fields in it, and not
		// the item, which "." stands for.
		return !isItem || set.Empty() || set.Get(".") != nil
	}
	switch {
	case slices.ContainsFunc(m.clients, owns):
		return fromClient
	case m.incomplete || len(m.legacy) > 0:
		return unknownOrigin
	default:
		return fromDefault
	}
}

// ownedWhole reports whether a client owns the place as one value, with no word
// about what is inside.
func (m fieldManagers) ownedWhole() bool {
	return slices.ContainsFunc(m.clients, (*jsontree.Value).Empty)
}

// union returns one field set with all that the clients own, or nil if they own nothing.
func (m fieldManagers) union() (all *jsontree.Value) {
	for _, set := range m.clients {
		all = unite(all, set)
	}
	return all
}

func unite(a, b *jsontree.Value) *jsontree.Value {
	if a == nil {
		return b
	}
	var members []jsontree.Member
	jsontree.Join(a, b, func(name string, a, b *jsontree.Value) {
		members = append(members, jsontree.Member{Key: name, Value: unite(a, b)})
	})
	return jsontree.NewObject(members)
}

// ownsWhole reports whether a field set owns its place as one value.
func ownsWhole(set *jsontree.Value) bool { return set != nil && set.Len() == 0 }

func (m fieldManagers) field(key string) fieldManagers {
	name := "f:" + key
	return m.narrow(func(set *jsontree.Value) *jsontree.Value { return set.Get(name) })
}

// items returns a function that narrows a list's managers to one of its items.
func (m fieldManagers) items() func(item *jsontree.Value) fieldManagers {
	finders := map[*jsontree.Value]*jsontree.ItemSets{}
	for _, set := range slices.Concat(m.clients, m.legacy) {
		finders[set] = ptr.To(jsontree.NewItemSets(set))
	}
	return func(item *jsontree.Value) fieldManagers {
		return m.narrow(func(set *jsontree.Value) *jsontree.Value { return finders[set].Find(item) })
	}
}

func (m fieldManagers) narrow(child func(set *jsontree.Value) *jsontree.Value) fieldManagers {
	narrowed := func(sets []*jsontree.Value) (out []*jsontree.Value) {
		for _, set := range sets {
			if inner := child(set); inner != nil {
				out = append(out, inner)
			}
		}
		return out
	}
	insideAtomic := m.ownedWhole() || slices.ContainsFunc(m.legacy, (*jsontree.Value).Empty)
	return fieldManagers{narrowed(m.clients), narrowed(m.legacy), m.incomplete || insideAtomic}
}
