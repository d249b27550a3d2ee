package conversion

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Go functions do not say which fields they rename, so a learner finds out: it
// converts an object with and without one field, and looks where that shows.
// Renames carry serialized forms, explicit zeros, ownership and error paths across.
// One that is missed loses no value, since converting back reveals the gap.
type learner struct {
	typeConverter
	spoke    *version
	from, to *version
}

const sampleKey = "sample"

func (c typeConverter) learnRenames(spoke *version) {
	// If these fail, so will every fragment, with an error of its own.
	spoke.emptyToHub, _ = c.run(context.Background(), jsontree.NewObject(nil), nil, spoke, c.conversionHub)
	spoke.emptyFromHub, _ = c.run(context.Background(), jsontree.NewObject(nil), nil, c.conversionHub, spoke)
	for _, l := range []learner{{c, spoke, spoke, c.conversionHub}, {c, spoke, c.conversionHub, spoke}} {
		eachPlace(l.from.goShape, l.visit)
	}
}

// visit probes a leaf that has no counterpart, and reports whether there may be one inside s.
func (l *learner) visit(path jsontree.Path, s *fieldtype.Shape) bool {
	var other *fieldtype.Shape
	if named, ok := translate(l.to, l.from, path); ok {
		other = l.to.goShape.At(named)
	}
	switch {
	case other.Is(s.Go):
	case s.Fields != nil, s.Elem != nil && !s.Open:
		return true
	case other == nil || other.Fields != nil:
		l.probe(path, s)
	}
	return false
}

// probe links the leaf at path to the one leaf that it shows in, if there is one.
func (l *learner) probe(path jsontree.Path, s *fieldtype.Shape) {
	for _, text := range []string{`true`, `7`, `"7s"`, `"7"`, `"2007-07-07T07:07:07Z"`} {
		value, _ := jsontree.ParseString(text)
		if !s.Fits(value) || s.Canonicalize(value) == nil {
			continue
		}
		without, with := l.convert(path, nil), l.convert(path, value)
		if without == nil || with == nil {
			continue
		}
		var found []jsontree.Path
		for _, c := range jsontree.Diff(without, with) {
			found = appendLeaves(found, c.Path, cmp.Or(c.To, c.From))
		}
		if len(found) == 1 {
			other, _ := jsontree.ParseString(strings.ReplaceAll(text, "7", "8"))
			l.link(l.untilMergedItems(path, samplePattern(l.to.goShape, found[0]), value, other))
			return
		}
	}
}

// untilMergedItems cuts two paths short at a list whose items become one, as when
// rows become columns. The list is renamed, but no field of its items is. a and b
// are two values for the leaf at path.
func (l *learner) untilMergedItems(path, other jsontree.Path, a, b *jsontree.Value) (_, _ jsontree.Path) {
	otherSteps := wildcards(other)
	for k, i := range wildcards(path) {
		if k >= len(otherSteps) || l.from.goShape.At(path[:i]).Type != fieldtype.List {
			continue
		}
		items := []*jsontree.Value{sample(l.from.goShape, path, i+1, a), sample(l.from.goShape, path, i+1, b)}
		both := l.convert(path[:i], jsontree.NewList(items))
		// Items that are only taken for duplicates leave one of the two as it was.
		isNeither := !jsontree.Equal(both, l.convert(path, a)) && !jsontree.Equal(both, l.convert(path, b))
		if isNeither && firstAt(both, other[:otherSteps[k]]).Len() == 1 {
			return path[:i], other[:otherSteps[k]]
		}
	}
	return path, other
}

// firstAt returns the value at a pattern in a converted sample.
func firstAt(v *jsontree.Value, pattern jsontree.Path) *jsontree.Value {
	for _, step := range pattern {
		if step.IsField() {
			v = v.Child(step)
		} else {
			v = cmp.Or(v.Item(0), v.Get(sampleKey))
		}
	}
	return v
}

// sample returns what stands at path[:depth] in an object of shape s that has nothing
// but value, at path.
func sample(s *fieldtype.Shape, path jsontree.Path, depth int, value *jsontree.Value) *jsontree.Value {
	for i, step := range slices.Backward(path) {
		switch {
		case i < depth:
		case step.IsField():
			value = jsontree.NewObject(nil).With(step.Key, value)
		case s.At(path[:i]).Type == fieldtype.Object:
			value = jsontree.NewObject(nil).With(sampleKey, value)
		case value == nil:
			value = jsontree.NewList(nil)
		default:
			value = jsontree.NewList([]*jsontree.Value{value})
		}
	}
	return value
}

// convert converts an object that has nothing but value, at path.
func (l *learner) convert(path jsontree.Path, value *jsontree.Value) *jsontree.Value {
	out, err := l.run(context.Background(), sample(l.from.goShape, path, 0, value), nil, l.from, l.to)
	if err != nil {
		return nil
	}
	return l.to.goShape.Normalize(out).With("metadata", nil)
}

// appendLeaves appends the paths of the scalars in v, which stands at path.
func appendLeaves(paths []jsontree.Path, path jsontree.Path, v *jsontree.Value) []jsontree.Path {
	if !v.IsContainer() {
		return append(paths, path)
	}
	v.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		paths = appendLeaves(paths, path.Child(step), child)
		return child
	})
	return paths
}

// samplePattern puts wildcards into a path of a converted sample, for its items
// and for the key that it was given in a map.
func samplePattern(s *fieldtype.Shape, path jsontree.Path) jsontree.Path {
	for i, step := range path {
		if !step.IsField() || step.Key == sampleKey && s.At(path[:i]).IsMap() {
			path[i] = jsontree.Each()
		}
	}
	return path
}

// link records a rename, and that of each parent that only one side has.
func (l *learner) link(path, other jsontree.Path) {
	for len(path) > 0 && len(other) > 0 && path[len(path)-1].IsField() == other[len(other)-1].IsField() {
		a, b := path, other
		if l.from != l.spoke {
			a, b = b, a
		}
		if l.spoke.renames.add(a, b, nil, nil) != nil {
			return // several fields lead to one, which is no rename
		}
		path, other = path[:len(path)-1], other[:len(other)-1]
		if l.to.goShape.At(path) != nil || l.from.goShape.At(other) != nil {
			return
		}
	}
}
