package schemas

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"unicode/utf8"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/kube-openapi/pkg/validation/strfmt"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Allows reports whether a scalar has the type of a place, and keeps its enum, bounds,
// pattern and format.
func Allows(s *fieldtype.Shape, v *jsontree.Value) bool {
	if !s.Fits(v) {
		return false
	}
	rules := s.Schema
	if rules == nil {
		return true
	}
	if len(rules.Enum) > 0 && !slices.ContainsFunc(Enum(s), func(member *jsontree.Value) bool { return jsontree.Equal(member, v) }) {
		return false
	}
	switch v.Kind() {
	case jsontree.Number:
		n, _ := strconv.ParseFloat(v.String(), 64)
		return allowsNumber(rules, n)
	case jsontree.String:
		return allowsText(rules, v.Text())
	}
	return true
}

// Enum returns the values of a place's enum.
func Enum(s *fieldtype.Shape) []*jsontree.Value {
	if s == nil || s.Schema == nil {
		return nil
	}
	values := make([]*jsontree.Value, len(s.Schema.Enum))
	for i, member := range s.Schema.Enum {
		if values[i] = literal(string(member.Raw)); values[i] == nil {
			values[i] = jsontree.NewNull()
		}
	}
	return values
}

func allowsNumber(rules *apiextensionsv1.JSONSchemaProps, n float64) bool {
	tooLow := rules.Minimum != nil && (n < *rules.Minimum || (rules.ExclusiveMinimum && n == *rules.Minimum))
	tooHigh := rules.Maximum != nil && (n > *rules.Maximum || (rules.ExclusiveMaximum && n == *rules.Maximum))
	offStep := rules.MultipleOf != nil && math.Mod(n, *rules.MultipleOf) != 0
	return !tooLow && !tooHigh && !offStep
}

func allowsText(rules *apiextensionsv1.JSONSchemaProps, text string) bool {
	length := int64(utf8.RuneCountInString(text))
	tooShort := rules.MinLength != nil && length < *rules.MinLength
	tooLong := rules.MaxLength != nil && length > *rules.MaxLength
	malformed := ChecksFormat(rules.Format) && !strfmt.Default.Validates(rules.Format, text)
	if tooShort || tooLong || malformed {
		return false
	}
	matches, _ := regexp.MatchString(rules.Pattern, text)
	return matches
}

// ChecksFormat reports whether the API server checks strings of a format. It ignores the rest.
func ChecksFormat(format string) bool {
	return format != "password" && strfmt.Default.ContainsName(format)
}
