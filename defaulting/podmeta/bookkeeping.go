package podmeta

import (
	"strings"

	"github.com/kubeskew/skew/internal/reserved"
)

// isBookkeeping reports whether a key describes the object that carries it, and
// would mislead a tool, or restart pods, if it were copied to a child.
//
// Think hard before adding a key. Pods that had inherited it would restart when
// their operator upgrades this library.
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
	if strings.HasPrefix(key, reserved.KeptPrefix) {
		return true
	}
	domain, _, ok := strings.Cut(key, "/")
	for ; ok; _, domain, ok = strings.Cut(domain, ".") {
		// Each of these counts with its subdomains.
		switch domain {
		case "deployment.kubernetes.io",
			"applyset.kubernetes.io",
			"helm.sh",
			"argocd.argoproj.io", "notifications.argoproj.io",
			"fluxcd.io", "fluxcd.controlplane.io", "flux.weave.works",
			"config.kubernetes.io", "config.k8s.io", // kustomize and kpt
			"kapp.k14s.io",
			"objectset.rio.cattle.io",
			"configmanagement.gke.io", "configsync.gke.io":
			return true
		}
	}
	return false
}
