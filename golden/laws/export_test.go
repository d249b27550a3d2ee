package laws

import (
	"context"
	"errors"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/peek"
)

// A *testing.F cannot be made to fail without failing its test, so these return
// the first failure that plain go test would print.

func FirstRoundTripFailure(c *conversion.Converter, seeds ...[]byte) error {
	return firstFailure(roundTrip{c, peek.Into(c)}, seeds)
}

func FirstRatchetFailure(r *defaulting.Ratchet, seeds ...[]byte) error {
	return firstFailure(ratchet{r, peek.Into(r)}, seeds)
}

func firstFailure(s subject, seeds [][]byte) error {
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
