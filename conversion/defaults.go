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
		eachPlace(v.shape, func(path jsontree.Path, s *fieldtype.Shape) bool {
			if value := s.Default(); value != nil && slices.Contains(path, jsontree.Each()) {
				c.learnDefault(v, path, value)
			}
			if s.Type == fieldtype.Object && path[len(path)-1] == jsontree.Each() {
				c.learnDefault(v, path, jsontree.NewObject(nil))
			}
			return true
		})
	}
}

// learnDefault gives every version what it shows of an object that has nothing but value, at path.
func (c *Converter) learnDefault(from *version, path jsontree.Path, value *jsontree.Value) {
	obj := sample(from.shape, path, 0, value)
	for _, to := range c.versions {
		if converted, err := c.bareIn(context.Background(), obj, from, to); err == nil {
			to.addDefaults(nil, converted)
		}
		// A function may refuse so small an object, or change the value.
		if named, ok := translate(to, from, path); ok {
			to.addDefaults(named, value)
		}
	}
}

func (v *version) addDefaults(path jsontree.Path, value *jsontree.Value) {
	for _, leaf := range appendLeaves(nil, nil, value) {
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
