package jsontree

import (
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// IsBody reports whether a top-level field of a Kubernetes object belongs to its
// kind, as spec and status do, and is not one that every object has.
func IsBody(key string) bool {
	return key != "apiVersion" && key != "kind" && key != "metadata"
}

// GroupVersionKind returns what a Kubernetes object says that it is.
func (v *Value) GroupVersionKind() schema.GroupVersionKind {
	return schema.FromAPIVersionAndKind(v.Get("apiVersion").Text(), v.Get("kind").Text())
}

// ItemSets returns a function that finds a list item's part of set, which is the
// list's part of a managedFields entry. A set names an item by its keys,
// k:{"name":"a"}, or by its value, v:"a". keys holds the fields of such a name.
func ItemSets(set *Value) (find func(item *Value) *Value, keys *Value) {
	index := map[string]*Value{}
	for _, m := range set.Members() {
		kind, text, _ := strings.Cut(m.Key, ":")
		id, err := ParseString(text)
		if err != nil {
			continue
		}
		if kind == "k" && id.Len() > keys.Len() {
			keys = id
		}
		index[string(id.AppendCanonical(nil))] = m.Value
	}
	return func(item *Value) *Value {
		if len(index) == 0 {
			return nil
		}
		if keys != nil {
			item = keys.Map(func(key Step, _ *Value) *Value { return item.Child(key) })
		}
		return index[string(item.AppendCanonical(nil))]
	}, keys
}
