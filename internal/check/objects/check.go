// Package objects is the replay: the stage that takes stored objects through each state of an
// upgrade, on servers in memory, and observes what becomes of them.
package objects

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/memory"
	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// Release is a release with the handler of its webhooks, which may be nil.
type Release struct {
	*release.Release
	Handler http.Handler
}

// Check is an upgrade to check.
type Check struct {
	From, To Release
	Objects  []manifest.Document
	// Edits and Edited are the caller's own edits: functions, and second manifests of the objects.
	Edits  []func(*unstructured.Unstructured)
	Edited []manifest.Document
	// Scheme, if set, has the Go types of the new release.
	Scheme *runtime.Scheme
	// Quoter says how much of the objects a message may show. Without one, it shows no value.
	Quoter *quoting.Quoter
	// KeepGoing lists the objects that the old release does not take, where one would be an error.
	KeepGoing bool
	// KnowsOldFaults is set by a caller who can tell what the old release's webhooks refused,
	// though they have no handler.
	KnowsOldFaults bool
	// AllowEmpty is for a cluster, which may well hold no object.
	AllowEmpty bool
	// Progress, if set, is called before the first object and after each.
	Progress func(done, total int)
	// Compiler, if set, is shared with other checks of the same CRDs.
	Compiler *custom.Compiler

	missedFrom, missedTo *admit.Missed
}

// Result says how far a replay got.
type Result struct {
	// CRDRefused is set if the new release cannot be installed whole.
	CRDRefused bool
	// Objects counts those that were taken through the upgrade, and Requests what was sent for them.
	Objects, Requests int
	// Skipped names, in order, each webhook or policy that matched a request and could not be run.
	Skipped []string
	// Unserved names a webhook that was skipped because the new release has no handler.
	Unserved string
	// Rejected is filled under KeepGoing.
	Rejected []Rejection
}

// Rejection is an object that could not be stored under the old release.
type Rejection struct {
	Source manifest.Source
	Err    error
}

// run is one check in progress.
type run struct {
	Check
	from, to *memory.Operator
	upgrade  *release.Upgrade
	phases
	harvest // of the object in hand
	// misplaced are the objects that the old release has no CRD or version for.
	misplaced []Rejection

	// skippedPolicy names a policy of the new release that was not run on the object in hand.
	skippedPolicy string
	unmodelled    error // the answer to a request that the server does not model

	probed       map[finding.Identity]int             // how often a new field has been tried
	transitions  map[*fieldtype.Shape][]jsontree.Path // the new transition rules of each schema
	likenesses   map[string]*likeness                 // by resource
	refusedEdits map[editOf]bool                      // whether the old release refused the last such edit
	editedUsed   map[int]bool                         // by index in Edited
}

// Run makes the replay. An error means that it could not be made.
func (c Check) Run(ctx context.Context, observe finding.Observer) (*Result, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	c.Compiler = cmp.Or(c.Compiler, &custom.Compiler{})
	c.missedFrom, c.missedTo = &admit.Missed{}, &admit.Missed{}
	if c.Quoter == nil {
		c.Quoter = quoting.New(false, c.From.Release, c.To.Release)
	}
	c.Quoter.LearnAll(slices.Concat(c.Objects, c.Edited))
	first, objects, err := c.newRun(ctx)
	if err != nil {
		return nil, err
	}
	result := &Result{Rejected: first.misplaced, CRDRefused: len(first.after.refused) > 0}
	if len(result.Rejected) > 0 && !c.KeepGoing {
		return nil, result.Rejected[0].Err
	}
	if len(objects)+len(result.Rejected)+len(first.after.refused) == 0 && !c.AllowEmpty {
		return nil, errors.New("there is no object to check: pass manifests to create, or stored objects")
	}
	workers := []*run{first}
	for len(workers) < c.workers(len(objects)) {
		next, _, err := c.newRun(ctx)
		if err != nil {
			return nil, err
		}
		next.take() // The first has said the same.
		workers = append(workers, next)
	}

	add := func(v harvest) {
		for _, o := range v.seen {
			observe(o)
		}
		result.Objects, result.Requests = result.Objects+v.objects, result.Requests+v.requests
	}
	first.observeCRDs()
	add(first.take())
	done, isJudged := 0, map[string]bool{}
	c.progress(done, len(objects))
	err = checkAll(ctx, workers, objects, func(doc manifest.Document, v harvest) error {
		if v.err != nil || (v.rejection != nil && !c.KeepGoing) {
			return cmp.Or(v.err, v.rejection)
		}
		if v.rejection != nil {
			result.Rejected = append(result.Rejected, Rejection{doc.Source, v.rejection})
		}
		add(v)
		if resource := first.before.ResourceOf(doc.Kind); v.rejection == nil && resource != nil {
			isJudged[resource.Name] = isJudged[resource.Name] || v.isJudged
		}
		done++
		c.progress(done, len(objects))
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, r := range workers[1:] {
		maps.Copy(first.editedUsed, r.editedUsed)
	}
	first.leaveUnusedManifests()
	first.leaveKinds(isJudged)
	add(first.take())
	result.Unserved = c.missedTo.Unserved()
	result.Skipped = slices.Compact(slices.Sorted(slices.Values(append(c.missedFrom.Skipped(), c.missedTo.Skipped()...))))
	return result, nil
}

// newRun sets up the phases, and returns the objects that are to be checked.
func (c Check) newRun(ctx context.Context) (*run, []manifest.Document, error) {
	r := &run{
		Check: c, upgrade: release.NewUpgrade(c.From.Release, c.To.Release), probed: map[finding.Identity]int{}, likenesses: map[string]*likeness{},
		transitions: map[*fieldtype.Shape][]jsontree.Path{}, editedUsed: map[int]bool{}, refusedEdits: map[editOf]bool{},
	}
	if err := r.compile(); err != nil {
		return nil, nil, err
	}
	objects, err := r.plan(ctx, c.Objects)
	return r, objects, err
}

func (c Check) progress(done, total int) {
	if c.Progress != nil {
		c.Progress(done, total)
	}
}

// failure returns why the check cannot go on, or nil.
func (r *run) failure(ctx context.Context) error {
	return cmp.Or(ctx.Err(), r.missedFrom.Unreachable(), r.missedTo.Unreachable(), r.unmodelled)
}

func (r *run) stopped(ctx context.Context) bool { return r.failure(ctx) != nil }

// compile prepares the two releases side by side.
func (r *run) compile() (err error) {
	oldDone := make(chan error)
	go func() {
		var err error
		r.from, err = memory.NewOperator(r.From.Release, r.From.Handler, r.Compiler, r.missedFrom)
		oldDone <- err
	}()
	r.to, err = memory.NewOperator(r.To.Release, r.To.Handler, r.Compiler, r.missedTo)
	return errors.Join(<-oldDone, err)
}

// check takes one object through every phase.
func (r *run) check(ctx context.Context, doc manifest.Document) error {
	r.skippedPolicy = ""
	s, err := r.admit(ctx, doc)
	if s == nil {
		return err
	}
	defer r.forget(s.key)
	s.twins = r.twinsOf(s)

	r.visit(ctx, r.before, s, s.stored)
	if s.custom {
		r.observeVersions(s)
	}
	if r.after.refused[s.resource] != nil {
		r.isJudged = true // That refusal is the verdict.
		r.leave(s, attempt{action: finding.ActionInstall, version: s.version}, "refused",
			"The new CRD is refused, so no request was tried under it", finding.ForRefusedInstall)
		r.visit(ctx, r.oldCRD, s, s.stored)
		return nil
	}
	r.objects++
	if s.custom {
		r.observeDefaultsOnRead(s)
	}
	if r.likenessOf(s).hasOwnHalfway() {
		r.visit(ctx, r.newCRD, s, s.stored)
		r.visit(ctx, r.oldCRD, s, s.stored)
	}
	r.visit(ctx, r.after, s, s.stored)
	r.isJudged = s.wasJudged()
	r.useAfterUpgrade(ctx, s)
	if r.rollback.refused[s.resource] != nil {
		return nil
	}
	if written := r.rewritten(s); !r.rollbackIsBefore(s, written) {
		r.visit(ctx, r.rollback, s, written)
	}
	return nil
}

// useAfterUpgrade tries the actions that change the object or make it anew. The phases
// that do not last are left out.
func (r *run) useAfterUpgrade(ctx context.Context, s *subject) {
	for _, version := range r.after.servedVersions(s) {
		if r.stopped(ctx) || s.reads[reading{finding.PhaseAfter, version}] == nil || slices.Contains(s.twins, version) {
			continue
		}
		flaws := r.restore(ctx, s, version)
		if s.custom {
			r.edit(ctx, s, version, flaws)
			r.tryGoType(ctx, s, version)
			r.tryScale(ctx, s, version)
		}
	}
	r.editAsGiven(ctx, s)
	if s.custom {
		r.applyUnforced(ctx, s)
		r.observeDefaultsOnWrite(s)
		r.probe(ctx, s)
		r.probeKeptFields(ctx, s)
	}
	if name := r.skippedPolicy; name != "" {
		r.leave(s, attempt{action: finding.ActionUpdate, version: s.version}, name, name+" asks for authorization, which is not modelled", finding.ForAuthorizingPolicy)
	}
}

// rewritten returns the stored bytes once the new release has written to the
// object, if it can. A rollback meets those, not the original ones.
func (r *run) rewritten(s *subject) []byte {
	for _, version := range r.after.servedVersions(s) {
		if written := s.afterwards[attempt{action: finding.ActionLabel, version: version}].stored; written != nil {
			return written
		}
	}
	return s.stored
}
