// Package controllers is the stage that runs a release's controllers on what an earlier
// release stored, and observes what they do to it.
package controllers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/objects"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/release"
)

// Operator is a release's code, and the parties around it.
type Operator struct {
	Options manager.Options
	Setup   func(manager.Manager) error
	// World may be nil.
	World func(context.Context, client.Client) error
	// Edits are the caller's own edits of parents.
	Edits []func(*unstructured.Unstructured)
}

// Check is a release to check. It can be run on many fixtures, one after another.
type Check struct {
	Operator
	Release  *release.Release
	compiler custom.Compiler
}

// Result says how far a run got.
type Result struct {
	objects.Result
	// Children counts the stored objects that the earlier release's controllers had made.
	Children int
	// Controllers counts those of the release.
	Controllers int
	// HadRoles is set if they ran under the release's own roles.
	HadRoles bool
	// Known is what the earlier release did to its own fixture, if that was recorded.
	Known []finding.Known
	// Watched is how long a real cluster was watched after the upgrade, and NotRun what was left out of it.
	Watched time.Duration
	NotRun  []string
}

// A check must not pass by doing nothing.
var (
	errNothingToRun = errors.New("Operator.Setup has added no controller and registered no webhook: have it do what main does, on the manager that it is given")
	errNoReconcile  = errors.New("no controller reconciled anything: give them objects of the kinds, namespaces and labels that they watch")
)

// run is one check of one fixture.
type run struct {
	*Check
	from *release.Release
	// installs is the release that is put over from.
	installs *release.Release
	*family
	quote   *quoting.Quoter
	observe finding.Observer
	result  Result

	// isOwn is set while a release is checked against what it has just recorded.
	isOwn bool
	// isStoring is set while a fixture is made.
	isStoring bool
	// isLive is set for a real control plane, and isCopied if some of its objects are from another.
	isLive, isCopied bool
	// action is what the controllers are doing now.
	action   string
	symptoms []symptom
	// guard is that of the last session, or nil.
	guard    *driver.Guard
	denials  []denial
	byParent map[*unstructured.Unstructured][]symptom
	// storedPods are those that ran before the upgrade.
	storedPods standin.Pods
	// declared has the labels and annotations of each parent and its templates.
	declared map[*unstructured.Unstructured][]entry
	// neverStarted has the actions in which a cache did not fill, so that no controller started.
	neverStarted map[string]bool
}

// Run replays a fixture's objects through the release's webhooks, and then runs its controllers.
// observeReplay takes what the replay sees, and observe the rest. An error means that this could not be done.
func (c *Check) Run(ctx context.Context, fixture *release.Release, observeReplay, observe finding.Observer) (*Result, error) {
	r := c.newRun(fixture, observe)
	if err := r.all(ctx, observeReplay); err != nil {
		return nil, err
	}
	r.result.Children, r.result.Known, r.result.HadRoles = len(r.children), r.recording.Known, r.guard != nil
	r.result.Skipped = slices.Compact(slices.Sorted(slices.Values(r.result.Skipped)))
	return &r.result, nil
}

func (c *Check) newRun(from *release.Release, observe finding.Observer) *run {
	return &run{
		Check: c, from: from, installs: c.Release, family: newFamily(), quote: quoting.New(true, from, c.Release), observe: observe,
		action: finding.ActionReconcile, declared: map[*unstructured.Unstructured][]entry{}, neverStarted: map[string]bool{},
		byParent: map[*unstructured.Unstructured][]symptom{},
	}
}

// all runs the replay, and then the controllers.
func (r *run) all(ctx context.Context, observeReplay finding.Observer) error {
	err := r.eachRun(ctx, observeReplay)
	if r.observeDenials(); apierrors.IsForbidden(err) && len(r.denials) > 0 {
		r.leave("The operator's set-up ends at a request that its roles do not allow, so no controller was run", finding.ForFailedSetup)
		return nil
	}
	return err
}

func (r *run) eachRun(ctx context.Context, observeReplay finding.Observer) error {
	if err := r.read(r.from, r.Release); err != nil {
		return err
	}
	if err := r.replay(ctx, observeReplay); err != nil {
		return r.quote.Error(err)
	}
	switch {
	case r.result.CRDRefused:
		r.leave("A CRD of the new release is refused, so no controller was run", finding.ForRefusedInstall)
		return nil
	case r.result.Controllers == 0 && len(r.children) > 0:
		r.leave("The fixture holds children, and Operator.Setup has added no controller", finding.ForNoControllers)
		return nil
	case r.result.Controllers == 0:
		return nil
	case len(r.children) == 0:
		remedy := finding.ForNoChildren
		if r.isRecorded {
			remedy = finding.ForNoRecordedChildren
		}
		r.leave("The fixture holds no child, so there is no telling whether one would be restarted, deleted or lost", remedy)
	}
	for _, run := range []func(context.Context) error{r.onStoredObjects, r.onEditedParents, r.onParentsAlone, r.onOldCRDs} {
		if err := run(ctx); err != nil {
			return r.quote.Error(err)
		}
	}
	r.handOver()
	return nil
}

// replay takes the stored objects through the new release's webhooks. They have a manager
// of their own, whose controllers never reconcile, so they read the objects as stored.
func (r *run) replay(ctx context.Context, observe finding.Observer) error {
	check := objects.Check{
		From: objects.Release{Release: r.from}, To: objects.Release{Release: r.Release},
		Objects: r.from.CustomResources(), Quoter: r.quote, Compiler: &r.compiler, KnowsOldFaults: r.isRecorded, Edits: r.Edits,
	}
	s, startErr := r.start(ctx, r.stored)
	if startErr == nil {
		defer s.Stop()
		r.result.Controllers = s.Controllers()
		if s.webhooks.IsUsed() {
			check.To.Handler = s.webhooks
		}
	} else if !errors.Is(startErr, errNotInstalled) {
		return startErr
	}
	replayed, err := check.Run(ctx, observe)
	if err != nil {
		return err
	}
	r.result.Result = *replayed
	if startErr != nil && replayed.CRDRefused {
		r.result.Unserved = "" // It is the refusal that kept the webhooks from being set up.
		return nil
	}
	return startErr
}

// onStoredObjects lets the controllers meet the cluster as it was, and then deletes the parents.
func (r *run) onStoredObjects(ctx context.Context) error {
	s, err := r.start(ctx, r.stored)
	if err != nil {
		return err
	}
	defer r.stop(s)
	if err := r.meet(ctx, s); err != nil {
		return err
	}
	if err := r.tryPods(ctx, s); err != nil {
		return err
	}
	return r.deleteParents(ctx, s.bench())
}

// meet lets the controllers come to rest on the stored objects, and observes what they have done.
func (r *run) meet(ctx context.Context, s *session) error {
	// A fixture leaves out the Pods that Kubernetes would make again.
	if err := s.standIn.Step(ctx); err != nil {
		return err
	}
	before, earlierWrites := s.Journal.Objects(), len(s.Journal.Writes())
	outcome, err := r.settle(ctx, s)
	if err != nil {
		return err
	}
	if outcome.Reconciles == 0 && len(outcome.CacheErrors)+len(outcome.Panics) == 0 {
		return errNoReconcile
	}
	for _, source := range s.NotAwaited {
		r.warnUnchecked(nil, fmt.Sprintf("The events of %s were not waited for", source), finding.ForUnknownSource)
	}
	for _, runnable := range s.NotRun {
		r.warnUnchecked(nil, fmt.Sprintf("The runnable %s was not run", runnable), finding.ForRunnableNotRun)
	}
	for _, child := range r.children {
		if !r.isRecorded && kindOf(child) == "Secret" && child.Object["data"] == nil {
			r.warnUnchecked(r.parentOf(child), "The fixture lacks the data of its Secrets, so the controllers see them empty",
				finding.ForEmptySecrets)
		}
	}
	r.observeUpgrade(transition{before: before, after: s.Journal.Objects(), writes: s.Journal.Writes()[earlierWrites:]})
	r.observeDuplicates(s.Journal)
	return nil
}

// settle creates the fixture's manifests, and lets the controllers come to rest.
func (r *run) settle(ctx context.Context, s *session) (*driver.Outcome, error) {
	if err := s.Create(ctx, r.manifests); err != nil {
		return nil, err
	}
	return r.await(ctx, s.bench())
}

// await judges how the controllers come to rest.
func (r *run) await(ctx context.Context, b Bench) (*driver.Outcome, error) {
	outcome, err := b.Settle(ctx)
	for _, w := range b.Journal.Writes() {
		r.quote.Learn(w.After)
	}
	if err != nil {
		return nil, err
	}
	r.learn(b.Journal.Writes())
	r.observeOutcome(outcome)
	r.takeDenials(outcome.Denials...)
	return outcome, nil
}

func (r *run) stop(s *session) {
	s.Stop()
	r.result.Skipped = append(r.result.Skipped, s.cluster.Skipped()...)
	r.result.Unserved = cmp.Or(s.unserved(), r.result.Unserved)
}
