package laws

import (
	"context"
	"errors"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/defaulting"
)

// A *testing.F cannot be made to fail without failing its test, so these return
// the failures that plain go test would print.

func (o Options) RoundTripFailures(c *conversion.Converter, seeds ...[]byte) []error {
	return o.failures(roundTripTarget(c), seeds, fixedInputs)
}

func FirstRoundTripFailure(c *conversion.Converter, seeds ...[]byte) error {
	return firstFailure(roundTripTarget(c), seeds)
}

func FirstRatchetFailure(r *defaulting.Ratchet, seeds ...[]byte) error {
	return firstFailure(ratchetTarget(r), seeds)
}

// FirstSameAsPlainFailure serves the ratchet behind wrap, which may plant a fault.
func FirstSameAsPlainFailure(r *defaulting.Ratchet, wrap func(admission.Handler) admission.Handler, manifests []byte) error {
	return firstFailure(func(j *judge) (target, error) {
		t, err := sameAsPlainTarget(r, manifests)(j)
		if err == nil && wrap != nil {
			t.(sameAsPlain).handler = wrap(r)
		}
		return t, err
	}, nil)
}

// FirstValidatorFailure serves the validator behind wrap, which may plant a fault.
func FirstValidatorFailure(h admission.Handler, wrap func(admission.Handler) admission.Handler, manifests []byte) error {
	return firstFailure(func(j *judge) (target, error) {
		t, err := validatorTarget(h, manifests)(j)
		if err != nil || wrap == nil {
			return t, err
		}
		v := t.(objectLaws).subject.(validator)
		v.handler = wrap(h)
		return objectLaws{v, j}, nil
	}, nil)
}

func firstFailure(newTarget newTarget, seeds [][]byte) error {
	return errors.Join(Options{}.failures(newTarget, seeds, 1)...)
}

func (o Options) failures(newTarget newTarget, seeds [][]byte, most int) (errs []error) {
	r, err := o.newRunner(context.Background(), newTarget, seeds)
	if err != nil {
		return []error{err}
	}
	for _, input := range inputs(len(r.seeds)) {
		var joined interface{ Unwrap() []error }
		if err := r.run(context.Background(), input); !errors.Is(err, errRefused) && errors.As(err, &joined) {
			errs = append(errs, joined.Unwrap()...)
		}
		if len(errs) >= most {
			return errs[:most]
		}
	}
	return errs
}
