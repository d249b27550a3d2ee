package record

import (
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Place is what a record says about one place in an object. The zero Place says
// nothing.
type Place struct {
	entry *jsontree.Value // a mark for a scalar, an object for anything else, or nil
	// insideAtomic says that a covered atomic value holds the place.
	insideAtomic bool
	// inherited is the origin of the list or object around the place.
	inherited Origin
}

// Read returns the root of the record that text holds for obj. A record that is
// damaged, or of a later format, counts as absent.
func Read(text, obj *jsontree.Value) Place {
	whole := text.Text()
	if len(whole) < headLength {
		return Place{}
	}
	body := whole[headLength:]
	if whole[:headLength] != string(appendHead(nil, []byte(body))) {
		return Place{}
	}
	tree, _ := jsontree.ParseString(body) // nil says nothing
	root := Place{entry: tree}
	// Another version may know a field by another name, and would then take its
	// default for a client's value.
	if !jsontree.Equal(tree.Get("apiVersion"), obj.Get("apiVersion")) && !root.Fits(obj) {
		return Place{}
	}
	return root
}

func appendHead(dst, body []byte) []byte {
	return append(appendChecksum(append(dst, version...), body), ':')
}

// Fits reports whether v has every place that the record names.
func (p Place) Fits(v *jsontree.Value) bool {
	named := 0
	for _, m := range p.entry.Members() {
		if strings.Contains(m.Key, ":") {
			named++
		}
	}
	found := func(child Place, v *jsontree.Value) {
		if child.entry != nil && child.Fits(v) {
			named--
		}
	}
	for _, m := range v.Members() {
		found(p.Field(m.Key), m.Value)
	}
	items := p.Items()
	for i, item := range v.Items() {
		found(items(i, item), item)
	}
	return named <= 0
}

// Covered reports whether the record knows who set what at this place.
func (p Place) Covered() bool { return p.insideAtomic || p.entry.Get(atomicKey).True() }

// Empty reports whether the record has no entry at or inside this place.
func (p Place) Empty() bool { return p.entry == nil }

// Origin returns who set value, which a covered place holds.
func (p Place) Origin(value *jsontree.Value) Origin {
	mark := p.entry.Text()
	if mark == "" {
		return p.self()
	}
	// Whatever has changed the value since did not pass through the ratchet.
	if mark[1:] != string(appendChecksum(nil, value.AppendCanonical(nil))) {
		return Client
	}
	return originOf(mark)
}

// self returns the origin of a list or object. What a schema or a later webhook
// adds inside has no entry, and so shares it.
func (p Place) self() Origin {
	if mark := p.entry.Get(selfKey).Text(); mark != "" {
		return originOf(mark)
	}
	return p.inherited
}

func originOf(mark string) Origin { return Origin(max(0, strings.IndexByte(marks, mark[0]))) }

func (p Place) child(entry *jsontree.Value) Place { return Place{entry, p.Covered(), p.self()} }

// Field returns the place of an object's member.
func (p Place) Field(key string) Place { return p.child(p.entry.Get(fieldPrefix + key)) }

// Items returns a function that gives the place of a list's item.
func (p Place) Items() func(index int, item *jsontree.Value) Place {
	// The names say which fields are the keys, so a new ListKey does not matter.
	var keys *jsontree.Value
	for _, m := range p.entry.Members() {
		if text, keyed := strings.CutPrefix(m.Key, keyPrefix); keyed {
			keys, _ = jsontree.ParseString(text) // nil finds no item by key
			break
		}
	}
	return func(index int, item *jsontree.Value) Place {
		if p.entry == nil {
			return p.child(nil)
		}
		if entry := p.entry.Get(indexName(index)); entry != nil {
			return p.child(entry)
		}
		return p.child(p.entry.Get(keyName(item.Select(keys))))
	}
}
