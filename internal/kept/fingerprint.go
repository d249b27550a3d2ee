package kept

import (
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kubeskew/skew/internal/jsontree"
)

const maxFingerprintText = 32

// fingerprint returns v with its long strings hashed: enough to recognise an item
// by, at a size that does not grow with its text.
func fingerprint(v *jsontree.Value) *jsontree.Value {
	if text := v.Text(); len(text) > maxFingerprintText {
		return jsontree.NewString("#" + shortHash([]byte(text)))
	}
	return v.Map(func(_ jsontree.Step, child *jsontree.Value) *jsontree.Value { return fingerprint(child) })
}

// recognise returns where the items of a fingerprinted list stand in list.
func recognise(m jsontree.Matcher, fingerprinted, list *jsontree.Value) jsontree.Pairs {
	list = fingerprint(list)
	pairs := m.Match(fingerprinted.Items(), list.Items())
	if !slices.Contains(pairs, -1) {
		return pairs
	}
	// A typed client may have serialized the items that were not found in its own way.
	canonical := func(list *jsontree.Value, pairs jsontree.Pairs) []*jsontree.Value {
		return list.Map(func(step jsontree.Step, item *jsontree.Value) *jsontree.Value {
			if !step.IsField() && pairs[step.Index] < 0 {
				return canonicalAmounts(item)
			}
			return item
		}).Items()
	}
	before, now := canonical(fingerprinted, pairs), canonical(list, pairs.Inverse(list.Len()))
	m.Edited = true
	pairs = m.Match(before, now)
	// Another item in the same position must not get what was kept for this one.
	for i, j := range pairs {
		if j >= 0 && jsontree.Unrelated(before[i], now[j]) {
			pairs[i] = -1
		}
	}
	return pairs
}

// canonicalAmounts serializes what looks like a duration or a quantity as its Go type does.
func canonicalAmounts(v *jsontree.Value) *jsontree.Value {
	// An exponent can make a short quantity take minutes to parse.
	if text := v.Text(); text != "" && len(text) <= maxFingerprintText && !strings.ContainsAny(text, "eE") {
		// "500m" is both, so each text goes through both.
		if q, err := resource.ParseQuantity(text); err == nil {
			text = q.String()
		}
		if d, err := time.ParseDuration(text); err == nil {
			text = d.String()
		}
		return jsontree.NewString(text)
	}
	return v.Map(func(_ jsontree.Step, child *jsontree.Value) *jsontree.Value { return canonicalAmounts(child) })
}
