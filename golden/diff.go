package golden

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"github.com/google/go-cmp/cmp"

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
func differences(want, got any) string {
	var r reporter
	cmp.Equal(want, got, cmp.Reporter(&r), cmp.FilterPath(isKeptFieldWithoutKind, cmp.Ignore()))
	if r.count > maxDifferences {
		fmt.Fprintf(&r.text, "\n  and %d more", r.count-maxDifferences)
	}
	return r.text.String()
}

// isKeptFieldWithoutKind is true where a case expects a kept field that names no
// kind, and got the same one with its kind. Operators have committed such cases,
// and the field that they pin is unchanged.
func isKeptFieldWithoutKind(path cmp.Path) bool {
	member, ok := path.Last().(cmp.MapIndex)
	if !ok || !strings.HasPrefix(member.Key().String(), reserved.KeptPrefix) {
		return false
	}
	want, got := member.Values()
	return kept.AddsOnlyKind(textOf(want), textOf(got))
}

// textOf is empty for what is absent or no string.
func textOf(v reflect.Value) string {
	if !v.IsValid() {
		return ""
	}
	text, _ := v.Interface().(string)
	return text
}

// A reporter puts go-cmp's findings in terms of field paths.
type reporter struct {
	steps cmp.Path
	text  strings.Builder
	count int
}

func (r *reporter) PushStep(step cmp.PathStep) { r.steps = append(r.steps, step) }

func (r *reporter) PopStep() { r.steps = r.steps[:len(r.steps)-1] }

func (r *reporter) Report(result cmp.Result) {
	if result.Equal() {
		return
	}
	if r.count++; r.count > maxDifferences {
		return
	}
	want, got := r.steps.Last().Values()
	shared := sharedPrefix(want, got)
	fmt.Fprintf(&r.text, "\n  %s: want %s, got %s", r.path(), describe(want, shared), describe(got, shared))
}

func (r *reporter) path() string {
	var path jsontree.Path
	for _, step := range r.steps {
		switch step := step.(type) {
		case cmp.MapIndex:
			path = append(path, jsontree.Field(step.Key().String()))
		case cmp.SliceIndex:
			// An item is named by its place in the expectation, if it has one.
			i, inResult := step.SplitKeys()
			if i < 0 {
				i = inResult
			}
			path = append(path, jsontree.Index(i))
		}
	}
	if path == nil {
		return "(root)"
	}
	return path.String()
}

func describe(v reflect.Value, from int) string {
	if !v.IsValid() {
		return "nothing"
	}
	return abridge(v.Interface(), from)
}

// sharedPrefix counts the runes that the JSON of two values starts with alike.
func sharedPrefix(a, b reflect.Value) int {
	if !a.IsValid() || !b.IsValid() {
		return 0
	}
	x, y := spell(a.Interface()), spell(b.Interface())
	n := 0
	for n < len(x) && n < len(y) && x[n] == y[n] {
		n++
	}
	return n
}

// abridge prints a tree as JSON; of a long one, the part around the given rune.
func abridge(tree any, around int) string {
	text := spell(tree)
	if len(text) <= maxValueRunes {
		return string(text)
	}
	start := max(0, around-maxValueRunes/2)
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

func spell(tree any) []rune {
	var text strings.Builder
	enc := json.NewEncoder(&text)
	enc.SetEscapeHTML(false)
	_ = enc.Encode(tree) // The tree was decoded from JSON.
	return []rune(strings.TrimSuffix(text.String(), "\n"))
}
