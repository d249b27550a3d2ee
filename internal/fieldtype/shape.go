// Package fieldtype describes what a JSON document can hold, whether a CRD's
// schema or a Go type says so.
//
// A nil *Shape holds nothing, and every method accepts it.
package fieldtype

import (
	"maps"
	"reflect"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Type is an OpenAPI type.
type Type string

// The types of a Shape.
const (
	Any         Type = ""
	Bool        Type = "boolean"
	Integer     Type = "integer"
	Number      Type = "number"
	String      Type = "string"
	IntOrString Type = "int-or-string"
	List        Type = "array"
	Object      Type = "object"
)

// Shape describes one place in a document. It is read-only once built. A shape
// from a recursive Go type has cycles.
type Shape struct {
	Type     Type
	Fields   map[string]*Shape // the declared fields of an object
	Elem     *Shape            // the items of a list, or the values of a map
	Keys     []string          // the fields that identify a list's items
	Open     bool              // undeclared fields are preserved
	Nullable bool

	// Schema is set on a shape that comes from a CRD.
	Schema *apiextensionsv1.JSONSchemaProps

	// Go is set on a shape that comes from a Go type, pointers removed.
	Go reflect.Type
	// Opaque marks a Go type with its own encoding, such as a quantity.
	Opaque bool
	// Zero is set on a struct field that is no pointer, and so cannot tell
	// "absent" from this value.
	Zero *jsontree.Value
	// Printed marks a struct field that is encoded even when it is zero.
	Printed bool

	// plain marks a Go type that Decode and Encode walk themselves. They hand
	// any other to encoding/json.
	plain    bool
	goFields []goField // sorted by name
	printed  []string  // the names of those that are Printed
	index    []int     // of a struct field
}

// anything returns the shape of preserved unknown fields.
func anything() *Shape {
	s := &Shape{Open: true, Nullable: true}
	s.Elem = s
	return s
}

// Child returns the shape one step below s.
func (s *Shape) Child(step jsontree.Step) *Shape {
	switch {
	case s == nil:
		return nil
	case !step.IsField():
		if s.Type == Object && step != jsontree.Each() {
			return nil
		}
		return s.Elem
	case s.Type == List:
		return nil
	}
	if field, ok := s.Fields[step.Key]; ok {
		return field
	}
	return s.Elem
}

// Field returns the shape of an object's member.
func (s *Shape) Field(key string) *Shape {
	return s.Child(jsontree.Field(key))
}

// At returns the shape at a path below s.
func (s *Shape) At(path jsontree.Path) *Shape {
	for _, step := range path {
		s = s.Child(step)
	}
	return s
}

// Names returns the declared fields, sorted.
func (s *Shape) Names() []string {
	if s == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(s.Fields))
}

// PrintedNames returns the fields that a Go struct encodes even when they are zero.
func (s *Shape) PrintedNames() []string {
	if s == nil {
		return nil
	}
	return s.printed
}

// IsMap reports whether s is an object whose keys are data.
func (s *Shape) IsMap() bool {
	return s != nil && s.Type == Object && s.Elem != nil && !s.Open
}

// IsGo reports whether s comes from a Go type.
func (s *Shape) IsGo() bool { return s != nil && s.Go != nil }

// Is reports whether s comes from the Go type t.
func (s *Shape) Is(t reflect.Type) bool { return s != nil && s.Go == t }

// IsOpaque reports whether s comes from a Go type with its own encoding.
func (s *Shape) IsOpaque() bool { return s != nil && s.Opaque }

// IsStructValue reports whether s is a Go field that is a struct, and no pointer to one.
func (s *Shape) IsStructValue() bool { return s != nil && s.Fields != nil && s.Zero != nil }

// IsSet reports whether s is a list that may not hold one item twice.
func (s *Shape) IsSet() bool {
	return s != nil && s.Schema != nil && s.Schema.XListType != nil && *s.Schema.XListType == "set"
}

// Matcher returns the matcher for the items of a list.
func (s *Shape) Matcher() jsontree.Matcher {
	if s == nil {
		return jsontree.Matcher{}
	}
	return jsontree.Matcher{Keys: s.Keys}
}

// Fits reports whether v itself, whatever it contains, has the type of s.
func (s *Shape) Fits(v *jsontree.Value) bool {
	if s == nil {
		return false
	}
	switch v.Kind() {
	case jsontree.Absent:
		return true
	case jsontree.Null:
		return s.Nullable
	case jsontree.Bool:
		return s.Type == Any || s.Type == Bool
	case jsontree.Number:
		_, whole := v.Int()
		return s.Type == Any || s.Type == Number || whole && (s.Type == Integer || s.Type == IntOrString)
	case jsontree.String:
		return s.Type == Any || s.Type == String || s.Type == IntOrString
	case jsontree.List:
		return s.Type == Any || s.Type == List
	default:
		return s.Type == Any || s.Type == Object
	}
}

// Accepts reports whether v and all that s declares inside it have the right
// type. It looks at neither undeclared fields, nested nulls nor value rules.
func (s *Shape) Accepts(v *jsontree.Value) bool {
	ok := s.Fits(v)
	v.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		if inner := s.Child(step); ok && inner != nil && child.Kind() != jsontree.Null {
			ok = inner.Accepts(child)
		}
		return child
	})
	return ok
}

// Prune returns v without the fields that s does not declare, as the API server
// would store it. A field of the wrong type is pruned if drop says so; its path
// is valid only during the call.
func (s *Shape) Prune(v *jsontree.Value, drop func(jsontree.Path, *jsontree.Value) bool) *jsontree.Value {
	return s.prune(make(jsontree.Path, 0, 16), v, drop)
}

func (s *Shape) prune(path jsontree.Path, v *jsontree.Value, drop func(jsontree.Path, *jsontree.Value) bool) *jsontree.Value {
	switch {
	case s == nil:
		return nil
	case !s.Fits(v):
		if drop != nil && drop(path, v) {
			return nil
		}
		return v
	case s.Elem == s || v.Len() == 0:
		return v
	}
	return v.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		inner := s.Child(step)
		if child.Kind() == jsontree.String && inner != nil && inner.Type == String { // most are
			return child
		}
		return inner.prune(append(path, step), child, drop)
	})
}
