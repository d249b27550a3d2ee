package kept

import (
	"slices"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Layout is what Restore knows of the version that it restores into. It is
// read-only once the defaults are added.
type Layout struct {
	// Shape has the keys of lists, and tells a null that a client meant from one
	// that server-side apply leaves for an emptied parent. It may be nil.
	Shape *fieldtype.Shape

	defaults map[string][]jsontree.Path // the patterns, by canonical value
}

// AddDefault records a scalar that the places of a pattern get without a client's
// choosing it. Two list items are not taken for one because they share it.
func (l *Layout) AddDefault(pattern jsontree.Path, scalar *jsontree.Value) {
	if l.defaults == nil {
		l.defaults = map[string][]jsontree.Path{}
	}
	text := canonical(fingerprint(scalar))
	if !slices.ContainsFunc(l.defaults[text], func(p jsontree.Path) bool { return slices.Equal(p, pattern) }) {
		l.defaults[text] = append(l.defaults[text], slices.Clone(pattern))
	}
}

func (l *Layout) isDefault(path jsontree.Path, canonical string) bool {
	return slices.ContainsFunc(l.defaults[canonical], path.Matches)
}
