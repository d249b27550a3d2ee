package installation

import (
	"cmp"
	"fmt"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/rbac"
)

// This file observes the references that lead nowhere after the upgrade, and did not before it.

// checkReferences looks at all of them if both releases are whole. Otherwise it looks at the
// Services alone, provided that both have some.
func (o *observer) checkReferences(isWhole bool) {
	isService := func(obj *release.Object) bool { return obj.ID.Kind == schema.GroupKind{Kind: "Service"} }
	if !isWhole && (!slices.ContainsFunc(o.Before, isService) || !slices.ContainsFunc(o.To.Bundle, isService)) {
		return
	}
	wasBroken := map[string]bool{}
	for _, old := range o.Before {
		for _, ref := range old.References() {
			wasBroken[faultOf(o.Before, ref, isWhole)] = true
		}
	}
	for _, obj := range o.After {
		if obj.Placement() == release.Hook || obj.IsPatched { // A hook comes and goes with others.
			continue
		}
		for _, ref := range obj.References() {
			isLostRole := ref.To.Kind.Group == rbacv1.GroupName && o.isExplained[ref.To]
			if fault := faultOf(o.After, ref, isWhole); fault != "" && !wasBroken[fault] && !isLostRole && (isWhole || ref.Port != 0) {
				o.isExplained[ref.To] = true
				o.add(obj, finding.Observation{
					ID: finding.Dangling, Certainty: o.isMissed(ref), Path: ref.Path, Problem: "After the upgrade " + fault, Remedy: finding.ForMissingObject,
				})
			}
		}
	}
}

// isMissed says whether nobody else will provide what a reference needs.
func (o *observer) isMissed(ref release.Reference) finding.Certainty {
	wasShipped := o.Before.Get(ref.To) != nil
	switch ref.To.Kind.Kind {
	case "Role", "ClusterRole": // The check of the permissions says whether that matters.
		return finding.Doubtful
	case "Secret", "ConfigMap":
		return finding.CertainIf(wasShipped && !slices.ContainsFunc(o.applied(), isJob))
	case "Service":
		isNeighbour := func(s *release.Object) bool { return s.ID.Kind == ref.To.Kind && s.ID.Namespace == ref.To.Namespace }
		return finding.CertainIf(wasShipped || slices.ContainsFunc(o.To.Bundle, isNeighbour))
	}
	return finding.CertainIf(wasShipped)
}

func isJob(o *release.Object) bool { return o.ID.Kind.Kind == "Job" }

// faultOf says why a reference leads nowhere in a bundle, or returns "".
func faultOf(bundle release.Bundle, ref release.Reference, hasWorkloads bool) string {
	target := bundle.Get(ref.To)
	if target == nil {
		if isMadeByOthers(bundle, ref.To) {
			return ""
		}
		return fmt.Sprintf("it refers to %s, which the release does not ship", ref.To)
	}
	spec := target.Value.Get("spec")
	if ref.Port == 0 || target.IsPatched || spec.Get("type").Text() == "ExternalName" {
		return ""
	}
	ports := spec.Get("ports").Items()
	i := slices.IndexFunc(ports, func(p *jsontree.Value) bool { return jsontree.Equal(p.Get("port"), jsontree.NewInt(ref.Port)) })
	if i < 0 {
		return fmt.Sprintf("it calls port %d of %s, which has no such port", ref.Port, ref.To)
	}
	answers := func(w *release.Object) bool {
		return w.IsPatched || (w.ID.Namespace == ref.To.Namespace && serves(w.PodTemplate(), spec.Get("selector"), ports[i].Get("targetPort").Text()))
	}
	if hasWorkloads && spec.Get("selector").Len() > 0 && !slices.ContainsFunc(bundle.Workloads(), answers) {
		return fmt.Sprintf("it calls %s, whose selector and target port fit no workload of the release", ref.To)
	}
	return ""
}

// serves reports whether Pods have the labels of a selector, and a port of some name unless that is "".
func serves(template, selector *jsontree.Value, portName string) bool {
	for _, label := range selector.Members() {
		if !jsontree.Equal(label.Value, template.Get("metadata").Get("labels").Get(label.Key)) {
			return false
		}
	}
	spec := template.Get("spec")
	return portName == "" || slices.ContainsFunc(slices.Concat(spec.Get("containers").Items(), spec.Get("initContainers").Items()), func(c *jsontree.Value) bool {
		return slices.ContainsFunc(c.Get("ports").Items(), func(p *jsontree.Value) bool { return p.Get("name").Text() == portName })
	})
}

// isMadeByOthers reports whether Kubernetes makes an object, or cert-manager or OpenShift do for one in the bundle.
func isMadeByOthers(bundle release.Bundle, id release.ID) bool {
	if rbac.IsBuiltIn(id) || (id.Kind.Kind == "ConfigMap" && id.Name == "kube-root-ca.crt") {
		return true
	}
	return id.Kind.Kind == "Secret" && slices.ContainsFunc(bundle, func(o *release.Object) bool {
		asksFor := cmp.Or(o.Value.Get("spec").Get("secretName").Text(), o.Annotation("service.beta.openshift.io/serving-cert-secret-name"))
		return o.ID.Namespace == id.Namespace && asksFor == id.Name
	})
}
