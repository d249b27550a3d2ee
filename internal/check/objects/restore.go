package objects

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory"
	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/jsontree"
)

// This file finds the objects that live on only because the API server forgives a
// value that an update leaves alone. A create is forgiven nothing.

// flaws are the places where a stored object falls short of the new release.
type flaws struct {
	// refused is all that a restore is refused for.
	refused []symptom
	// repaired is what a mutating webhook changes in a restore. That hides any refusal,
	// but the stored object may never get the same repair.
	repaired []jsontree.Path
}

func (f flaws) isRepaired(sym symptom) bool {
	return slices.ContainsFunc(f.repaired, sym.path.HasPrefix)
}

// restore creates the object again at one version, as a restore from a backup or a new
// cluster does, and writes its status afresh.
func (r *run) restore(ctx context.Context, s *subject, version string) flaws {
	if _, isParameter := r.after.context[s.key]; isParameter {
		return flaws{} // A policy may refuse everything while it is gone.
	}
	// A backup is taken under the old release, if that has the version.
	backup := cmp.Or(s.reads[reading{finding.PhaseBefore, version}], s.reads[reading{finding.PhaseAfter, version}])
	create := attempt{action: finding.ActionCreate, version: version}
	var repaired []jsontree.Path
	var lastCalls calls
	refused := r.observeRestore(s, create, func(p *phase) outcome {
		o := r.createAgain(ctx, p, s, backup)
		if lastCalls = o.calls; p == r.after && o.response != nil && o.calls.patched() {
			repaired = repairs(s.reads[reading{p.name, version}], o.response)
		}
		return o
	})

	// A skipped webhook may be all that completes the manifest.
	needsWebhook := s.mutated && lastCalls.skippedCall(admit.Mutating) != ""
	isOther := !jsontree.Equal(values(s.manifest).With("status", nil), values(backup).With("status", nil))
	if isOther && !s.guessed && !needsWebhook && s.manifest.GroupVersionKind().Version == version {
		r.observeRestore(s, create, func(p *phase) outcome { return r.createAgain(ctx, p, s, s.manifest) })
	}
	if status, _ := backup.Object["status"].(map[string]any); len(status) > 0 && s.custom && r.after.Resource(s.resource).HasStatus(version) {
		write := attempt{action: finding.ActionStatus, version: version}
		refused = append(refused, r.observeRestore(s, write, func(p *phase) outcome { return r.writeStatusAgain(ctx, p, s, backup) })...)
	}
	return flaws{refused, repaired}
}

// repairs returns the places outside metadata and status where a restored object differs
// from the stored one. One item of a list stands for the others.
func repairs(stored, restored *unstructured.Unstructured) []jsontree.Path {
	var paths []jsontree.Path
	for _, change := range jsontree.DiffByPosition(values(stored), values(restored)) {
		isAside := len(change.Path) == 0 || isUnder(change.Path, "metadata") || isUnder(change.Path, "status")
		isKnown := slices.ContainsFunc(paths, func(path jsontree.Path) bool { return path.EveryItem().Matches(change.Path) })
		if !isAside && !isKnown && len(paths) < maxSweep {
			paths = append(paths, change.Path)
		}
	}
	return paths
}

// createAgain creates obj in a phase that lacks it.
func (r *run) createAgain(ctx context.Context, p *phase, s *subject, obj *unstructured.Unstructured) outcome {
	fresh := declared(obj)
	fresh.SetName(s.name)
	a := attempt{action: finding.ActionCreate, version: obj.GroupVersionKind().Version}
	p.put(s.key, nil)
	return r.request(ctx, p, s, a, memory.Request{Verb: "create", Body: encode(fresh)})
}

// writeStatusAgain gives the status of obj to the stored object, as if that had none yet.
func (r *run) writeStatusAgain(ctx context.Context, p *phase, s *subject, obj *unstructured.Unstructured) outcome {
	bare := p.decode(s, s.stored)
	delete(bare.Object, "status")
	write := obj.DeepCopy()
	write.SetResourceVersion(p.put(s.key, encode(bare)))
	return r.request(ctx, p, s, attempt{action: finding.ActionStatus, version: obj.GroupVersionKind().Version}, statusWrite(write))
}

// observeRestore makes a trial after the upgrade, and if it is refused, before it too.
// It returns the reasons of the new release.
func (r *run) observeRestore(s *subject, a attempt, trial func(*phase) outcome) []symptom {
	o := trial(r.after)
	if !o.refused {
		return nil
	}
	if o.unknown != "" {
		r.leaveUnknown(s, a, o)
		return nil
	}
	var base outcome
	if old := r.before.Resource(s.resource); old.Serves(a.version) && (a.action == finding.ActionCreate || old.HasStatus(a.version)) {
		base = trial(r.before)
	}
	noOp := a
	if a.action == finding.ActionCreate {
		noOp.action = finding.ActionUpdate
	}
	for _, sym := range o.symptoms {
		switch isOld := base.has(sym); {
		case sym.id != finding.Refused:
			r.report(sym, s, r.after, a, finding.CertainIf(!isOld && !base.refused))
		case s.afterwards[noOp].has(sym):
			// The object does not even live on, and that has been judged.
			if !s.before(noOp).refused {
				r.report(sym, s, r.after, a, finding.Certain)
			}
		case !isOld:
			r.report(r.asInvalid(s, a, sym), s, r.after, a, finding.Doubtful)
		case a.version == s.version:
			sym = r.asInvalid(s, a, sym)
			sym.before = finding.Alike
			r.report(sym, s, r.before, a, finding.Doubtful)
		}
	}
	return o.symptoms
}

// asInvalid words a refusal of a value that the object holds.
func (r *run) asInvalid(s *subject, a attempt, sym symptom) symptom {
	sym.id, sym.problem = finding.Invalid, strings.TrimRight(sym.problem, ". ")
	if isUnder(sym.path, "status") {
		sym.problem += ". The stored status is accepted only while a write leaves this part of it alone"
	} else {
		sym.problem += ". The stored object lives on, but a restore from a backup or a new cluster cannot create it"
	}
	if sym.isRule && !isUnder(sym.path, "status") && r.after.Resource(s.resource).HasStatus(a.version) {
		sym.problem += ". " + finding.StatusNotRatcheted
	}
	if sym.isRule || sym.byAdmission {
		sym.remedy = finding.ForRefusedValue // Their remedies only let an update pass.
	}
	return sym
}
