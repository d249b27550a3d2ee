package controllers

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/jsontree"
)

func tree(obj *unstructured.Unstructured) *jsontree.Value { return jsontree.FromDecoded(obj.Object) }

func holdsOnlyZeros(v *jsontree.Value) bool {
	only := true
	v.Leaves(nil, func(_ jsontree.Path, leaf *jsontree.Value) { only = only && (leaf.Empty() || leaf.IsZeroScalar()) })
	return only
}

// template is a pod template in an object. A Pod is its own, at the empty path.
type template struct {
	path  jsontree.Path
	value *jsontree.Value
}

func (t template) hasSamePath(other template) bool { return slices.Equal(t.path, other.path) }

// templatesOf finds the pod templates in an object's spec by their form, so a custom
// workload has them too. Some APIs take only the metadata of one.
func templatesOf(obj *unstructured.Unstructured) []template {
	var find func(path jsontree.Path, v *jsontree.Value) []template
	find = func(path jsontree.Path, v *jsontree.Value) []template {
		if v.Get("spec").Get("containers").Kind() == jsontree.List {
			return []template{{path, v}}
		}
		var found []template
		for _, m := range v.Members() {
			if m.Value.IsContainer() && (len(path) > 0 || m.Key == "spec") {
				found = append(found, find(path.Child(jsontree.Field(m.Key)), m.Value)...)
			}
		}
		for i, item := range v.Items() {
			found = append(found, find(path.Child(jsontree.Index(i)), item)...)
		}
		if len(found) == 0 && len(path) > 0 && v.Get("metadata") != nil {
			if name := strings.ToLower(path[len(path)-1].Key); strings.HasSuffix(name, "podtemplate") || (name == "template" && v.Get("spec") == nil) {
				return []template{{path, v}}
			}
		}
		return found
	}
	if isCustom(obj) { // Its own spec may list containers, and it is no Pod for that.
		return find(nil, tree(obj).With("spec", tree(obj).Get("spec").With("containers", nil)))
	}
	return find(nil, tree(obj))
}

// entry is a label or an annotation.
type entry struct{ field, key, value string }

func (t template) entries() []entry {
	var entries []entry
	for _, field := range []string{"labels", "annotations"} {
		for _, m := range t.value.Get("metadata").Get(field).Members() {
			entries = append(entries, entry{field, m.Key, m.Value.Text()})
		}
	}
	return entries
}

// get returns the value of the template's entry with e's key, or nil.
func (t template) get(e entry) *jsontree.Value {
	return t.value.Get("metadata").Get(e.field).Get(e.key)
}

func (t template) pathOf(e entry) jsontree.Path {
	return t.path.Child(jsontree.Fields("metadata", e.field, e.key)...)
}

func (t template) containers() []*jsontree.Value {
	return t.value.Get("spec").Get("containers").Items()
}

// resembles reports whether two templates have a container with one name or one image.
func (t template) resembles(other template) bool {
	return slices.ContainsFunc(t.containers(), func(a *jsontree.Value) bool {
		return slices.ContainsFunc(other.containers(), func(b *jsontree.Value) bool {
			same := func(field string) bool {
				return a.Get(field).Text() != "" && a.Get(field).Text() == b.Get(field).Text()
			}
			return same("name") || same("image")
		})
	})
}

// withDefaults returns the template as a built-in workload would store it.
func (t template) withDefaults() *jsontree.Value {
	kind := builtin.ByKind(corev1.SchemeGroupVersion.WithKind("PodTemplate"))
	stored, err := kind.Encode(jsontree.NewObject(nil).With("template", t.value).JSON())
	if err != nil {
		return t.value // It only looks like a pod template.
	}
	decoded, _ := kind.Decode(stored) // It has just been encoded.
	return tree(decoded).Get("template")
}
