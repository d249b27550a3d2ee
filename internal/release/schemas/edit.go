package schemas

import (
	"iter"
	"slices"
	"strconv"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Edit is a small change to an object: one value set, one item added to a list, or, if
// Value is nil, one value removed.
type Edit struct {
	Path  jsontree.Path
	Value *jsontree.Value
	// AddsField is set if the object lacked the field.
	AddsField bool
}

// String says what the edit does, as in `spec.size is set to 2`.
func (e Edit) String() string {
	if e.Value == nil {
		return e.Path.String() + " is removed"
	}
	return e.Path.String() + " is set to " + e.Value.String()
}

// Apply returns obj with the edit.
func (e Edit) Apply(obj *jsontree.Value) *jsontree.Value {
	parent, last := e.Path[:len(e.Path)-1], e.Path[len(e.Path)-1]
	if list := obj.At(parent); !last.IsField() && last.Index == list.Len() {
		return obj.WithAt(parent, jsontree.NewList(append(slices.Clone(list.Items()), e.Value)))
	}
	return obj.WithAt(e.Path, e.Value)
}

// Edits returns edits at or below a path of obj, the shallowest first. Their scalars
// keep the OpenAPI rules of both schemas; CEL rules and webhooks may still refuse them.
//
// For spec: {size: 1, ports: [{name: a}]}, they are size: 2, size: 0, each field that
// spec lacks, one more port, and then the same inside the first port. The key of an
// item is left alone, since another key makes it another item.
func Edits(obj *jsontree.Value, at jsontree.Path, from, to *fieldtype.Shape) iter.Seq[Edit] {
	e := editor{obj, from, to}
	return func(yield func(Edit) bool) {
		for queue := []jsontree.Path{at}; len(queue) > 0; queue = queue[1:] {
			for edit := range e.at(queue[0]) {
				if !yield(edit) {
					return
				}
			}
			queue = append(queue, e.below(queue[0])...)
		}
	}
}

type editor struct {
	obj      *jsontree.Value
	from, to *fieldtype.Shape
}

// below returns the objects and lists inside a value that are worth editing. One item
// of a list is like the next.
func (e editor) below(path jsontree.Path) []jsontree.Path {
	var paths []jsontree.Path
	value := e.obj.At(path)
	for _, m := range value.Members() {
		if m.Value.IsContainer() {
			paths = append(paths, path.Child(jsontree.Field(m.Key)))
		}
	}
	if value.Item(0) != nil {
		paths = append(paths, path.Child(jsontree.Index(0)))
	}
	return paths
}

// at returns the edits of one value, and of the scalars in it if it is an object.
func (e editor) at(path jsontree.Path) iter.Seq[Edit] {
	value, from, to := e.obj.At(path), e.from.At(path), e.to.At(path)
	return func(yield func(Edit) bool) {
		var values []*jsontree.Value
		switch {
		case from == nil || to == nil:
		case value == nil:
			values = madeUp(path, from, to)
		case value.Kind() == jsontree.Object:
			e.inObject(path, yield)
		case value.Kind() == jsontree.List:
			values, path = nextItem(path, value, from, to), path.Child(jsontree.Index(value.Len()))
		default:
			values = neighbours(value, from, to)
		}
		for _, v := range values {
			if !yield(Edit{Path: path, Value: v, AddsField: value == nil}) {
				return
			}
		}
	}
}

func (e editor) inObject(path jsontree.Path, yield func(Edit) bool) {
	value, from := e.obj.At(path), e.from.At(path)
	var keys, names, containers []string
	if len(path) > 0 {
		list := path[:len(path)-1]
		keys = slices.Concat(e.from.At(list).Matcher().Keys, e.to.At(list).Matcher().Keys)
	}
	for _, m := range value.Members() {
		if !m.Value.IsContainer() {
			names = append(names, m.Key)
		}
	}
	for _, name := range from.Names() {
		switch field := from.Fields[name]; {
		case value.Get(name) != nil || field.Schema == nil:
		case field.Type == fieldtype.Object || field.Type == fieldtype.List:
			containers = append(containers, name)
		default:
			names = append(names, name)
		}
	}
	if from.Elem != nil && value.Get(sampleKey) == nil {
		names = append(names, sampleKey)
	}
	if value.Len() == 0 { // There is nothing deeper to edit.
		names = append(names, containers...)
	}
	for _, name := range names {
		if slices.Contains(keys, name) {
			continue
		}
		for edit := range e.at(path.Child(jsontree.Field(name))) {
			if !yield(edit) {
				return
			}
		}
	}
}

// madeUp returns a value for a place that has none, or nothing.
func madeUp(path jsontree.Path, from, to *fieldtype.Shape) []*jsontree.Value {
	for _, s := range []*fieldtype.Shape{from, to} {
		g := generator{Dice: &Dice{}, visible: true}
		v := g.value(path[len(path)-1].Key, s, nil, 1)
		if v.IsContainer() || (v != nil && Allows(from, v) && Allows(to, v)) {
			return []*jsontree.Value{v}
		}
	}
	return nil
}

// nextItem returns an item to add to a list, or nothing. It is the last one with
// another key, since that is likelier to pass than one that is made up.
func nextItem(path jsontree.Path, list *jsontree.Value, from, to *fieldtype.Shape) []*jsontree.Value {
	if from.Elem == nil || to.Elem == nil {
		return nil
	}
	if list.Len() == 0 {
		return madeUp(path, from.Elem, to.Elem)
	}
	last := list.Item(list.Len() - 1)
	var items []*jsontree.Value
	if !last.IsContainer() {
		items = neighbours(last, from.Elem, to.Elem)
	}
	keys := slices.Concat(to.Keys, from.Keys)
	if len(keys) == 0 {
		keys = []string{"name", "type"}
		for _, m := range last.Members() {
			keys = append(keys, m.Key)
		}
	}
	for _, key := range keys {
		for _, v := range neighbours(last.Get(key), from.Elem.Field(key), to.Elem.Field(key)) {
			items = append(items, last.With(key, v))
		}
	}
	for _, item := range items {
		key := to.Matcher().Key(item)
		isTwin := func(other *jsontree.Value) bool {
			return jsontree.Equal(item, other) || (key != "" && key == to.Matcher().Key(other))
		}
		if !slices.ContainsFunc(list.Items(), isTwin) {
			return []*jsontree.Value{item}
		}
	}
	return []*jsontree.Value{last}
}

// neighbours returns up to two other values for a scalar that both schemas allow.
func neighbours(v *jsontree.Value, from, to *fieldtype.Shape) []*jsontree.Value {
	if v == nil || v.IsContainer() || from == nil || to == nil {
		return nil
	}
	near := slices.Concat(Enum(from), Enum(to))
	switch v.Kind() {
	case jsontree.Bool:
		near = append(near, jsontree.NewBool(!v.True()))
	case jsontree.Number:
		n, _ := strconv.ParseFloat(v.String(), 64)
		for _, other := range []float64{n + 1, n - 1, n * 2, n / 2} {
			near = append(near, literal(strconv.FormatFloat(other, 'f', -1, 64)))
		}
	case jsontree.String:
		for _, text := range nearTexts(v.Text()) {
			near = append(near, jsontree.NewString(text))
		}
	}
	var allowed []*jsontree.Value
	for _, other := range near {
		isKnown := jsontree.Equal(other, v) || slices.ContainsFunc(allowed, func(a *jsontree.Value) bool { return jsontree.Equal(a, other) })
		if len(allowed) < 2 && other != nil && !isKnown && Allows(from, other) && Allows(to, other) {
			allowed = append(allowed, other)
		}
	}
	return allowed
}

// nearTexts returns texts of the same form: "1Gi" stays a quantity as "2Gi", and
// "web" a name as "wec". The last digit is changed first, then the last letter.
func nearTexts(text string) []string {
	var texts []string
	for _, class := range []struct{ first, last byte }{{'0', '9'}, {'a', 'z'}, {'A', 'Z'}} {
		for i := len(text) - 1; i >= 0; i-- {
			if c := text[i]; class.first <= c && c <= class.last {
				if c < class.last {
					texts = append(texts, text[:i]+string(c+1)+text[i+1:])
				}
				if c > class.first {
					texts = append(texts, text[:i]+string(c-1)+text[i+1:])
				}
				break
			}
		}
	}
	return append(texts, text+"a")
}
