package podmeta

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// Hash returns a label value, 16 hexadecimal digits, that changes when the
// template does. It never changes between releases of this library or of k8s.io,
// so an upgrade restarts nothing.
//
// It covers the metadata and the spec, by their JSON names, and ignores what is
// unset: nil pointers, empty lists and maps, and other zero values. A pointer to
// a zero value is set, as in "emptyDir: {}" and "runAsUser: 0". Quantities count
// by value, so 0.5 is 500m. A nil template is an empty one.
//
// Hash the template that you render, before you add the hash to it. A live one
// also holds the API server's defaults, which do change between releases.
func Hash(template *corev1.PodTemplateSpec) string {
	if template == nil {
		template = &corev1.PodTemplateSpec{}
	}
	text, _ := canonical(reflect.ValueOf(template))
	return digest(text)
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// canonical spells a value, and says whether it is set. The spelling is frozen,
// and owes nothing to the order of Go fields, their omitempty options, or how an
// encoder escapes text:
//
//	string          LENGTH:BYTES
//	number, bool    (12)  (true)
//	quantity        (5e-1), with no zero before the e
//	list            [ITEM ITEM], without the blank
//	struct, map     {NAME VALUE NAME VALUE}, likewise, in order of name
func canonical(v reflect.Value) (text []byte, set bool) {
	if v.Kind() == reflect.Struct {
		p := reflect.New(v.Type()) // A copy, as marshaling may fill a cache.
		p.Elem().Set(v)
		switch value := p.Interface().(type) {
		case *resource.Quantity:
			return canonicalQuantity(value.DeepCopy()), !value.IsZero()
		case json.Marshaler:
			return canonicalJSON(value)
		}
	}
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if v.IsNil() {
			return []byte(null), false
		}
		text, _ = canonical(v.Elem())
		return text, string(text) != null
	case reflect.Struct:
		fields := map[string][]byte{}
		addFields(fields, v)
		return canonicalObject(fields), len(fields) > 0
	case reflect.Map:
		entries := map[string][]byte{}
		for key, value := range v.Seq2() {
			entries[key.String()], _ = canonical(value)
		}
		return canonicalObject(entries), len(entries) > 0
	case reflect.Slice:
		text = []byte("[")
		for i := range v.Len() {
			item, _ := canonical(v.Index(i))
			text = append(text, item...)
		}
		return append(text, ']'), v.Len() > 0
	case reflect.String:
		if number, ok := v.Interface().(json.Number); ok {
			return fmt.Appendf(nil, "(%s)", number), number != "0"
		}
		return appendString(nil, v.String()), v.Len() > 0
	case reflect.Bool:
		return fmt.Appendf(nil, "(%t)", v.Bool()), v.Bool()
	}
	// Like %t, this verb ignores any String method that a type may gain.
	return fmt.Appendf(nil, "(%d)", v.Interface()), !v.IsZero()
}

const null = "(null)"

// addFields adds the fields of a struct that are set, and of those it inlines.
func addFields(fields map[string][]byte, v reflect.Value) {
	for i := range v.NumField() {
		f, value := v.Type().Field(i), v.Field(i)
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case value.IsZero() || !f.IsExported() || name == "-":
		case name == "" && value.Kind() == reflect.Struct:
			addFields(fields, value)
		default:
			if text, set := canonical(value); set {
				fields[name] = text
			}
		}
	}
}

func canonicalObject(members map[string][]byte) []byte {
	text := []byte("{")
	for _, name := range sortedKeys(members) {
		text = append(appendString(text, name), members[name]...)
	}
	return append(text, '}')
}

func appendString(text []byte, s string) []byte { return fmt.Appendf(text, "%d:%s", len(s), s) }

func canonicalQuantity(q resource.Quantity) []byte {
	if q.IsZero() {
		return []byte("(0)")
	}
	dec := q.AsDec()
	digits := dec.UnscaledBig().String()
	significant := strings.TrimRight(digits, "0")
	return fmt.Appendf(nil, "(%se%d)", significant, int64(len(digits)-len(significant))-int64(dec.Scale()))
}

// canonicalJSON spells a type that has a JSON form of its own: a time, a port
// that is a number or a name, a set of managed fields. That form is part of the
// API, and its Go fields are not.
func canonicalJSON(m json.Marshaler) (text []byte, set bool) {
	var tree any
	data, err := m.MarshalJSON()
	if err == nil {
		dec := json.NewDecoder(bytes.NewReader(data))
		dec.UseNumber()
		err = dec.Decode(&tree)
	}
	switch {
	case err != nil:
		return []byte("(invalid)"), true // It could not be sent to an API server.
	case tree == nil:
		return []byte(null), false
	}
	return canonical(reflect.ValueOf(tree))
}
