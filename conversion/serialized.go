package conversion

import (
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// keepSerializedForm takes the marks of the Go type out of typed, the result of a
// conversion: values that did not change are written as the source had them, and
// zero values stand where, and only where, the source had something. source already
// has the target's field names.
func keepSerializedForm(s *fieldtype.Shape, typed, source *jsontree.Value) *jsontree.Value {
	switch {
	case s == nil || jsontree.Same(typed, source):
		return typed
	case s.Opaque: // Encode has seen to all but the items that have moved
		if source != nil && jsontree.Equal(s.Canonicalize(source), typed) {
			return source
		}
		return typed
	case typed.Kind() == jsontree.Object:
		var changes []jsontree.Member
		jsontree.Join(typed, source, func(key string, typed, source *jsontree.Value) {
			if v := keepFieldForm(s.Field(key), s.Fields != nil, typed, source); v != typed {
				changes = append(changes, jsontree.Member{Key: key, Value: v})
			}
		})
		return typed.Merge(changes)
	}
	var pairs jsontree.Pairs
	if len(typed.Items()) != len(source.Items()) {
		// A list that changes its shape, as from rows to columns, is costly to match.
		if !anyValue(s, typed, hasOtherForms) && !anyValue(s, source, hasOtherForms) {
			return typed
		}
		pairs = jsontree.Matcher{Keys: s.Keys, Edited: true}.Match(typed.Items(), source.Items())
	}
	return typed.Map(func(step jsontree.Step, item *jsontree.Value) *jsontree.Value {
		if pairs != nil {
			step.Index = pairs[step.Index]
		}
		return keepSerializedForm(s.Elem, item, source.Item(step.Index))
	})
}

// hasOtherForms reports whether keepSerializedForm could add, remove or rewrite v: it is
// a zero value, or of a type with its own encoding.
func hasOtherForms(s *fieldtype.Shape, v *jsontree.Value) bool {
	return s != nil && v != nil && (s.Opaque || v.Empty() || !v.IsContainer() && s.Unset(v))
}

func keepFieldForm(s *fieldtype.Shape, inStruct bool, typed, source *jsontree.Value) *jsontree.Value {
	if typed != nil {
		typed = keepSerializedForm(s, typed, source)
	}
	switch {
	case !inStruct || s == nil || !s.Unset(typed):
		return typed
	case source == nil:
		return nil
	case source.Kind() == jsontree.Null:
		return source
	case typed.Kind() > jsontree.Null:
		return typed
	case s.Fits(source) && (s.Unset(source) || source.Kind() == jsontree.Object && source.Len() == 0):
		// An explicit false must stay one: the schema's default may be true.
		return source
	default:
		return nil
	}
}
