package jsontree

import (
	"encoding/json"
	"strconv"
	"unicode/utf8"
)

// From returns the JSON encoding of a Go value as a tree.
func From(value any) (*Value, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return Parse(data)
}

// FromDecoded is From for what was decoded from JSON, such as the content of an
// unstructured object, and so cannot fail. It returns nil for a value that has no encoding.
func FromDecoded(value any) *Value {
	v, _ := From(value)
	return v
}

// Go returns v in the form of an unstructured object: maps, slices, strings,
// booleans, int64 and float64.
func (v *Value) Go() any {
	switch v.Kind() {
	case Bool:
		return v.text == "true"
	case Number:
		if n, err := strconv.ParseInt(v.text, 10, 64); err == nil {
			return n
		}
		f, _ := strconv.ParseFloat(v.text, 64) // Parse has checked the range
		return f
	case String:
		return v.Text()
	case List:
		out := make([]any, len(v.items))
		for i, item := range v.items {
			out[i] = item.Go()
		}
		return out
	case Object:
		out := make(map[string]any, len(v.members))
		for _, m := range v.members {
			out[m.Key] = m.Value.Go()
		}
		return out
	default:
		return nil
	}
}

// JSON returns the encoding of v. What was parsed keeps its bytes.
func (v *Value) JSON() []byte {
	return v.Append(make([]byte, 0, v.Size()))
}

// MarshalJSON implements json.Marshaler.
func (v *Value) MarshalJSON() ([]byte, error) {
	return v.JSON(), nil
}

// String returns the encoding of v.
func (v *Value) String() string {
	return string(v.JSON())
}

// Append appends the encoding of v to dst.
func (v *Value) Append(dst []byte) []byte {
	return v.encode(dst, false)
}

// AppendCanonical appends an encoding that is the same for all Equal values.
// It is part of the stored format of kept fields, and must not change.
func (v *Value) AppendCanonical(dst []byte) []byte {
	return v.encode(dst, true)
}

func (v *Value) encode(dst []byte, canonical bool) []byte {
	switch {
	case v == nil:
		return append(dst, "null"...)
	case v.text != "" && !canonical:
		return append(dst, v.text...)
	case v.kind == Object:
		dst = append(dst, '{')
		for i, m := range v.members {
			if i > 0 {
				dst = append(dst, ',')
			}
			dst = m.Value.encode(append(AppendString(dst, m.Key), ':'), canonical)
		}
		return append(dst, '}')
	case v.kind == List:
		dst = append(dst, '[')
		for i, item := range v.items {
			if i > 0 {
				dst = append(dst, ',')
			}
			dst = item.encode(dst, canonical)
		}
		return append(dst, ']')
	case v.kind == String:
		return AppendString(dst, v.scalar())
	default:
		return append(dst, v.scalar()...)
	}
}

// Size estimates the length of the encoding.
func (v *Value) Size() int {
	if v == nil {
		return 0
	}
	if v.text != "" {
		return len(v.text)
	}
	n := 2
	for _, m := range v.members {
		n += len(m.Key) + 4 + m.Value.Size()
	}
	for _, item := range v.items {
		n += 1 + item.Size()
	}
	return n
}

// AppendString appends s as a JSON string, with no more escapes than it needs.
func AppendString(dst []byte, s string) []byte {
	const hex = "0123456789abcdef"
	if !utf8.ValidString(s) {
		s = string([]rune(s))
	}
	dst = append(dst, '"')
	start := 0
	for i := range len(s) {
		c := s[i]
		if c >= ' ' && c != '"' && c != '\\' {
			continue
		}
		dst, start = append(dst, s[start:i]...), i+1
		switch c {
		case '"', '\\':
			dst = append(dst, '\\', c)
		case '\n':
			dst = append(dst, '\\', 'n')
		default:
			dst = append(dst, '\\', 'u', '0', '0', hex[c>>4], hex[c&15])
		}
	}
	return append(append(dst, s[start:]...), '"')
}

// Canonical returns a text that equal values share.
func (v *Value) Canonical() string { return string(v.AppendCanonical(nil)) }
