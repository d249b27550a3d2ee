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

// symptom is one thing that went wrong for one parent.
type symptom struct {
	id string
	// action is set by report.
	action string
	// child is the stored object that was harmed, if any. parent may be nil, and is then the child's.
	parent, child *unstructured.Unstructured
	// target is the object of a refused write.
	target driver.Ref
	// path is the field of the child or the target.
	path jsontree.Path
	// key tells causes apart, and is the same for every parent that one cause harms.
	key     string
	problem string
	remedy  finding.Remedy
	// isDoubtful is set if harm depends on what the run cannot see.
	isDoubtful bool
	// isAlwaysNew is set for a fault that needs no upgrade to do harm.
	isAlwaysNew bool
}

func (s symptom) object() string {
	if s.parent == nil {
		return "the operator"
	}
	return driver.RefOf(s.parent).String()
}

func (r *run) report(s symptom) {
	s.action, s.parent = r.action, cmp.Or(s.parent, r.parentOf(s.child))
	r.symptoms = append(r.symptoms, s)
}

func (r *run) warnUnchecked(parent *unstructured.Unstructured, problem string, remedy finding.Remedy) {
	r.report(symptom{id: finding.Unchecked, isDoubtful: true, parent: parent, key: problem, problem: problem, remedy: remedy})
}

// leave records why the controllers could not be judged.
func (r *run) leave(reason string, remedy finding.Remedy) {
	o := r.observation(symptom{id: finding.Unchecked, action: r.action, isDoubtful: true, key: reason, problem: reason, remedy: remedy})
	o.Unjudged = true
	r.observe(o)
}

// handOver gives the symptoms to the observer, those of one parent together. Work that a
// reconcile could not finish here says nothing.
func (r *run) handOver() {
	slices.SortStableFunc(r.symptoms, func(a, b symptom) int { return cmp.Compare(a.object(), b.object()) })
	for _, s := range r.symptoms {
		isCutShort := r.cutShort[progress{s.action, s.parent}] || r.cutShort[progress{s.action, nil}]
		if o := r.observation(s); !isCutShort || !o.IsLeftUndone() {
			r.observe(o)
		}
	}
}

func (r *run) observation(s symptom) finding.Observation {
	f := finding.Observation{
		ID: s.id, Certainty: finding.CertainIf(!s.isDoubtful), Cause: finding.Cause{Key: s.key}, Path: s.path,
		Problem: timeless(s.problem), Remedy: s.remedy,
		Place: finding.Place{Object: s.object(), Phase: finding.PhaseAfter, Action: s.action},
	}
	if s.isAlwaysNew {
		f.Before = finding.Immaterial
	}
	if s.target.Name != "" || s.target.Kind.Kind != "" {
		f.Harm.Target, f.Harm.TargetKind = s.target.String(), s.target.Kind.Kind
	}
	if s.child != nil {
		f.Harm.Child = driver.RefOf(s.child).String()
		for _, owner := range r.ancestors(s.child) {
			f.Harm.Ancestors = append(f.Harm.Ancestors, driver.RefOf(owner).String())
		}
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
