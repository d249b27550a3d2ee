package fieldtype

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Decode returns v as a new object of the Go type, which must be a
// runtime.Object. The result is what the API server's decoder makes of the same
// JSON, but the text has been parsed already and is not read again.
func (s *Shape) Decode(v *jsontree.Value) (runtime.Object, error) {
	obj := reflect.New(s.Go)
	if err := s.decode(obj.Elem(), v); err != nil {
		return nil, err
	}
	return obj.Interface().(runtime.Object), nil
}

// decodeError names the value that a type refuses, which the type does not.
type decodeError struct {
	path jsontree.Path
	err  error
}

func (e *decodeError) Unwrap() error { return e.err }

func (e *decodeError) Error() string {
	if len(e.path) == 0 {
		return fmt.Sprint("cannot decode the object: ", e.err)
	}
	return fmt.Sprintf("cannot decode %s: %v", e.path, e.err)
}

func (e *decodeError) under(step jsontree.Step) *decodeError {
	e.path = slices.Insert(e.path, 0, step)
	return e
}

// decode sets dst, which is zero and addressable.
func (s *Shape) decode(dst reflect.Value, v *jsontree.Value) *decodeError {
	null := v.Kind() == jsontree.Null
	for ; dst.Kind() == reflect.Pointer; dst = dst.Elem() {
		if null {
			return nil
		}
		dst.Set(reflect.New(dst.Type().Elem()))
	}
	if !s.plain || !s.Fits(v) {
		return unmarshal(dst, v)
	}
	switch v.Kind() {
	case jsontree.Bool:
		dst.SetBool(v.True())
	case jsontree.String:
		dst.SetString(v.Text())
	case jsontree.Number:
		n, _ := v.Int()
		if dst.OverflowInt(n) {
			return unmarshal(dst, v)
		}
		dst.SetInt(n)
	case jsontree.List:
		return s.decodeSlice(dst, v)
	case jsontree.Object:
		if s.Fields == nil {
			return s.decodeMap(dst, v)
		}
		return s.decodeStruct(dst, v)
	}
	return nil
}

func unmarshal(dst reflect.Value, v *jsontree.Value) *decodeError {
	var err error
	if own, ok := dst.Addr().Interface().(json.Unmarshaler); ok {
		err = own.UnmarshalJSON(v.JSON())
	} else {
		err = utiljson.Unmarshal(v.JSON(), dst.Addr().Interface())
	}
	if err != nil {
		return &decodeError{err: err}
	}
	return nil
}

func (s *Shape) decodeStruct(dst reflect.Value, v *jsontree.Value) *decodeError {
	for _, m := range v.Members() {
		if f := s.Fields[m.Key]; f != nil {
			if err := f.decode(dst.FieldByIndex(f.index), m.Value); err != nil {
				return err.under(jsontree.Field(m.Key))
			}
		}
	}
	return nil
}

func (s *Shape) decodeSlice(dst reflect.Value, v *jsontree.Value) *decodeError {
	if v.Len() == 0 {
		dst.Set(reflect.MakeSlice(dst.Type(), 0, 0))
	}
	dst.Grow(v.Len())
	dst.SetLen(v.Len())
	for i, item := range v.Items() {
		if err := s.Elem.decode(dst.Index(i), item); err != nil {
			return err.under(jsontree.Index(i))
		}
	}
	return nil
}

func (s *Shape) decodeMap(dst reflect.Value, v *jsontree.Value) *decodeError {
	dst.Set(reflect.MakeMapWithSize(dst.Type(), v.Len()))
	key, value := reflect.New(dst.Type().Key()).Elem(), reflect.New(dst.Type().Elem()).Elem()
	for _, m := range v.Members() {
		value.SetZero()
		if err := s.Elem.decode(value, m.Value); err != nil {
			return err.under(jsontree.Field(m.Key))
		}
		key.SetString(m.Key)
		dst.SetMapIndex(key, value)
	}
	return nil
}
