// Package laws turns an operator's converter, ratchet and validator into native
// fuzz targets, one line each:
//
//	func FuzzConversion(f *testing.F) { laws.RoundTrip(f, converter) }
//	func FuzzDefaults(f *testing.F)   { laws.Ratchet(f, ratchet) }
//	func FuzzAdoption(f *testing.F)   { laws.SameAsPlain(f, ratchet, crd) }
//	func FuzzValidation(f *testing.F) { laws.Validator(f, validator, crd) }
//
// Objects are generated from the CRD's schema or the Go type, and every choice
// comes from the fuzzer's bytes, so a failure replays. Plain go test runs a
// quick fixed set; go test -fuzz goes on from there.
//
// A failure names the law and the field, and prints the smallest object that
// still breaks the law, as YAML for a golden case.
package laws

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/internal/hook"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/manifest"
	"github.com/kubeskew/skew/internal/shape"
)

// fixedInputs is the size of the set that plain go test runs.
const fixedInputs = 64

// target is what a fuzz target runs.
type target interface {
	// generate returns an object that it should be able to take.
	generate(d *dice) *jsontree.Value
	// try returns its verdict on an object. It may refuse one, but not panic.
	try(ctx context.Context, obj *jsontree.Value) error
	// run checks the laws, starting from an object. It returns errRefused if it cannot.
	run(ctx context.Context, obj *jsontree.Value, d dice) error
}

// subject is something whose laws are about one object at a time.
type subject interface {
	generate(d *dice) *jsontree.Value
	try(ctx context.Context, obj *jsontree.Value) error
	// shapeOf returns what an object like obj can hold.
	shapeOf(obj *jsontree.Value) *shape.Shape
	// check returns the first law that is broken on an object that it takes.
	check(ctx context.Context, obj *jsontree.Value, d dice) *violation
}

// objectLaws makes a target of a subject.
type objectLaws struct{ subject }

// violation is a broken law.
type violation struct {
	law    string
	path   jsontree.Path
	detail string
}

func (v *violation) String() string {
	return fmt.Sprintf("broken law: %s\nfield: %s\n%s", v.law, cmp.Or(v.path.String(), "(the whole object)"), v.detail)
}

func broken(law string, path jsontree.Path, format string, args ...any) *violation {
	return &violation{law, path, fmt.Sprintf(format, args...)}
}

// differ returns a violation for the first of the changes, if there is one.
func differ(law, when string, changes []jsontree.Change) *violation {
	if len(changes) == 0 {
		return nil
	}
	return broken(law, changes[0].Path, "%s: want %s, got %s", when, show(changes[0].From), show(changes[0].To))
}

func show(v *jsontree.Value) string {
	if v == nil {
		return "nothing"
	}
	return fmt.Sprintf("%.300s", v)
}

func fuzz(f *testing.F, s target, seeds [][]byte) {
	f.Helper()
	objects, err := readSeeds(f.Context(), s, seeds)
	if err != nil {
		f.Fatal(err)
	}
	for _, input := range inputs(len(objects)) {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		if err := run(t.Context(), s, objects, input); errors.Is(err, errRefused) {
			t.Skip(err)
		} else if err != nil {
			t.Fatal(err)
		}
	})
}

func readSeeds(ctx context.Context, s target, seeds [][]byte) (objects []*jsontree.Value, err error) {
	for i, seed := range seeds {
		docs, err := manifest.Read(fmt.Sprint("seed ", i+1), seed)
		if err == nil && len(docs) == 0 {
			err = fmt.Errorf("seed %d holds no object; pass YAML or JSON with apiVersion and kind", i+1)
		}
		if err != nil {
			return nil, err
		}
		for _, doc := range docs {
			obj, err := jsontree.ParseObject(doc.JSON)
			if err == nil {
				err = s.try(ctx, obj)
			}
			if err != nil {
				return nil, fmt.Errorf("%s: %w", doc.Source, err)
			}
			objects = append(objects, obj)
		}
	}
	// With nothing to check, every input would pass.
	for _, input := range inputs(len(objects)) {
		if err = run(ctx, s, objects, input); !errors.Is(err, errRefused) {
			return objects, nil
		}
	}
	return nil, fmt.Errorf("%w; pass an object that is accepted as a seed", err)
}

// inputs returns the fixed set. An input's first two bytes choose a seed
// object, if the first is 255.
func inputs(seeds int) [][]byte {
	random := rand.NewChaCha8([32]byte{})
	out := [][]byte{{}}
	for i := range fixedInputs + seeds {
		input := make([]byte, 512)
		_, _ = random.Read(input) // never fails
		if input[0] = 0; i < seeds {
			input[0], input[1] = 255, byte(i)
		}
		out = append(out, input)
	}
	return out
}

var errRefused = errors.New("the generated object was refused")

// run checks the laws on the object that input stands for.
func run(ctx context.Context, s target, seeds []*jsontree.Value, input []byte) error {
	d := dice{input}
	var obj *jsontree.Value
	if first, second := d.roll(256), d.roll(256); first == 255 && len(seeds) > 0 {
		obj = seeds[second%len(seeds)]
	} else {
		obj = s.generate(&d)
	}
	return s.run(ctx, obj, d)
}

func (s objectLaws) run(ctx context.Context, obj *jsontree.Value, d dice) error {
	obj, err := repair(obj, func(obj *jsontree.Value) error {
		if err := s.try(ctx, obj); !errors.Is(err, hook.ErrPanicked) {
			return err
		}
		return nil // for check to report
	})
	if err != nil {
		return fmt.Errorf("%w: %w", errRefused, err)
	}
	check := func(obj *jsontree.Value) *violation {
		switch err := s.try(ctx, obj); {
		case errors.Is(err, hook.ErrPanicked):
			return broken(lawNoPanic, nil, "%v", err)
		case err != nil:
			return nil
		}
		return s.check(ctx, obj, d)
	}
	found := check(obj)
	if found == nil {
		return nil
	}
	obj = shrink(obj, func(smaller *jsontree.Value) bool {
		if keyless(s.shapeOf(obj), smaller) > keyless(s.shapeOf(obj), obj) {
			return false
		}
		again := check(smaller)
		if again == nil || again.law != found.law {
			return false
		}
		found = again
		return true
	})
	text, _ := yaml.JSONToYAML(obj.JSON()) // it is JSON
	return fmt.Errorf("%s\nsmallest object, for a golden case's before.yaml:\n%s", found, text)
}
