package golden

import (
	"errors"

	"sigs.k8s.io/json"
)

// Typed adapts a function on Go types for [Run]. It decodes before.yaml into an
// In as the API server would, and the case fails on a key that In lacks or
// spells in another case, since that is a typing mistake in the fixture.
//
// The case also fails if fn changes its argument. Give a function that works in
// place, such as a Default method, a deep copy. Typed has no use for a
// stored.yaml and fails on one: test an update with [Admission], or with a
// function of [Case].
func Typed[In, Out any](fn func(In) (Out, error)) func(Case) (any, error) {
	return func(c Case) (any, error) {
		if c.Stored != nil {
			return nil, faultf("%s would be ignored: Typed reads only %s; use Admission, or a function of Case", storedFile, beforeFile)
		}
		var in In
		unknown, err := json.UnmarshalStrict(c.Before, &in)
		if err = errors.Join(append(unknown, err)...); err != nil {
			return nil, faultf("%s is not a %T: %w", beforeFile, in, err)
		}
		before, err := toTree(&in)
		if err != nil {
			return nil, faultf("a %T cannot be watched for changes, as it does not marshal: %w", in, err)
		}

		out, fnErr := fn(in)

		after, err := toTree(&in)
		if err != nil {
			return nil, faultf("the function under test changed its input: %w", err)
		}
		if diff := differences(before, after); diff != "" {
			return nil, faultf("the function under test changed its input; make it work on a copy:%s", diff)
		}
		return out, fnErr
	}
}
