package manifests

import (
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// checkMetadata reports each nested metadata whose labels or annotations the
// API server throws away.
func (a *auditor) checkMetadata() {
	for _, v := range a.Versions {
		if !a.live(v) || a.Object.Spec.PreserveUnknownFields {
			continue
		}
		schemas.Walk(v.Shape, func(path jsontree.Path, parent *fieldtype.Shape) {
			if meta := parent.Fields["metadata"]; meta != nil && meta.Type == fieldtype.Object {
				a.reportMetadata(v, path.Child(jsontree.Field("metadata")), meta, parent.Fields["spec"])
			}
		})
	}
}

func (a *auditor) reportMetadata(v *release.Version, path jsontree.Path, meta, spec *fieldtype.Shape) {
	remedy := finding.ForPrunedMetadata
	if holdsNothing(meta) {
		a.add(finding.Certain, finding.MetadataPruned, v.Name, path, "The schema declares no field of this metadata, so the API server drops its labels and annotations", remedy)
		return
	}
	// A metadata with fields of its own choosing is suspect only in a template.
	ofPod := spec != nil && spec.Fields["containers"] != nil
	neither := meta.Field("labels") == nil && meta.Field("annotations") == nil
	for _, name := range []string{"annotations", "labels"} {
		switch field, at := meta.Field(name), path.Child(jsontree.Field(name)); {
		case field != nil && holdsNothing(field):
			a.add(finding.Certain, finding.MetadataPruned, v.Name, at, "The schema declares an object with no additionalProperties, so the API server drops every key", remedy)
		case field == nil && (ofPod || spec != nil && neither):
			a.add(finding.CertainIf(ofPod), finding.MetadataPruned, v.Name, at, "The schema of this template's metadata lacks the field, so the API server drops it", remedy)
		}
	}
}

func holdsNothing(s *fieldtype.Shape) bool {
	return s.Type == fieldtype.Object && len(s.Fields) == 0 && s.Elem == nil
}
