package objects

import (
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// undo returns now with those of its differences from was taken back that are harmless.
func undo(was, now *jsontree.Value, harmless func(jsontree.Change) bool) *jsontree.Value {
	for _, change := range jsontree.DiffByPosition(was, now) {
		if harmless(change) {
			now = now.WithAt(change.Path, change.From)
		}
	}
	return now
}

// canonicalizes reports whether a change only puts a value in the form that its Go type
// writes. Labels and annotations are plain text, whatever they look like.
func canonicalizes(c jsontree.Change) bool {
	return !isUnder(c.Path, "metadata") && fieldtype.Canonicalizes(c.From, c.To)
}

// omitsZero reports whether a change drops a value that a Go type cannot tell from none.
func omitsZero(c jsontree.Change) bool {
	return c.To == nil && (c.From.IsZeroScalar() || c.From.Empty() || c.From.OnlyEmptyObjects())
}
