package controllers

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/quoting"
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
	// before is set if the judge is to treat a precedent in the fixture in another way than usual.
	before finding.Precedent
	// value is what the field has become.
	value *jsontree.Value
}

func (s symptom) object() string {
	if s.parent == nil {
		return "the operator"
	}
	return driver.RefOf(s.parent).String()
}

func (r *run) report(s symptom) {
	s.action, s.parent = r.action, cmp.Or(s.parent, r.parentOf(s.child))
	if r.action == finding.ActionEdit && s.before != finding.Immaterial {
		s = r.onlyIfNew(s)
		if slices.ContainsFunc(r.byParent[s.parent], func(earlier symptom) bool { return earlier.id == s.id && earlier.key == s.key }) {
			return // It takes no edit to show.
		}
	}
	r.symptoms, r.byParent[s.parent] = append(r.symptoms, s), append(r.byParent[s.parent], s)
}

// onlyIfNew marks what a sound release may do too. It is certain only if the fixture says whether the earlier one did.
func (r *run) onlyIfNew(s symptom) symptom {
	s.before, s.isDoubtful = finding.OnlyIfNew, s.isDoubtful || !r.recording.Edited
	return s
}

// isReported reports whether a child has a symptom at or around a field.
func (r *run) isReported(child *unstructured.Unstructured, path jsontree.Path) bool {
	return slices.ContainsFunc(r.byParent[r.parentOf(child)], func(s symptom) bool {
		// A Service's type brings other fields with it.
		isOfService := kindOf(child) == "Service" && len(s.path) == 2 && (s.path[1].Key == "type" || s.path[1].Key == "clusterIP")
		return (s.child == child || s.target == driver.RefOf(child)) && len(s.path) > 0 && (s.path.Overlaps(path) || isOfService)
	})
}

func (r *run) warnUnchecked(parent *unstructured.Unstructured, problem string, remedy finding.Remedy) {
	r.report(symptom{id: finding.Unchecked, isDoubtful: true, parent: parent, key: problem, problem: problem, remedy: remedy})
}

// leave records why the controllers could not be judged.
func (r *run) leave(reason string, remedy finding.Remedy) { r.leaveFor(nil, reason, remedy) }

// leaveFor records what could not be judged for one parent.
func (r *run) leaveFor(parent *unstructured.Unstructured, reason string, remedy finding.Remedy) {
	o := r.observation(symptom{id: finding.Unchecked, action: r.action, parent: parent, isDoubtful: true, key: reason, problem: reason, remedy: remedy})
	o.Unjudged = true
	r.observe(o)
}

// handOver gives the symptoms to the observer, those of one parent together. What is left
// undone because no controller started says nothing.
func (r *run) handOver() {
	slices.SortStableFunc(r.symptoms, func(a, b symptom) int { return cmp.Compare(a.object(), b.object()) })
	for _, s := range r.symptoms {
		if o := r.observation(s); !r.neverStarted[s.action] || !o.IsLeftUndone() {
			r.observe(o)
		}
	}
}

func (r *run) observation(s symptom) finding.Observation {
	f := finding.Observation{
		ID: s.id, Certainty: finding.CertainIf(!s.isDoubtful), Cause: finding.Cause{Key: s.key}, Path: s.path,
		Problem: timeless(s.problem), Remedy: s.remedy, Before: s.before, Value: r.valueOf(s),
		Place: finding.Place{Object: s.object(), Phase: finding.PhaseAfter, Action: s.action},
	}
	if s.id == finding.Refused || (s.id == finding.Lost && s.remedy != finding.ForErasedValue) { // The ids' own advice is about parents.
		f.OwnAdvice = finding.AdviceHoldBack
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

// valueOf returns a symptom's value as the list of accepted changes holds it.
func (r *run) valueOf(s symptom) string {
	if s.value == nil || kindOf(s.child) == "Secret" {
		return ""
	}
	whole := timeless(s.value.String())
	shown := r.quote.Message(whole)
	if !r.quote.ShowsValues() {
		return finding.WithDigest(quoting.Hidden, whole)
	} else if shown != whole && !r.quote.Hides(whole) { // It was cut short.
		return finding.WithDigest(shown, whole)
	}
	return shown
}
