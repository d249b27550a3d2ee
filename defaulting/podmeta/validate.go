package podmeta

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubeskew/skew/internal/jsontree"
)

// maxAnnotationBytes is the API server's limit on all keys and values together.
const maxAnnotationBytes = 256 << 10

// The rules are apimachinery's, but not the words: those change with its release.
const (
	nameRule  = "at most 63 letters, digits, '-', '_' and '.', with a letter or digit at each end"
	keyRule   = "a key is an optional DNS subdomain and '/', then " + nameRule
	valueRule = "a label value is empty or " + nameRule
)

func validAnnotationKey(key string) bool {
	return len(validation.IsQualifiedName(strings.ToLower(key))) == 0
}

func validLabelValue(value string) bool { return len(validation.IsValidLabelValue(value)) == 0 }

func (m merged) validateLabels() []error {
	var errs []error
	for _, key := range sortedKeys(m.values) {
		if len(validation.IsQualifiedName(key)) > 0 {
			errs = append(errs, m.refuse(field.ErrorTypeInvalid, key, key, keyRule))
		}
		if value := m.values[key]; !validLabelValue(value) {
			errs = append(errs, m.refuse(field.ErrorTypeInvalid, key, value, valueRule))
		}
	}
	return errs
}

func (m merged) validateAnnotations() []error {
	var errs []error
	keys := sortedKeys(m.values)
	total, byLayer := 0, map[layer]int{}
	for _, key := range keys {
		if !validAnnotationKey(key) {
			errs = append(errs, m.refuse(field.ErrorTypeInvalid, key, key, keyRule))
		}
		total += m.size(key)
		byLayer[m.from[key]] += m.size(key)
	}
	if total <= maxAnnotationBytes {
		return errs
	}
	// Blame the largest annotation of the layer that brings the most.
	worst := keys[0]
	for _, key := range keys {
		if a, b := byLayer[m.from[key]], byLayer[m.from[worst]]; a > b || a == b && m.size(key) > m.size(worst) {
			worst = key
		}
	}
	problem := fmt.Sprintf("annotations come to %d bytes, %d of them here, and may not pass %d (256 KiB)", total, m.size(worst), maxAnnotationBytes)
	return append(errs, m.refuse(field.ErrorTypeTooLong, worst, "", problem))
}

func (m merged) size(key string) int { return len(key) + len(m.values[key]) }

// refuse builds the error for a key, under the path that it has in Input.
func (m merged) refuse(typ field.ErrorType, key, bad, problem string) error {
	path := m.from[key].path + "." + jsontree.Fields(m.field, key).String()
	return &field.Error{Type: typ, Field: path, BadValue: bad, Detail: problem + "; " + m.from[key].remedy}
}
