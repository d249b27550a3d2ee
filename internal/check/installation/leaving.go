package installation

import (
	"slices"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
)

// checkLeaving reports the objects that the new release no longer ships. The CRDs have a check of their own.
func (o *observer) checkLeaving() {
	for _, old := range o.Before {
		kind, fate := old.ID.Kind, o.FateOf(old)
		// A release's own kind is an installed workload in a chart, and a sample anywhere else.
		isCustom := o.From.Defines(kind.Group)
		holdsData := isCustom || (kind.Group == "" && slices.Contains([]string{"Namespace", "PersistentVolumeClaim", "PersistentVolume"}, kind.Kind))
		f := finding.Observation{ID: finding.Pruned, Remedy: finding.ForPrunedObject}
		switch {
		case old.Document.Kind == release.CRDKind || o.isExplained[old.ID]:
		case fate == release.Deleted && holdsData:
			f.Problem, f.Certainty, f.Remedy = o.WhyDeleted(old.ID)+", so helm upgrade deletes it with all that it holds", finding.Certain, finding.ForDeletedData
		case fate == release.Deleted && o.After.Get(old.ID) == nil:
			f.Problem = o.WhyDeleted(old.ID) + ", so helm upgrade deletes it"
		case fate == release.Pruned && (release.IsAdmission(old.Document.Kind) || old.PodTemplate() != nil):
			f.Problem = "The new release lacks it. Unless the installer prunes, it goes on acting beside the new release"
			f.Remedy, f.OwnAdvice = finding.ForLeftOver, finding.AdviceLeftOver
		case fate == release.Pruned && !isCustom:
			f.Problem = "The new release lacks it, so an installer that prunes deletes it"
		case fate == release.Left && o.To.Bundle.Get(old.ID) == nil && o.callsNewRelease(old):
			f.Problem = "The new release lacks it, and nothing deletes it. It goes on calling the operator, at paths that may no longer be served"
			f.Remedy, f.OwnAdvice = finding.ForLeftOver, finding.AdviceLeftOver
		}
		if f.Problem != "" {
			o.add(old, f)
		}
	}
}

// callsNewRelease reports whether an object is a webhook configuration for a Service that the new release ships.
func (o *observer) callsNewRelease(old *release.Object) bool {
	return release.IsAdmission(old.Document.Kind) && slices.ContainsFunc(old.References(), func(r release.Reference) bool { return o.To.Bundle.Get(r.To) != nil })
}
