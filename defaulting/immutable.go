package defaulting

import (
	"cmp"
	"reflect"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Immutable returns an error for each field of value that means something else
// than it does in stored. Durations and quantities are compared as amounts, and
// a field that is nil or zero stands for the same field of defaults, at any
// depth outside lists. Pass the zero T as defaults if there are none.
func Immutable[T any](path *field.Path, value, stored, defaults T) field.ErrorList {
	// The wrapper makes T a field, for which "unset" has a meaning.
	type wrapper struct{ V T }
	s := fieldtype.FromType(reflect.TypeFor[wrapper]())
	var trees [3]*jsontree.Value
	for i, v := range [...]T{value, stored, defaults} {
		tree, err := jsontree.From(&wrapper{v})
		if err != nil {
			return field.ErrorList{field.InternalError(path, err)}
		}
		trees[i] = s.Normalize(tree)
	}
	var errs field.ErrorList
	for _, c := range fieldChanges(s, nil, fill(s, trees[1], trees[2]), fill(s, trees[0], trees[2])) {
		if s.At(c.Path).SameQuantity(c.From, c.To) {
			continue
		}
		at := path
		for i, step := range c.Path[1:] {
			switch {
			case !step.IsField():
				at = at.Index(step.Index)
			case s.At(c.Path[:i+1]).IsMap():
				at = at.Key(step.Key)
			default:
				at = at.Child(step.Key)
			}
		}
		errs = append(errs, field.Invalid(at, c.To.Go(), "field is immutable; restore the stored value, or create a new object"))
	}
	return errs
}

// fieldChanges is a diff that looks inside a struct that is zero on one side.
// Unlike one behind a nil pointer, it is there, with all its fields.
func fieldChanges(s *fieldtype.Shape, path jsontree.Path, from, to *jsontree.Value) (changes []jsontree.Change) {
	empty := jsontree.NewObject(nil)
	for _, c := range jsontree.Diff(from, to) {
		c.Path = path.Child(c.Path...)
		if s.At(c.Path).IsStructValue() {
			changes = append(changes, fieldChanges(s, c.Path, cmp.Or(c.From, empty), cmp.Or(c.To, empty))...)
		} else {
			changes = append(changes, c)
		}
	}
	return changes
}

// fill returns v with its absent fields taken from defaults.
func fill(s *fieldtype.Shape, v, defaults *jsontree.Value) *jsontree.Value {
	if v == nil {
		return defaults
	}
	if s.IsOpaque() {
		return v
	}
	var changes []jsontree.Member
	for _, m := range defaults.Members() {
		changes = append(changes, jsontree.Member{Key: m.Key, Value: fill(s.Field(m.Key), v.Get(m.Key), m.Value)})
	}
	return v.Merge(changes)
}
