package apiserver

import (
	"context"
	"errors"
	"sync/atomic"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

// awaitWebhooks returns once the API server acts on every change made so far to
// webhook configurations. It learns of each kind's changes in order, so a probe
// that is created last is called only when the rest is in effect.
func (s *Server) awaitWebhooks(ctx context.Context) error {
	var (
		meta  = metav1.ObjectMeta{Name: "probe"}
		none  = ptr.To(registrationv1.SideEffectClassNone)
		rules = []registrationv1.RuleWithOperations{{
			Operations: []registrationv1.OperationType{registrationv1.Create},
			Rule:       registrationv1.Rule{APIGroups: []string{""}, APIVersions: []string{"v1"}, Resources: []string{"podtemplates"}},
		}}
		mutated, validated atomic.Bool
	)
	for _, probe := range []client.Object{
		&registrationv1.MutatingWebhookConfiguration{ObjectMeta: meta, Webhooks: []registrationv1.MutatingWebhook{{
			Name: "probe.example.com", ClientConfig: s.probe(&mutated),
			Rules: rules, SideEffects: none, AdmissionReviewVersions: []string{"v1"},
		}}},
		&registrationv1.ValidatingWebhookConfiguration{ObjectMeta: meta, Webhooks: []registrationv1.ValidatingWebhook{{
			Name: "probe.example.com", ClientConfig: s.probe(&validated),
			Rules: rules, SideEffects: none, AdmissionReviewVersions: []string{"v1"},
		}}},
	} {
		if err := s.client.Create(ctx, probe); err != nil {
			return err
		}
	}

	return eventually(ctx, func(ctx context.Context) error {
		obj := &corev1.PodTemplate{ObjectMeta: metav1.ObjectMeta{Name: "probe", Namespace: metav1.NamespaceDefault}}
		obj.Template.Spec.Containers = []corev1.Container{{Name: "probe", Image: "probe"}}
		if err := s.client.Create(ctx, obj, client.DryRunAll); err != nil {
			return err
		}
		if !mutated.Load() || !validated.Load() {
			return errors.New("the API server does not call the new webhooks")
		}
		return nil
	})
}

// probe serves a webhook that allows everything and records that it was called.
func (s *Server) probe(called *atomic.Bool) registrationv1.WebhookClientConfig {
	var config registrationv1.WebhookClientConfig
	s.redirect(&config, s.webhooks.mount(&admission.Webhook{
		Handler: admission.HandlerFunc(func(context.Context, admission.Request) admission.Response {
			called.Store(true)
			return admission.Allowed("")
		}),
	}))
	return config
}
