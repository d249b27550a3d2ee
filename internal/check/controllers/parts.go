package controllers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/jsontree"
)

// This file takes an object apart, so that it can be told whether another has all the same fields.

// part is a label, an annotation, a field, or a list item. It has no
// value, since an injected one is often an address, a hash or a time. Fixtures hold it.
type part struct {
	Path string `json:"path"`
	// Names are those of the list items on the path: [web, MODE] for a variable of a container.
	Names []string `json:"names,omitempty"`
}

func (p part) path() jsontree.Path {
	path, _ := jsontree.ParsePath(p.Path) // recording.parse has checked it.
	return path
}

func (p part) describe(q *quoting.Quoter) string {
	if path := p.path(); path[len(path)-1].IsField() {
		return "the field"
	}
	if len(p.Names) == 0 || p.Names[len(p.Names)-1] == "" {
		return "the item"
	}
	return fmt.Sprintf("the item %q", q.Message(p.Names[len(p.Names)-1]))
}

// identity is the same wherever in their lists the items stand.
func (p part) identity() string {
	return fmt.Sprintf("%s %q", p.path().EveryItem(), p.Names)
}

func identities(parts []part) map[string]bool {
	set := map[string]bool{}
	for _, p := range parts {
		set[p.identity()] = true
		// A fixture may have a star for any word that looks generated.
		asStored := part{Path: p.Path}
		for _, name := range p.Names {
			asStored.Names = append(asStored.Names, starred(name, generated.MatchString))
		}
		set[asStored.identity()] = true
	}
	return set
}

// partsOf lists the parts of an object outside its status. If within is not nil, it looks only into the items that
// are among those, so that an injected container is one part.
func partsOf(obj *unstructured.Unstructured, within map[string]bool) []part {
	var parts []part
	var walk func(path jsontree.Path, names []string, v *jsontree.Value)
	walk = func(path jsontree.Path, names []string, v *jsontree.Value) {
		for _, m := range v.Members() {
			walk(path.Child(jsontree.Field(m.Key)), names, m.Value)
		}
		for i, item := range v.Items() {
			// A toleration goes by its key, and an argument by what precedes its value.
			flag, _, _ := strings.Cut(item.Text(), "=")
			name := cmp.Or(item.Get("name").Text(), item.Get("key").Text(), flag)
			itemPath := path.Child(jsontree.Index(i))
			own := part{Path: itemPath.String(), Names: append(slices.Clone(names), withoutGenerated(name))}
			parts = append(parts, own)
			if item.IsContainer() && (within == nil || within[own.identity()]) {
				walk(itemPath, own.Names, item)
			}
		}
		if v != nil && !v.IsContainer() && v.Kind() != jsontree.Null {
			parts = append(parts, part{Path: path.String(), Names: names})
		}
	}
	root := tree(obj)
	for _, field := range []string{"labels", "annotations"} {
		walk(jsontree.Fields("metadata", field), nil, root.Get("metadata").Get(field))
	}
	for _, m := range root.Members() {
		if jsontree.IsBody(m.Key) && m.Key != "status" {
			walk(jsontree.Fields(m.Key), nil, m.Value)
		}
	}
	return parts
}
