// Package laws turns an operator's converter, ratchet and validator into native
// fuzz targets, one line each:
//
//	func FuzzConversion(f *testing.F) { laws.RoundTrip(f, converter) }
//	func FuzzDefaults(f *testing.F)   { laws.Ratchet(f, ratchet) }
//	func FuzzAdoption(f *testing.F)   { laws.SameAsPlain(f, ratchet, crd) }
//	func FuzzValidation(f *testing.F) { laws.Validator(f, validator, crd) }
//
// [RatchetAt] and [ValidatorAt] take the handlers from the operator's own webhook server.
//
// Objects are generated from the CRD's schema or the Go type, and every choice
// comes from the fuzzer's bytes, so a failure replays. Plain go test runs a
// quick fixed set; go test -fuzz goes on from there.
//
// A failure names the law and the field, and prints the smallest object that
// still breaks the law, as YAML for a golden case. Each cause is printed once,
// and can be accepted through [Options].
package laws

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/manifest"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// fixedInputs is the size of the set that plain go test runs.
const fixedInputs = 64

// target is what a fuzz target runs.
type target interface {
	// generate returns an object that it should be able to take.
	generate(d *schemas.Dice) *jsontree.Value
	// try returns its verdict on an object. It may refuse one, but not panic.
	try(ctx context.Context, obj *jsontree.Value) error
	// search checks the laws, starting from an object. It returns a violation and the
	// smallest way to it, or the error for which it could not start.
	search(ctx context.Context, obj *jsontree.Value, d schemas.Dice) (found *violation, smallest string, err error)
}

// newTarget makes a target that reports through a judge, or says what is wrong with
// the user's arguments.
type newTarget func(*judge) (target, error)

func (o Options) fuzz(f *testing.F, name string, newTarget newTarget, seeds [][]byte) {
	f.Helper()
	r, err := o.newRunner(f.Context(), newTarget, seeds)
	if err != nil {
		f.Fatalf("laws.%s: %v", name, err)
	}
	for _, input := range inputs(len(r.seeds)) {
		f.Add(input)
	}
	f.Cleanup(func() { check.LogUnused(f, r.judge.gate) })
	f.Fuzz(func(t *testing.T, input []byte) {
		if err := r.run(t.Context(), input); errors.Is(err, errRefused) {
			t.Skip(err)
		} else if err != nil {
			t.Fatal(err)
		}
	})
}

// runner runs a target on inputs, one at a time.
type runner struct {
	target
	judge *judge
	seeds []*jsontree.Value
	// failures are by input. The fuzzer runs a failing one again, and it must fail
	// then too, though its cause has been reported.
	failures map[string]error
}

func (o Options) newRunner(ctx context.Context, newTarget newTarget, seeds [][]byte) (r *runner, err error) {
	r = &runner{failures: map[string]error{}}
	if r.judge, err = newJudge(o.Ignore); err != nil {
		return nil, err
	}
	if r.target, err = newTarget(r.judge); err != nil {
		return nil, err
	}
	if err := r.readSeeds(ctx, seeds); err != nil {
		return nil, err
	}
	// With nothing to check, every input would pass.
	for _, input := range inputs(len(r.seeds)) {
		if err = r.run(ctx, input); !errors.Is(err, errRefused) {
			return r, nil
		}
	}
	return nil, fmt.Errorf("%w; pass an object that is accepted as a seed", err)
}

func (r *runner) readSeeds(ctx context.Context, seeds [][]byte) error {
	for i, seed := range seeds {
		docs, err := manifest.Read(fmt.Sprint("seed ", i+1), seed)
		if err == nil && len(docs) == 0 {
			err = fmt.Errorf("seed %d holds no object; pass YAML or JSON with apiVersion and kind", i+1)
		}
		if err != nil {
			return err
		}
		for _, doc := range docs {
			obj, err := jsontree.ParseObject(doc.JSON)
			if err == nil {
				err = r.try(ctx, obj)
			}
			if err != nil && !errors.Is(err, hook.ErrPanicked) { // a panic is for the laws to report
				return fmt.Errorf("%s: %w", doc.Source, err)
			}
			r.seeds = append(r.seeds, obj)
		}
	}
	return nil
}

// inputs returns the fixed set. An input's first two bytes choose a seed
// object, if the first is 255.
func inputs(seeds int) [][]byte {
	random := rand.NewChaCha8([32]byte{})
	out := [][]byte{{}}
	for i := range fixedInputs + seeds {
		input := make([]byte, 512)
		_, _ = random.Read(input) // never fails
		input[0] = 0
		if i < seeds {
			input[0], input[1] = 255, byte(i)
		}
		out = append(out, input)
	}
	return out
}

var errRefused = errors.New("the generated object was refused")

// run checks the laws on the object that input stands for.
func (r *runner) run(ctx context.Context, input []byte) error {
	if err := r.failures[string(input)]; err != nil {
		return err
	}
	d := schemas.Dice{Bytes: input}
	var obj *jsontree.Value
	if first, second := d.Roll(256), d.Roll(256); first == 255 && len(r.seeds) > 0 {
		obj = r.seeds[second%len(r.seeds)]
	} else {
		obj = r.generate(&d)
	}
	// Each search passes over the causes that are known by then.
	var failures []error
	for {
		found, smallest, err := r.search(ctx, obj, d.Refilled(input))
		if err != nil && failures == nil {
			return fmt.Errorf("%w: %w", errRefused, err)
		}
		if found == nil {
			break
		}
		r.judge.reported[found.cause()] = true
		failures = append(failures, fmt.Errorf("%s\n%s", found, smallest))
	}
	if failures != nil {
		r.failures[string(input)] = errors.Join(failures...)
	}
	return r.failures[string(input)]
}
