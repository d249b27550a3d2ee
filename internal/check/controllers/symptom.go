package controllers

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/jsontree"
)

// symptom is one thing that went wrong for one parent. It becomes a finding unless another explains it.
type symptom struct {
	id, action string
	level      finding.Level
	// parent may be nil. child is the stored object that was harmed, if any.
	parent, child *unstructured.Unstructured
	// target is the object of a refused write.
	target driver.Ref
	// path is the field of the child or the target.
	path jsontree.Path
	// key tells causes apart, and is the same for every parent that one cause harms.
	key             string
	problem, remedy string
	// isAlwaysNew is set for a fault that needs no upgrade to do harm.
	isAlwaysNew bool
}

// operator stands in for the parent where there is none.
const operator = "the operator"

func (s symptom) object() string {
	if s.parent == nil {
		return operator
	}
	return driver.RefOf(s.parent).String()
}

func (s symptom) known() known {
	k := known{ID: s.id, Action: s.action, Object: s.object(), Child: s.target.Kind.Kind, Path: s.path.String()}
	if s.child != nil {
		k.Child = driver.RefOf(s.child).String()
	}
	return k
}

func (s symptom) isMissingChild() bool {
	return s.id == finding.Lost && s.child != nil && len(s.path) == 0
}

// isLeftUndone reports whether a reconcile that ended early would leave this behind.
func (s symptom) isLeftUndone() bool { return s.isMissingChild() || s.id == finding.Finalizer }

func (r *run) report(s symptom) { r.symptoms = append(r.symptoms, s) }

func (r *run) warnUnchecked(action string, parent *unstructured.Unstructured, problem, remedy string) {
	r.report(symptom{id: finding.Unchecked, action: action, level: finding.Warning, parent: parent, key: problem, problem: problem, remedy: remedy})
}

// leave records why the controllers could not be judged.
func (r *run) leave(reason, remedy string) {
	r.unjudged.Add(r.finding(symptom{id: finding.Unchecked, action: finding.ActionReconcile, key: reason, problem: reason, remedy: remedy}))
}

// findings returns each cause once, apart from those that the replay has found.
func (r *run) findings(replayed []finding.Finding) []finding.Finding {
	refusedInReplay := map[string]bool{}
	for _, f := range replayed {
		for _, object := range f.Objects {
			refusedInReplay[object] = refusedInReplay[object] || (f.ID == finding.Refused && f.Level == finding.Failure)
		}
	}
	conversionFails := slices.ContainsFunc(replayed, func(f finding.Finding) bool { return f.ID == finding.Conversion && f.Level == finding.Failure })
	// Only a symptom that fails the check may hide another.
	causes := map[string][]symptom{}
	for _, s := range r.symptoms {
		if s.level == finding.Failure && !r.recording.knows(s.known()) {
			causes[s.object()] = append(causes[s.object()], s)
		}
	}
	symptoms := slices.Clone(r.symptoms)
	slices.SortStableFunc(symptoms, func(a, b symptom) int { return cmp.Compare(a.object(), b.object()) })
	var set finding.Set
	for _, s := range symptoms {
		isExplained := slices.ContainsFunc(causes[s.object()], func(cause symptom) bool { return r.explains(cause, s) })
		isCutShort := s.isLeftUndone() && (r.cutShort[progress{s.action, s.parent}] || r.cutShort[progress{s.action, nil}])
		isOfConversion := s.id == finding.Stuck && s.parent == nil && conversionFails
		if isExplained || isCutShort || isOfConversion || (s.id == finding.Refused && refusedInReplay[s.target.String()]) {
			continue
		}
		f := r.finding(s)
		if r.recording.knows(s.known()) && !s.isAlwaysNew {
			f = asOld(f)
		}
		set.Add(f)
	}
	return set.All()
}

// explains reports whether one symptom of a parent follows from another.
func (r *run) explains(cause, effect symptom) bool {
	isHalted := slices.Contains([]string{finding.Panic, finding.Stuck, finding.Refused, finding.WriteLoop}, cause.id)
	isBelow := cause.child != nil && effect.child != nil && slices.Contains(r.ancestors(effect.child), cause.child)
	sameChild := cause.child != nil && cause.child == effect.child
	switch {
	case isHalted:
		// A reconcile that is tried again and again repeats the writes that precede its failure.
		isRetried := effect.id == finding.WriteLoop && cause.id != finding.WriteLoop
		return cause.action == effect.action && (effect.isLeftUndone() || isRetried)
	case effect.id == finding.Restart:
		// What the release no longer renders, it takes off the running child too.
		return (cause.id == finding.Lost && sameChild && slices.Equal(cause.path, effect.path)) || (cause.id == finding.Restart && isBelow)
	case effect.id == finding.Deleted && cause.id == finding.Restart:
		return isBelow || kindOf(effect.child) == "ControllerRevision.apps" // That is how a rollout goes.
	case effect.id == finding.Deleted:
		return cause.id == finding.Deleted && isBelow
	case effect.isMissingChild():
		return (cause.id == finding.Deleted && len(cause.path) == 0 && (sameChild || isBelow)) || (cause.id == finding.Lost && len(cause.path) == 0 && isBelow)
	case effect.isAlwaysNew:
		// A stored child has shown the loss of this key already.
		const fieldAndKey = 2
		return cause.id == finding.Lost && cause.child != nil && len(cause.path) > 0 &&
			slices.Equal(cause.path[len(cause.path)-fieldAndKey:], effect.path[len(effect.path)-fieldAndKey:])
	}
	return false
}

func (r *run) finding(s symptom) finding.Finding {
	f := finding.Finding{
		ID: s.id, Level: s.level, Cause: finding.Cause{Key: s.key}, Path: s.path, Problem: timeless(s.problem), Remedy: s.remedy,
		Place: finding.Place{Object: s.object(), Phase: finding.PhaseAfter, Action: s.action},
	}
	if s.parent == nil {
		return f
	}
	kind := s.parent.GroupVersionKind()
	f.Source, f.Versions = r.sources[s.parent.GetUID()], []string{kind.Version}
	if k := builtin.ByKind(kind); k != nil {
		f.Resource = k.Name
	}
	for _, crd := range r.from.CRDs {
		if crd.Kind == kind.GroupKind() {
			f.Resource = crd.Name
		}
	}
	return f
}

// show returns a value for a message.
func (r *run) show(v *jsontree.Value) string {
	if v == nil {
		return "nothing"
	}
	return r.quote.Value(v)
}
