package defaulting

import "github.com/kubeskew/skew/internal/jsontree"

// entryPair is one field manager's entry in the managedFields of both objects.
// Either may be nil.
type entryPair struct{ request, stored *jsontree.Value }

// identity is what the API server tells entries apart by.
type identity struct{ manager, operation, subresource, apiVersion string }

func identityOf(entry *jsontree.Value) identity {
	id := identity{manager: entry.Get("manager").Text(), operation: entry.Get("operation").Text(), subresource: entry.Get("subresource").Text()}
	if id.operation != "Apply" { // an applier is the same in every version
		id.apiVersion = entry.Get("apiVersion").Text()
	}
	return id
}

// pairEntries returns every manager of two managedFields lists: those of stored, in its
// order, and then the new ones. It is not ok if a list holds a manager twice.
func pairEntries(request, stored *jsontree.Value) (pairs []entryPair, ok bool) {
	indexes := map[identity]int{}
	for i, entry := range stored.Items() {
		indexes[identityOf(entry)] = i
		pairs = append(pairs, entryPair{stored: entry})
	}
	if len(indexes) < len(pairs) {
		return nil, false
	}
	for _, entry := range request.Items() {
		i, known := indexes[identityOf(entry)]
		if !known {
			i, pairs = len(pairs), append(pairs, entryPair{})
			indexes[identityOf(entry)] = i
		}
		if pairs[i].request != nil {
			return nil, false
		}
		pairs[i].request = entry
	}
	return pairs, true
}
