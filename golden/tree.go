package golden

import (
	"bytes"
	"encoding/json"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"

	yaml "go.yaml.in/yaml/v3"

	"github.com/kubeskew/skew/internal/release/manifest"
)

// toTree turns a result into maps, slices and scalars that are equal exactly
// when they mean the same. The tree shares nothing with the result.
func toTree(result any) (any, error) {
	if data, ok := result.([]byte); ok {
		result = json.RawMessage(data)
	} else if v := reflect.ValueOf(result); v.Kind() == reflect.Struct {
		// Some types, Unstructured among them, marshal well only by pointer.
		p := reflect.New(v.Type())
		p.Elem().Set(v)
		result = p.Interface()
	}
	data, err := json.Marshal(result)
	if err != nil {
		return nil, err
	}
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.UseNumber()
	var tree any
	if err := dec.Decode(&tree); err != nil {
		return nil, err
	}
	return resolveNumbers(tree)
}

func resolveNumbers(tree any) (_ any, err error) {
	switch tree := tree.(type) {
	case map[string]any:
		for key, v := range tree {
			if tree[key], err = resolveNumbers(v); err != nil {
				return nil, err
			}
		}
	case []any:
		for i, v := range tree {
			if tree[i], err = resolveNumbers(v); err != nil {
				return nil, err
			}
		}
	case json.Number:
		return resolveNumber(tree)
	}
	return tree, nil
}

// resolveNumber keeps integers exact, and makes 1.0 and 1e0 the integer 1.
func resolveNumber(n json.Number) (any, error) {
	if i, err := n.Int64(); err == nil {
		return i, nil
	}
	if u, err := strconv.ParseUint(n.String(), 10, 64); err == nil {
		return u, nil
	}
	f, err := n.Float64()
	switch {
	case err != nil || f != math.Trunc(f):
	case math.Abs(f) < 1<<63:
		return int64(f), nil
	case f > 0 && f < 1<<64:
		return uint64(f), nil
	}
	return f, err
}

// toYAML writes a tree with sorted keys and no folded lines. If the YAML
// library's spelling would not read back the same, as with a key called "<<",
// it writes indented JSON, which is YAML too.
func toYAML(tree any) ([]byte, error) {
	var buf bytes.Buffer
	enc := yaml.NewEncoder(&buf)
	enc.SetIndent(2)
	enc.CompactSeqIndent()
	if node, err := toNode(tree); err == nil && enc.Encode(node) == nil && enc.Close() == nil && readsAs(buf.Bytes(), tree) {
		return buf.Bytes(), nil
	}
	data, err := json.MarshalIndent(tree, "", "  ")
	return append(data, '\n'), err
}

func readsAs(text []byte, want any) bool {
	data, err := manifest.ToJSON(afterFile, text)
	if err != nil {
		return false
	}
	got, err := toTree(data)
	return err == nil && reflect.DeepEqual(got, want)
}

// toNode fixes the order of keys. The library's own order reads digits as
// numbers, and for some sets of keys depends on map iteration.
func toNode(tree any) (*yaml.Node, error) {
	node := &yaml.Node{}
	var children []any
	switch tree := tree.(type) {
	case map[string]any:
		node.Kind = yaml.MappingNode
		for _, key := range slices.Sorted(maps.Keys(tree)) {
			children = append(children, key, tree[key])
		}
	case []any:
		node.Kind, children = yaml.SequenceNode, tree
	default:
		return node, node.Encode(tree)
	}
	for _, child := range children {
		n, err := toNode(child)
		if err != nil {
			return nil, err
		}
		node.Content = append(node.Content, n)
	}
	return node, nil
}
