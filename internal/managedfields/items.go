package managedfields

import (
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
)

// ItemKeys returns the fields by which a list's part of a managedFields entry names
// its items, as in k:{"name":"a"}. It is nil if they are named by value: v:"a".
func ItemKeys(set *jsontree.Value) (keys *jsontree.Value) {
	most := -1
	for _, m := range set.Members() {
		// An item may lack a key. Only a name with more commas can have more of them.
		text, keyed := strings.CutPrefix(m.Key, "k:")
		if !keyed || strings.Count(text, ",") <= most {
			continue
		}
		if id, _ := jsontree.ParseString(text); id.Len() > keys.Len() { // a damaged name has no keys
			keys, most = id, id.Len()-1
		}
	}
	return keys
}

// ItemSets finds the items' parts of a list's part of a managedFields entry.
type ItemSets struct {
	set, keys *jsontree.Value
	// canonical holds the parts whose names are not in canonical form. It is made
	// when an item is first not found.
	canonical map[string]*jsontree.Value
}

// NewItemSets returns the ItemSets of a list's field set, which may be nil.
func NewItemSets(set *jsontree.Value) ItemSets { return ItemSets{set: set, keys: ItemKeys(set)} }

// Find returns an item's part, or nil.
func (s *ItemSets) Find(item *jsontree.Value) *jsontree.Value {
	if s.set.Len() == 0 {
		return nil
	}
	prefix := "v:"
	if s.keys != nil {
		prefix, item = "k:", item.Select(s.keys)
	}
	name := string(item.AppendCanonical(append(make([]byte, 0, 64), prefix...)))
	if part := s.set.Get(name); part != nil {
		return part
	}
	if s.canonical == nil {
		s.canonical = map[string]*jsontree.Value{}
		for _, m := range s.set.Members() {
			if kind, text, named := strings.Cut(m.Key, ":"); named {
				id, _ := jsontree.ParseString(text) // a damaged name stands for no item
				s.canonical[string(id.AppendCanonical([]byte(kind+":")))] = m.Value
			}
		}
	}
	return s.canonical[name]
}
