package conversion

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// addMove checks a move against the schemas, and records it.
func (c *Converter) addMove(m moveOption) error {
	v, err := c.version(m.version)
	if err != nil {
		return err
	}
	if v == c.conversionHub {
		return fmt.Errorf("%s is the hub, which moves lead to; name another version, or another hub with Hub", v.name)
	}
	if m.shape != nil && (m.up == nil || m.down == nil) {
		return errors.New("a function is nil; pass one for each direction")
	}
	path, err := v.parsePath(m.path, m.shape)
	if err != nil {
		return err
	}
	hubPath, err := c.conversionHub.parsePath(m.hubPath, m.hubShape)
	if err != nil {
		return err
	}
	return v.renames.add(path, hubPath, m.up, m.down)
}

// parsePath reads one end of a move. goShape is that of a MoveFunc's type, or nil.
func (v *version) parsePath(text string, goShape *fieldtype.Shape) (jsontree.Path, error) {
	path, err := jsontree.ParsePath(text)
	if err != nil {
		return nil, err
	}
	if !path[0].IsField() || !jsontree.IsBody(path[0].Key) {
		return nil, fmt.Errorf("%s cannot be named here; name a field outside metadata", path)
	}
	for i, step := range path {
		if !step.IsField() && step != jsontree.Each() {
			return nil, fmt.Errorf("%s names one item; use [*] for all of them", path)
		}
		if v.shape.At(path[:i+1]) == nil {
			return nil, fmt.Errorf("%s has no %s; use its schema's field names, and [*] for the items of a list", v.name, path[:i+1])
		}
	}
	if s := v.shape.At(path); goShape != nil && !compatible(s.Type, goShape.Type) {
		return nil, fmt.Errorf("%s is of type %s in %s, which does not fit %s; change the functions' types", path, s.Type, v.name, goShape.Go)
	}
	return path, nil
}

// compatible reports whether two types have values in common. Those that only
// one of them can hold are kept.
func compatible(a, b fieldtype.Type) bool {
	widens := func(a, b fieldtype.Type) bool {
		return b == fieldtype.Any || a == fieldtype.Integer && b == fieldtype.Number || b == fieldtype.IntOrString && (a == fieldtype.Integer || a == fieldtype.String)
	}
	return a == b || widens(a, b) || widens(b, a)
}

// checkSchemas compares every two versions, field by field. Types are compared
// only if no code is there to convert them.
func (c *Converter) checkSchemas(types bool) error {
	for _, a := range slices.Backward(c.versions) {
		for _, b := range c.versions {
			if a == b {
				continue
			}
			if err := compare(a, b, nil, a.shape, types); err != nil {
				return err
			}
		}
	}
	return nil
}

// compare checks s, the shape of version a at path, against version b.
func compare(a, b *version, path jsontree.Path, s *fieldtype.Shape, types bool) error {
	if s == nil || s.Schema == nil {
		return nil
	}
	hubPath := a.renames.follow(path, true)
	if a.renames.changes(hubPath) || b.renames.changes(hubPath) {
		return nil
	}
	if other := shapeIn(b, a, path); other != nil && other.Schema != nil {
		otherPath, _ := translate(b, a, path)
		if types && !compatible(s.Type, other.Type) {
			return fmt.Errorf("%s is of type %s in %s, but %s is of type %s in %s; convert it with MoveFunc", path, s.Type, a.name, otherPath, other.Type, b.name)
		}
		if len(s.Keys) > 0 && len(other.Keys) > 0 && !slices.Equal(translateKeys(b, a, path, s.Keys), slices.Sorted(slices.Values(other.Keys))) {
			return fmt.Errorf("%s has list keys %q in %s, but %s has %q in %s; server-side apply needs the same x-kubernetes-list-map-keys wherever a list has any",
				path, s.Keys, a.name, otherPath, other.Keys, b.name)
		}
	}
	for _, name := range s.Names() {
		if err := compare(a, b, path.Child(jsontree.Field(name)), s.Fields[name], types); err != nil {
			return err
		}
	}
	return compare(a, b, path.Child(jsontree.Each()), s.Elem, types)
}
