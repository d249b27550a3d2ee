package objects

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/memory/failure"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/managedfields"
	"github.com/kubeskew/skew/internal/release"
)

// This file observes what the new release does to the CRDs themselves.

// observeCRDs reports the CRDs that the API server refuses on the way up, or on
// the way back.
func (r *run) observeCRDs() {
	for _, p := range []*phase{r.after, r.rollback} {
		for _, name := range slices.Sorted(maps.Keys(p.refused)) {
			at := finding.Place{
				Resource: name, Object: release.CRDKind.Kind + " " + name, Source: p.Operator.CRD(name).Document.Source,
				Phase: p.name, Action: finding.ActionInstall,
			}
			for _, sym := range r.crdRefusals(p, name) {
				f := sym.at(at, finding.Certain)
				if sym.id == finding.StoredVersion {
					f.Versions = []string{sym.Key}
				}
				r.seen = append(r.seen, f)
			}
		}
	}
}

func (r *run) crdRefusals(p *phase, name string) []symptom {
	var policy *failure.Policy
	if errors.As(p.refused[name], &policy) {
		return []symptom{{
			id: finding.CRDRefused, Cause: finding.Cause{Key: policy.Name},
			problem: fmt.Sprintf("The CRD of %s is refused by %s: %s", p.Operator.Name, policy.Name, r.Quoter.Message(policy.Reason)),
			remedy:  finding.ForCRDThatPolicyRefuses,
		}}
	}
	refusal := func(path, message string) symptom {
		return symptom{
			id: finding.CRDRefused, path: locate(nil, path),
			problem: fmt.Sprintf("The API server refuses the CRD of %s: %s", p.Operator.Name, quoting.Shipped(message)),
			remedy:  finding.ForChangedNames,
		}
	}
	var status *apierrors.StatusError
	if !errors.As(p.refused[name], &status) {
		return []symptom{refusal("", p.refused[name].Error())}
	}
	var symptoms []symptom
	for _, c := range status.ErrStatus.Details.Causes {
		if !strings.HasPrefix(c.Field, "status.storedVersions") {
			symptoms = append(symptoms, refusal(c.Field, c.Message))
		}
	}
	for _, version := range p.CRDs[name].StoredVersions {
		if p.Operator.Definitions[name].Version(version) != nil {
			continue
		}
		symptoms = append(symptoms, symptom{
			id: finding.StoredVersion, path: jsontree.Fields("status", "storedVersions"), Cause: finding.Cause{Key: version},
			problem: fmt.Sprintf("The API server refuses the CRD of %s, which lacks the stored version %s", p.Operator.Name, version),
			remedy:  finding.ForDroppedStoredVersion.With(version),
		})
	}
	return symptoms
}

// observeVersions reports what an object needs of its CRD and the new release
// no longer has. It takes no request, so it works even if the CRD is refused.
func (r *run) observeVersions(s *subject) {
	next, install := r.to.Definitions[s.resource], attempt{action: finding.ActionInstall, version: s.version}
	if r.upgrade.FateOfCRD(s.resource) == release.Deleted {
		r.report(symptom{
			id: finding.CRDDropped, remedy: finding.ForCRDThatHelmDeletes,
			problem: fmt.Sprintf("helm upgrade deletes the CRD %s, and this object with it. %s", s.resource, r.upgrade.WhyDeleted(release.CRDID(s.resource))),
		}, s, r.after, install, finding.Certain)
	} else if next == nil {
		r.report(symptom{
			id:      finding.CRDDropped,
			problem: fmt.Sprintf("The CRD %s is not in %s, so the old one was kept; a tool that prunes would delete it, and every object with it", s.resource, r.to.Name),
			remedy:  finding.ForDroppedCRDOfObjects,
		}, s, r.after, install, finding.Doubtful)
	}
	if next == nil {
		return
	}
	stored, _ := jsontree.Parse(s.stored)
	for _, v := range r.from.Definitions[s.resource].Versions {
		isStored := next.Version(v.Name) == nil && slices.Contains(r.before.CRDs[s.resource].StoredVersions, v.Name)
		if !v.Served || next.Serves(v.Name) || isStored { // The last is reported for the CRD.
			continue
		}
		sym := symptom{
			id: finding.VersionUnserved, path: jsontree.Fields("apiVersion"), Cause: finding.Cause{Key: v.Name},
			problem: fmt.Sprintf("Version %s is not served by %s, so clients that use it get a 404", v.Name, r.to.Name),
			remedy:  finding.ForUnservedVersionOfObjects,
		}
		if managers := writersAt(stored, v.Name, next.Resource); s.loaded && len(managers) > 0 {
			for _, manager := range managers {
				sym.Key = v.Name + " " + manager
				sym.problem = fmt.Sprintf("The field manager %q writes it at %s, which %s does not serve, so its next write gets a 404", manager, v.Name, r.to.Name)
				r.report(sym, s, r.after, attempt{action: finding.ActionApply, version: v.Name}, finding.Certain)
			}
		} else if !s.guessed && s.manifest.GroupVersionKind().Version == v.Name {
			r.report(sym, s, r.after, attempt{action: finding.ActionReplace, version: v.Name}, finding.Certain)
		} else {
			r.report(sym, s, r.after, attempt{action: finding.ActionGet, version: v.Name}, finding.Doubtful)
		}
	}
	for _, entry := range managedfields.Of(stored) {
		gv, err := schema.ParseGroupVersion(entry.APIVersion())
		if err != nil || next.Version(gv.Version) != nil {
			continue
		}
		a := attempt{action: finding.ActionApply, version: gv.Version}
		if r.from.Definitions[s.resource].Version(gv.Version) == nil {
			r.report(staleManager(gv.Version), s, r.before, a, finding.Doubtful)
		} else {
			r.report(staleManager(gv.Version), s, r.after, a, finding.Certain)
		}
	}
}

func staleManager(version string) symptom {
	return symptom{
		id: finding.ManagedFields, path: jsontree.Fields("metadata", "managedFields"), Cause: finding.Cause{Key: version},
		problem: fmt.Sprintf("An entry names version %s, which the CRD lacks, so every server-side apply fails", version),
		remedy:  finding.ForStaleFieldManager.With(version),
	}
}

// writersAt returns the field managers that keep an object as some manifest of a version has it: the
// installers, and whoever applies it. Left out are one that has since written at a version that
// stays, and the operator, which is upgraded too.
func writersAt(obj *jsontree.Value, version string, next *release.Resource) (managers []string) {
	for _, owner := range obj.Get("metadata").Get("ownerReferences").Items() {
		if owner.Get("controller").True() && strings.HasPrefix(owner.Get("apiVersion").Text(), next.Kind.Group+"/") {
			return nil
		}
	}
	entries := managedfields.Of(obj)
	for _, e := range entries {
		isExcused := slices.ContainsFunc(entries, func(other managedfields.Entry) bool {
			return other.Manager() == e.Manager() && (other.Subresource() == "status" || next.Serves(path.Base(other.APIVersion())))
		})
		keepsIt := e.Operation() == string(metav1.ManagedFieldsOperationApply) || e.IsInstallers()
		if keepsIt && !isExcused && path.Base(e.APIVersion()) == version && !slices.Contains(managers, e.Manager()) {
			managers = append(managers, e.Manager())
		}
	}
	return managers
}
