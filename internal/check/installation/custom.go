package installation

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/fieldtype/structural"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
)

// maxValidationBytes is what the validation of one object may allocate.
const maxValidationBytes = 256 << 20

// checkCustomResources reports the objects of a chart's own kinds that cannot be installed. Outside a chart they are samples.
func (o *observer) checkCustomResources() {
	for _, next := range o.applied() {
		i := slices.IndexFunc(o.To.CRDs, func(crd *release.CRD) bool { return crd.Kind == next.ID.Kind })
		if i < 0 || !isTemplate(next) {
			continue
		}
		crd, old, version := o.To.CRDs[i], o.From.CRD(o.To.CRDs[i].Name), next.Document.Kind.Version
		isServed := old != nil && old.Version(version) != nil && old.Version(version).Served
		// The CRDs of another chart are installed first.
		if !isServed && crd.Document.Source.Chart() == next.Document.Source.Chart() {
			o.add(next, finding.Observation{
				ID: finding.InstallRefused, Certainty: finding.Certain, Remedy: finding.ForObjectBeforeItsCRD, OwnAdvice: finding.AdviceCRDsFirst,
				Problem: fmt.Sprintf("The cluster does not serve %s %s before the upgrade, so helm upgrade refuses to start", next.Document.Kind.GroupVersion(), next.ID.Kind.Kind),
			})
			continue
		}
		earlier := o.Before.Get(next.ID)
		for _, e := range invalidValues(crd, next) {
			path, _ := jsontree.ParsePath(e.Field)
			// A webhook may fill in what is missing, and a value that is stored already is for the replay to try.
			if e.Type != field.ErrorTypeRequired && (earlier == nil || !jsontree.Equal(earlier.Value.At(path), next.Value.At(path))) {
				o.add(next, finding.Observation{
					ID: finding.InstallRefused, Certainty: finding.Certain, Path: path, Remedy: finding.ForInvalidManifest,
					Problem: "The API server refuses it, since the value does not fit the CRD's schema",
				})
			}
		}
	}
}

// invalidValues returns none for a schema that does not compile, which the audit reports.
func invalidValues(crd *release.CRD, obj *release.Object) field.ErrorList {
	version := crd.Version(obj.Document.Kind.Version)
	if version == nil || version.Shape == nil || obj.Value == nil {
		return nil
	}
	schema, err := structural.Compile(version.Shape.Schema)
	if err != nil {
		return nil
	}
	errs, _ := schema.Write(obj.Value, nil).ValueErrors(context.Background(), &structural.Budget{Bytes: maxValidationBytes})
	return errs
}
