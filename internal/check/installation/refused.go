package installation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/cluster/memory/registry"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
)

// This file observes the objects that the API server or Helm would not take.

// checkAPIs reports the objects whose API version the cluster does not serve.
func (o *observer) checkAPIs() {
	for _, next := range o.applied() {
		if f, isUnserved := o.unserved(next); isUnserved {
			o.add(next, f)
			if old := o.Before.Get(next.ID); old != nil && old.Document.Kind == next.Document.Kind && o.From.Server == nil {
				f.Phase = finding.PhaseBefore
				o.add(old, f)
			}
		}
	}
}

func (o *observer) unserved(obj *release.Object) (_ finding.Observation, isUnserved bool) {
	kind, kubernetes := obj.Document.Kind, cmp.Or(o.server.Kubernetes, registry.Linked)
	f := finding.Observation{
		ID: finding.InstallRefused, Certainty: finding.Certain, Path: jsontree.Fields("apiVersion"), Remedy: finding.ForRemovedAPI,
		Cause: finding.Cause{Against: obj.ID.String()},
	}
	switch introduced, removed := builtin.Lifetime(kind); {
	case removed != nil && kubernetes.AtLeast(removed):
		f.Problem = fmt.Sprintf("Kubernetes %s has removed %s %s", removed, kind.GroupVersion(), kind.Kind)
	case introduced != nil && !kubernetes.AtLeast(introduced):
		f.Problem, f.OwnAdvice = fmt.Sprintf("%s %s needs Kubernetes %s", kind.GroupVersion(), kind.Kind, introduced), finding.AdviceNewerKubernetes
	case o.server.APIs != nil && !o.To.Defines(kind.Group) && !slices.Contains(o.server.APIs, kind.GroupVersion().String()):
		f.Problem, f.OwnAdvice = fmt.Sprintf("The cluster does not serve %s", kind.GroupVersion()), finding.AdviceMissingAPI
	}
	return f, f.Problem != ""
}

// checkOwnership reports the objects that move into a chart's templates. Helm takes over only what has its annotations.
func (o *observer) checkOwnership() {
	isHelmRelease := slices.ContainsFunc(o.Before.Workloads(), isTemplate)
	isUnowned := func(id release.ID) bool {
		old := o.Before.Get(id)
		if old == nil { // The namespace that the operator runs in is there, whoever made it.
			isUnread := o.From.Server != nil && slices.Contains(o.From.Server.Unread, release.UnreadOfHelm("namespaces"))
			return id.Kind.Kind == "Namespace" && isHelmRelease && !isUnread && o.Before.Workloads()[0].ID.Namespace == id.Name
		}
		isForeign := old.Placement() == release.Plain && o.From.Server != nil && isHelmRelease
		return old.Annotation(release.HelmName) == "" && (isForeign || old.Placement() == release.CRDFolder || old.Placement() == release.Hook)
	}
	for _, next := range o.applied() {
		if isTemplate(next) && isUnowned(next.ID) {
			o.add(next, finding.Observation{
				ID: finding.InstallRefused, Certainty: finding.Certain, Remedy: finding.ForUnownedObject, OwnAdvice: finding.AdviceAdopt,
				Problem: "It is now among the chart's templates, but the one in the cluster is no part of the Helm release, so helm upgrade refuses to start",
			})
		}
	}
}

// checkApplied asks the validation of the built-in kinds.
func (o *observer) checkApplied() {
	for _, next := range o.applied() {
		kind, old := builtin.ByKind(next.Document.Kind), o.Before.Get(next.ID)
		if kind == nil || next.Document.Kind == release.CRDKind || release.IsAdmission(next.Document.Kind) {
			continue
		}
		// A file that no server takes as it stands, such as a base that kustomize completes, says nothing of an upgrade.
		var earlier field.ErrorList
		if old != nil {
			var err error
			if earlier, err = kind.Refusals(old, nil); err != nil || old.IsPatched {
				continue
			}
		}
		// A hook is deleted first. A claim in a cluster has fields that no manifest gave it.
		if old != nil && (old.Document.Kind != next.Document.Kind || next.Placement() == release.Hook || (o.From.Server != nil && old.ID.Kind.Kind == "PersistentVolumeClaim")) {
			old = nil
		}
		o.checkStrategy(next, old)
		invalid, err := kind.Refusals(next, nil)
		if err != nil {
			o.add(next, finding.Observation{
				ID: finding.InstallRefused, Certainty: finding.Certain, Remedy: finding.ForInvalidManifest,
				Problem: "The API server cannot read it: a field has the wrong type" + fieldOf(err),
			})
			continue
		}
		refusals, _ := kind.Refusals(next, old) // Both have been decoded.
		for _, e := range refusals {
			isSame := func(other *field.Error) bool { return other.Field == e.Field && other.Type == e.Type }
			if !slices.ContainsFunc(earlier, isSame) {
				o.add(next, refusal(next, e, !slices.ContainsFunc(invalid, isSame)))
			}
		}
	}
}

// checkStrategy reports a Deployment that changes to Recreate. A server-side apply leaves the defaults of the earlier strategy.
func (o *observer) checkStrategy(next, old *release.Object) {
	strategy, kind := jsontree.Fields("spec", "strategy"), jsontree.Fields("spec", "strategy", "type")
	if old != nil && next.Value.At(kind).Text() == "Recreate" && old.Value.At(kind).Text() != "Recreate" {
		o.add(next, finding.Observation{
			ID: finding.InstallRefused, Certainty: finding.Doubtful, Path: strategy, Remedy: finding.ForImmutableManifest, OwnAdvice: finding.AdviceRecreate,
			Problem: "A server-side apply, such as Helm 4's, is refused if it leaves a default of rollingUpdate beside the type Recreate",
		})
	}
}

// fieldOf names the field of a decoding error, and not its value.
func fieldOf(err error) string {
	if mistyped := (*json.UnmarshalTypeError)(nil); errors.As(err, &mistyped) {
		return ": " + mistyped.Field
	}
	return ""
}

func refusal(next *release.Object, e *field.Error, isChange bool) finding.Observation {
	// The value is left out, since it may be a Secret's.
	reason := quoting.Shipped(strings.TrimSuffix(e.Type.String()+": "+e.Detail, ": "))
	f := finding.Observation{ID: finding.InstallRefused, Certainty: finding.Certain, Problem: "The API server refuses it: " + reason, Remedy: finding.ForInvalidManifest}
	f.Path, _ = jsontree.ParsePath(e.Field)
	if isChange {
		f.Problem, f.Remedy, f.OwnAdvice = "The API server refuses the update: "+reason, finding.ForImmutableManifest, finding.AdviceRecreate
		// Such a Job has most likely been cleaned up by then.
		f.Certainty = finding.CertainIf(next.Value.Get("spec").Get("ttlSecondsAfterFinished") == nil)
		if next.Document.Source.AsksCluster {
			f.Certainty, f.Problem = finding.Doubtful, f.Problem+". But in a cluster its template may give another result"
		}
	}
	return f
}
