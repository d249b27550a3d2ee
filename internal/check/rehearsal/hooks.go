package rehearsal

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/real/node"
	"github.com/kubeskew/skew/internal/release"
)

// This file runs Helm's hooks, and the Jobs that a release ships.

// runHooks applies those of "pre-" or "post-" in the order of their weights. A cluster's have run long ago.
func (in *installing) runHooks(ctx context.Context, when string) error {
	hooks := pick(in.Bundle, func(o *release.Object) bool { return o.RunsAt(when+string(in.step)) && in.Server == nil })
	order := func(o *release.Object) []int {
		weight, _ := strconv.Atoi(o.Annotation("helm.sh/hook-weight")) // Helm takes any other for 0 too.
		if isJob(o) {
			return []int{weight, 1} // It may need the others of its weight.
		}
		return []int{weight, 0}
	}
	slices.SortStableFunc(hooks, func(a, b *release.Object) int { return slices.Compare(order(a), order(b)) })
	for _, hook := range hooks {
		var err error
		switch {
		case isJob(hook):
			err = cmp.Or(in.remove(ctx, hook.ID), in.runJobs(ctx, release.Bundle{hook}))
		case hook.ID.Kind.Kind == "Pod":
			in.result.NotRun = append(in.result.NotRun, hook.ID.String())
		default:
			err = in.apply(ctx, hook)
		}
		if err != nil {
			return err
		}
	}
	for _, hook := range pick(hooks, (*release.Object).IsCleanedUp) {
		if err := in.remove(ctx, hook.ID); err != nil {
			return err
		}
	}
	return nil
}

// runJobs runs each to its end, or names it as not run.
func (in *installing) runJobs(ctx context.Context, jobs release.Bundle) error {
	for _, job := range jobs {
		lacksImage := false
		for ref := range imagesOf(job) {
			lacksImage = lacksImage || in.Images[ref].Tar == ""
		}
		if lacksImage {
			in.result.NotRun = append(in.result.NotRun, job.ID.String()+" (its image could not be pulled)")
			continue
		}
		if err := cmp.Or(in.remove(ctx, job.ID), in.apply(ctx, job)); err != nil {
			return err
		}
		hasSucceeded, isOwn := false, func(e node.Exit) bool { return e.Workload == job.ID.String() && e.IsLast }
		err := in.until(ctx, startTime, func() bool {
			live := job.Document.Object()
			_ = in.installer.Get(ctx, client.ObjectKey{Namespace: job.ID.Namespace, Name: job.ID.Name}, live) // It is asked again.
			succeeded, _, _ := unstructured.NestedInt64(live.Object, "status", "succeeded")
			hasSucceeded = succeeded > 0
			return hasSucceeded || slices.ContainsFunc(in.exits, isOwn)
		})
		if i := slices.IndexFunc(in.exits, isOwn); i >= 0 && in.step == upgrade {
			in.observe(in.failureOf(ctx, job, in.exits[i]))
		} else if !hasSucceeded {
			if in.result.NotRun = append(in.result.NotRun, job.ID.String()+" (it does not succeed here)"); i >= 0 {
				in.notePrecedent(in.failureOf(ctx, job, in.exits[i]))
			}
		}
		if !hasSucceeded {
			err = cmp.Or(err, in.remove(ctx, job.ID), in.until(ctx, time.Second, func() bool { return false })) // Its Pod goes meanwhile.
		}
		if in.exits = slices.DeleteFunc(in.exits, func(e node.Exit) bool { return e.Workload == job.ID.String() }); err != nil {
			return err
		}
	}
	return nil
}

func (in *installing) failureOf(ctx context.Context, job *release.Object, exit node.Exit) finding.Observation {
	o := in.crash(ctx, exit)
	if o.Source = job.Document.Source; job.Placement() == release.Hook {
		o.ID, o.Phase, o.Action, o.Problem = finding.InstallRefused, "", "", "This hook fails, and so does helm upgrade. "+o.Problem
	}
	return o
}
