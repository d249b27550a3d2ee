package fieldtype

import (
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kubeskew/skew/internal/jsontree"
)

// FromSchema returns the shape of the objects of one CRD version. The shape
// refers to the schema, which must not change afterwards.
func FromSchema(schema *apiextensionsv1.JSONSchemaProps) *Shape {
	return fromSchema(schema, anything(), true, false)
}

// fromSchema follows the API server's pruning: a resource always holds its
// apiVersion, kind and metadata, and an open list has open items.
func fromSchema(schema *apiextensionsv1.JSONSchemaProps, unknown *Shape, resource, open bool) *Shape {
	s := &Shape{
		Type:     Type(schema.Type),
		Keys:     schema.XListMapKeys,
		Open:     open || schema.XPreserveUnknownFields != nil && *schema.XPreserveUnknownFields,
		Nullable: schema.Nullable,
		Schema:   schema,
		Fields:   make(map[string]*Shape, len(schema.Properties)),
	}
	if schema.XIntOrString {
		s.Type = IntOrString
	}
	for name, property := range schema.Properties {
		s.Fields[name] = fromSchema(&property, unknown, false, false)
	}
	if resource || schema.XEmbeddedResource {
		s.Fields["apiVersion"], s.Fields["kind"], s.Fields["metadata"] = unknown, unknown, unknown
	}
	switch extra := schema.AdditionalProperties; {
	case schema.Items != nil && schema.Items.Schema != nil:
		s.Elem = fromSchema(schema.Items.Schema, unknown, false, s.Open)
	case extra != nil && extra.Schema != nil:
		s.Elem, s.Open = fromSchema(extra.Schema, unknown, false, false), false
	case s.Open:
		s.Elem = unknown
	case extra != nil && extra.Allows:
		// Any key is held, but the fields of an object under it are pruned.
		s.Elem = &Shape{Nullable: true}
	}
	return s
}

// Default returns what the API server fills in at a place, or nil.
func (s *Shape) Default() *jsontree.Value {
	if s == nil || s.Schema == nil || s.Schema.Default == nil {
		return nil
	}
	value, _ := jsontree.Parse(s.Schema.Default.Raw) // It was cut from valid JSON.
	return value
}
