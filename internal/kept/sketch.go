package kept

import (
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kubeskew/skew/internal/jsontree"
)

const maxSketchText = 32

// sketch returns v with its long strings hashed: enough to recognise an item
// by, at a size that does not grow with its text.
func sketch(v *jsontree.Value) *jsontree.Value {
	if text := v.Text(); len(text) > maxSketchText {
		return jsontree.NewString("#" + shortHash([]byte(text)))
	}
	return v.Map(func(_ jsontree.Step, child *jsontree.Value) *jsontree.Value { return sketch(child) })
}

// recognise returns where the items of a sketched list stand in list.
func recognise(m jsontree.Matcher, sketched, list *jsontree.Value) jsontree.Pairs {
	list = sketch(list)
	pairs := m.Match(sketched.Items(), list.Items())
	if !slices.Contains(pairs, -1) {
		return pairs
	}
	// A typed client may have respelled the items that were not found.
	lost := func(list *jsontree.Value, pairs jsontree.Pairs) []*jsontree.Value {
		return list.Map(func(step jsontree.Step, item *jsontree.Value) *jsontree.Value {
			if !step.IsField() && pairs[step.Index] < 0 {
				return respellAmounts(item)
			}
			return item
		}).Items()
	}
	m.Edited = true
	return m.Match(lost(sketched, pairs), lost(list, pairs.Inverse(list.Len())))
}

// respellAmounts spells what looks like a duration or a quantity as its Go type does.
func respellAmounts(v *jsontree.Value) *jsontree.Value {
	// An exponent can make a short quantity take minutes to parse.
	if text := v.Text(); text != "" && len(text) <= maxSketchText && !strings.ContainsAny(text, "eE") {
		// "500m" is both, so each text goes through both.
		if q, err := resource.ParseQuantity(text); err == nil {
			text = q.String()
		}
		if d, err := time.ParseDuration(text); err == nil {
			text = d.String()
		}
		return jsontree.NewString(text)
	}
	return v.Map(func(_ jsontree.Step, child *jsontree.Value) *jsontree.Value { return respellAmounts(child) })
}
