package fieldtype

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Encode returns what encoding/json makes of obj, which points to a value of
// the Go type. Any part that means the same in like is like's own node, spelling
// included, so an object that has barely changed costs little to encode, and
// less to compare.
func (s *Shape) Encode(obj any, like *jsontree.Value) (*jsontree.Value, error) {
	var e encoder
	if s.plain {
		e.members, e.items = make([]jsontree.Member, 0, 24), make([]*jsontree.Value, 0, 8)
	}
	out := e.encode(s, reflect.ValueOf(obj), like)
	return out, e.err
}

type encoder struct {
	jsontree.Builder
	err     error
	depth   int
	members []jsontree.Member // of the objects that are open
	items   []*jsontree.Value // of the lists that are open
}

func (e *encoder) encode(s *Shape, src reflect.Value, like *jsontree.Value) *jsontree.Value {
	for src.Kind() == reflect.Pointer && !src.IsNil() {
		src = src.Elem()
	}
	switch kind := src.Kind(); {
	case e.err != nil:
		return nil
	case kind == reflect.Pointer, s.plain && (kind == reflect.Slice || kind == reflect.Map) && src.IsNil():
		if like.Kind() != jsontree.Null {
			return jsontree.NewNull()
		}
	case !s.plain:
		return e.marshal(s, src, like)
	case kind == reflect.String:
		if like.Kind() != jsontree.String || like.Text() != src.String() {
			return e.String(src.String())
		}
	case kind == reflect.Bool:
		if like.Kind() != jsontree.Bool || like.True() != src.Bool() {
			return jsontree.NewBool(src.Bool())
		}
	case src.CanInt():
		if n, whole := like.Int(); !whole || n != src.Int() {
			return e.Int(src.Int())
		}
	default:
		return e.nested(s, src, like)
	}
	return like
}

func (e *encoder) marshal(s *Shape, src reflect.Value, like *jsontree.Value) (out *jsontree.Value) {
	if src.CanAddr() {
		src = src.Addr()
	}
	var data []byte
	if own, ok := src.Interface().(json.Marshaler); ok && src.Kind() != reflect.Interface {
		data, e.err = own.MarshalJSON()
	} else {
		data, e.err = json.Marshal(src.Interface())
	}
	if e.err != nil || like.HasText(data) || s.Opaque && like.Kind() > jsontree.Null && s.Canonicalize(like).HasText(data) {
		return like
	}
	out, e.err = jsontree.Parse(data)
	return out
}

func (e *encoder) nested(s *Shape, src reflect.Value, like *jsontree.Value) *jsontree.Value {
	if e.depth++; e.depth > jsontree.MaxDepth {
		e.err = fmt.Errorf("%s is nested more than %d levels deep; it may hold a cycle", s.Go, jsontree.MaxDepth)
		return nil
	}
	members, items := len(e.members), len(e.items)
	switch src.Kind() {
	case reflect.Slice:
		e.items = slices.Grow(e.items, src.Len())
		for i := range src.Len() {
			item := e.encode(s.Elem, src.Index(i), like.Item(i))
			e.items = append(e.items, item)
		}
		if like.Kind() != jsontree.List || !slices.Equal(like.Items(), e.items[items:]) {
			like = e.List(e.items[items:])
		}
	case reflect.Map:
		e.mapMembers(s, src, like)
	default:
		e.structMembers(s, src, like)
	}
	if src.Kind() != reflect.Slice && (like.Kind() != jsontree.Object || !slices.Equal(like.Members(), e.members[members:])) {
		like = e.Object(e.members[members:])
	}
	e.members, e.items, e.depth = e.members[:members], e.items[:items], e.depth-1
	return like
}

func (e *encoder) add(key string, s *Shape, src reflect.Value, like *jsontree.Value) {
	value := e.encode(s, src, like)
	e.members = append(e.members, jsontree.Member{Key: key, Value: value})
}

func (e *encoder) structMembers(s *Shape, src reflect.Value, like *jsontree.Value) {
	hints := like.Members()
	for i := range s.goFields {
		f := &s.goFields[i]
		field := src.FieldByIndex(f.shape.index)
		if f.omitEmpty && isEmpty(field) || f.omitZero && isZero(field) {
			continue
		}
		for len(hints) > 0 && hints[0].Key != f.name && hints[0].Key < f.name {
			hints = hints[1:]
		}
		var hint *jsontree.Value
		if len(hints) > 0 && hints[0].Key == f.name {
			hint, hints = hints[0].Value, hints[1:]
		}
		e.add(f.name, f.shape, field, hint)
	}
}

func (e *encoder) mapMembers(s *Shape, src reflect.Value, like *jsontree.Value) {
	// Most maps are labels that nobody has touched, which takes no sorting to see.
	if labels, ok := src.Interface().(map[string]string); ok && len(labels) == len(like.Members()) &&
		!slices.ContainsFunc(like.Members(), func(m jsontree.Member) bool {
			value, found := labels[m.Key]
			return !found || m.Value.Kind() != jsontree.String || m.Value.Text() != value
		}) {
		e.members = append(e.members, like.Members()...)
		return
	}
	start, key := len(e.members), reflect.New(src.Type().Key()).Elem()
	for iter := src.MapRange(); iter.Next(); {
		key.SetIterKey(iter)
		e.add(key.String(), s.Elem, iter.Value(), like.Get(key.String()))
	}
	slices.SortFunc(e.members[start:], func(a, b jsontree.Member) int { return strings.Compare(a.Key, b.Key) })
}

// isEmpty is the rule of the omitempty tag.
func isEmpty(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return v.IsNil()
	case reflect.String, reflect.Slice, reflect.Map, reflect.Array:
		return v.Len() == 0
	default:
		return v.Kind() != reflect.Struct && v.IsZero()
	}
}

// isZero is the rule of the omitzero tag.
func isZero(v reflect.Value) bool {
	type zeroer interface{ IsZero() bool }
	if (v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface) && v.IsNil() {
		return true
	}
	if !v.CanAddr() {
		boxed := reflect.New(v.Type()).Elem()
		boxed.Set(v)
		v = boxed
	}
	if own, ok := v.Addr().Interface().(zeroer); ok {
		return own.IsZero()
	}
	if v.Type().Implements(reflect.TypeFor[zeroer]()) {
		return v.Interface().(zeroer).IsZero()
	}
	return v.IsZero()
}
