package defaulting

import (
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// matcher returns the matcher for the list at path, whose shape is s.
func (c *config) matcher(path jsontree.Path, s *fieldtype.Shape) jsontree.Matcher {
	m := s.Matcher()
	m.Shallow = len(path) > jsontree.DeepNesting
	if i := slices.IndexFunc(c.listKeys, func(k listKey) bool { return path.Matches(k.path) }); i >= 0 {
		m.Keys = c.listKeys[i].keys
	}
	return m
}

// forEdited returns a matcher that also pairs keyless items which were edited.
func forEdited(m jsontree.Matcher) jsontree.Matcher {
	m.Edited = true
	return m
}

// matchByMeaning pairs the items of a list as two clients wrote it. Where keys do
// not tell, items are compared in one serialized form, since a typed client
// writes them in its own.
func matchByMeaning(m jsontree.Matcher, list *fieldtype.Shape, a, b []*jsontree.Value) jsontree.Pairs {
	keyless := func(item *jsontree.Value) bool { return m.Key(item) == "" }
	hasKeyless := slices.ContainsFunc(a, keyless) || slices.ContainsFunc(b, keyless)
	if hasKeyless && !m.Shallow {
		a, b = list.Normalize(jsontree.NewList(a)).Items(), list.Normalize(jsontree.NewList(b)).Items()
	}
	return m.Match(a, b)
}

// follow returns where Default left each item of a list.
func follow(m jsontree.Matcher, before, after *jsontree.Value) jsontree.Pairs {
	pairs := forEdited(m).Match(before.Items(), after.Items())
	if !slices.Contains(pairs, -1) {
		return pairs
	}
	origins := pairs.Inverse(len(after.Items()))
	for i := range min(len(pairs), len(origins)) {
		bothUnpaired := pairs[i] < 0 && origins[i] < 0
		if bothUnpaired && renamed(m, before.Item(i), after.Item(i)) {
			pairs[i] = i
		}
	}
	return pairs
}

// renamed reports whether two items with different keys are plainly one item:
// the keys differ only in case, or nothing else differs.
func renamed(m jsontree.Matcher, a, b *jsontree.Value) bool {
	if m.Key(a) == "" {
		return false // it would have been paired, were the other of its kind
	}
	if strings.EqualFold(m.Key(a), m.Key(b)) {
		return true
	}
	for _, key := range m.Fields() {
		a, b = a.With(key, nil), b.With(key, nil)
	}
	return jsontree.Equal(a, b)
}
