package schemas

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Tightenings says, in one phrase each, how a place in to refuses values that it took
// in from. It looks at the OpenAPI rules of the place itself, apart from its type and
// its required fields.
func Tightenings(from, to *fieldtype.Shape) []string {
	if from.Schema == nil || to.Schema == nil {
		return nil
	}
	var found []string
	if from.Nullable && !to.Nullable {
		found = append(found, "null is no longer allowed")
	}
	switch members := Enum(from); {
	case len(members) > 0 && !members[0].IsContainer(): // Its few values can be tried.
		var refused []string
		for _, v := range members {
			if v.Kind() != jsontree.Null && Allows(from, v) && !Allows(to, v) {
				refused = append(refused, v.String())
			}
		}
		if len(refused) > 0 {
			found = append(found, "it no longer allows "+strings.Join(refused, ", "))
		}
	case len(to.Schema.Enum) > 0 && !reflect.DeepEqual(from.Schema.Enum, to.Schema.Enum):
		coversAll := from.Type == fieldtype.Bool && Allows(to, jsontree.NewBool(true)) && Allows(to, jsontree.NewBool(false))
		if !coversAll {
			found = append(found, "it now has an enum")
		}
	default:
		found = slices.Concat(found, tighterNumbers(from, to), tighterText(from.Schema, to.Schema), tighterSizes(from.Schema, to.Schema))
	}
	return append(found, tighterBranches(from.Schema, to.Schema)...)
}

type props = apiextensionsv1.JSONSchemaProps

// limit is an upper bound. A lower bound is negated, so that less is tighter for both.
type limit struct {
	value     float64
	exclusive bool
}

func newLimit(bound *float64, sign float64, exclusive, whole bool) limit {
	switch {
	case bound == nil:
		return limit{value: math.Inf(1)}
	case whole && exclusive:
		return limit{value: math.Ceil(sign**bound) - 1}
	case whole:
		return limit{value: math.Floor(sign * *bound)}
	}
	return limit{sign * *bound, exclusive}
}

func (l limit) isTighterThan(old limit) bool {
	return l.value < old.value || (l.value == old.value && l.exclusive && !old.exclusive)
}

func tighterNumbers(from, to *fieldtype.Shape) []string {
	was, now, whole := from.Schema, to.Schema, from.Type != fieldtype.Number
	oldMax, oldMin := newLimit(was.Maximum, 1, was.ExclusiveMaximum, whole), newLimit(was.Minimum, -1, was.ExclusiveMinimum, whole)
	if was.Format == "int32" { // No Go client can read more.
		oldMax.value, oldMin.value = min(oldMax.value, math.MaxInt32), min(oldMin.value, -math.MinInt32)
	}
	var found []string
	if newLimit(now.Maximum, 1, now.ExclusiveMaximum, whole).isTighterThan(oldMax) {
		found = append(found, changed(boundName("maximum", now.ExclusiveMaximum), was.Maximum, now.Maximum))
	}
	if newLimit(now.Minimum, -1, now.ExclusiveMinimum, whole).isTighterThan(oldMin) {
		found = append(found, changed(boundName("minimum", now.ExclusiveMinimum), was.Minimum, now.Minimum))
	}
	if step := now.MultipleOf; step != nil {
		divides := (was.MultipleOf != nil && math.Mod(*was.MultipleOf, *step) == 0) || (whole && math.Mod(1, *step) == 0)
		if !divides {
			found = append(found, changed("multipleOf", was.MultipleOf, step))
		}
	}
	if now.Format == "int32" && (oldMax.value > math.MaxInt32 || oldMin.value > -math.MinInt32) {
		found = append(found, "the format is now int32, whose range Kubernetes enforces from 1.36")
	}
	return found
}

func boundName(name string, exclusive bool) string {
	if exclusive {
		return "the exclusive " + name
	}
	return name
}

func changed[T int64 | float64](name string, was, now *T) string {
	text := func(n *T) string { return strconv.FormatFloat(float64(*n), 'f', -1, 64) }
	if was == nil {
		return fmt.Sprintf("%s is now %s", name, text(now))
	}
	return fmt.Sprintf("%s is now %s, and was %s", name, text(now), text(was))
}

func isLower(was, now *int64) bool  { return now != nil && (was == nil || *now < *was) }
func isHigher(was, now *int64) bool { return ptr.Deref(now, 0) > ptr.Deref(was, 0) }

func tighterSizes(was, now *props) []string {
	var found []string
	if isLower(was.MaxItems, now.MaxItems) {
		found = append(found, changed("maxItems", was.MaxItems, now.MaxItems))
	}
	if isHigher(was.MinItems, now.MinItems) {
		found = append(found, changed("minItems", was.MinItems, now.MinItems))
	}
	isClosed := was.AdditionalProperties == nil && !ptr.Deref(was.XPreserveUnknownFields, false)
	if isLower(was.MaxProperties, now.MaxProperties) && (!isClosed || *now.MaxProperties < int64(len(was.Properties))) {
		found = append(found, changed("maxProperties", was.MaxProperties, now.MaxProperties))
	}
	if isHigher(was.MinProperties, now.MinProperties) && *now.MinProperties > int64(len(was.Required)) {
		found = append(found, changed("minProperties", was.MinProperties, now.MinProperties))
	}
	return found
}

// tighterText does not read patterns, so it takes one that has changed for tighter.
func tighterText(was, now *props) []string {
	var found []string
	if now.Pattern != "" && now.Pattern != was.Pattern {
		found = append(found, fmt.Sprintf("the pattern is now `%s`", now.Pattern))
	}
	if isHigher(was.MinLength, now.MinLength) {
		found = append(found, changed("minLength", was.MinLength, now.MinLength))
	}
	if isLower(was.MaxLength, now.MaxLength) {
		found = append(found, changed("maxLength", was.MaxLength, now.MaxLength))
	}
	if ChecksFormat(now.Format) && strings.ReplaceAll(now.Format, "-", "") != strings.ReplaceAll(was.Format, "-", "") {
		found = append(found, "the format is now "+now.Format)
	}
	return found
}

// tighterBranches compares allOf, anyOf, oneOf and not by their text.
func tighterBranches(was, now *props) []string {
	hasAll := func(whole, part []props) bool {
		return !slices.ContainsFunc(part, func(p props) bool {
			return !slices.ContainsFunc(whole, func(w props) bool { return reflect.DeepEqual(w, p) })
		})
	}
	var found []string
	if !hasAll(was.AllOf, now.AllOf) && !now.XIntOrString {
		found = append(found, "allOf has a new entry")
	}
	// The anyOf of an int-or-string only says so again.
	if len(now.AnyOf) > 0 && !now.XIntOrString && (len(was.AnyOf) == 0 || !hasAll(now.AnyOf, was.AnyOf)) {
		found = append(found, "anyOf is new or lacks an entry")
	}
	// One more way to pass oneOf is harmless if it needs a field that no object has.
	needsOldFields := func(p props) bool {
		return !slices.ContainsFunc(p.Required, func(name string) bool { _, declared := was.Properties[name]; return !declared })
	}
	reachable := slices.DeleteFunc(slices.Clone(now.OneOf), func(p props) bool { return !needsOldFields(p) })
	if len(now.OneOf) > 0 && (len(was.OneOf) == 0 || !hasAll(now.OneOf, was.OneOf) || !hasAll(was.OneOf, reachable)) {
		found = append(found, "oneOf has changed")
	}
	if now.Not != nil && !reflect.DeepEqual(was.Not, now.Not) {
		found = append(found, "not has changed")
	}
	return found
}
