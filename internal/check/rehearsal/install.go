package rehearsal

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/installation"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/real/node"
	"github.com/kubeskew/skew/internal/release"
)

// This file installs a release in Helm's order, which suits plain manifests too.

// step is Helm's word for what is done with a release.
type step string

const (
	install step = "install"
	upgrade step = "upgrade"
)

// startTime is how long a workload may take to turn ready, and a Job to end.
const startTime = time.Minute

// installing is one step in progress.
type installing struct {
	*performance
	step
	*release.Release
	stage
	// isAudited has the objects whose refusal the audit reports.
	isAudited map[string]bool
}

func pick(b release.Bundle, isWanted func(*release.Object) bool) release.Bundle {
	return slices.DeleteFunc(slices.Clone(b), func(o *release.Object) bool { return !isWanted(o) })
}

// install loads what was stored before any controller runs, or the garbage collector would take the children.
func (r *performance) install(ctx context.Context, stored []*unstructured.Unstructured) error {
	in := &installing{performance: r, step: install, Release: r.from, stage: r.From}
	if err := in.applyAPI(ctx); err != nil {
		return err
	}
	if err := r.plane.Restore(ctx, r.from, stored); err != nil {
		return err
	}
	for _, obj := range stored {
		r.makers[obj.GetUID()], r.kinds[driver.RefOf(obj).Kind] = "", obj.GroupVersionKind().Version
		if err := r.ensureNamespace(ctx, obj.GetNamespace()); err != nil {
			return err
		}
	}
	if err := r.plane.StartControllers(ctx); err != nil {
		return err
	}
	down, err := in.applyOperator(ctx)
	if err == nil && len(down) == len(in.workloads()) {
		return fmt.Errorf("%s does not run here, so there is nothing to upgrade: %s: %s", r.from.Name, down[0].Object, down[0].Problem)
	}
	for _, o := range down {
		r.notePrecedent(o)
		r.leave(o.Object, "It does not run here under the old release. "+o.Problem, finding.ForWorkloadThatFails)
	}
	return err
}

// upgrade reports whether the new release is up.
func (r *performance) upgrade(ctx context.Context) (isUp bool, _ error) {
	in := &installing{performance: r, step: upgrade, Release: r.to, stage: r.To, isAudited: map[string]bool{}}
	_, err := installation.Observe(r.from, r.to, installation.Server{}, func(o finding.Observation) {
		in.isAudited[o.Object] = in.isAudited[o.Object] || o.ID == finding.InstallRefused
	})
	if err == nil {
		err = in.applyAPI(ctx)
	}
	if err != nil {
		return false, err
	}
	down, err := in.applyOperator(ctx)
	for _, o := range down {
		r.observe(o)
	}
	return !slices.ContainsFunc(down, func(o finding.Observation) bool {
		return !slices.ContainsFunc(r.precedents, func(old finding.Observation) bool { return old.Object == o.Object })
	}), err
}

// shipped returns what is applied apart from the hooks.
func (in *installing) shipped(isWanted func(*release.Object) bool) release.Bundle {
	return pick(in.Bundle, func(o *release.Object) bool {
		isLeft := o.Placement() == release.CRDFolder && in.step == upgrade
		return isWanted(o) && !isLeft && !o.Document.Stored() && (o.Placement() != release.Hook || in.Server != nil)
	})
}

func (in *installing) workloads() release.Bundle {
	return pick(in.Bundle.Workloads(), func(o *release.Object) bool {
		replicas, isSet := o.Value.Get("spec").Get("replicas").Int()
		return !isSet || replicas > 0
	})
}

func isAPI(o *release.Object) bool {
	return o.Document.Kind == release.CRDKind || o.ID.Kind.Kind == "Namespace"
}

// isCaller reports whether an object makes the API server call the operator, perhaps for the operator's own Pods.
func isCaller(o *release.Object) bool {
	return release.IsAdmission(o.Document.Kind) || o.ID.Kind.Kind == "APIService"
}

func (in *installing) applyAPI(ctx context.Context) error {
	for _, o := range in.Bundle {
		if err := in.ensureNamespace(ctx, o.ID.Namespace); err != nil {
			return err
		}
	}
	hookCRDs := pick(in.Bundle, func(o *release.Object) bool { return isAPI(o) && o.RunsAt("pre-"+string(in.step)) })
	if err := in.applyAll(ctx, append(in.shipped(isAPI), hookCRDs...)); err != nil {
		return err
	}
	// An operator that does not find its kind in discovery sleeps for 10 s.
	return in.until(ctx, startTime/4, func() bool {
		return !slices.ContainsFunc(in.CRDs, func(crd *release.CRD) bool {
			_, err := in.mapper.RESTMappings(crd.Kind)
			return err != nil && in.applied[release.CRDID(crd.Name)] != nil
		})
	})
}

// applyOperator returns what is wrong with each workload that is not up by the end.
func (in *installing) applyOperator(ctx context.Context) (down []finding.Observation, _ error) {
	isCustom := func(o *release.Object) bool { return in.Defines(o.ID.Kind.Group) }
	isPlain := func(o *release.Object) bool {
		return !isAPI(o) && !isCaller(o) && !isCustom(o) && o.PodTemplate() == nil
	}
	for _, do := range []func() error{
		func() error { return in.runHooks(ctx, "pre-") },
		func() error { return in.applyAll(ctx, in.shipped(isPlain)) },
		func() error { return in.applyAll(ctx, in.workloads()) },
		func() error { return in.awaitPods(ctx) },
		func() error { return in.applyAll(ctx, in.shipped(isCaller)) },
		func() error { return in.runJobs(ctx, in.shipped(isJob)) },
		func() error { return in.makeUpSecrets(ctx) },
		func() error { return in.prune(ctx) },
		func() error { return in.switchOver(ctx) },
		func() error { return in.runHooks(ctx, "post-") },
	} {
		if err := do(); err != nil {
			return nil, err
		}
	}
	down, err := in.awaitWorkloads(ctx)
	if clear(in.refusals); err != nil || len(down) == len(in.workloads()) { // Until now no webhook could answer.
		return down, err
	}
	return down, in.applyAll(ctx, in.shipped(isCustom))
}

// awaitPods waits until each workload has one, which a webhook may have to admit while the old release still runs.
func (in *installing) awaitPods(ctx context.Context) error {
	return in.until(ctx, startTime/4, func() bool {
		var pods corev1.PodList
		return in.installer.List(ctx, &pods) == nil && !slices.ContainsFunc(in.workloads(), func(w *release.Object) bool {
			return !slices.ContainsFunc(pods.Items, func(p corev1.Pod) bool {
				return p.Annotations[node.WorkloadAnnotation] == w.ID.String() && p.Annotations[node.ReleaseAnnotation] == string(in.step)
			})
		})
	})
}

// prune deletes what the upgrade does, but for what holds data. The audit reports that, and the rest is still of interest.
func (in *installing) prune(ctx context.Context) error {
	u := release.NewUpgrade(in.from, in.to)
	for _, old := range u.Before {
		if in.step == upgrade && u.After.Get(old.ID) == nil && !isAPI(old) && !in.from.Defines(old.ID.Kind.Group) {
			if err := in.remove(ctx, old.ID); err != nil {
				return err
			}
		}
	}
	return nil
}

// switchOver ends the Pods of the release before, and frees its leases, which would take 15 s to expire.
func (in *installing) switchOver(ctx context.Context) error {
	in.node.Activate("")
	var leases coordinationv1.LeaseList
	if err := cmp.Or(in.until(ctx, 0, func() bool { return true }), in.installer.List(ctx, &leases)); err != nil {
		return err
	}
	for _, lease := range leases.Items {
		if lease.Labels["apiserver.kubernetes.io/identity"] != "" {
			continue
		}
		if err := in.installer.Delete(ctx, &lease); err != nil && !apierrors.IsNotFound(err) {
			return err
		}
	}
	in.forget()
	in.errors.take(func(string, time.Time) bool { return true })
	in.exits = nil
	in.node.Activate(string(in.step))
	return nil
}

func (in *installing) awaitWorkloads(ctx context.Context) (down []finding.Observation, err error) {
	err = in.until(ctx, startTime, func() (isDecided bool) {
		down, isDecided = nil, true
		for _, w := range in.workloads() {
			isReady, why, log := in.node.Status(w.ID.String())
			if i := slices.IndexFunc(in.exits, func(e node.Exit) bool { return e.IsLast && e.Workload == w.ID.String() }); i >= 0 {
				down = append(down, in.crash(ctx, in.exits[i]))
			} else if !isReady {
				isDecided, down = in.isLockedOut(), append(down, finding.Observation{
					ID: finding.Stuck, Certainty: finding.Certain, Remedy: finding.ForCrash, Cause: finding.Cause{Key: w.ID.String()},
					Place:   finding.Place{Object: w.ID.String(), Source: w.Document.Source, Phase: finding.PhaseAfter, Action: finding.ActionReconcile},
					Problem: "It does not come up: " + why + in.endOf(ctx, log),
				})
			}
		}
		return isDecided
	})
	in.exits = slices.DeleteFunc(in.exits, func(e node.Exit) bool {
		return slices.ContainsFunc(down, func(o finding.Observation) bool { return o.Object == e.Workload })
	})
	return down, err
}
