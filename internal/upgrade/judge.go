package upgrade

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/apiserver/failure"
	"github.com/kubeskew/skew/internal/finding"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
)

// judge files the symptoms of an attempt, by the phase and by how the same
// attempt went before the upgrade.
func (r *run) judge(p *phase, s *subject, a attempt, o outcome) {
	if p == r.before {
		s.baseline[a] = o
	}
	if o.unknown {
		return
	}
	base := s.before(a)
	for _, sym := range o.symptoms {
		level := finding.FailureIf(p == r.after)
		old := slices.ContainsFunc(base.symptoms, func(b symptom) bool { return b.identity(s.crd) == sym.identity(s.crd) })
		switch {
		case s.isStamp(sym, a, p == r.before):
			continue
		case p == r.rollback && a.fromManifest() && s.newlyDefaulted(sym.path):
			continue // A new schema default was stored, and the manifest omits it.
		case o.refused && base.refused && base.unknown, !o.refused && old && base.unknown:
			if s.loaded && !o.refused {
				continue
			}
			level = finding.Warning
			sym.problem += fmt.Sprintf(". Without the webhooks of %s, there is no telling whether that is new", r.from.Name)
		case o.refused && base.refused:
			// Apply is stricter than the create that the manifest was written for.
			if p != r.before || a.action == finding.ActionApply && !s.baseline[attempt{finding.ActionReplace, a.version}].refused {
				continue
			}
			sym.problem += ". It is so before the upgrade, so this action is not checked"
		case old && a.fromManifest():
			// A replace drops what its manifest omits, under either release. For
			// a loaded object, that includes all that other clients have set.
			if s.loaded || p != r.before {
				continue
			}
		}
		r.report(sym, s, p, a.action, level)
	}
}

func (r *run) report(sym symptom, s *subject, p *phase, action string, level finding.Level) {
	r.found.Add(sym.at(finding.Place{Resource: s.crd, Object: s.label, Source: s.source, Phase: p.name, Action: action}, level))
}

// isStamp reports whether a symptom is the renewal of a label or annotation
// that every write renews. One is known by changing before the upgrade too, or
// by being a time, which need not change within a second.
func (s *subject) isStamp(sym symptom, a attempt, before bool) bool {
	if sym.becomes == nil || sym.path[0].Key != "metadata" {
		return false
	}
	if _, err := time.Parse(time.RFC3339, sym.becomes.Text()); !a.fromManifest() && (before || err == nil) {
		s.stamps[sym.path.String()] = true
	}
	return s.stamps[sym.path.String()]
}

// newlyDefaulted reports whether a new schema default lies at or around path.
func (s *subject) newlyDefaulted(path jsontree.Path) bool {
	return len(path) > 0 && slices.ContainsFunc(s.defaults, func(d jsontree.Path) bool { return overlap(d, path) })
}

// before returns how an attempt went before the upgrade. At a version that is
// new, or that could not be tried, the object's own version stands in.
func (s *subject) before(a attempt) outcome {
	base, tried := s.baseline[a]
	if get := s.baseline[attempt{finding.ActionGet, a.version}]; get.refused {
		base, tried = get, true
	}
	if own, ok := s.baseline[attempt{a.action, s.version}]; ok && (!tried || base.unknown) {
		return own
	}
	return base
}

// judgeCRDs reports the CRDs that the API server refuses on the way up, or on
// the way back.
func (r *run) judgeCRDs() {
	for _, p := range []*phase{r.after, r.rollback} {
		for _, name := range slices.Sorted(maps.Keys(p.refused)) {
			at := finding.Place{
				Resource: name, Object: release.CRDKind.Kind + " " + name, Source: p.Operator.CRD(name).Document.Source,
				Phase: p.name, Action: finding.ActionInstall,
			}
			for _, sym := range crdRefusals(p, name) {
				r.found.Add(sym.at(at, finding.FailureIf(p == r.after)))
			}
		}
	}
}

func crdRefusals(p *phase, name string) []symptom {
	var policy *failure.Policy
	if errors.As(p.refused[name], &policy) {
		return []symptom{{
			id: finding.CRDRefused, Cause: finding.Cause{Key: policy.Name},
			problem: fmt.Sprintf("The CRD of %s is refused by %s: %s", p.Operator.Name, policy.Name, shorten(policy.Reason)),
			remedy:  "change the CRD so that the policy allows it, or delete the policy's binding before the CRD is applied",
		}}
	}
	refusal := func(path, message string) symptom {
		return symptom{
			id: finding.CRDRefused, path: parsePath(path),
			problem: fmt.Sprintf("The API server refuses the CRD of %s: %s", p.Operator.Name, shorten(message)),
			remedy:  "correct the CRD; its scope, kind and plural can never change",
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
			remedy:  finding.RemedyStoredVersion(version),
		})
	}
	return symptoms
}

// judgeVersions reports what an object needs of its CRD and the new release
// no longer has. It takes no request, so it works even if the CRD is refused.
func (r *run) judgeVersions(s *subject) {
	next := r.to.Definitions[s.crd]
	if next == nil {
		r.report(symptom{
			id:      finding.CRDDropped,
			problem: fmt.Sprintf("The CRD %s is not in %s, so the old one was kept; a tool that prunes would delete it, and every object with it", s.crd, r.to.Name),
			remedy:  "ship the CRD until its objects are gone",
		}, s, r.after, finding.ActionInstall, finding.Warning)
		return
	}
	for _, v := range r.from.Definitions[s.crd].Versions {
		stored := next.Version(v.Name) == nil && slices.Contains(r.before.CRDs[s.crd].StoredVersions, v.Name)
		if !v.Served || next.Serves(v.Name) || stored { // The last is reported for the CRD.
			continue
		}
		sym := symptom{
			id: finding.VersionUnserved, path: jsontree.Fields("apiVersion"), Cause: finding.Cause{Key: v.Name},
			problem: fmt.Sprintf("Version %s is not served by %s, so clients that use it get a 404", v.Name, r.to.Name),
			remedy:  "keep serving it until every manifest and client has moved",
		}
		if !s.guessed && s.manifest.GroupVersionKind().Version == v.Name {
			r.report(sym, s, r.after, finding.ActionReplace, finding.Failure)
		} else {
			r.report(sym, s, r.after, finding.ActionGet, finding.Warning)
		}
	}
	stored, _ := jsontree.Parse(s.stored)
	for _, entry := range stored.Get("metadata").Get("managedFields").Items() {
		gv, err := schema.ParseGroupVersion(entry.Get("apiVersion").Text())
		if err == nil && next.Version(gv.Version) == nil {
			r.report(staleManager(gv.Version), s, r.after, finding.ActionApply, finding.Failure)
		}
	}
}

func staleManager(version string) symptom {
	return symptom{
		id: finding.ManagedFields, path: jsontree.Fields("metadata", "managedFields"), Cause: finding.Cause{Key: version},
		problem: fmt.Sprintf("An entry names version %s, which the CRD lacks, so every server-side apply fails", version),
		remedy:  fmt.Sprintf("remove the entries for %s from each object before the upgrade, or keep %[1]s in spec.versions (served: false is enough)", version),
	}
}
