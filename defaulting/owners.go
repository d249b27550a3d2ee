package defaulting

import (
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// origin is who put a value into the stored object.
type origin uint8

const (
	unknownOrigin origin = iota
	fromClient
	fromDefault // no client owns it, so a webhook or the schema set it
)

// owners is the stored object's managedFields, narrowed to one place.
type owners struct {
	clients []*jsontree.Value // the field sets of the managers that reach here
	others  []*jsontree.Value // of before-first-apply, which owns defaults too
	// unsure is set where a place that nobody owns may still be a client's.
	unsure bool
}

func ownersOf(stored *jsontree.Value) owners {
	entries := stored.Get("metadata").Get("managedFields").Items()
	o := owners{unsure: len(entries) == 0}
	for _, entry := range entries {
		if entry.Get("manager").Text() == "before-first-apply" {
			o.others = append(o.others, entry.Get("fieldsV1"))
		} else {
			o.clients = append(o.clients, entry.Get("fieldsV1"))
		}
		// Another version may know the place by another name.
		if version := entry.Get("apiVersion"); version != nil && !jsontree.Equal(version, stored.Get("apiVersion")) {
			o.unsure = true
		}
	}
	return o
}

func (o owners) origin() origin {
	switch {
	case len(o.clients) > 0:
		return fromClient
	case o.unsure || len(o.others) > 0:
		return unknownOrigin
	default:
		return fromDefault
	}
}

// itemOrigin is origin for an item of a list. A client that only edited an
// injected item owns fields in it, and not the item, which "." stands for.
func (o owners) itemOrigin() origin {
	o.clients = slices.DeleteFunc(slices.Clone(o.clients), func(set *jsontree.Value) bool {
		return set.Len() > 0 && set.Get(".") == nil
	})
	return o.origin()
}

// whole reports whether a client owns this place as one value, with no word
// about what is inside.
func (o owners) whole() bool {
	return slices.ContainsFunc(o.clients, (*jsontree.Value).Empty)
}

func (o owners) field(key string) owners {
	name := "f:" + key
	return o.narrow(func(set *jsontree.Value) *jsontree.Value { return set.Get(name) })
}

func (o owners) narrow(child func(set *jsontree.Value) *jsontree.Value) owners {
	narrowed := func(sets []*jsontree.Value) (out []*jsontree.Value) {
		for _, set := range sets {
			if inner := child(set); inner != nil {
				out = append(out, inner)
			}
		}
		return out
	}
	unsure := o.unsure || o.whole() || slices.ContainsFunc(o.others, (*jsontree.Value).Empty)
	return owners{narrowed(o.clients), narrowed(o.others), unsure}
}

// items returns a function that narrows a list's owners to one of its items.
func (o owners) items() func(item *jsontree.Value) owners {
	finders := map[*jsontree.Value]func(*jsontree.Value) *jsontree.Value{}
	for _, set := range slices.Concat(o.clients, o.others) {
		finders[set], _ = jsontree.ItemSets(set)
	}
	return func(item *jsontree.Value) owners {
		return o.narrow(func(set *jsontree.Value) *jsontree.Value { return finders[set](item) })
	}
}
