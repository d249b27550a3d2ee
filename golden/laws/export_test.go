package laws

import (
	"context"
	"errors"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/peek"
)

// A *testing.F cannot be made to fail without failing its test, so these return
// the first failure that plain go test would print.

func FirstRoundTripFailure(c *conversion.Converter, seeds ...[]byte) error {
	return firstFailure(objectLaws{roundTrip{c, peek.Into(c)}}, seeds)
}

func FirstRatchetFailure(r *defaulting.Ratchet, seeds ...[]byte) error {
	return firstFailure(objectLaws{ratchet{r, peek.Into(r)}}, seeds)
}

// FirstSameAsPlainFailure serves the ratchet behind wrap, which may plant a fault.
func FirstSameAsPlainFailure(r *defaulting.Ratchet, wrap func(admission.Handler) admission.Handler, manifests []byte, seeds ...[]byte) error {
	law, err := newSameAsPlain(r, manifests)
	if err != nil {
		return err
	}
	if wrap != nil {
		law.cluster.handler = wrap(r)
	}
	return firstFailure(law, seeds)
}

// FirstValidatorFailure serves the validator behind wrap, which may plant a fault.
func FirstValidatorFailure(h admission.Handler, wrap func(admission.Handler) admission.Handler, manifests []byte, seeds ...[]byte) error {
	law, err := newValidator(h, manifests)
	if err != nil {
		return err
	}
	if wrap != nil {
		law.handler = wrap(h)
	}
	return firstFailure(objectLaws{law}, seeds)
}

func firstFailure(s target, seeds [][]byte) error {
	objects, err := readSeeds(context.Background(), s, seeds)
	if err != nil {
		return err
	}
	for _, input := range inputs(len(objects)) {
		if err := run(context.Background(), s, objects, input); err != nil && !errors.Is(err, errRefused) {
			return err
		}
	}
	return nil
}
