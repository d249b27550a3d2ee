package conversion

import (
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// renames are the differences in layout between one version and the conversion hub.
type renames struct {
	links    []link  // by whole paths, to translate a path
	up, down []*move // by list, to relocate a value
}

// link says that two paths are one field.
type link struct {
	path, hubPath jsontree.Path
	changes       bool // a function changes the value
}

// move relocates one value, inside the object or list item that holds it.
type move struct {
	from, to jsontree.Path
	each     []*move // for each item of the value
	convert  valueFunc
}

func wildcards(path jsontree.Path) (at []int) {
	for i, step := range path {
		if step == jsontree.Each() {
			at = append(at, i)
		}
	}
	return at
}

// add records a link, and those that it implies for the lists on its way.
func (r *renames) add(path, hubPath jsontree.Path, up, down valueFunc) error {
	a, b := wildcards(path), wildcards(hubPath)
	if len(a) != len(b) {
		return fmt.Errorf("%s and %s have different numbers of [*]; a value cannot move into or out of a list", path, hubPath)
	}
	var links []link
	for i := range a {
		links = append(links, link{path: path[:a[i]], hubPath: hubPath[:b[i]]})
	}
	links = append(links, link{path, hubPath, up != nil})
	for _, l := range links {
		for _, old := range r.links {
			same, sameInHub := slices.Equal(old.path, l.path), slices.Equal(old.hubPath, l.hubPath)
			if same != sameInHub || same && old.changes || l.changes && old.path.HasPrefix(l.path) && len(wildcards(old.path)) > len(a) {
				return fmt.Errorf("%s to %s clashes with the move of %s to %s; move each field once", l.path, l.hubPath, old.path, old.hubPath)
			}
		}
	}
	r.links = append(r.links, links...)
	r.up, r.down = insert(r.up, path, hubPath, up), insert(r.down, hubPath, path, down)
	return nil
}

func insert(moves []*move, from, to jsontree.Path, convert valueFunc) []*move {
	i, j := slices.Index(from, jsontree.Each()), slices.Index(to, jsontree.Each())
	m := &move{from: from, to: to}
	if i >= 0 {
		m.from, m.to = from[:i], to[:j]
	}
	if at := slices.IndexFunc(moves, func(old *move) bool { return slices.Equal(old.from, m.from) }); at >= 0 {
		m = moves[at]
	} else {
		moves = append(moves, m)
	}
	if i >= 0 {
		m.each = insert(m.each, from[i+1:], to[j+1:], convert)
	} else {
		m.convert = convert
	}
	slices.SortStableFunc(moves, func(a, b *move) int { return len(b.from) - len(a.from) })
	return moves
}

// relocate makes the moves in v, which stands at path. All values are taken out
// before any is put down, innermost first and then outermost first, so moves
// can swap and nest. Whatever stood at a destination has no place left.
func relocate(v *jsontree.Value, moves []*move, path jsontree.Path) (_ *jsontree.Value, err error) {
	type cargo struct {
		to    jsontree.Path
		value *jsontree.Value
	}
	taken := make([]cargo, 0, 8)
	for _, m := range moves {
		value := v.At(m.from)
		if value != nil {
			v = without(v, m.from, m.to)
			if value, err = m.apply(value, append(path, m.from...)); err != nil {
				return nil, err
			}
		}
		taken = append(taken, cargo{m.to, value})
	}
	slices.SortStableFunc(taken, func(a, b cargo) int { return len(a.to) - len(b.to) })
	for _, c := range taken {
		v = v.WithAt(c.to, c.value)
	}
	return v, nil
}

func (m *move) apply(v *jsontree.Value, path jsontree.Path) (_ *jsontree.Value, err error) {
	if m.convert != nil && v.Kind() != jsontree.Null {
		if v, err = m.convert(v); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	if m.each == nil {
		return v, nil
	}
	v = v.Map(func(step jsontree.Step, item *jsontree.Value) *jsontree.Value {
		if err == nil {
			item, err = relocate(item, m.each, append(path, step))
		}
		return item
	})
	return v, err
}

// without removes the value at path, and the parents below v that held nothing
// else and are not on the way to its destination.
func without(v *jsontree.Value, path, destination jsontree.Path) *jsontree.Value {
	if len(path) == 0 {
		return nil
	}
	if destination.HasPrefix(path[:1]) {
		return v.With(path[0].Key, without(v.Child(path[0]), path[1:], destination[1:]))
	}
	child := without(v.Child(path[0]), path[1:], nil)
	if child.Len() == 0 {
		child = nil
	}
	return v.With(path[0].Key, child)
}

// follow rewrites a path by the longest link that leads it.
func (r *renames) follow(path jsontree.Path, toHub bool) jsontree.Path {
	var from, to jsontree.Path
	for _, l := range r.links {
		if !toHub {
			l.path, l.hubPath = l.hubPath, l.path
		}
		if len(l.path) > len(from) && path.HasPrefix(l.path) {
			from, to = l.path, l.hubPath
		}
	}
	if from == nil {
		return path
	}
	out, items := to.Child(path[len(from):]...), wildcards(from)
	for i, at := range wildcards(to) {
		out[at] = path[items[i]]
	}
	return out
}

// translate is follow, and also reports whether the path has a place on the
// other side: a move may have given its name to another field.
func (r *renames) translate(path jsontree.Path, toHub bool) (jsontree.Path, bool) {
	out := r.follow(path, toHub)
	return out, slices.Equal(r.follow(out, !toHub), path)
}

// touch reports whether a link has a bearing on a path, or on how the items of
// a list on that path are recognised.
func (r *renames) touch(path jsontree.Path) bool {
	if i := slices.Index(path, jsontree.Each()); i >= 0 {
		path = path[:i]
	}
	overlaps := func(p jsontree.Path) bool { return p.HasPrefix(path) || path.HasPrefix(p) }
	return slices.ContainsFunc(r.links, func(l link) bool { return overlaps(l.path) || overlaps(l.hubPath) })
}

// changes reports whether a function changes the value at a path of the conversion hub.
func (r *renames) changes(hubPath jsontree.Path) bool {
	return slices.ContainsFunc(r.links, func(l link) bool { return l.changes && hubPath.HasPrefix(l.hubPath) })
}

// empty reports whether a move out of the object at path can leave it empty,
// and so make it vanish though no client deleted it.
func (r *renames) empty(path jsontree.Path) bool {
	return slices.ContainsFunc(r.links, func(l link) bool {
		return len(l.path) > len(path) && l.path.HasPrefix(path) && !l.hubPath.HasPrefix(r.follow(path, true))
	})
}

// translate returns the name in one version of a path in another.
func translate(to, from *version, path jsontree.Path) (jsontree.Path, bool) {
	path, up := from.renames.translate(path, true)
	path, down := to.renames.translate(path, false)
	return path, up && down
}

// shapeIn returns what a version holds at a path of another.
func shapeIn(to, from *version, path jsontree.Path) *fieldtype.Shape {
	if path, ok := translate(to, from, path); ok {
		return to.shape.At(path)
	}
	return nil
}

// translateKeys returns the names in one version, sorted, of the keys of a list in another.
func translateKeys(to, from *version, list jsontree.Path, keys []string) []string {
	out := make([]string, len(keys))
	for i, key := range keys {
		path, _ := translate(to, from, list.Child(jsontree.Each(), jsontree.Field(key)))
		out[i] = path[len(path)-1].Key
	}
	slices.Sort(out)
	return out
}
