// Package stacktest is a toy operator whose releases are data, so that the check in memory and a
// real control plane can be given the same pairs of them.
package stacktest

import (
	_ "embed"
	"encoding/json"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/yaml"
)

// CRD defines the kind App.
//
//go:embed crd.yaml
var CRD []byte

//go:embed children.yaml
var children []byte

// Case is the before.yaml of a pair of releases.
type Case struct {
	// Children are keys of children.yaml, and Adds those that only the new release makes.
	Children []string `json:"children"`
	Adds     []string `json:"adds"`
	// From has strategic merge patches for the children of both releases. To has more for the new one.
	From map[string]json.RawMessage `json:"from"`
	To   map[string]json.RawMessage `json:"to"`
	// Both are the quirks of both releases, and Does those of the new one. The reconciler asks for them by name.
	Both []string `json:"both"`
	Does []string `json:"does"`
}

// App returns the one parent.
func App(namespace string) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "example.com/v1", "kind": "App",
		"metadata": map[string]any{"namespace": namespace, "name": "shop", "labels": map[string]any{"app.kubernetes.io/managed-by": "Helm"}},
		"spec":     map[string]any{"image": "example.com/shop:1"},
	}}
}

// Releases returns the old release and the new one.
func (c Case) Releases() (from, to Release, err error) {
	from, to = Release{name: "old", quirks: c.Both}, Release{name: "new", quirks: slices.Concat(c.Both, c.Does)}
	if from.children, err = render(c.Children, c.From); err == nil {
		to.children, err = render(slices.Concat(c.Children, c.Adds), c.From, c.To)
	}
	return from, to, err
}

func render(keys []string, patches ...map[string]json.RawMessage) (rendered []*unstructured.Unstructured, err error) {
	var all map[string]*unstructured.Unstructured
	if err := yaml.Unmarshal(children, &all); err != nil {
		return nil, err
	}
	for _, key := range keys {
		child := all[key]
		goType, err := scheme.Scheme.New(child.GroupVersionKind())
		for _, patch := range patches {
			if err != nil || patch[key] == nil {
				continue
			}
			data, _ := child.MarshalJSON() // It was decoded from YAML.
			if data, err = strategicpatch.StrategicMergePatch(data, patch[key], goType); err == nil {
				err = child.UnmarshalJSON(data)
			}
		}
		if err != nil {
			return nil, err
		}
		rendered = append(rendered, child)
	}
	return rendered, nil
}
