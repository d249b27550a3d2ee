// Package managers lines up the managedFields of an update with those of the
// stored object.
package managers

import "github.com/kubeskew/skew/internal/jsontree"

// Entries is one field manager's entry in both objects. Either may be nil.
type Entries struct{ Request, Stored *jsontree.Value }

// identity is what the API server tells entries apart by.
type identity struct{ manager, operation, subresource, apiVersion string }

func identityOf(entry *jsontree.Value) identity {
	id := identity{manager: entry.Get("manager").Text(), operation: entry.Get("operation").Text(), subresource: entry.Get("subresource").Text()}
	if id.operation != "Apply" { // an applier is the same in every version
		id.apiVersion = entry.Get("apiVersion").Text()
	}
	return id
}

// Pair returns every manager of two managedFields lists: those of stored, in its
// order, and then the new ones. It is not ok if the request has none, as when a
// client resets them, or if a list holds a manager twice.
func Pair(request, stored *jsontree.Value) (pairs []Entries, ok bool) {
	indexes := map[identity]int{}
	for i, entry := range stored.Items() {
		indexes[identityOf(entry)] = i
		pairs = append(pairs, Entries{Stored: entry})
	}
	if request.Len() == 0 || len(indexes) < len(pairs) {
		return nil, false
	}
	for _, entry := range request.Items() {
		i, known := indexes[identityOf(entry)]
		if !known {
			i, pairs = len(pairs), append(pairs, Entries{})
			indexes[identityOf(entry)] = i
		}
		if pairs[i].Request != nil {
			return nil, false
		}
		pairs[i].Request = entry
	}
	return pairs, true
}
