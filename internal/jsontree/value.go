// Package jsontree holds the library's one JSON tree, path type, diff and list
// matcher.
//
// A [Value] is immutable. An edit returns a new tree that shares everything it
// did not touch, and whatever is shared is written out as the very bytes that
// were read. So no number is rounded, no string is respelled, and an untouched
// subtree is compared and encoded at the speed of a memory copy.
//
// A nil *Value stands for "absent", and every method accepts it.
package jsontree

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// Kind is the JSON type of a Value.
type Kind uint8

// The kinds of Value. Absent is the kind of a nil *Value.
const (
	Absent Kind = iota
	Null
	Bool
	Number
	String
	List
	Object
)

func (k Kind) String() string {
	return [...]string{"nothing", "null", "a boolean", "a number", "a string", "a list", "an object"}[k]
}

// Value is a JSON value.
type Value struct {
	kind      Kind
	text      string // the JSON text; empty for a list or object that was built
	*children        // nil for a scalar, which most values are
}

type children struct {
	members []Member // sorted by key, without duplicates
	items   []*Value
}

// build returns a list or an object, in one allocation.
func build(kind Kind, c children) *Value {
	both := &struct {
		Value
		c children
	}{Value{kind: kind}, c}
	both.children = &both.c
	return &both.Value
}

// Member is one key of an object, with its value.
type Member struct {
	Key   string
	Value *Value
}

// NewString returns s as a Value.
func NewString(s string) *Value {
	return &Value{kind: String, text: string(AppendString(make([]byte, 0, 256), s))}
}

// NewInt returns n as a Value.
func NewInt(n int64) *Value {
	return &Value{kind: Number, text: strconv.FormatInt(n, 10)}
}

// NewBool returns b as a Value.
func NewBool(b bool) *Value {
	return &Value{kind: Bool, text: strconv.FormatBool(b)}
}

// NewNull returns null.
func NewNull() *Value {
	return &Value{kind: Null, text: "null"}
}

// NewList returns a list of items, and takes over the slice.
func NewList(items []*Value) *Value {
	return build(List, children{items: items})
}

// NewObject returns an object, and takes over the slice. Absent members are
// left out, and of two members with one key the later wins.
func NewObject(members []Member) *Value {
	members = sortMembers(members)
	return build(Object, children{members: slices.DeleteFunc(members, func(m Member) bool { return m.Value == nil })})
}

func sortMembers(members []Member) []Member {
	ordered := true
	for i := 1; i < len(members) && ordered; i++ {
		ordered = members[i-1].Key < members[i].Key
	}
	if ordered {
		return members
	}
	slices.SortStableFunc(members, func(a, b Member) int { return strings.Compare(a.Key, b.Key) })
	unique := members[:0]
	for i, m := range members {
		if i+1 == len(members) || members[i+1].Key != m.Key {
			unique = append(unique, m)
		}
	}
	return unique
}

// Kind returns the JSON type of v.
func (v *Value) Kind() Kind {
	if v == nil {
		return Absent
	}
	return v.kind
}

// Members returns an object's members in key order. Callers must not change them.
func (v *Value) Members() []Member {
	if v == nil || v.children == nil {
		return nil
	}
	return v.members
}

// Items returns a list's items. Callers must not change them.
func (v *Value) Items() []*Value {
	if v == nil || v.children == nil {
		return nil
	}
	return v.items
}

// Len returns the number of members or items.
func (v *Value) Len() int {
	return len(v.Members()) + len(v.Items())
}

// IsContainer reports whether v is a list or an object.
func (v *Value) IsContainer() bool {
	return v.Kind() == List || v.Kind() == Object
}

// Get returns the member of an object with the given key.
func (v *Value) Get(key string) *Value {
	if i, found := search(v.Members(), key); found {
		return v.members[i].Value
	}
	return nil
}

func search(members []Member, key string) (int, bool) {
	low, high := 0, len(members)
	for low < high {
		switch mid := (low + high) / 2; {
		case members[mid].Key == key:
			return mid, true
		case members[mid].Key < key:
			low = mid + 1
		default:
			high = mid
		}
	}
	return low, false
}

// Item returns item i of a list, or nil if there is none.
func (v *Value) Item(i int) *Value {
	if items := v.Items(); i >= 0 && i < len(items) {
		return items[i]
	}
	return nil
}

// Text returns the content of a string, and "" for any other value.
func (v *Value) Text() string {
	if v.Kind() != String {
		return ""
	}
	return unquote(v.text)
}

// True reports whether v is true.
func (v *Value) True() bool {
	return v.Kind() == Bool && v.text == "true"
}

// HasText reports whether v was read from, or is a scalar that encodes as, exactly text.
func (v *Value) HasText(text []byte) bool {
	return v != nil && v.text != "" && v.text == string(text)
}

// Int returns the value of a whole number.
func (v *Value) Int() (int64, bool) {
	if v.Kind() != Number {
		return 0, false
	}
	if n, err := strconv.ParseInt(v.text, 10, 64); err == nil {
		return n, true
	}
	f, err := strconv.ParseFloat(v.text, 64)
	if err != nil || f < -1<<53 || f > 1<<53 {
		return 0, false
	}
	return int64(f), float64(int64(f)) == f
}

// Empty reports whether v is absent, null, "", [] or {}.
func (v *Value) Empty() bool {
	switch v.Kind() {
	case Bool, Number:
		return false
	case String:
		return v.text == `""`
	default:
		return v.Len() == 0
	}
}

// IsZeroScalar reports whether v is false, 0 or "".
func (v *Value) IsZeroScalar() bool {
	return v != nil && (v.text == "false" || v.text == "0" || v.text == `""`)
}

// OnlyEmptyObjects reports whether v is absent, null, or nothing but objects that hold
// such values.
func (v *Value) OnlyEmptyObjects() bool {
	for _, m := range v.Members() {
		if !m.Value.OnlyEmptyObjects() {
			return false
		}
	}
	return v.Kind() <= Null || v.kind == Object
}

// With returns v with key set to value, or removed if value is nil. Setting a
// key of anything but an object yields an object with that key alone.
func (v *Value) With(key string, value *Value) *Value {
	if v.Get(key) == value {
		return v
	}
	return v.Merge([]Member{{key, value}})
}

// Map returns a list or object with each child replaced by what f returns for
// it, nil removing the child. It returns v itself if f changes nothing.
func (v *Value) Map(f func(Step, *Value) *Value) *Value {
	var members []Member
	for i, m := range v.Members() {
		if child := f(Field(m.Key), m.Value); child != m.Value {
			if members == nil {
				members = slices.Clone(v.members)
			}
			members[i].Value = child
		}
	}
	if members != nil {
		return NewObject(members)
	}
	var items []*Value
	for i, item := range v.Items() {
		if child := f(Index(i), item); child != item {
			if items == nil {
				items = slices.Clone(v.items)
			}
			items[i] = child
		}
	}
	if items != nil {
		return NewList(slices.DeleteFunc(items, func(item *Value) bool { return item == nil }))
	}
	return v
}

// Merge returns v with all the changes made as by With, in one copy. It takes
// over the slice.
func (v *Value) Merge(changes []Member) *Value {
	if len(changes) == 0 {
		return v
	}
	changes = sortMembers(changes)
	old := v.Members()
	out := make([]Member, 0, len(old)+len(changes))
	for _, c := range changes {
		i, found := search(old, c.Key)
		if out, old = append(out, old[:i]...), old[i:]; found {
			old = old[1:]
		}
		if c.Value != nil {
			out = append(out, c)
		}
	}
	return build(Object, children{members: append(out, old...)})
}

// Join calls f once for each key of a or b, in order, with both values.
func Join(a, b *Value, f func(key string, a, b *Value)) {
	x, y := a.Members(), b.Members()
	for len(x) > 0 || len(y) > 0 {
		switch {
		case len(x) > 0 && len(y) > 0 && x[0].Key == y[0].Key:
			f(x[0].Key, x[0].Value, y[0].Value)
			x, y = x[1:], y[1:]
		case len(y) == 0 || len(x) > 0 && x[0].Key < y[0].Key:
			f(x[0].Key, x[0].Value, nil)
			x = x[1:]
		default:
			f(y[0].Key, nil, y[0].Value)
			y = y[1:]
		}
	}
}

// Same is the quick half of Equal: it is true only for equal values, and needs
// no walk. A recursive comparison uses it to skip what is plainly untouched.
func Same(a, b *Value) bool {
	return a == b || a != nil && b != nil && a.text != "" && a.text == b.text
}

// Equal reports whether a and b mean the same, whatever their key order,
// escapes and spelling of numbers.
func Equal(a, b *Value) bool {
	if Same(a, b) {
		return true
	}
	if a.Kind() != b.Kind() {
		return false
	}
	switch a.kind {
	case Object:
		return slices.EqualFunc(a.members, b.members, func(x, y Member) bool { return x.Key == y.Key && Equal(x.Value, y.Value) })
	case List:
		return slices.EqualFunc(a.items, b.items, Equal)
	default:
		return a.scalar() == b.scalar()
	}
}

// scalar returns one text for all the spellings of a scalar.
func (v *Value) scalar() string {
	switch {
	case v.kind == String:
		return unquote(v.text)
	case v.kind != Number || v.text != "-0" && !strings.ContainsAny(v.text, ".eE"):
		return v.text
	}
	if n, ok := v.Int(); ok {
		return strconv.FormatInt(n, 10)
	}
	f, _ := strconv.ParseFloat(v.text, 64) // Parse has checked the range
	return strconv.FormatFloat(f, 'f', -1, 64)
}

func unquote(text string) string {
	if strings.IndexByte(text, '\\') < 0 {
		return text[1 : len(text)-1]
	}
	// Kept fields are JSON inside a string, so these two escapes are worth a loop.
	var b strings.Builder
	b.Grow(len(text))
	for rest := text[1 : len(text)-1]; ; {
		i := strings.IndexByte(rest, '\\')
		if i < 0 {
			b.WriteString(rest)
			return b.String()
		}
		if rest[i+1] != '"' && rest[i+1] != '\\' {
			break
		}
		b.WriteString(rest[:i])
		b.WriteByte(rest[i+1])
		rest = rest[i+2:]
	}
	var s string
	_ = json.Unmarshal([]byte(text), &s) // Parse has checked the escapes
	return s
}
