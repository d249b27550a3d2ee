package objects

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/jsontree"
)

// defaultChanges returns what the new schema's defaults make of obj, where the old
// one's make something else. A nil CRD gives no defaults.
func defaultChanges(obj *unstructured.Unstructured, old, next *custom.Definition) []jsontree.Change {
	defaulted := func(crd *custom.Definition) *jsontree.Value {
		out := obj.DeepCopy()
		if crd != nil {
			crd.Default(out)
		}
		return tree(out.Object)
	}
	return slices.DeleteFunc(jsontree.DiffByPosition(defaulted(old), defaulted(next)), func(c jsontree.Change) bool {
		return c.To.OnlyEmptyObjects() // A default that is taken away shows as a loss.
	})
}

// observeDefaultsOnRead reports the new defaults that every reader sees at once. Stored
// bytes are defaulted by the schema of the version that they are in.
func (r *run) observeDefaultsOnRead(s *subject) {
	stored := r.before.decode(s, s.stored)
	version := stored.GroupVersionKind().Version
	old, next := r.before.CRDs[s.resource], r.after.CRDs[s.resource]
	if next.Version(version) == nil {
		return
	}
	for _, change := range defaultChanges(stored, old.Definition, next.Definition) {
		if !slices.ContainsFunc(s.defaults, change.Path.Matches) { // One item of a list stands for the others.
			s.defaults = append(s.defaults, change.Path.EveryItem())
		}
		r.reportDefault(s, attempt{action: finding.ActionGet, version: version}, change, "so every reader sees the object change, though nobody wrote to it")
	}
}

// observeDefaultsOnWrite reports the new defaults of other versions, which an object
// gains when it is written through one, or comes to be stored in it.
func (r *run) observeDefaultsOnWrite(s *subject) {
	stored := r.before.decode(s, s.stored)
	old, next := r.before.CRDs[s.resource], r.after.CRDs[s.resource]
	for _, v := range next.Versions {
		isStorage := v.Name == next.Storage
		read := s.reads[reading{finding.PhaseAfter, v.Name}]
		if own := s.reads[reading{finding.PhaseAfter, s.version}]; isStorage && !v.Served && own != nil {
			read, _ = r.after.Convert(s.resource, own, v.Name) // The writes report a conversion that fails.
		}
		if read == nil || v.Name == stored.GroupVersionKind().Version {
			continue
		}
		var earlier *custom.Definition
		if v.Name == old.Storage || (!isStorage && old.Serves(v.Name)) {
			earlier = old.Definition
		}
		a := attempt{action: finding.ActionUpdate, version: v.Name}
		for _, change := range defaultChanges(read, earlier, next.Definition) {
			if isStorage {
				r.reportDefault(s, a, change, "which is the storage version, so the object changes with its next write")
			} else if written := s.afterwards[a].response; written != nil && jsontree.Equal(tree(written.Object).At(change.Path), change.To) {
				r.reportDefault(s, a, change, "so the object changes with the next write through that version")
			}
		}
	}
}

func (r *run) reportDefault(s *subject, a attempt, change jsontree.Change, consequence string) {
	problem := "The schema default is now " + quoting.Shipped(change.To.String())
	if change.From != nil {
		problem += fmt.Sprintf(" in place of %s", quoting.Shipped(change.From.String()))
	}
	sym := symptom{id: finding.Defaulted, path: change.Path, problem: fmt.Sprintf("%s at %s, %s", problem, a.version, consequence), remedy: finding.ForDefaultedValue}
	sym.value = change.To.String()
	r.report(sym, s, r.after, a, finding.Doubtful)
}

// newlyDefaulted reports whether a new or changed schema default lies at or around path.
func (s *subject) newlyDefaulted(path jsontree.Path) bool {
	return len(path) > 0 && slices.ContainsFunc(s.defaults, func(d jsontree.Path) bool { return d.Overlaps(path) })
}
