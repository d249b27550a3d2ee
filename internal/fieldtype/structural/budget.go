package structural

import (
	"errors"

	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
)

// Budget is what validation may still allocate. The API server's validators take a
// thousand times the size of a dense object, and an operator has less memory than it.
type Budget struct{ Bytes int }

var errTooCostly = errors.New("the object has too many values, or its rules cost too much, for a request of this size")

// What the validators allocate, as measured and rounded up.
const (
	bytesPerValidator = 2000 // one is made for each value, and for each branch of an anyOf or its like
	bytesPerProperty  = 600  // of an object's schema, whether the object has it or not
	bytesPerError     = 800
	bytesPerEnumValue = 100 // in an error
	bytesPerRule      = 2000
	bytesPerCost      = 32 // in CEL's units
)

// estimate returns what the value rules allocate for v, or else what it takes to start
// the CEL rules.
func estimate(s *structuralschema.Structural, v any, rules bool) (bytes int) {
	switch {
	case s == nil:
		return 0
	case rules:
		bytes = bytesPerRule * len(s.XValidations)
	default:
		bytes = bytesPerValidator + bytesPerProperty*len(s.Properties)
		if r := s.ValueValidation; r != nil {
			bytes += bytesPerValidator*(len(r.AllOf)+len(r.AnyOf)+len(r.OneOf)) + bytesPerError*len(r.Required) + bytesPerEnumValue*len(r.Enum)
		}
	}
	switch v := v.(type) {
	case []any:
		for _, item := range v {
			bytes += estimate(s.Items, item, rules)
		}
	case map[string]any:
		var property structuralschema.Structural
		for key, member := range v {
			var declared bool
			if property, declared = s.Properties[key]; declared {
				bytes += estimate(&property, member, rules)
			} else if s.AdditionalProperties != nil {
				bytes += estimate(s.AdditionalProperties.Structural, member, rules)
			}
		}
	}
	return bytes
}
