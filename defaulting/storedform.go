package defaulting

import (
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/managedfields"
)

// keepStoredForms returns the result in the stored object's serialized form, wherever
// the two differ only by a round trip through the Go type.
//
// A plain defaulter makes that round trip on create: it stores `resources: {}` and
// "500m" for a manifest that has nothing and "0.5". Sending the manifest again
// must not count as a change, to the generation or to an immutability rule. The
// same goes for a round trip that a typed client has made.
func (u *update) keepStoredForms() *jsontree.Value {
	if sameBody(u.object, u.stored) {
		return u.object
	}
	return u.formsOfFields(make(jsontree.Path, 0, 16), u.shape, u.object, u.stored, managedfields.ManagersOf(u.stored))
}

func (u *update) hasManagers() bool { return u.stored.Get("metadata").Get("managedFields").Len() > 0 }

func (u *update) storedForm(path jsontree.Path, s *fieldtype.Shape, v, stored *jsontree.Value, managers managedfields.Managers) *jsontree.Value {
	if !s.IsGo() || jsontree.Same(v, stored) {
		return v
	}
	// Server-side apply leaves null where it removes a block's last field. The
	// schema would refuse that, but no round trip through a Go type keeps it.
	if v.Kind() == jsontree.Null && stored.IsContainer() && u.hasManagers() {
		v = nil
	}
	hasParts := !isScalar(s, v) && v.Kind() == stored.Kind()
	switch {
	case hasParts && v.Kind() == jsontree.Object:
		return u.formsOfFields(path, s, v, stored, managers)
	case hasParts:
		return u.formsOfItems(path, s, v, stored, managers)
	case v == nil && s.Printed && !managers.Owned(false):
		return u.padding(path, s, stored, managers)
	case s.Equivalent(v, stored):
		return u.takeStored(path, v, stored)
	case stored != nil && jsontree.Equal(s.Canonicalize(v), stored):
		return u.takeStored(path, v, stored)
	default:
		return v
	}
}

// padding returns what stays of an omitted field that the Go type always writes,
// and that no client has set.
func (u *update) padding(path jsontree.Path, s *fieldtype.Shape, stored *jsontree.Value, managers managedfields.Managers) *jsontree.Value {
	switch {
	case s.Unset(stored):
		return u.takeStored(path, nil, stored)
	case s.IsStructValue() && u.hasManagers():
		// It began as a plain defaulter's {}, and the schema's defaults went into
		// it. The API server puts them there again, once the {} is back.
		empty := u.takeStored(path, nil, jsontree.NewObject(nil))
		return u.formsOfFields(path, s, empty, stored, managers)
	default:
		return nil
	}
}

func (u *update) takeStored(path jsontree.Path, v, stored *jsontree.Value) *jsontree.Value {
	if u.listPaths {
		u.carried = append(u.carried, jsontree.Change{Path: path.Child(), From: v, To: stored})
	}
	return stored
}

func (u *update) formsOfFields(path jsontree.Path, s *fieldtype.Shape, v, stored *jsontree.Value, managers managedfields.Managers) *jsontree.Value {
	var changes []jsontree.Member
	jsontree.Join(v, stored, func(key string, v, stored *jsontree.Value) {
		if len(path) == 0 && isMetadataOrStatus(key) {
			return
		}
		if kept := u.storedForm(append(path, jsontree.Field(key)), s.Field(key), v, stored, managers.Field(key)); !jsontree.Same(kept, v) {
			changes = append(changes, jsontree.Member{Key: key, Value: kept})
		}
	})
	return v.Merge(changes)
}

func (u *update) formsOfItems(path jsontree.Path, s *fieldtype.Shape, v, stored *jsontree.Value, managers managedfields.Managers) *jsontree.Value {
	pairs, itemManagers := matchByMeaning(u.matcher(path, s), s, v.Items(), stored.Items()), managers.Items()
	return v.Map(func(step jsontree.Step, item *jsontree.Value) *jsontree.Value {
		old := stored.Item(pairs[step.Index])
		if old == nil {
			return item
		}
		return u.storedForm(append(path, step), s.Elem, item, old, itemManagers(old))
	})
}
