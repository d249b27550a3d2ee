package manifests

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// This file compares the two schemas of one version, place by place.

// checkConstraints reports the rules, defaults and list types that change for stored values.
func (a *auditor) checkConstraints(was, now *release.Version) {
	schemas.Compare(now.Shape, was.Shape, func(path jsontree.Path, to, from *fieldtype.Shape) bool {
		if to.Schema == nil {
			return false
		}
		a.checkDefault(now, path, from, to)
		switch {
		case from == nil || !schemas.Fits(from.Type, to.Type):
			return false
		case from.Schema == nil:
			a.suspect(finding.ConstraintTightened, now.Name, path,
				"The field could hold anything, and now has a schema, which stored values may break", finding.ForTighterConstraint)
			return false
		}
		if ways := schemas.Tightenings(from, to); len(ways) > 0 && !custom.Ratchets(a.kubernetes, now.ViaStatus(path)) {
			// Another pattern may well be a looser one.
			isTighter := slices.ContainsFunc(ways, func(way string) bool { return !strings.Contains(way, "pattern") })
			a.becoming(strings.Join(ways, "; ")).add(finding.CertainIf(isTighter), finding.ConstraintTightened, now.Name, path,
				fmt.Sprintf("The rule is tighter: %s. Kubernetes %s does not forgive a stored value there, so an object that has one cannot be written", strings.Join(ways, "; "), a.kubernetes),
				finding.ForTighterConstraint)
		} else if len(ways) > 0 {
			a.becoming(strings.Join(ways, "; ")).suspect(finding.ConstraintTightened, now.Name, path,
				fmt.Sprintf("The rule is tighter: %s. An object with such a value cannot be restored, and is refused an edit of the atomic list that holds it, if any", strings.Join(ways, "; ")),
				finding.ForTighterConstraint)
		}
		if to.Schema.XEmbeddedResource && !from.Schema.XEmbeddedResource {
			a.suspect(finding.ConstraintTightened, now.Name, path,
				"The field is now an embedded resource, and ratcheting never forgives a stored value that lacks apiVersion or kind, or has invalid metadata", finding.ForTighterConstraint)
		}
		a.checkListType(now, path, from.Schema, to.Schema)
		return true
	})
}

func (a *auditor) checkDefault(v *release.Version, path jsontree.Path, from, to *fieldtype.Shape) {
	was, now := from.Default(), to.Default()
	var problem string
	switch {
	case jsontree.Equal(was, now):
		return
	case was == nil:
		problem = fmt.Sprintf("The field gains the default %s, so every reader sees stored objects change, though nobody wrote to them", now)
	case now == nil:
		problem = fmt.Sprintf("The default %s is gone, so a replace from a manifest that omits the field drops it", was)
	default:
		problem = fmt.Sprintf("The default was %s and is now %s, so a replace from a manifest that omits the field changes it", was, now)
	}
	a.becoming(now.String()).suspect(finding.DefaultChanged, v.Name, path, problem, finding.ForChangedDefault)
}

func (a *auditor) checkListType(v *release.Version, path jsontree.Path, was, now *apiextensionsv1.JSONSchemaProps) {
	from, to := mergeType(was), mergeType(now)
	if from == to {
		return
	}
	effect := "so an applier now owns all of it, and overwrites what other field managers have set"
	switch {
	case now.Type == "object" && to == "granular":
		return // Its owner keeps it, and no value is refused.
	case to != "atomic":
		effect = "so an object whose items are not unique cannot be applied to or restored"
	}
	a.becoming(to).suspect(finding.ListTypeChanged, v.Name, path, fmt.Sprintf("The field was %s and is now %s, %s", from, to, effect),
		finding.ForChangedListType)
}

// mergeType says how server-side apply merges a list or an object.
func mergeType(s *apiextensionsv1.JSONSchemaProps) string {
	if s.Type != "array" {
		return ptr.Deref(s.XMapType, "granular")
	}
	switch listType := ptr.Deref(s.XListType, "atomic"); listType {
	case "map":
		return "a map by " + and(slices.Sorted(slices.Values(s.XListMapKeys)))
	case "set":
		return "a set"
	default:
		return listType
	}
}

// checkName reports a new limit on the one part of metadata that a schema can restrict.
func (a *auditor) checkName(was, now *release.Version) {
	rulesOf := func(v *release.Version) apiextensionsv1.JSONSchemaProps {
		return v.Shape.Schema.Properties["metadata"].Properties["name"]
	}
	from, to := rulesOf(was), rulesOf(now)
	// The API server has always asked this much of a name.
	from.Pattern = cmp.Or(from.Pattern, `^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$`)
	from.MinLength = cmp.Or(from.MinLength, ptr.To[int64](1))
	from.MaxLength = cmp.Or(from.MaxLength, ptr.To(int64(validation.DNS1123SubdomainMaxLength)))
	if ways := schemas.Tightenings(fieldtype.FromSchema(&from), fieldtype.FromSchema(&to)); len(ways) > 0 {
		a.suspect(finding.ConstraintTightened, now.Name, jsontree.Fields("metadata", "name"),
			fmt.Sprintf("The rule is tighter: %s. An object with such a name cannot be restored", strings.Join(ways, "; ")), finding.ForTighterConstraint)
	}
}

// checkStorageMove reports a new storage version, and the defaults that objects gain in it.
func (a *auditor) checkStorageMove(old *crd) {
	if a.Storage == old.Storage {
		return
	}
	problem := fmt.Sprintf("The storage version was %s and is now %s, so each object moves with its next write", old.Storage, a.Storage)
	remedy := finding.ForStorageMove.With(old.Storage)
	if old.Version(a.Storage) == nil {
		problem += ", and the API server refuses a rollback to the earlier CRD, which lacks that version"
		remedy = finding.ForStorageMoveToNewVersion.With(a.Storage)
	}
	a.suspect(finding.StorageMoved, a.Storage, nil, problem, remedy)
	schemas.Compare(a.storage.Shape, old.storage.Shape, func(path jsontree.Path, to, from *fieldtype.Shape) bool {
		if value := to.Default(); value != nil && from.Default() == nil {
			a.suspect(finding.DefaultChanged, a.Storage, path,
				fmt.Sprintf("The new storage version has the default %s and %s has none, so an object gains it with its next write, unless conversion sets the field", value, old.Storage),
				finding.ForChangedDefault)
		}
		return from != nil && to.Schema != nil
	})
}
