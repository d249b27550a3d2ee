package jobsettest

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
	"sigs.k8s.io/jobset/api/jobset/v1alpha2"
	"sigs.k8s.io/jobset/pkg/webhooks"

	"github.com/kubeskew/skew/examples/internal/release"
	"github.com/kubeskew/skew/examples/jobset"
)

// A Release has a Name, Manifests (the CRD and the webhook configurations, in
// YAML) and Webhooks (an http.Handler for the paths that they name).
type Release = release.Release

// Old is JobSet before it defaulted spec.network.publishNotReadyAddresses.
func Old() (Release, error) {
	return newRelease("old", "CREATE, UPDATE", func(mgr manager.Manager) error {
		hook, err := webhooks.NewJobSetWebhook(mgr.GetClient())
		if err != nil {
			return err
		}
		return builder.WebhookManagedBy(mgr).For(&v1alpha2.JobSet{}).
			WithDefaulter(oldDefaulter{hook}).WithValidator(hook).Complete()
	})
}

// Plain is today's defaulter on create and update, without the library. It
// refuses every update of a JobSet that [Old] stored.
func Plain() (Release, error) {
	return newRelease("plain", "CREATE, UPDATE", setupUpstream)
}

// CreateOnly is today's defaulter on create alone, without the library. It
// refuses a replace from the manifest that created the JobSet.
func CreateOnly() (Release, error) {
	return newRelease("create-only", "CREATE", setupUpstream)
}

// Ratcheted is today's defaulter as [jobset.SetupWebhookWithManager] serves it.
func Ratcheted() (Release, error) {
	return newRelease("ratcheted", "CREATE, UPDATE", jobset.SetupWebhookWithManager)
}

func newRelease(name, operations string, setup func(manager.Manager) error) (Release, error) {
	yaml, err := manifests(operations)
	if err != nil {
		return Release{}, err
	}
	handler, err := release.Webhooks(v1alpha2.AddToScheme, setup)
	if err != nil {
		return Release{}, err
	}
	return Release{Name: name, Manifests: yaml, Webhooks: handler}, nil
}

func setupUpstream(mgr manager.Manager) error {
	hook, err := webhooks.NewJobSetWebhook(mgr.GetClient())
	if err != nil {
		return err
	}
	return hook.SetupWebhookWithManager(mgr)
}

// oldDefaulter is today's defaulter less the one default that was added.
type oldDefaulter struct{ today admission.CustomDefaulter }

func (d oldDefaulter) Default(ctx context.Context, obj runtime.Object) error {
	js, ok := obj.(*v1alpha2.JobSet)
	if !ok {
		return fmt.Errorf("got a %T, want a JobSet", obj)
	}
	var sent *bool
	if js.Spec.Network != nil {
		sent = js.Spec.Network.PublishNotReadyAddresses
	}
	if err := d.today.Default(ctx, js); err != nil {
		return err
	}
	js.Spec.Network.PublishNotReadyAddresses = sent
	return nil
}
