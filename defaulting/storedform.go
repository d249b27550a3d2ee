package defaulting

import (
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/managedfields"
)

// keepStoredForms returns result in the stored object's serialized form, wherever
// the two differ only by a round trip through the Go type. It calls note, unless
// that is nil, for each such place.
//
// A plain defaulter makes that round trip on create: it stores `resources: {}` and
// "500m" for a manifest that has nothing and "0.5". Sending the manifest again
// must not count as a change, to the generation or to an immutability rule. The
// same goes for a round trip that a typed client has made.
func (c *config) keepStoredForms(result, stored *jsontree.Value, note func(jsontree.Change)) *jsontree.Value {
	if sameBody(result, stored) {
		return result
	}
	f := storedForms{config: c, hasManagers: stored.At(managedfields.Path()).Len() > 0, note: note}
	return f.inFields(make(jsontree.Path, 0, 16), c.shape, result, stored, managedfields.ManagersOf(stored))
}

type storedForms struct {
	*config
	hasManagers bool
	note        func(jsontree.Change)
}

func (f *storedForms) keep(path jsontree.Path, s *fieldtype.Shape, v, stored *jsontree.Value, managers managedfields.Managers) *jsontree.Value {
	if !s.IsGo() || jsontree.Same(v, stored) {
		return v
	}
	// Server-side apply leaves null where it removes a block's last field. The
	// schema would refuse that, but no round trip through a Go type keeps it.
	if v.Kind() == jsontree.Null && stored.IsContainer() && f.hasManagers {
		v = nil
	}
	hasParts := !isScalar(s, v) && v.Kind() == stored.Kind()
	switch {
	case hasParts && v.Kind() == jsontree.Object:
		return f.inFields(path, s, v, stored, managers)
	case hasParts:
		return f.inItems(path, s, v, stored, managers)
	case v == nil && s.Printed && !managers.Owned(false):
		return f.padding(path, s, stored, managers)
	case s.Equivalent(v, stored):
		return f.take(path, v, stored)
	case stored != nil && jsontree.Equal(s.Canonicalize(v), stored):
		return f.take(path, v, stored)
	default:
		return v
	}
}

// padding returns what stays of an omitted field that the Go type always writes,
// and that no client has set.
func (f *storedForms) padding(path jsontree.Path, s *fieldtype.Shape, stored *jsontree.Value, managers managedfields.Managers) *jsontree.Value {
	switch {
	case s.Unset(stored):
		return f.take(path, nil, stored)
	case s.IsStructValue() && f.hasManagers:
		// It began as a plain defaulter's {}, and the schema's defaults went into
		// it. The API server puts them there again, once the {} is back.
		empty := f.take(path, nil, jsontree.NewObject(nil))
		return f.inFields(path, s, empty, stored, managers)
	default:
		return nil
	}
}

func (f *storedForms) take(path jsontree.Path, v, stored *jsontree.Value) *jsontree.Value {
	if f.note != nil {
		f.note(jsontree.Change{Path: path.Child(), From: v, To: stored})
	}
	return stored
}

func (f *storedForms) inFields(path jsontree.Path, s *fieldtype.Shape, v, stored *jsontree.Value, managers managedfields.Managers) *jsontree.Value {
	var changes []jsontree.Member
	jsontree.Join(v, stored, func(key string, v, stored *jsontree.Value) {
		if len(path) == 0 && isMetadataOrStatus(key) {
			return
		}
		if kept := f.keep(append(path, jsontree.Field(key)), s.Field(key), v, stored, managers.Field(key)); !jsontree.Same(kept, v) {
			changes = append(changes, jsontree.Member{Key: key, Value: kept})
		}
	})
	return v.Merge(changes)
}

func (f *storedForms) inItems(path jsontree.Path, s *fieldtype.Shape, v, stored *jsontree.Value, managers managedfields.Managers) *jsontree.Value {
	pairs, itemManagers := matchByMeaning(f.matcher(path, s), s, v.Items(), stored.Items()), managers.Items()
	return v.Map(func(step jsontree.Step, item *jsontree.Value) *jsontree.Value {
		old := stored.Item(pairs[step.Index])
		if old == nil {
			return item
		}
		return f.keep(append(path, step), s.Elem, item, old, itemManagers(old))
	})
}
