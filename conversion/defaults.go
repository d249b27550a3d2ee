package conversion

import (
	"context"
	"slices"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// learnLayouts finds the values that a list item gets without a client's choosing
// them: the schema defaults of every version, and what a conversion adds to an
// empty item. Each version learns them all, under its own names and in its own
// form, so that no two items are taken for one because they share them.
func (c *Converter) learnLayouts() {
	for _, v := range c.versions {
		v.layout.Shape = v.shape
		l := defaultsLearner{c, v, maxLearnFields}
		for _, name := range v.shape.Names() {
			if jsontree.IsBody(name) {
				l.visit(jsontree.Fields(name), v.shape.Fields[name])
			}
		}
	}
}

type defaultsLearner struct {
	*Converter
	from   *version
	budget int // of fields to visit; a recursive Go type has no end
}

func (l *defaultsLearner) visit(path jsontree.Path, s *fieldtype.Shape) {
	if l.budget--; s.Schema == nil && (!s.IsGo() || l.budget < 0 || len(path) > maxLearnDepth) {
		return
	}
	if value := s.Default(); value != nil && slices.Contains(path, jsontree.Each()) {
		l.learn(path, value)
	}
	if s.Type == fieldtype.Object && path[len(path)-1] == jsontree.Each() {
		l.learn(path, jsontree.NewObject(nil))
	}
	for _, name := range s.Names() {
		l.visit(path.Child(jsontree.Field(name)), s.Fields[name])
	}
	if s.Elem != nil {
		l.visit(path.Child(jsontree.Each()), s.Elem)
	}
}

// learn gives every version what it shows of an object that has nothing but value, at path.
func (l *defaultsLearner) learn(path jsontree.Path, value *jsontree.Value) {
	obj := sample(l.from.shape, path, 0, value)
	for _, to := range l.versions {
		if converted, err := l.bareIn(context.Background(), obj, l.from, to); err == nil {
			to.addDefaults(nil, converted)
		}
		// A function may refuse so small an object, or change the value.
		if named, ok := translate(to, l.from, path); ok {
			to.addDefaults(named, value)
		}
	}
}

func (v *version) addDefaults(path jsontree.Path, value *jsontree.Value) {
	for _, leaf := range appendLeaves(nil, nil, nil, value) {
		if pattern := samplePattern(v.shape, path.Child(leaf...)); slices.Contains(pattern, jsontree.Each()) {
			v.layout.AddDefault(pattern, value.At(leaf))
		}
	}
}

// bareIn returns a body as the entries with the field names of a version are
// restored into it.
func (c *Converter) bareIn(ctx context.Context, body *jsontree.Value, from, to *version) (*jsontree.Value, error) {
	inHub, err := c.lossy.toHub(ctx, body, from)
	if err != nil {
		return nil, err
	}
	return c.lossy.renamed(ctx, inHub, to)
}
