package podmeta

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeskew/skew/internal/annotations/reserved"
)

// isBookkeeping reports whether a key describes the object that carries it, and
// would mislead a tool, or restart pods, if it were copied to a child.
//
// Add a key to wasInherited, not here, or the pods that had inherited it restart
// when their operator upgrades this library.
func isBookkeeping(key, value string) bool {
	switch key {
	case "kubectl.kubernetes.io/last-applied-configuration",
		"kubernetes.io/change-cause",
		"banzaicloud.com/last-applied",

		// Revision counters.
		"controller-revision-hash",
		"controller.kubernetes.io/hash",
		"deprecated.daemonset.template.generation",
		"pod-template-generation",
		"pod-template-hash",
		"rollout.argoproj.io/revision",
		"rollouts-pod-template-hash",
		"machinedeployment.clusters.x-k8s.io/revision",
		"machinedeployment.clusters.x-k8s.io/revision-history",

		"cluster.x-k8s.io/conversion-data",
		"notified.notifications.argoproj.io",
		reserved.Record,
		KeysAnnotation:
		return true
	case "app.kubernetes.io/managed-by":
		// With this value it is part of Helm's claim to an object.
		return value == "Helm"
	}
	return strings.HasPrefix(key, reserved.KeptPrefix) || wasInherited(key) || inDomain(key,
		"deployment.kubernetes.io",
		"applyset.kubernetes.io",
		"helm.sh",
		"argocd.argoproj.io", "notifications.argoproj.io",
		"fluxcd.io", "flux.weave.works",
		"kapp.k14s.io",
		"objectset.rio.cattle.io",
		"configmanagement.gke.io", "configsync.gke.io")
}

// wasInherited reports whether a key is bookkeeping that an earlier release passed
// on. No new child gets it, and no live one loses it.
//
// A user cannot remove such a key through the template, so name only what a tool
// writes. Velero, for one, also has keys that users put on pods.
func wasInherited(key string) bool {
	switch key {
	case "velero.io/backup-name", "velero.io/restore-name",
		"policies.kyverno.io/last-applied-patches", "policies.kyverno.io/patches",
		"metacontroller.k8s.io/last-applied-configuration",
		"operator-sdk/primary-resource", "operator-sdk/primary-resource-type",
		"crossplane.io/composition-resource-name",
		"pulumi.com/autonamed",
		"tanka.dev/environment",
		"resourcetemplate.karmada.io/generation", "resourcetemplate.karmada.io/uid",
		"resourcetemplate.karmada.io/managed-annotations", "resourcetemplate.karmada.io/managed-labels":
		return true
	}
	// An operator that is written with Kopf may keep these under its own domain.
	if _, name, _ := strings.Cut(key, "/"); name == "last-handled-configuration" || name == "kopf-managed" {
		return true
	}
	return inDomain(key,
		"kopf.zalando.org",
		"generate.kyverno.io",
		"artifact.spinnaker.io",
		"ci.werf.io",
		"fluxcd.controlplane.io",
		"config.kubernetes.io", "config.k8s.io") // kustomize and kpt
}

// inDomain reports whether a key's prefix is one of the domains, or below one.
func inDomain(key string, domains ...string) bool {
	domain, _, ok := strings.Cut(key, "/")
	for ; ok; _, domain, ok = strings.Cut(domain, ".") {
		if slices.Contains(domains, domain) {
			return true
		}
	}
	return false
}

// restartedAt is what "kubectl rollout restart" puts on a live pod template.
const restartedAt = "kubectl.kubernetes.io/restartedAt"

// sparing returns a copy of r that also has those keys of a live child which no
// merge gives it, and whose loss would only restart its pods.
func (r Result) sparing(live metav1.Object) Result {
	next := r.clone()
	spare := func(next, live map[string]string) {
		for key, value := range live {
			if _, set := next[key]; !set && (key == restartedAt || wasInherited(key)) {
				next[key] = value
			}
		}
	}
	spare(next.Labels, live.GetLabels())
	spare(next.Annotations, live.GetAnnotations())
	return next
}
