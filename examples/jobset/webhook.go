// Package jobset puts JobSet's own defaulter and validator, unchanged, behind
// the ratchet, and builds the metadata of its child Jobs with podmeta.
//
// JobSet once began to default spec.network.publishNotReadyAddresses, inside a
// block that its CRD makes immutable. Every update of an older JobSet was then
// refused, the removal of its finalizers too. Behind the ratchet the new
// default reaches new JobSets only.
package jobset

import (
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/jobset/api/jobset/v1alpha2"
	"sigs.k8s.io/jobset/pkg/webhooks"

	"github.com/kubeskew/skew/defaulting"
)

// The ratchet needs updates as well as creates: that is when it carries stored
// defaults into a manifest that omits them.
//
// +kubebuilder:webhook:path=/mutate-jobset-x-k8s-io-v1alpha2-jobset,mutating=true,failurePolicy=fail,sideEffects=None,groups=jobset.x-k8s.io,resources=jobsets,verbs=create;update,versions=v1alpha2,name=mjobset.kb.io,admissionReviewVersions=v1
// +kubebuilder:webhook:path=/validate-jobset-x-k8s-io-v1alpha2-jobset,mutating=false,failurePolicy=fail,sideEffects=None,groups=jobset.x-k8s.io,resources=jobsets,verbs=create;update,versions=v1alpha2,name=vjobset.kb.io,admissionReviewVersions=v1

// SetupWebhookWithManager serves both webhooks on the manager's webhook server.
// It takes the place of the builder's WithDefaulter and WithValidator.
func SetupWebhookWithManager(mgr manager.Manager) error {
	existing, err := webhooks.NewJobSetWebhook(mgr.GetClient())
	if err != nil {
		return err
	}
	return defaulting.Register(mgr.GetWebhookServer(), mgr.GetScheme(), &v1alpha2.JobSet{}, existing.Default, existing)
}
