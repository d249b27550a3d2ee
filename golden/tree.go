package golden

import (
	"bytes"
	"encoding/json"
	"reflect"

	yaml "go.yaml.in/yaml/v3"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// toTree returns the JSON of a result. It shares nothing with the result.
func toTree(result any) (*jsontree.Value, error) {
	if data, ok := result.([]byte); ok {
		result = json.RawMessage(data)
	} else if v := reflect.ValueOf(result); v.Kind() == reflect.Struct {
		// Some types, Unstructured among them, marshal well only by pointer.
		p := reflect.New(v.Type())
		p.Elem().Set(v)
		result = p.Interface()
	}
	return jsontree.From(result)
}

// toYAML writes a tree with sorted keys and no folded lines. If the YAML
// library's spelling would not read back the same, as with a key called "<<",
// it writes indented JSON, which is YAML too.
func toYAML(tree *jsontree.Value) ([]byte, error) {
	var buf bytes.Buffer
	enc := yaml.NewEncoder(&buf)
	enc.SetIndent(2)
	enc.CompactSeqIndent()
	if node, err := toNode(tree); err == nil && enc.Encode(node) == nil && enc.Close() == nil && readsAs(buf.Bytes(), tree) {
		return buf.Bytes(), nil
	}
	data, err := json.MarshalIndent(json.RawMessage(tree.Canonical()), "", "  ")
	return append(data, '\n'), err
}

func readsAs(text []byte, want *jsontree.Value) bool {
	data, err := manifest.ToJSON(afterFile, text)
	if err != nil {
		return false
	}
	got, err := toTree(data)
	return err == nil && jsontree.Equal(got, want)
}

// toNode fixes the order of keys. The library's own order reads digits as
// numbers, and for some sets of keys depends on map iteration.
func toNode(tree *jsontree.Value) (*yaml.Node, error) {
	node := &yaml.Node{}
	var children []*jsontree.Value
	switch tree.Kind() {
	case jsontree.Object:
		node.Kind = yaml.MappingNode
		for _, m := range tree.Members() {
			children = append(children, jsontree.NewString(m.Key), m.Value)
		}
	case jsontree.List:
		node.Kind, children = yaml.SequenceNode, tree.Items()
	case jsontree.String:
		return node, node.Encode(tree.Text())
	default:
		node.Kind, node.Value = yaml.ScalarNode, tree.Canonical()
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
