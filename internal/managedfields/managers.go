package managedfields

import (
	"slices"

	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Managers is an object's managedFields, narrowed to one place.
type Managers struct {
	// clients are the field sets of the managers that own something here.
	clients []*jsontree.Value
	// legacy is that of before-first-apply, which owns defaults too.
	legacy []*jsontree.Value
	// incomplete says that a place which nobody owns may still be a client's.
	incomplete bool
}

// ManagersOf returns the managers of a whole object.
func ManagersOf(obj *jsontree.Value) Managers {
	entries := Of(obj)
	m := Managers{incomplete: len(entries) == 0}
	for _, entry := range entries {
		if entry.Manager() == "before-first-apply" {
			m.legacy = append(m.legacy, entry.Set())
		} else {
			m.clients = append(m.clients, entry.Set())
		}
		// Another version may know the place by another name.
		if entry.APIVersion() != "" && entry.APIVersion() != obj.Get("apiVersion").Text() {
			m.incomplete = true
		}
	}
	return m
}

// Owned reports whether a client owns the place. One that only edited an item owns fields
// in it, and not the item, which "." stands for.
func (m Managers) Owned(isItem bool) bool {
	return slices.ContainsFunc(m.clients, func(set *jsontree.Value) bool { return !isItem || set.Empty() || set.Get(".") != nil })
}

// Doubtful reports whether a client may have set the place though none owns it.
func (m Managers) Doubtful() bool { return m.incomplete || len(m.legacy) > 0 }

// OwnedWhole reports whether a client owns the place as one value, with no word
// about what is inside.
func (m Managers) OwnedWhole() bool {
	return slices.ContainsFunc(m.clients, (*jsontree.Value).Empty)
}

// Union returns one field set with all that the clients own, or nil if they own nothing.
func (m Managers) Union() (all *jsontree.Value) {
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

// OwnsWhole reports whether a field set owns its place as one value.
func OwnsWhole(set *jsontree.Value) bool { return set != nil && set.Len() == 0 }

// Field narrows the managers to a member of an object.
func (m Managers) Field(key string) Managers {
	name := "f:" + key
	return m.narrow(func(set *jsontree.Value) *jsontree.Value { return set.Get(name) })
}

// Items returns a function that narrows a list's managers to one of its items.
func (m Managers) Items() func(item *jsontree.Value) Managers {
	finders := map[*jsontree.Value]*ItemSets{}
	for _, set := range slices.Concat(m.clients, m.legacy) {
		finders[set] = ptr.To(NewItemSets(set))
	}
	return func(item *jsontree.Value) Managers {
		return m.narrow(func(set *jsontree.Value) *jsontree.Value { return finders[set].Find(item) })
	}
}

func (m Managers) narrow(child func(set *jsontree.Value) *jsontree.Value) Managers {
	narrowed := func(sets []*jsontree.Value) (out []*jsontree.Value) {
		for _, set := range sets {
			if inner := child(set); inner != nil {
				out = append(out, inner)
			}
		}
		return out
	}
	insideAtomic := m.OwnedWhole() || slices.ContainsFunc(m.legacy, (*jsontree.Value).Empty)
	return Managers{narrowed(m.clients), narrowed(m.legacy), m.incomplete || insideAtomic}
}
