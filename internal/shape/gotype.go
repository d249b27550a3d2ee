package shape

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kubeskew/skew/internal/jsontree"
)

// FromType returns the shape of a Go type's JSON encoding.
func FromType(t reflect.Type) *Shape {
	b := builder{types: map[reflect.Type]*Shape{}, unknown: anything()}
	s := b.shape(t)
	// Fields are filled last, since a recursive type is unfinished until then.
	for _, f := range b.fields {
		tags := *f.place
		*f.place = *f.of
		f.place.Zero, f.place.Printed, f.place.Keys = tags.Zero, tags.Printed, tags.Keys
	}
	return s
}

type builder struct {
	types   map[reflect.Type]*Shape
	fields  []pendingField
	unknown *Shape
}

// pendingField is a struct field: a copy of its type's shape, plus what its tags say.
type pendingField struct {
	place, of *Shape
}

func (b *builder) shape(t reflect.Type) *Shape {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if s, ok := b.types[t]; ok {
		return s
	}
	s := &Shape{Go: t, Nullable: true}
	b.types[t] = s
	switch zero := reflect.Zero(t); {
	case ownEncoding(t) || t.Kind() == reflect.Interface:
		s.Opaque, s.Open, s.Elem = t.Kind() != reflect.Interface, true, b.unknown
	case t.Kind() == reflect.Struct:
		s.Type, s.Fields = Object, map[string]*Shape{}
		b.addFields(s, t)
	case t.Kind() == reflect.Map:
		s.Type, s.Elem = Object, b.shape(t.Elem())
	case t.Kind() == reflect.String, t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		s.Type = String
	case t.Kind() == reflect.Slice, t.Kind() == reflect.Array:
		s.Type, s.Elem = List, b.shape(t.Elem())
	case t.Kind() == reflect.Bool:
		s.Type = Bool
	case zero.CanInt(), zero.CanUint():
		s.Type = Integer
	case zero.CanFloat():
		s.Type = Number
	}
	return s
}

func ownEncoding(t reflect.Type) bool {
	p := reflect.PointerTo(t)
	return p.Implements(reflect.TypeFor[json.Marshaler]()) || p.Implements(reflect.TypeFor[json.Unmarshaler]()) ||
		p.Implements(reflect.TypeFor[encoding.TextMarshaler]())
}

// addFields adds the fields of t, then those of the structs that it embeds,
// level by level, so that the shallowest of two with one name wins.
func (b *builder) addFields(s *Shape, t reflect.Type) {
	queue := []reflect.Type{t}
	for next := 0; next < len(queue); next++ {
		for i := range queue[next].NumField() {
			f := queue[next].Field(i)
			name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
			inner := f.Type
			if inner.Kind() == reflect.Pointer {
				inner = inner.Elem()
			}
			if f.Anonymous && name == "" && inner.Kind() == reflect.Struct {
				if !slices.Contains(queue, inner) {
					queue = append(queue, inner)
				}
				continue
			}
			if name == "" {
				name = f.Name
			}
			if f.IsExported() && f.Tag.Get("json") != "-" && s.Fields[name] == nil {
				s.Fields[name] = b.field(f, strings.Split(options, ","))
			}
		}
	}
}

func (b *builder) field(f reflect.StructField, options []string) *Shape {
	field := pendingField{place: &Shape{}, of: b.shape(f.Type)}
	field.place.Printed = !slices.Contains(options, "omitzero") && (f.Type.Kind() == reflect.Struct || !slices.Contains(options, "omitempty"))
	quoted := slices.Contains(options, "string")
	if quoted {
		field.of = &Shape{Type: String, Go: field.of.Go, Nullable: true}
	}
	if key := f.Tag.Get("patchMergeKey"); key != "" {
		field.place.Keys = []string{key}
	}
	if f.Type.Kind() != reflect.Pointer && f.Type.Kind() != reflect.Interface {
		field.place.Zero = encode(reflect.New(f.Type), nil)
		if quoted && field.place.Zero != nil {
			field.place.Zero = jsontree.NewString(field.place.Zero.String())
		}
	}
	b.fields = append(b.fields, field)
	return field.place
}

// encode returns the JSON of what ptr points to, after decoding v into it if v
// is given. It returns nil if the type's own methods fail.
func encode(ptr reflect.Value, v *jsontree.Value) (out *jsontree.Value) {
	defer func() {
		if recover() != nil {
			out = nil
		}
	}()
	if v != nil && json.Unmarshal(v.JSON(), ptr.Interface()) != nil {
		return nil
	}
	out, _ = jsontree.From(ptr.Interface())
	return out
}

// Respell returns v as an opaque Go type writes it: "0.5" becomes "500m". It
// returns nil if the type does not accept v, and v itself for other shapes.
func (s *Shape) Respell(v *jsontree.Value) *jsontree.Value {
	if s == nil || !s.Opaque || v == nil {
		return v
	}
	return encode(reflect.New(s.Go), v)
}

// Unset reports whether v means to the Go type what no value at all would.
func (s *Shape) Unset(v *jsontree.Value) bool {
	switch {
	case v == nil:
		return true
	case s == nil || s.Go == nil:
		return false
	case v.Kind() == jsontree.Null:
		return true
	case s.Zero == nil || !s.Fits(v):
		return false
	case s.Opaque:
		return jsontree.Equal(v, s.Zero) || jsontree.Equal(s.Respell(v), s.Zero)
	case s.Fields == nil:
		return v.Empty() || jsontree.Equal(v, s.Zero)
	}
	for _, m := range v.Members() {
		if !s.Fields[m.Key].Unset(m.Value) {
			return false
		}
	}
	return true
}

// Normalize returns one form for all the values that the Go type cannot tell
// apart: unset fields go, and opaque values are respelled. Unknown fields stay.
func (s *Shape) Normalize(v *jsontree.Value) *jsontree.Value {
	if s == nil || s.Go == nil {
		return v
	}
	if s.Opaque {
		if respelled := s.Respell(v); respelled != nil {
			return respelled
		}
		return v
	}
	return v.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		inner := s.Child(step)
		if child = inner.Normalize(child); s.Fields != nil && inner.Unset(child) {
			return nil
		}
		return child
	})
}

// Equivalent reports whether the Go type cannot tell a from b.
func (s *Shape) Equivalent(a, b *jsontree.Value) bool {
	return jsontree.Equal(a, b) || s.Unset(a) && s.Unset(b) || jsontree.Equal(s.Normalize(a), s.Normalize(b))
}

// Decode returns v as a new object of the Go type, which must be a
// runtime.Object. Like the API server, it matches field names by case.
func (s *Shape) Decode(v *jsontree.Value) (runtime.Object, error) {
	obj := reflect.New(s.Go).Interface().(runtime.Object)
	if err := utiljson.Unmarshal(v.JSON(), obj); err != nil {
		return nil, fmt.Errorf("cannot decode %s: %w", s.undecodable(nil, v), err)
	}
	return obj, nil
}

// undecodable names the first value that the type refuses, since the error of
// an opaque type does not.
func (s *Shape) undecodable(path jsontree.Path, v *jsontree.Value) (name string) {
	if len(path) > 0 && s != nil && (!s.Fits(v) || s.Respell(v) == nil) {
		return path.String()
	}
	if s != nil && !s.Open {
		v.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
			if name == "" {
				name = s.Child(step).undecodable(append(path, step), child)
			}
			return child
		})
	}
	if name == "" && len(path) == 0 {
		return "the object"
	}
	return name
}
