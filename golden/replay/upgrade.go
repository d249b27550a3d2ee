package replay

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/golden/replay/internal/server"
	"github.com/kubeskew/skew/golden/replay/internal/webhook"
)

// ErrUnreachable is wrapped by the error of [Upgrade] when a handler answers
// 502 Bad Gateway, whatever the webhook's failure policy. It means that the
// operator behind the handler was not running, and says nothing of the release.
var ErrUnreachable = webhook.ErrUnreachable

// Upgrade checks that objects stored under from still work under to.
//
// An object that has a uid, such as a fixture or the output of kubectl get, is
// loaded as stored. Any other is created under from, in the namespace "default"
// if it needs one and names none. The objects are not changed.
//
// At each served version Upgrade tries a get, an update that changes nothing,
// a label edit, a status write, and a delete with finalizer removal. At the
// version of the object's manifest it also tries a replace and a re-apply. Each
// try starts from the stored bytes. It does so before the upgrade, in both
// half-upgraded states, after it, and after a rollback.
//
// A request that worked before and is now refused, a stored value that is lost,
// or a generation bump that nobody asked for is a finding after the upgrade,
// and a warning in the other phases. A new schema default is neither. A CRD
// that the API server refuses to upgrade is a finding, even with no objects.
//
// Webhooks are called one at a time. An error means that the check could not
// be made: a manifest is unreadable, from refuses an object, there is nothing
// to check, a webhook is unreachable, or ctx ended.
func Upgrade(ctx context.Context, from, to Release, objects ...*unstructured.Unstructured) (*Report, error) {
	return Options{}.Upgrade(ctx, from, to, objects...)
}

const (
	phaseBefore = "before"
	phaseAfter  = "after"
)

// phase is one state of the cluster.
type phase struct {
	name    string
	crds    crdSet
	server  *server.Server
	refused map[string]error // CRDs that the cluster could not be given
}

// run is one upgrade check. Its store holds only the object being checked.
type run struct {
	compiler *server.Compiler
	store    server.Store
	ledger   ledger
	from, to *parsed

	before, newCRD, oldCRD, after, rollback *phase

	calls    []webhook.Call // of the request in hand
	skipped  map[string]bool
	unserved string        // a skipped webhook of the new release
	fatal    error         // why the check cannot go on
	probed   map[cause]int // how often a new field has been tried
}

func newRun(compiler *server.Compiler) *run {
	return &run{compiler: compiler, ledger: ledger{byCause: map[cause]*entry{}}, skipped: map[string]bool{}, probed: map[cause]int{}}
}

func (r *run) observe(call webhook.Call) {
	r.calls = append(r.calls, call)
	if call.Skipped {
		r.skipped[call.Name] = true
	}
	if r.fatal == nil && errors.Is(call.Err, ErrUnreachable) {
		r.fatal = fmt.Errorf("calling %s: %w", call.Name, call.Err)
	}
}

func (r *run) upgrade(ctx context.Context, progress func(done, total int), from, to Release, objects []*unstructured.Unstructured) (*Report, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if err := r.parse(from, to); err != nil {
		return nil, err
	}
	if err := r.plan(objects); err != nil {
		return nil, err
	}
	r.judgeCRDs()
	if len(objects) == 0 && len(r.after.refused) == 0 {
		return nil, errors.New("there is no object to check: pass manifests to create, or stored objects")
	}
	if progress == nil {
		progress = func(int, int) {}
	}
	progress(0, len(objects))
	for i, obj := range objects {
		err := r.check(ctx, obj)
		// A request that was cut short says nothing about the release.
		if stopped := errors.Join(ctx.Err(), r.fatal); stopped != nil {
			return nil, stopped
		}
		if err != nil {
			return nil, err
		}
		progress(i+1, len(objects))
	}
	return r.ledger.report(slices.Sorted(maps.Keys(r.skipped))), nil
}

// parse reads the two releases side by side: with a large CRD, that is most of
// the time that a check of one object takes.
func (r *run) parse(from, to Release) error {
	var fromErr, toErr error
	var wg sync.WaitGroup
	wg.Add(1)
	go func() {
		defer wg.Done()
		r.from, fromErr = parse(from, "the old release", r.compiler, r.observe)
	}()
	r.to, toErr = parse(to, "the new release", r.compiler, func(call webhook.Call) {
		r.observe(call)
		if call.Skipped {
			r.unserved = call.Name
		}
	})
	wg.Wait()
	return errors.Join(fromErr, toErr)
}

// plan checks the objects against the old release, and sets up the phases.
func (r *run) plan(objects []*unstructured.Unstructured) error {
	old, err := crdSet{}.install(r.from)
	if err != nil {
		return err
	}
	markStored := func(crd, version string) {
		if installed := old[crd]; installed.Version(version) != nil && !slices.Contains(installed.StoredVersions, version) {
			installed.StoredVersions = append(installed.StoredVersions, version)
			old[crd] = installed
		}
	}
	for name, crd := range r.from.crds {
		for _, version := range crd.Shipped {
			markStored(name, version)
		}
	}
	for i, obj := range objects {
		if obj == nil {
			return fmt.Errorf("objects[%d] is nil", i)
		}
		gvk := obj.GroupVersionKind()
		crd, ok := old.defining(gvk.GroupKind())
		switch stored := obj.GetUID() != ""; {
		case !ok:
			return fmt.Errorf("%s: %s has no CRD for kind %q in %q: add the CRD, or leave the object out", label(obj), r.from.name, gvk.Kind, obj.GetAPIVersion())
		case crd.Version(gvk.Version) == nil, !stored && !crd.Serves(gvk.Version):
			return fmt.Errorf("%s: apiVersion: %s does not serve %s: give the object in a version that it does", label(obj), r.from.name, obj.GetAPIVersion())
		case stored && obj.GetName() == "":
			return fmt.Errorf("objects[%d]: metadata.name: an object with a uid is loaded as stored, and needs a name", i)
		case stored:
			markStored(crd.CRD.Name, gvk.Version)
		}
	}

	upgraded, refused := old.with(r.to)
	rolledBack, refusedBack := upgraded.with(r.from)
	newPhase := func(name string, crds crdSet, refused map[string]error, hooks *parsed) *phase {
		return &phase{name, crds, server.New(crds, hooks.hooks, &r.store), refused}
	}
	r.before = newPhase(phaseBefore, old, nil, r.from)
	r.newCRD = newPhase("new CRD, old webhooks", upgraded, refused, r.from)
	r.oldCRD = newPhase("old CRD, new webhooks", old, nil, r.to)
	r.after = newPhase(phaseAfter, upgraded, refused, r.to)
	r.rollback = newPhase("rollback", rolledBack, refusedBack, r.from)
	return nil
}

// check takes one object through every phase.
func (r *run) check(ctx context.Context, obj *unstructured.Unstructured) error {
	s, err := r.admit(ctx, obj)
	if s == nil {
		return err
	}
	defer r.store.Put(s.key, nil)

	r.visit(ctx, r.before, s, s.stored)
	r.judgeVersions(s)
	if r.after.refused[s.crd] != nil {
		r.visit(ctx, r.oldCRD, s, s.stored)
		return nil
	}
	r.visit(ctx, r.newCRD, s, s.stored)
	r.visit(ctx, r.oldCRD, s, s.stored)
	r.visit(ctx, r.after, s, s.stored)
	r.probe(ctx, s)
	if r.rollback.refused[s.crd] == nil {
		r.visit(ctx, r.rollback, s, r.rewrite(ctx, s))
	}
	return nil
}

// rewrite returns the stored bytes once the new release has written to the
// object, if it can. A rollback meets those, not the original ones.
func (r *run) rewrite(ctx context.Context, s *subject) []byte {
	crd := r.after.crds[s.crd]
	version := s.version
	if !crd.Serves(version) {
		version = crd.Storage
	}
	r.store.Put(s.key, s.stored)
	if read, err := r.send(ctx, r.after, s, version, server.Request{Verb: "get"}); err == nil {
		s.noteDefaults(read)
	}
	_, err := r.send(ctx, r.after, s, version, labelEdit("upgraded"))
	if written := r.store.Get(s.key); err == nil && written != nil {
		return written
	}
	return s.stored
}
