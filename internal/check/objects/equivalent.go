package objects

import (
	"regexp"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kubeskew/skew/internal/jsontree"
)

// changesByPosition returns what differs between two forms of one object. Unlike
// jsontree.Diff, it pairs the items of equally long lists by position, as defaulting
// and re-encoding leave them.
func changesByPosition(a, b *jsontree.Value) []jsontree.Change {
	var changes []jsontree.Change
	var walk func(path jsontree.Path, a, b *jsontree.Value)
	walk = func(path jsontree.Path, a, b *jsontree.Value) {
		switch {
		case jsontree.Same(a, b):
		case a.Kind() == jsontree.Object && b.Kind() == jsontree.Object:
			jsontree.Join(a, b, func(key string, a, b *jsontree.Value) { walk(append(path, jsontree.Field(key)), a, b) })
		case a.Kind() == jsontree.List && b.Kind() == jsontree.List && a.Len() == b.Len():
			for i, item := range a.Items() {
				walk(append(path, jsontree.Index(i)), item, b.Item(i))
			}
		case !jsontree.Equal(a, b):
			changes = append(changes, jsontree.Change{Path: path.Child(), From: a, To: b})
		}
	}
	walk(nil, a, b)
	return changes
}

// undo returns now with those of its differences from was taken back that are harmless.
func undo(was, now *jsontree.Value, harmless func(jsontree.Change) bool) *jsontree.Value {
	for _, change := range changesByPosition(was, now) {
		if harmless(change) {
			now = now.WithAt(change.Path, change.From)
		}
	}
	return now
}

// canonicalizes reports whether a change only puts a quantity, a duration or a time
// in the form that its Go type writes: "0.5" as "500m", 9 as "9", "90s" as "1m30s".
// Equal amounts are not enough, for the version "1.10" is not "1.1".
func canonicalizes(c jsontree.Change) bool {
	if c.To.Kind() != jsontree.String || isUnder(c.Path, "metadata") {
		return false
	}
	text := c.From.Text()
	if c.From.Kind() == jsontree.Number {
		text = c.From.String()
	}
	if d, err := time.ParseDuration(text); err == nil && d.String() == c.To.Text() {
		return true
	}
	if t, err := time.Parse(time.RFC3339, text); err == nil {
		return t.UTC().Format(time.RFC3339Nano) == c.To.Text()
	}
	if longExponent.MatchString(text) {
		return false
	}
	q, err := resource.ParseQuantity(text)
	return err == nil && q.String() == c.To.Text()
}

// longExponent finds what would take ParseQuantity minutes, as a hash such as 1e99999999 may.
var longExponent = regexp.MustCompile(`[eE][-+]?\d{3}`)

// omitsZero reports whether a change drops a value that a Go type cannot tell from none.
func omitsZero(c jsontree.Change) bool {
	return c.To == nil && (c.From.IsZeroScalar() || c.From.Empty() || c.From.OnlyEmptyObjects())
}
