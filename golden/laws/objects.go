package laws

import (
	"context"
	"errors"

	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// subject is something whose laws are about one object at a time.
type subject interface {
	generate(d *schemas.Dice) *jsontree.Value
	try(ctx context.Context, obj *jsontree.Value) error
	// shapeOf returns what an object like obj can hold.
	shapeOf(obj *jsontree.Value) *fieldtype.Shape
	// check returns the first law that is broken on an object that it takes.
	check(ctx context.Context, obj *jsontree.Value, d schemas.Dice) *violation
}

// objectLaws makes a target of a subject.
type objectLaws struct {
	subject
	judge *judge
}

func (s objectLaws) search(ctx context.Context, obj *jsontree.Value, d schemas.Dice) (*violation, string, error) {
	// What causes a known panic is taken out too, so that the other laws get their turn.
	obj, err := repair(obj, func(obj *jsontree.Value) error {
		if err := s.try(ctx, obj); s.newPanic(err) == nil {
			return err
		}
		return nil
	})
	if err != nil {
		return nil, "", err
	}
	check := func(obj *jsontree.Value) *violation {
		if err := s.try(ctx, obj); err != nil {
			return s.newPanic(err)
		}
		return s.check(ctx, obj, d)
	}
	found := check(obj)
	if found == nil {
		return nil, "", nil
	}
	obj = shrink(obj, func(smaller *jsontree.Value) bool {
		if keyless(s.shapeOf(obj), smaller) > keyless(s.shapeOf(obj), obj) {
			return false
		}
		again := check(smaller)
		if again == nil || again.cause() != found.cause() {
			return false
		}
		found = again
		return true
	})
	text, _ := yaml.JSONToYAML(obj.JSON()) // it is JSON
	return found, "smallest object, for a golden case's before.yaml:\n" + string(text), nil
}

func (s objectLaws) newPanic(err error) *violation {
	if !errors.Is(err, hook.ErrPanicked) {
		return nil
	}
	return s.judge.failed(lawNoPanic, nil, nil, "on this object", err)
}
