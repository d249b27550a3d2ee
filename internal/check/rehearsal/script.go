package rehearsal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// This file is the order of a rehearsal.
//
// A real operator never says that it is done, or even that it has begun: it turns ready long before
// it has its lease. So beside the user's objects there are canaries, a copy of one of each kind.
// Under the old release they are created, edited and deleted, which shows what that release gets
// wrong by itself. Under the new one they are created again. Once it has written for them, it is
// at work, and their children show what it would make of a new object.

// patience is how long an operator may take to answer. One that is not given its lease waits some 15 s.
const patience = 30 * time.Second

// performance is a rehearsal in the sandbox.
type performance struct {
	plan
	*cluster
	from, to *release.Release
	send     func(message)
	quote    *quoting.Quoter
	// logQuote shows more, since a log with its words hidden is of no use.
	logQuote *quoting.Quoter
	result   controllers.Result

	canaries []*canary
	// writers are the workloads that wrote for the canaries as soon as they were created under the old release.
	writers map[string]bool
	// created are the user's objects that were not loaded as stored.
	created []*unstructured.Unstructured
	sources map[driver.Ref]manifest.Source
	// precedents are what went wrong under the old release.
	precedents []finding.Observation
}

func perform(ctx context.Context, p plan, send func(message)) (*controllers.Result, error) {
	r := &performance{plan: p, send: send, sources: map[driver.Ref]manifest.Source{}}
	var fromErr, toErr error
	r.from, fromErr = r.parse(p.From)
	r.to, toErr = r.parse(p.To)
	if err := cmp.Or(fromErr, toErr); err != nil {
		return nil, err
	}
	r.quote, r.logQuote = quoting.New(p.ShowValues, r.from, r.to), quoting.New(true, r.from, r.to)
	var stored []*unstructured.Unstructured
	for _, doc := range p.Objects {
		obj := doc.Object()
		if r.quote.Learn(obj); !p.ShowValues && r.from.Defines(doc.Kind.Group) {
			r.logQuote.LearnValues(obj)
		}
		if doc.Stored() {
			stored = append(stored, obj)
		} else {
			r.created = append(r.created, obj)
		}
		r.sources[driver.RefOf(obj)], r.sources[driver.Ref{Kind: doc.Kind.GroupKind(), Namespace: "default", Name: doc.Name}] = doc.Source, doc.Source
	}
	r.canaries = canariesOf(r.from, p.Objects)

	r.phase("starting the control plane")
	var err error
	if r.cluster, err = startCluster(ctx, p, r.from, r.to); err != nil {
		return nil, err
	}
	r.phase("installing " + r.from.Name)
	if err := r.install(ctx, controllers.InThePresent(stored)); err != nil {
		return nil, err
	}
	before, oldCanaries, err := r.underOldRelease(ctx)
	if err == nil {
		err = r.underNewRelease(ctx, before, oldCanaries)
	}
	if r.callsPods || r.errors.callsOut {
		r.result.NotRun = append(r.result.NotRun, "what the operator does once its Pods or other servers answer it")
	}
	r.result.NotRun = slices.Compact(slices.Sorted(slices.Values(r.result.NotRun)))
	return &r.result, err
}

func (r *performance) phase(text string) { r.send(message{Phase: text}) }

// underOldRelease returns what it leaves of the user's objects, and what it had made of the canaries.
func (r *performance) underOldRelease(ctx context.Context) (before, canaries controllers.Scene, err error) {
	began := time.Now()
	r.phase("letting the old release settle")
	if err := r.create(ctx, r.created); err != nil {
		return before, canaries, r.notTaken(err)
	}
	if err := r.awaitAnswer(ctx, r.from); err != nil {
		return before, canaries, err
	}
	alone := r.live(r.from, controllers.Scene{}, r.notePrecedent)
	if err := alone.Meet(ctx, r.bench(r.Watch)); err != nil {
		return before, canaries, err
	}
	alone.HandOver()
	r.writers = r.workloadsAtWork()

	r.phase("editing and deleting copies of the objects under the old release")
	if _, canaries, err = r.scenes(ctx); err != nil {
		return before, canaries, err
	}
	old := r.live(r.from, canaries, r.notePrecedent)
	if err := r.editAndDelete(ctx, old); err != nil {
		return before, canaries, err
	}
	r.observeExits(ctx, r.notePrecedent)
	if before, err = r.sweepCanaries(ctx); err != nil {
		return before, canaries, err
	}

	r.phase("replaying the objects through the old webhooks")
	if r.result.Known, err = check.KnownFaults(ctx, r.replay(before, r.from)); err != nil {
		return before, canaries, fmt.Errorf("replaying the objects under %s: %w", r.from.Name, r.quote.Error(err))
	}
	if r.Records {
		err = r.record(ctx, before, canaries, began)
	}
	return before, canaries, err
}

// notTaken words the failure to create one of the user's objects.
func (r *performance) notTaken(err error) error {
	failed, status := (*controllers.CreateError)(nil), apierrors.APIStatus(nil)
	if !errors.As(err, &failed) || !errors.As(err, &status) {
		return fmt.Errorf("%s does not take the objects: %w", r.from.Name, r.logQuote.Error(err))
	}
	ref, reason := driver.RefOf(failed.Given), r.quote.Message(status.Status().Message)
	if details := status.Status().Details; details != nil && len(details.Causes) > 0 && details.Causes[0].Field != "" {
		reason = r.logQuote.Message(details.Causes[0].Field) + ": " + r.quote.Message(details.Causes[0].Message)
	}
	return fmt.Errorf("%s: %s refuses %s: %s; correct the object, or leave it out", r.sources[ref], r.from.Name, ref, reason)
}

func (r *performance) record(ctx context.Context, before, canaries controllers.Scene, began time.Time) error {
	draft, err := r.live(r.from, before, nil).Draft(ctx, began, r.hasRandomName(canaries))
	if err != nil {
		return err
	}
	fixture, err := draft.Marshal(r.result.Known)
	if err == nil {
		r.send(message{Fixture: fixture})
	}
	return err
}

func (r *performance) underNewRelease(ctx context.Context, before, oldCanaries controllers.Scene) error {
	r.phase("upgrading to " + r.to.Name)
	live, bench := r.live(r.to, before, r.observe), r.bench(r.Watch)
	bench.Journal.Track(before.Objects())
	r.result.Children, r.result.HadRoles = live.Children(), true
	isUp, err := r.upgrade(ctx)
	if err != nil {
		return err
	}
	r.phase("watching the new release")
	upgraded := time.Now()
	if isUp {
		if err := r.awaitAnswer(ctx, r.to); err != nil {
			return err
		}
	}
	if err := live.Meet(ctx, bench); err != nil {
		return err
	}
	r.result.Watched = time.Since(upgraded).Round(time.Second)
	if isUp = r.observeExits(ctx, r.observe) && isUp; isUp {
		r.phase("replaying the objects through the new webhooks")
		if err := r.replayNew(ctx, before); err != nil {
			return err
		}
	}
	if !isUp || r.result.Controllers == 0 {
		live.HandOver()
		return nil
	}
	_, newCanaries, err := r.scenes(ctx)
	if err != nil {
		return err
	}
	remade := r.live(r.to, r.ofCreated(oldCanaries), r.observe)
	remade.Remade(newCanaries, r.hasRandomName(before))
	remade.HandOver()
	r.phase("editing and deleting the objects under the new release")
	err = r.editAndDelete(ctx, live)
	r.observeExits(ctx, r.observe)
	return err
}

func (r *performance) live(running *release.Release, scene controllers.Scene, observe finding.Observer) *controllers.Live {
	scene.Sources = r.sources
	return controllers.NewLive(r.from, running, scene, r.quote, observe)
}

// editAndDelete waits less than for the upgrade itself, since the operator is known to be at work.
func (r *performance) editAndDelete(ctx context.Context, live *controllers.Live) error {
	const share = 5
	bench := r.bench(max(r.Watch/share, time.Second))
	history, err := r.history(ctx)
	if err != nil {
		return err
	}
	bench.Journal.Track(controllers.Scene{History: history}.Objects())
	if err := live.Edit(ctx, bench); err != nil {
		return r.quote.Error(err)
	}
	err = live.Delete(ctx, bench)
	live.HandOver()
	return r.quote.Error(err)
}

func (r *performance) notePrecedent(o finding.Observation) {
	r.precedents = append(r.precedents, r.withoutCanaries(o))
}

// observe passes on what happens under the new release, and says whether it did under the old one.
func (r *performance) observe(o finding.Observation) {
	o = r.withoutCanaries(o)
	isOld := o.Before != finding.Immaterial && !o.Unjudged && slices.ContainsFunc(r.precedents, func(old finding.Observation) bool {
		// What took an edit then is no excuse for what takes none now.
		isAsEarly := old.Action == o.Action || old.Action == finding.ActionReconcile || o.ID == finding.Forbidden
		return old.Identity() == o.Identity() && isAsEarly
	})
	if isOld && o.Before == finding.OnlyIfNew {
		return
	} else if isOld {
		o.Before, o.Phase = finding.Alike, finding.PhaseBefore
	}
	r.send(message{Observed: &o})
}

// leave says what was not judged. A pass would mean nothing without it.
func (r *performance) leave(object, problem string, remedy finding.Remedy) {
	r.observe(finding.Observation{
		ID: finding.Unchecked, Unjudged: true, IsBlindSpot: true, Problem: problem, Remedy: remedy,
		Place: finding.Place{Object: object, Resource: r.from.CRDs[0].Name}, Cause: finding.Cause{Key: problem},
	})
}
