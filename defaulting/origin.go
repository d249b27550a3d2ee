package defaulting

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/kubeskew/skew/internal/annotations/record"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/managedfields"
)

// origin is who put a value into the stored object.
type origin uint8

const (
	unknownOrigin origin = iota
	fromClient
	fromDefault    // a webhook or the schema set it
	presumedClient // unknown, under DefaultsNeverChanged
)

func (o origin) isClient() bool { return o == fromClient || o == presumedClient }

// authorship is all that says who set the stored object's values, narrowed to one
// place.
type authorship struct {
	managers managedfields.Managers
	record   record.Place
	// lastApplied is the place's value in what kubectl apply last sent.
	lastApplied *jsontree.Value
	// otherwise is the origin of a value that none of these accounts for.
	otherwise origin
}

func (c *config) authorshipOf(stored, storedRecord *jsontree.Value) *authorship {
	a := &authorship{managers: managedfields.ManagersOf(stored), record: record.Read(storedRecord, stored), lastApplied: lastAppliedOf(stored)}
	if c.defaultsNeverChanged {
		a.otherwise = presumedClient
	}
	return a
}

// lastAppliedOf returns the manifest that kubectl apply has left on an object, if
// it is in the object's version.
func lastAppliedOf(obj *jsontree.Value) *jsontree.Value {
	text := obj.Annotations().Get(corev1.LastAppliedConfigAnnotation)
	if text == nil {
		return nil
	}
	manifest, _ := jsontree.ParseString(text.Text()) // one that is damaged says nothing
	if !jsontree.Equal(manifest.Get("apiVersion"), obj.Get("apiVersion")) {
		return nil
	}
	return manifest
}

// origin returns who set stored, the value at this place.
func (a authorship) origin(s *fieldtype.Shape, stored *jsontree.Value, isItem bool) origin {
	// This comes first because a client that spells out a default, and so changes
	// nothing, does not become its manager.
	if a.wasLastApplied(s, stored) {
		return fromClient
	}
	found := unknownOrigin
	switch {
	case a.record.Covered():
		found = recordedOrigins[a.record.Origin(stored)]
	case a.managers.Owned(isItem):
		found = fromClient
	case !a.managers.Doubtful():
		found = fromDefault
	}
	if found == unknownOrigin {
		return a.otherwise
	}
	return found
}

var recordedOrigins = [...]origin{record.Client: fromClient, record.Default: fromDefault, record.Unknown: unknownOrigin}

func (a authorship) wasLastApplied(s *fieldtype.Shape, stored *jsontree.Value) bool {
	if s.Unset(a.lastApplied) {
		return false
	}
	return !isScalar(s, stored) || s.Equivalent(a.lastApplied, stored)
}

// opaque reports whether a client owns the place as one value, and no record
// says what in it is a default.
func (a authorship) opaque() bool { return a.managers.OwnedWhole() && !a.record.Covered() }

func (a authorship) field(key string) authorship {
	return authorship{a.managers.Field(key), a.record.Field(key), a.lastApplied.Get(key), a.otherwise}
}

// items returns a function that narrows the authorship of a stored list to the
// item at an index, which is -1 for an item that is not stored.
func (a authorship) items(m jsontree.Matcher, s *fieldtype.Shape, stored *jsontree.Value) func(index int) authorship {
	if stored == nil {
		return func(int) authorship { return authorship{} }
	}
	managers, recorded := a.managers.Items(), a.record.Items()
	var inLastApplied jsontree.Pairs
	if a.lastApplied != nil {
		inLastApplied = matchByMeaning(m, s, stored.Items(), a.lastApplied.Items())
	}
	return func(index int) authorship {
		if index < 0 {
			return authorship{}
		}
		item := stored.Item(index)
		narrowed := authorship{managers: managers(item), record: recorded(index, item), otherwise: a.otherwise}
		if inLastApplied != nil {
			narrowed.lastApplied = a.lastApplied.Item(inLastApplied[index])
		}
		return narrowed
	}
}
