package fieldtype

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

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
		f.place.Zero, f.place.Printed, f.place.Keys, f.place.index = tags.Zero, tags.Printed, tags.Keys, tags.index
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
		s.Type, s.Fields, s.plain = Object, map[string]*Shape{}, true
		b.addFields(s, t)
	case t.Kind() == reflect.Map:
		s.Type, s.Elem, s.plain = Object, b.shape(t.Elem()), t.Key().Kind() == reflect.String && !ownEncoding(t.Key())
	case t == reflect.TypeFor[json.Number]():
		s.Type = Number
	case t.Kind() == reflect.String, t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		s.Type, s.plain = String, t.Kind() == reflect.String
	case t.Kind() == reflect.Slice, t.Kind() == reflect.Array:
		s.Type, s.Elem, s.plain = List, b.shape(t.Elem()), t.Kind() == reflect.Slice
	case t.Kind() == reflect.Bool:
		s.Type, s.plain = Bool, true
	case zero.CanInt(), zero.CanUint():
		s.Type, s.plain = Integer, zero.CanInt()
	case zero.CanFloat():
		s.Type = Number
	}
	return s
}

func ownEncoding(t reflect.Type) bool {
	p := reflect.PointerTo(t)
	return p.Implements(reflect.TypeFor[json.Marshaler]()) || p.Implements(reflect.TypeFor[json.Unmarshaler]()) ||
		p.Implements(reflect.TypeFor[encoding.TextMarshaler]()) || p.Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

func (b *builder) field(f reflect.StructField, options []string) *Shape {
	field := pendingField{place: &Shape{index: f.Index}, of: b.shape(f.Type)}
	field.place.Printed = !slices.Contains(options, "omitzero") && (f.Type.Kind() == reflect.Struct || !slices.Contains(options, "omitempty"))
	quoted := slices.Contains(options, "string")
	if quoted {
		field.of = &Shape{Type: String, Go: field.of.Go, Nullable: true}
	}
	if key := f.Tag.Get("patchMergeKey"); key != "" {
		field.place.Keys = []string{key}
	}
	if f.Type.Kind() != reflect.Pointer && f.Type.Kind() != reflect.Interface {
		field.place.Zero = zeroOf(f.Type)
		if quoted && field.place.Zero != nil {
			field.place.Zero = jsontree.NewString(field.place.Zero.String())
		}
	}
	b.fields = append(b.fields, field)
	return field.place
}

// zeroOf returns the encoding of a type's zero value, or nil if it has none.
func zeroOf(t reflect.Type) (zero *jsontree.Value) {
	defer func() { _ = recover() }()
	zero, _ = jsontree.From(reflect.New(t).Interface())
	return zero
}

// goField is how a struct field is read and written.
type goField struct {
	name                string
	shape               *Shape
	omitEmpty, omitZero bool
}

// addFields adds the fields of t, then those of the structs that it embeds,
// level by level, so that the shallowest of two with one name wins. A struct
// that needs the finer rules of encoding/json is not plain.
func (b *builder) addFields(s *Shape, t reflect.Type) {
	queue := []reflect.StructField{{Type: t}}
	for next := 0; next < len(queue); next++ {
		for i := range queue[next].Type.NumField() {
			f := queue[next].Type.Field(i)
			f.Index = append(slices.Clip(queue[next].Index), i)
			tag := strings.Split(f.Tag.Get("json"), ",")
			name, options, inner := tag[0], tag[1:], f.Type
			if inner.Kind() == reflect.Pointer {
				inner = inner.Elem()
			}
			switch embedded := f.Anonymous && inner.Kind() == reflect.Struct; {
			case f.Tag.Get("json") == "-", !f.IsExported() && !embedded:
			case embedded && name == "":
				seen := slices.ContainsFunc(queue, func(q reflect.StructField) bool { return q.Type == inner })
				if s.plain = s.plain && inner == f.Type && !seen; !seen {
					queue = append(queue, reflect.StructField{Type: inner, Index: f.Index})
				}
			case s.Fields[cmp.Or(name, f.Name)] != nil:
				s.plain = false
			default:
				field := goField{cmp.Or(name, f.Name), b.field(f, options), slices.Contains(options, "omitempty"), slices.Contains(options, "omitzero")}
				s.Fields[field.name], s.goFields = field.shape, append(s.goFields, field)
				s.plain = s.plain && f.IsExported() && !slices.Contains(options, "string")
			}
		}
	}
	slices.SortFunc(s.goFields, func(a, b goField) int { return strings.Compare(a.name, b.name) })
	for _, f := range s.goFields {
		if f.shape.Printed {
			s.printed = append(s.printed, f.name)
		}
	}
}
