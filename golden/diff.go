package golden

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/annotations/reserved"
	"github.com/kubeskew/skew/internal/jsontree"
)

const (
	maxDifferences = 50
	maxValueRunes  = 400
)

// differences lists where two trees differ, each place on a line of its own
// that starts with a line break. It is empty if they are equal.
func differences(want, got *jsontree.Value) string {
	var text strings.Builder
	all := changes(want, got)
	for _, c := range all[:min(len(all), maxDifferences)] {
		fmt.Fprintf(&text, "\n  %s: want %s, got %s", cmp.Or(c.Path.String(), "(root)"), abridge(c.To, c.From), abridge(c.From, c.To))
	}
	if len(all) > maxDifferences {
		fmt.Fprintf(&text, "\n  and %d more", len(all)-maxDifferences)
	}
	return text.String()
}

// changes returns what would turn got into want, so an item is named by its place in the
// expectation if it has one. Lists of one length are compared by position: to
// [jsontree.Diff], an item with another name is another item, and a reordered list is one change.
func changes(want, got *jsontree.Value) (all []jsontree.Change) {
	for _, outer := range jsontree.DiffByPosition(got, want) {
		// A case may have been stored before kept fields named their kind. The field that it pins is the same.
		isKept := len(outer.Path) > 0 && strings.HasPrefix(outer.Path[len(outer.Path)-1].Key, reserved.KeptPrefix)
		if isKept && kept.AddsOnlyKind(outer.To.Text(), outer.From.Text()) {
			continue
		}
		for _, c := range jsontree.Diff(outer.From, outer.To) {
			c.Path = outer.Path.Child(c.Path...)
			all = append(all, c)
		}
	}
	return all
}

// abridge prints a tree as JSON; of a long one, the part where it starts to differ from other.
func abridge(tree, other *jsontree.Value) string {
	if tree == nil {
		return "nothing"
	}
	text, otherText := []rune(tree.Canonical()), []rune(other.Canonical())
	if len(text) <= maxValueRunes {
		return string(text)
	}
	shared := 0
	for shared < min(len(text), len(otherText)) && text[shared] == otherText[shared] {
		shared++
	}
	start := max(0, shared-maxValueRunes/2)
	end := min(len(text), start+maxValueRunes)
	part := string(text[start:end])
	if start > 0 {
		part = "…" + part
	}
	if end < len(text) {
		part += "…"
	}
	return part
}
