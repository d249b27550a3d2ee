// Package managedfields reads who set what from an object's metadata.managedFields. A
// field set is an entry's fieldsV1, or a part of it, as JSON.
package managedfields

import (
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Path returns where an object has its managedFields.
func Path() jsontree.Path { return jsontree.Fields("metadata", "managedFields") }

// Entry is one item of managedFields. The zero Entry owns nothing.
type Entry struct{ *jsontree.Value }

// Of returns the entries of an object.
func Of(obj *jsontree.Value) []Entry {
	items := obj.At(Path()).Items()
	entries := make([]Entry, len(items))
	for i, item := range items {
		entries[i] = Entry{item}
	}
	return entries
}

// Manager returns the name of the field manager.
func (e Entry) Manager() string { return e.Get("manager").Text() }

// Operation returns Apply or Update.
func (e Entry) Operation() string { return e.Get("operation").Text() }

// Subresource returns the one that was written through, or "".
func (e Entry) Subresource() string { return e.Get("subresource").Text() }

// APIVersion returns the version whose field names the set uses.
func (e Entry) APIVersion() string { return e.Get("apiVersion").Text() }

// Set returns the field set.
func (e Entry) Set() *jsontree.Value { return e.Get("fieldsV1") }

// WithSet returns the entry's JSON with another field set.
func (e Entry) WithSet(set *jsontree.Value) *jsontree.Value { return e.With("fieldsV1", set) }

// OwnsFinalizer reports whether the field manager has set a finalizer.
func (e Entry) OwnsFinalizer(name string) bool {
	items := NewItemSets(e.Set().Get("f:metadata").Get("f:finalizers"))
	return items.Find(jsontree.NewString(name)) != nil
}

// MayOwnAnnotation reports whether a field manager of obj owns an annotation whose key
// matches. A client can clear managedFields, so an object with none may own any.
func MayOwnAnnotation(obj *jsontree.Value, matches func(key string) bool) bool {
	entries := Of(obj)
	return len(entries) == 0 || slices.ContainsFunc(entries, func(e Entry) bool {
		owned := e.Set().Get("f:metadata").Get("f:annotations").Members()
		return slices.ContainsFunc(owned, func(m jsontree.Member) bool { return matches(strings.TrimPrefix(m.Key, "f:")) })
	})
}

// AppliedBy returns the field set that a manager has applied, if that is how it
// made a request. For a manager that also updates, only a set that has grown
// shows it.
func AppliedBy(manager string, request, stored *jsontree.Value) *jsontree.Value {
	set := setOf(request, manager, "Apply")
	if setOf(request, manager, "Update") == nil {
		return set
	}
	if jsontree.AnyChange(setOf(stored, manager, "Apply"), set, func(c jsontree.Change) bool { return c.From == nil }) {
		return set
	}
	return nil
}

func setOf(obj *jsontree.Value, manager, operation string) *jsontree.Value {
	for _, entry := range Of(obj) {
		if entry.Manager() == manager && entry.Operation() == operation && entry.Subresource() == "" {
			return entry.Set()
		}
	}
	return nil
}

// entryPair is one field manager's entry in the managedFields of both objects.
// Either may be the zero Entry.
type entryPair struct{ request, stored Entry }

// identity is what the API server tells entries apart by.
type identity struct{ manager, operation, subresource, apiVersion string }

func (e Entry) identity() identity {
	id := identity{manager: e.Manager(), operation: e.Operation(), subresource: e.Subresource()}
	if id.operation != "Apply" { // an applier is the same in every version
		id.apiVersion = e.APIVersion()
	}
	return id
}

// pairEntries returns every manager of two objects: those of stored, in its
// order, and then the new ones. It is not ok if an object has a manager twice.
func pairEntries(request, stored *jsontree.Value) (pairs []entryPair, ok bool) {
	indexes := map[identity]int{}
	for i, entry := range Of(stored) {
		indexes[entry.identity()] = i
		pairs = append(pairs, entryPair{stored: entry})
	}
	if len(indexes) < len(pairs) {
		return nil, false
	}
	for _, entry := range Of(request) {
		i, known := indexes[entry.identity()]
		if !known {
			i, pairs = len(pairs), append(pairs, entryPair{})
			indexes[entry.identity()] = i
		}
		if pairs[i].request.Value != nil {
			return nil, false
		}
		pairs[i].request = entry
	}
	return pairs, true
}

// IsInstallers reports whether the entry is that of a tool which applies users' manifests again and again.
func (e Entry) IsInstallers() bool {
	switch e.Manager() {
	case "kubectl-client-side-apply", "helm", "helm-controller", "kustomize-controller", "argocd-controller", "argocd-application-controller":
		return true
	}
	return e.Manager() == "kubectl" && e.Operation() == "Apply"
}
