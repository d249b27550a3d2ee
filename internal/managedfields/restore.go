package managedfields

import (
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Restore gives back the fields that an update has taken from their field
// managers only by serializing them in another way.
//
// The API server works out managedFields before it calls the webhooks. A typed
// Update that turns "90s" into "1m30s" has by then made its controller the manager
// of that field. Putting "90s" back is not enough: the chart that applied it
// would conflict with the controller on its next change.
func Restore(s *fieldtype.Shape, request, result, stored *jsontree.Value) *jsontree.Value {
	pairs, ok := pairEntries(request, stored)
	if !ok {
		return result
	}
	at := threeForms{s, request.WithoutMetadataAndStatus(), result.WithoutMetadataAndStatus(), stored.WithoutMetadataAndStatus()}
	var entries []*jsontree.Value
	for _, p := range pairs {
		now, before := p.request.Set(), p.stored.Set()
		switch set := at.restoreParts(now, before); {
		case set == nil:
		case jsontree.Equal(set, before):
			entries = append(entries, p.stored.Value) // with its time, so that nothing is written
		case p.request.Value != nil:
			entries = append(entries, p.request.WithSet(set))
		default:
			entries = append(entries, p.stored.WithSet(set))
		}
	}
	// A request has none if the update took every managed field away, or if its
	// client has reset them. In that case no part of them may come back.
	restored := jsontree.NewList(entries)
	if request.At(Path()).Len() == 0 && !jsontree.Equal(restored, stored.At(Path())) {
		return result
	}
	return result.WithAt(Path(), restored)
}

// threeForms is one place in the three objects of an update.
type threeForms struct {
	shape                   *fieldtype.Shape
	request, result, stored *jsontree.Value
}

// restore returns a manager's field set at this place, or nil if it owns nothing
// here. now is its set in the request, and before is that in the stored object.
func (at threeForms) restore(now, before *jsontree.Value) *jsontree.Value {
	if jsontree.Equal(at.request, at.stored) {
		return now
	}
	if jsontree.Equal(at.result, at.stored) && at.shape.Equivalent(at.request, at.stored) {
		return before
	}
	// A set that owns a place and nothing inside is {}, which is short for this.
	empty := jsontree.NewObject(nil)
	itself := empty.With(".", empty)
	long := func(set *jsontree.Value) *jsontree.Value {
		if jsontree.Equal(set, empty) {
			return itself
		}
		return set
	}
	set := at.restoreParts(long(now), long(before))
	if jsontree.Equal(set, itself) {
		return empty
	}
	return set
}

func (at threeForms) restoreParts(now, before *jsontree.Value) *jsontree.Value {
	child := at.children(now, before)
	var members []jsontree.Member
	jsontree.Join(now, before, func(name string, now, before *jsontree.Value) {
		if !jsontree.Equal(now, before) {
			now = child(name).restore(now, before)
		}
		members = append(members, jsontree.Member{Key: name, Value: now})
	})
	if set := jsontree.NewObject(members); set.Len() > 0 {
		return set
	}
	return nil
}

// children returns a function that finds what either field set has a name for.
// All values are nil at a name that is no field and no keyed item.
func (at threeForms) children(now, before *jsontree.Value) func(name string) threeForms {
	if at.stored.Kind() != jsontree.List {
		return func(name string) threeForms {
			key := strings.TrimPrefix(name, "f:")
			return threeForms{at.shape.Field(key), at.request.Get(key), at.result.Get(key), at.stored.Get(key)}
		}
	}
	keys := ItemKeys(now.Merge(slices.Clone(before.Members())))
	byKey := func(list *jsontree.Value) map[string]*jsontree.Value {
		items := map[string]*jsontree.Value{}
		for _, item := range list.Items() {
			items[item.Select(keys).Canonical()] = item
		}
		return items
	}
	request, result, stored := byKey(at.request), byKey(at.result), byKey(at.stored)
	return func(name string) threeForms {
		own, err := jsontree.ParseString(strings.TrimPrefix(name, "k:"))
		if err != nil {
			return threeForms{}
		}
		key := own.Canonical()
		return threeForms{at.shape.Child(jsontree.Each()), request[key], result[key], stored[key]}
	}
}
