package manifests

import (
	"fmt"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// This file compares what a version offers its clients besides the schema.

// checkEndpoints reports the subresources and field selectors that change under clients.
func (a *auditor) checkEndpoints(old *crd, was, now *release.Version) {
	status := jsontree.Fields("status")
	switch {
	case was.Status && !now.Status:
		a.suspect(finding.SubresourceChanged, was.Name, status,
			"The status subresource is gone, so writes to it get a 404, and a replace from a manifest wipes the status", finding.ForChangedSubresource)
	case !was.Status && now.Status && was.Shape.At(status) != nil:
		a.suspect(finding.SubresourceChanged, was.Name, status,
			"The status subresource is new, so a client that writes status with the rest of the object is ignored without an error",
			finding.ForNewStatusSubresource)
	}
	from, to := old.entry(was), a.entry(now)
	switch {
	case was.Scale && !now.Scale:
		a.suspect(finding.SubresourceChanged, was.Name, nil, "The scale subresource is gone, so kubectl scale and autoscalers get a 404", finding.ForChangedSubresource)
	case was.Scale:
		a.checkScaleMoved(was, from.Subresources.Scale, to.Subresources.Scale)
	case now.Scale:
		a.checkScaleAdded(was, to.Subresources.Scale)
	}
	for _, field := range from.SelectableFields {
		if !slices.Contains(to.SelectableFields, field) {
			path, _ := jsontree.ParsePath(field.JSONPath)
			a.suspect(finding.SelectableRemoved, was.Name, path,
				"The field has left selectableFields, so a list or a watch that selects by it is refused", finding.ForRemovedSelectableField)
		}
	}
}

func (c *crd) entry(v *release.Version) apiextensionsv1.CustomResourceDefinitionVersion {
	return c.Object.Spec.Versions[slices.Index(c.Versions, v)]
}

func (a *auditor) checkScaleMoved(v *release.Version, was, now *apiextensionsv1.CustomResourceSubresourceScale) {
	moves := [][2]string{{was.SpecReplicasPath, now.SpecReplicasPath}, {was.StatusReplicasPath, now.StatusReplicasPath}}
	if was.LabelSelectorPath != nil && now.LabelSelectorPath == nil {
		moves = append(moves, [2]string{*was.LabelSelectorPath, "nothing"})
	} else if was.LabelSelectorPath != nil {
		moves = append(moves, [2]string{*was.LabelSelectorPath, *now.LabelSelectorPath})
	}
	for _, move := range moves {
		if move[0] != move[1] {
			path, _ := jsontree.ParsePath(move[0])
			a.suspect(finding.SubresourceChanged, v.Name, path,
				fmt.Sprintf("The scale subresource now reads %s in place of this field, so autoscalers see other values for stored objects", move[1]), finding.ForChangedSubresource)
		}
	}
}

// checkScaleAdded reports the fields that the API server now checks on every write, without ratcheting.
func (a *auditor) checkScaleAdded(was *release.Version, scale *apiextensionsv1.CustomResourceSubresourceScale) {
	for _, text := range []string{scale.SpecReplicasPath, scale.StatusReplicasPath} {
		path, _ := jsontree.ParsePath(text)
		if s := was.Shape.At(path); s != nil && (s.Type != fieldtype.Integer || schemas.Allows(s, jsontree.NewInt(-1))) {
			a.suspect(finding.ConstraintTightened, was.Name, path,
				"The new scale subresource reads this field, so an object that holds anything but a non-negative integer in it cannot be updated", finding.ForTighterConstraint)
		}
	}
}
