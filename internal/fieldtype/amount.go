package fieldtype

import (
	"reflect"
	"regexp"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kubeskew/skew/internal/jsontree"
)

// This file compares quantities, durations and times. One amount has many serialized
// forms, and a typed client writes its Go type's: "0.5" as "500m", "90s" as "1m30s".

// longExponent finds what would take resource.ParseQuantity minutes, as a hash such as 1e99999999 may.
var longExponent = regexp.MustCompile(`[eE][-+]?\d{3}`)

func parseQuantity(text string) (resource.Quantity, bool) {
	if longExponent.MatchString(text) {
		return resource.Quantity{}, false
	}
	q, err := resource.ParseQuantity(text)
	return q, err == nil
}

// SameQuantity reports whether s is a quantity, and a and b are the same amount. That
// covers what [Shape.Canonicalize] does not: 1Ki is 1024.
func (s *Shape) SameQuantity(a, b *jsontree.Value) bool {
	if !s.Is(reflect.TypeFor[resource.Quantity]()) {
		return false
	}
	x, isX := parseQuantity(a.Text())
	y, isY := parseQuantity(b.Text())
	return isX && isY && x.Cmp(y) == 0
}

// CanonicalAmount returns one text for the serialized forms of what looks like a quantity
// or a duration, where no Go type is at hand to say which it is. Any other text stays.
func CanonicalAmount(text string) string {
	// "500m" is both, so each text goes through both.
	if q, ok := parseQuantity(text); ok {
		text = q.String()
	}
	if d, err := time.ParseDuration(text); err == nil {
		text = d.String()
	}
	return text
}

// Canonicalizes reports whether to is what the Go type of a quantity, a duration or a time
// writes for from. Equal amounts are not enough, for the version "1.1" does not become "1.10".
func Canonicalizes(from, to *jsontree.Value) bool {
	if to.Kind() != jsontree.String {
		return false
	}
	text := from.Text()
	if from.Kind() == jsontree.Number {
		text = from.String()
	}
	if d, err := time.ParseDuration(text); err == nil && d.String() == to.Text() {
		return true
	}
	if t, err := time.Parse(time.RFC3339, text); err == nil {
		return t.UTC().Format(time.RFC3339Nano) == to.Text()
	}
	q, ok := parseQuantity(text)
	return ok && q.String() == to.Text()
}
