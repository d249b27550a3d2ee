package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/objects"
)

// Record creates objects, lets the controllers settle, and returns the fixture.
func Record(ctx context.Context, c *controllers.Check, given []*unstructured.Unstructured) ([]byte, error) {
	var storing judge
	draft, err := c.Store(ctx, given, storing.observeControllers)
	var failures []error
	for _, f := range storing.verdict() {
		if f.Level == finding.Failure {
			if f.ID == finding.Forbidden {
				f.Problem = f.Message() // Its remedy has the rule.
			}
			failures = append(failures, errors.New(finding.Line(f.ID, finding.Place{Object: f.Object}, f.Path.String(), f.Problem)))
		}
	}
	if len(failures) > 0 {
		err = fmt.Errorf("the controllers do not settle; give Record the objects that they need, or play the other parties in Options.World:\n%w", errors.Join(failures...))
	}
	if err != nil {
		return nil, err
	}

	// What a release does to its own fixture, for its clock or its dice, is not news of a later one.
	var own judge
	if err := draft.Run(ctx, own.observeReplay, own.observeControllers); err != nil {
		return nil, err
	}
	known := own.faultsOfReplay()
	for _, o := range own.ofControllers {
		couldBeNews := o.Before == finding.OnlyIfNew || (own.grade(o).Level == finding.Failure && o.Before != finding.Immaterial)
		if couldBeNews && !slices.Contains(known, knownOf(o)) {
			known = append(known, knownOf(o))
		}
	}
	return draft.Marshal(known)
}

// KnownFaults returns what a replay from a release to itself finds, which is then no news of a later one.
func KnownFaults(ctx context.Context, replay objects.Check) ([]finding.Known, error) {
	var own judge
	_, err := replay.Run(ctx, own.observeReplay)
	return own.faultsOfReplay(), err
}

func (j *judge) faultsOfReplay() (known []finding.Known) {
	for _, f := range withoutEffects(j.replay.All) {
		if f.Level == finding.Failure {
			known = append(known, knownOfReplay(f)...)
		}
	}
	return known
}

// knownOf returns a fixture's entry for what the controllers have done.
func knownOf(o finding.Observation) finding.Known {
	return finding.Known{ID: o.ID, Action: o.Action, Object: o.Object, Child: cmp.Or(o.Harm.Child, o.Harm.TargetKind), Path: o.Path.String()}
}

// knownOfReplay returns its entries for a finding of the replay.
func knownOfReplay(f finding.Finding) (entries []finding.Known) {
	for _, object := range f.Objects {
		for _, action := range f.Actions {
			entries = append(entries, finding.Known{ID: f.ID, Action: action, Object: object, Path: f.Path.String()})
		}
	}
	return entries
}
