package schemas

import (
	"iter"
	"slices"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// FurtherEdits returns the edits at or below a path that [Edits] leaves out, since only a rule
// on changes tells them from those: each optional field removed, each list less its last
// item, and every other value of an enum. The shallowest come first.
func FurtherEdits(obj *jsontree.Value, at jsontree.Path, from, to *fieldtype.Shape) iter.Seq[Edit] {
	e := editor{obj, from, to}
	return func(yield func(Edit) bool) {
		for queue := []jsontree.Path{at}; len(queue) > 0; queue = queue[1:] {
			for _, edit := range e.further(queue[0]) {
				if !yield(edit) {
					return
				}
			}
			queue = append(queue, e.below(queue[0])...)
		}
	}
}

func (e editor) further(path jsontree.Path) []Edit {
	value, from := e.obj.At(path), e.from.At(path)
	if from == nil || from.Schema == nil {
		return nil
	}
	var edits []Edit
	if n := len(value.Items()); n > 0 {
		edits = append(edits, Edit{Path: path.Child(jsontree.Index(n - 1))})
	}
	for _, m := range value.Members() {
		field := path.Child(jsontree.Field(m.Key))
		if !slices.Contains(from.Schema.Required, m.Key) {
			edits = append(edits, Edit{Path: field})
		}
		for _, other := range Enum(from.Field(m.Key)) {
			if to := e.to.At(field); to != nil && !other.IsContainer() && !jsontree.Equal(other, m.Value) && Allows(to, other) {
				edits = append(edits, Edit{Path: field, Value: other})
			}
		}
	}
	return edits
}
