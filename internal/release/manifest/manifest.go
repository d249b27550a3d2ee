// Package manifest reads YAML and JSON as people have it, and gives it the
// meaning that kubectl does: YAML 1.1 scalars, anchors and merge keys, the last
// of two equal keys, and exact 64-bit integers.
//
// Input is UTF-8, or UTF-16 with a byte order mark. Documents are separated by
// "---" lines; JSON values may also follow one another directly. Empty and
// comment-only documents are skipped, and not counted in messages.
package manifest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// Read returns the objects in data, in order, with each List or typed list
// replaced by its items. The name is used only in Source and in errors.
// Finding no object is not an error; a document that is not an object is.
func Read(name string, data []byte) ([]Document, error) {
	docs, problems := Scan(name, data)
	if len(problems) > 0 {
		return nil, problems[0].Err
	}
	return docs, nil
}

// Problem is a document, or a whole file, that gives no object.
type Problem struct {
	Source Source
	// Err starts with the source.
	Err error
	// IsForeign is set for valid YAML or JSON that has neither apiVersion nor kind, such as Helm's values.
	IsForeign bool
}

// Scan is Read that goes on after a problem.
func Scan(name string, data []byte) ([]Document, []Problem) {
	var docs []Document
	var problems []Problem
	for _, v := range split(name, data) {
		more, err := docs, v.err
		if err == nil {
			more, err = appendObjects(docs, v, header{}, 0)
		}
		if err != nil {
			problems = append(problems, Problem{v.source, err, v.err == nil && isForeign(v.json)})
		} else {
			docs = more
		}
	}
	return docs, problems
}

func isForeign(data []byte) bool {
	// A JSON array may be objects that lack a List around them.
	var headers []header
	if utiljson.Unmarshal(data, &headers) != nil {
		headers = make([]header, 1)
		_ = utiljson.Unmarshal(data, &headers[0]) // A scalar has no header.
	}
	return !slices.ContainsFunc(headers, func(h header) bool { return h.APIVersion != "" || h.Kind != "" })
}

// ToJSON returns the only document in data, of any shape, as compact JSON.
// No document, or more than one, is an error. If the only document is an
// explicit null, that is the result.
func ToJSON(name string, data []byte) ([]byte, error) {
	values := split(name, data)
	switch broken := slices.IndexFunc(values, func(v value) bool { return v.err != nil }); {
	case broken >= 0:
		return nil, values[broken].err
	case len(values) > 1:
		return nil, fmt.Errorf("%s: only one document is allowed here; move this one to a file of its own", values[1].source)
	case len(values) == 0:
		return nil, fmt.Errorf("%s: holds no document; write {} for an empty object", name)
	case tooDense(values[0].json):
		return nil, fmt.Errorf("%s: %w", values[0].source, errTooDense)
	}
	// Decoding and encoding sorts the keys, and keeps each number's digits.
	dec := json.NewDecoder(bytes.NewReader(values[0].json))
	dec.UseNumber()
	var tree any
	if err := dec.Decode(&tree); err != nil {
		return nil, err
	}
	return json.Marshal(tree)
}

// maxListDepth bounds lists within lists, each of which lengthens Source.
const maxListDepth = 32

// header is what tells a list from an object. Its items stay undecoded.
type header struct {
	APIVersion scalar          `json:"apiVersion"`
	Kind       scalar          `json:"kind"`
	Metadata   json.RawMessage `json:"metadata"`
	Items      json.RawMessage `json:"items"`
}

// scalar is a string, or "" for a value of any other type.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	_ = json.Unmarshal(data, (*string)(s))
	return nil
}

// isList tells a list from a custom resource that has a field called items, or
// a kind such as AccessList: a list has no name.
func (h header) isList() bool {
	if h.Items == nil || !strings.HasSuffix(string(h.Kind), "List") {
		return h.Kind == "List"
	}
	var meta struct {
		Name scalar `json:"name"`
	}
	_ = utiljson.Unmarshal(h.Metadata, &meta) // Metadata of another shape has no name.
	return h.Kind == "List" || meta.Name == ""
}

// appendObjects adds the object in v, or the items of the list in it. An object
// that has no type gets the one that its list implies.
func appendObjects(docs []Document, v value, list header, depth int) ([]Document, error) {
	if string(v.json) == "null" {
		return docs, nil
	}
	var h header
	if err := utiljson.Unmarshal(v.json, &h); err != nil {
		return nil, fmt.Errorf("%s: not a Kubernetes object: want a mapping with apiVersion and kind", v.source)
	}
	if h.isList() {
		return appendItems(docs, h, v.source, depth)
	}
	if tooDense(v.json) {
		return nil, fmt.Errorf("%s: %w", v.source, errTooDense)
	}
	obj := &unstructured.Unstructured{}
	if err := utiljson.Unmarshal(v.json, &obj.Object); err != nil {
		return nil, fmt.Errorf("%s: %w", v.source, err)
	}
	// The API server leaves the type off the items of a typed list.
	implied := strings.TrimSuffix(string(list.Kind), "List")
	if implied != "" && obj.Object["kind"] == nil && obj.Object["apiVersion"] == nil {
		obj.SetAPIVersion(string(list.APIVersion))
		obj.SetKind(implied)
	}
	for _, key := range []string{"apiVersion", "kind"} {
		if s, _ := obj.Object[key].(string); s == "" {
			return nil, fmt.Errorf("%s: not a Kubernetes object: set %s to a string, or remove the document", v.source, key)
		}
	}
	doc, err := NewDocument(obj, v.source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", v.source, err)
	}
	doc.Kind.Kind = obj.GetKind() // It is left out if apiVersion does not parse.
	return append(docs, doc), nil
}

func appendItems(docs []Document, list header, source Source, depth int) ([]Document, error) {
	if depth == maxListDepth {
		return nil, fmt.Errorf("%s: lists are nested more than %d deep; put the objects in one list", source, maxListDepth)
	}
	if list.Items == nil || string(list.Items) == "null" {
		return docs, nil
	}
	dec := json.NewDecoder(bytes.NewReader(list.Items))
	if first, _ := dec.Token(); first != json.Delim('[') {
		return nil, fmt.Errorf("%s: items must be a sequence of objects", source)
	}
	for i := 0; dec.More(); i++ {
		var item json.RawMessage
		err := dec.Decode(&item)
		if err == nil {
			docs, err = appendObjects(docs, value{json: item, source: source.item(i)}, list, depth+1)
		}
		if err != nil {
			return nil, err
		}
	}
	return docs, nil
}
