package e2e_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
)

// This file makes random schemas, values for them, and changes to them. It shares no
// code with the checks, which make up values too.

// node is a schema, and knob is an integer in each of its objects that no change touches.
type node = map[string]any

const knob = "knob"

type dice struct{ *rand.Rand }

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

var words = []any{"a", "bb", "Coal", "10s", "7", ""}

func (d dice) object(depth int) node {
	properties := node{knob: node{"type": "integer"}}
	for i := range 1 + d.IntN(3) {
		properties[fmt.Sprint("f", i)] = d.schema(depth)
	}
	return node{"type": "object", "properties": properties}
}

func (d dice) schema(depth int) node {
	kinds := 9
	if depth == 0 {
		kinds = 4
	}
	switch d.IntN(kinds) {
	case 0:
		return node{"type": "string", "maxLength": 9}
	case 1:
		return node{"type": "string", "maxLength": 9, "enum": words}
	case 2:
		return node{"type": "integer"}
	case 3:
		return node{"type": "string", "maxLength": 9, "default": "a"}
	case 4:
		return node{"type": "array", "maxItems": 9, "items": d.schema(0)}
	case 5:
		return node{"type": "object", "maxProperties": 9, "additionalProperties": d.schema(depth - 1)}
	case 6:
		return d.object(depth - 1)
	}
	item := d.object(depth - 1)
	item["properties"].(node)["name"], item["required"] = node{"type": "string", "maxLength": 9}, []any{"name"}
	list := node{"type": "array", "maxItems": 9, "items": item}
	if d.IntN(2) == 0 {
		list["x-kubernetes-list-type"], list["x-kubernetes-list-map-keys"] = "map", []any{"name"}
	}
	return list
}

func (d dice) value(s node) any {
	switch s["type"] {
	case "string":
		return pick(d, words...)
	case "integer":
		return int64(d.IntN(5))
	case "array":
		items := []any{}
		for i := range d.IntN(3) {
			item := d.value(s["items"].(node))
			if named, ok := item.(node); ok {
				named["name"] = fmt.Sprint("n", i)
			}
			items = append(items, item)
		}
		return items
	}
	obj := node{}
	if values, isMap := s["additionalProperties"].(node); isMap {
		for i := range d.IntN(3) {
			obj[fmt.Sprint("k.io/", i)] = d.value(values)
		}
		return obj
	}
	properties := s["properties"].(node)
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		if name == knob || d.IntN(4) > 0 {
			obj[name] = d.value(properties[name].(node))
		}
	}
	return obj
}

// nodes returns s and every schema in it but the knobs.
func nodes(s node) []node {
	all := []node{s}
	properties, _ := s["properties"].(node)
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		if name != knob {
			all = append(all, nodes(properties[name].(node))...)
		}
	}
	for _, key := range []string{"items", "additionalProperties"} {
		if inner, ok := s[key].(node); ok {
			all = append(all, nodes(inner)...)
		}
	}
	return all
}

func rule(text string) node { return node{"x-kubernetes-validations": []any{node{"rule": text}}} }

// change alters one schema within root. A nil takes a keyword away.
func (d dice) change(root node) {
	s := pick(d, nodes(root)...)
	choices := []node{rule("self == oldSelf"), {"description": "new"}}
	switch properties, hasFields := s["properties"].(node); {
	case s["type"] == "string":
		choices = append(choices, node{"enum": words[:4]}, node{"enum": nil}, node{"pattern": "^[a-z0-9]*$"}, node{"minLength": 1}, node{"maxLength": 3},
			node{"maxLength": 12}, node{"format": "duration"}, node{"default": "bb"}, node{"default": nil}, node{"nullable": true},
			node{"type": "integer", "enum": nil, "maxLength": nil, "default": nil}, rule("self != 'a'"), rule("int(self) > 0"))
	case s["type"] == "integer":
		choices = append(choices, node{"minimum": 1}, node{"maximum": 3}, node{"multipleOf": 2}, node{"default": 2}, node{"type": "number"}, rule("8 / self > 0"), rule("self >= oldSelf"))
	case s["type"] == "array":
		choices = append(choices, node{"minItems": 1}, node{"maxItems": 1}, node{"maxItems": 12}, rule("size(self) < 2"), node{"x-kubernetes-list-type": "set"},
			node{"x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": []any{"name"}}, node{"x-kubernetes-list-type": nil, "x-kubernetes-list-map-keys": nil})
	case hasFields:
		grown, shrunk := maps.Clone(properties), maps.Clone(properties)
		grown["fresh"] = d.schema(0)
		delete(shrunk, "f0")
		required, _ := s["required"].([]any)
		choices = append(choices, node{"properties": grown}, node{"properties": shrunk}, node{"required": append(slices.Clone(required), "f0")},
			node{"x-kubernetes-map-type": "atomic"}, node{"x-kubernetes-preserve-unknown-fields": true},
			rule("has(self.f0)"), rule("self.f0 == self.f0"), rule("has(self.f0) == has(oldSelf.f0)"), rule("!has(oldSelf.f0) || self == oldSelf"))
	default:
		choices = append(choices, node{"maxProperties": 1}, node{"minProperties": 1}, rule("'k.io/0' in self"))
	}
	for keyword, value := range pick(d, choices...) {
		if s[keyword] = value; value == nil {
			delete(s, keyword)
		}
	}
}

// knobs returns the objects within a value that have a knob.
func knobs(value any) []node {
	var all []node
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			all = append(all, knobs(item)...)
		}
	case node:
		if _, has := value[knob]; has {
			all = append(all, value)
		}
		for _, key := range slices.Sorted(maps.Keys(value)) {
			all = append(all, knobs(value[key])...)
		}
	}
	return all
}
