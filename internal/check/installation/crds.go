package installation

import (
	"cmp"
	"fmt"

	apivalidation "k8s.io/apimachinery/pkg/api/validation"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// This file observes what an installer does with the CRDs, whatever is in their schemas.

func (o *observer) checkCRDs() {
	for _, crd := range o.To.CRDs {
		next, old := o.To.Bundle.Get(release.CRDID(crd.Name)), o.From.CRD(crd.Name)
		o.checkUpgraded(next, crd, old)
		o.checkSize(next, crd, old)
		if old != nil && old.IsInstalled() && old.Object.Spec.PreserveUnknownFields {
			o.checkPruningStaysOff(next, crd)
		}
	}
	for _, crd := range o.From.CRDs {
		if old := o.Before.Get(release.CRDID(crd.Name)); old != nil {
			o.checkDropped(old)
		}
	}
}

func (o *observer) checkDropped(old *release.Object) {
	f, next := finding.Observation{ID: finding.CRDDropped, Remedy: finding.ForDroppedCRD}, o.To.Bundle.Get(old.ID)
	switch {
	case o.FateOf(old) == release.Deleted:
		f.Certainty, f.Remedy = finding.Certain, finding.ForCRDThatHelmDeletes
		f.Problem = o.WhyDeleted(old.ID) + ", so helm upgrade deletes the CRD with all its objects"
	case next != nil && next.Document.Source.AsksCluster && isTemplate(old) && !old.IsKept():
		f = finding.Observation{
			ID: finding.Unchecked, IsBlindSpot: true, Remedy: finding.ForCRDThatHelmDeletes,
			Problem: "Its template looks the CRD up in the cluster. If it leaves out one that is there, helm upgrade deletes the CRD with all its objects",
		}
	case next != nil:
		return
	case old.IsKept() || old.Placement() != release.Plain:
		f.Problem, f.OwnAdvice = "The new release lacks this CRD. Helm leaves it, but no controller may look after its objects", finding.AdviceLeftOver
	default:
		f.Problem = "The new release lacks this CRD, and an installer that prunes deletes it with all its objects"
	}
	o.add(cmp.Or(next, old), f)
}

// checkUpgraded reports a CRD that is new or changed, where Helm does not look on an upgrade.
func (o *observer) checkUpgraded(next *release.Object, crd, old *release.CRD) {
	where := "under crds/"
	switch {
	case next.IsInstallHook():
		where = "an install hook"
	case next.Placement() != release.CRDFolder:
		return
	}
	f := finding.Observation{ID: finding.CRDNotUpgraded, Remedy: finding.ForCRDUnderCRDs}
	switch {
	case old == nil:
		f.Problem = fmt.Sprintf("The CRD is new, and is %s, so helm upgrade does not install it", where)
	case o.FateOfCRD(crd.Name) == release.Left && !custom.SameSpec(old, crd):
		f.Problem = fmt.Sprintf("The CRD has changed, and is %s, so helm upgrade leaves the old one", where)
	default:
		return
	}
	o.add(next, f)
}

// checkSize reports a CRD that outgrows the annotation in which kubectl apply keeps a copy of it.
func (o *observer) checkSize(next *release.Object, crd, old *release.CRD) {
	const limit = apivalidation.TotalAnnotationSizeLimitB - len("kubectl.kubernetes.io/last-applied-configuration\n")
	size := len(crd.Document.JSON)
	if size <= limit {
		return
	}
	if old != nil {
		was := len(old.Document.JSON)
		isBare := old.DescriptionBytes*100 < was // A fixture leaves the descriptions out.
		if isBare {
			was += crd.DescriptionBytes
		}
		if was > limit || (isBare && custom.SameSpec(old, crd)) {
			return
		}
	}
	o.add(next, finding.Observation{
		ID: finding.CRDTooLarge, Remedy: finding.ForLargeCRD,
		Problem: fmt.Sprintf("The CRD takes %d KiB, so kubectl apply is refused: it keeps a copy in an annotation, which holds 256", size>>10),
	})
}

// checkPruningStaysOff reports defaults in a CRD that is applied over one from before apiextensions.k8s.io/v1.
// An apply leaves a field that the manifest omits, and there are no defaults without pruning.
func (o *observer) checkPruningStaysOff(next *release.Object, crd *release.CRD) {
	whole, _ := jsontree.Parse(crd.Document.JSON) // It has been decoded.
	path, hasDefault := jsontree.Fields("spec", "preserveUnknownFields"), false
	walk(crd, func(_ string, _ jsontree.Path, s *fieldtype.Shape) { hasDefault = hasDefault || s.Default() != nil })
	if hasDefault && whole.At(path) == nil {
		o.add(next, finding.Observation{
			ID: finding.CRDRefused, Certainty: finding.Certain, Path: path, Remedy: finding.ForDefaultsWithoutPruning, OwnAdvice: finding.AdvicePrune,
			Problem: "The installed CRD has the field set to true, and an apply leaves it so. The API server then refuses the defaults in the schema",
		})
	}
}

// walk visits the schemas of a CRD, which may be nil.
func walk(crd *release.CRD, visit func(version string, path jsontree.Path, s *fieldtype.Shape)) {
	if crd == nil {
		return
	}
	for _, v := range crd.Versions {
		schemas.Walk(v.Shape, func(path jsontree.Path, s *fieldtype.Shape) { visit(v.Name, path, s) })
	}
}
