// Package manifest reads YAML and JSON as people have it, and gives it the
// meaning that kubectl does: YAML 1.1 scalars, anchors and merge keys, the last
// of two equal keys, and exact 64-bit integers.
//
// Input is UTF-8, or UTF-16 with a byte order mark. Documents are separated by
// "---" lines; JSON values may also follow one another directly. Empty and
// comment-only documents are skipped, and not counted in messages.
package manifest

import (
	"encoding/json"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// A Document is one Kubernetes object of a manifest.
type Document struct {
	// JSON is the object in compact form, with sorted keys.
	JSON []byte
	// Object has an apiVersion and a kind. Its numbers are int64 or float64.
	Object *unstructured.Unstructured
	// Source places the object for messages: "name: document 3 (line 40)",
	// followed by ", items[2]" for a member of a list.
	Source string
}

// Read returns the objects in data, in order, with each List or typed list
// replaced by its items. The name is used only in Source and in errors.
// Finding no object is not an error; a document that is not an object is.
func Read(name string, data []byte) ([]Document, error) {
	values, err := split(name, data)
	if err != nil {
		return nil, err
	}
	var docs []Document
	for _, v := range values {
		var tree any
		if err := utiljson.Unmarshal(v.json, &tree); err != nil {
			return nil, fmt.Errorf("%s: %w", v.source, err)
		}
		if docs, err = appendObjects(docs, tree, v.source, 0); err != nil {
			return nil, err
		}
	}
	return docs, nil
}

// ToJSON returns the only document in data, of any shape, as compact JSON.
// No document, or more than one, is an error. If the only document is an
// explicit null, that is the result.
func ToJSON(name string, data []byte) ([]byte, error) {
	values, err := split(name, data)
	switch {
	case err != nil:
		return nil, err
	case len(values) > 1:
		return nil, fmt.Errorf("%s: only one document is allowed here; move this one to a file of its own", values[1].source)
	case len(values) == 0:
		return nil, fmt.Errorf("%s: holds no document; write {} for an empty object", name)
	}
	return values[0].json, nil
}

// maxListDepth bounds lists within lists, each of which lengthens Source.
const maxListDepth = 32

func appendObjects(docs []Document, tree any, source string, depth int) ([]Document, error) {
	if tree == nil {
		return docs, nil
	}
	fields, ok := tree.(map[string]any)
	if !ok {
		return nil, fmt.Errorf("%s: not a Kubernetes object: want a mapping with apiVersion and kind", source)
	}
	obj := &unstructured.Unstructured{Object: fields}
	if isList(obj) {
		return appendItems(docs, obj, source, depth)
	}
	for _, key := range []string{"apiVersion", "kind"} {
		if s, _ := fields[key].(string); s == "" {
			return nil, fmt.Errorf("%s: not a Kubernetes object: set %s to a string, or remove the document", source, key)
		}
	}
	data, err := json.Marshal(fields)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	return append(docs, Document{JSON: data, Object: obj, Source: source}), nil
}

// isList tells a list from a custom resource that has a field called items, or
// a kind such as AccessList: a list has no name.
func isList(obj *unstructured.Unstructured) bool {
	_, hasItems := obj.Object["items"]
	kind := obj.GetKind()
	return kind == "List" || hasItems && strings.HasSuffix(kind, "List") && obj.GetName() == ""
}

func appendItems(docs []Document, list *unstructured.Unstructured, source string, depth int) ([]Document, error) {
	if depth == maxListDepth {
		return nil, fmt.Errorf("%s: lists are nested more than %d deep; put the objects in one list", source, maxListDepth)
	}
	items, ok := list.Object["items"].([]any)
	if !ok && list.Object["items"] != nil {
		return nil, fmt.Errorf("%s: items must be a sequence of objects", source)
	}
	kind := strings.TrimSuffix(list.GetKind(), "List")
	for i, item := range items {
		// The API server leaves the type off the items of a typed list.
		if m, ok := item.(map[string]any); ok && kind != "" && m["kind"] == nil && m["apiVersion"] == nil {
			m["apiVersion"], m["kind"] = list.GetAPIVersion(), kind
		}
		var err error
		if docs, err = appendObjects(docs, item, fmt.Sprintf("%s, items[%d]", source, i), depth+1); err != nil {
			return nil, err
		}
	}
	return docs, nil
}
