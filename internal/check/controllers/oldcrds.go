package controllers

import (
	"context"
	"errors"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/release"
)

// This file observes the new controllers on the old CRDs. Any installer passes through that
// state, and Helm stays in it for the CRDs under a chart's crds/.

func (r *run) onOldCRDs(ctx context.Context) error {
	isChanged := func(crd *release.CRD) bool {
		return r.from.CRD(crd.Name) == nil || !custom.SameSpec(r.from.CRD(crd.Name), crd)
	}
	isLeftOut := func(crd *release.CRD) bool {
		shipped := r.Release.Bundle.Get(release.CRDID(crd.Name))
		return isChanged(crd) && (shipped.Placement() == release.CRDFolder || shipped.IsInstallHook())
	}
	lasts := slices.ContainsFunc(r.Release.CRDs, isLeftOut)
	if !lasts {
		isLeftOut = isChanged
	}
	halfway := *r.Release
	if halfway.CRDs = slices.DeleteFunc(slices.Clone(halfway.CRDs), isLeftOut); len(halfway.CRDs) == len(r.Release.CRDs) {
		return nil
	}

	old := r.newRun(r.from, func(o finding.Observation) {
		o.Phase, o.Certainty, o.Remedy = finding.PhaseOldCRDs, o.Certainty && finding.CertainIf(lasts), finding.ForOldCRDs
		if lasts {
			o.Problem = strings.TrimRight(o.Problem, ". ") + ". Helm does not upgrade the CRDs under crds/, so that is where helm upgrade ends"
		}
		if o.ID != finding.Unchecked {
			r.observe(o)
		}
	})
	old.installs = &halfway
	if err := old.read(r.from, r.Release); err != nil {
		return err
	}
	s, err := old.start(ctx, old.stored)
	if err != nil && ctx.Err() == nil {
		if unknown := (*meta.NoKindMatchError)(nil); errors.As(err, &unknown) {
			err = unknown // The rest tells the author to add its CRD.
		}
		old.report(symptom{id: finding.Stuck, key: "start", problem: "The manager does not start: " + old.quote.Message(err.Error())})
	} else if err == nil {
		defer s.Stop()
		if err := old.meet(ctx, s); err != nil && ctx.Err() == nil {
			r.warnUnchecked(nil, "The controllers could not be run on the old CRDs: "+old.quote.Message(err.Error()), finding.ForOldCRDs)
		}
	}
	// What happens on the new CRDs too is not their doing.
	old.symptoms = slices.DeleteFunc(old.symptoms, func(s symptom) bool {
		return s.id == finding.Changed || slices.ContainsFunc(r.symptoms, func(usual symptom) bool {
			return usual.id == s.id && usual.key == s.key && usual.object() == s.object()
		})
	})
	old.handOver()
	return ctx.Err()
}
