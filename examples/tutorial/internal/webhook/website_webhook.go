// Package webhook defaults and validates Websites.
package webhook

import (
	"context"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/defaulting"
	v1 "github.com/kubeskew/skew/examples/tutorial/api/v1"
)

// +kubebuilder:webhook:path=/mutate-example-com-v1-website,mutating=true,failurePolicy=fail,sideEffects=None,groups=example.com,resources=websites,verbs=create;update,versions=v1,name=mwebsite.example.com,admissionReviewVersions=v1
// +kubebuilder:webhook:path=/validate-example-com-v1-website,mutating=false,failurePolicy=fail,sideEffects=None,groups=example.com,resources=websites,verbs=create;update,versions=v1,name=vwebsite.example.com,admissionReviewVersions=v1

// SetupWithManager serves both webhooks.
func SetupWithManager(mgr manager.Manager) error {
	defaulter, validator := &Defaulter{}, &Validator{}
	return defaulting.Register(mgr.GetWebhookServer(), mgr.GetScheme(), &v1.Website{}, defaulter.Default, validator)
}

// Defaulter fills in what a Website leaves out.
type Defaulter struct{}

// Default sets the defaults.
func (*Defaulter) Default(_ context.Context, site *v1.Website) error {
	if site.Spec.Replicas == nil {
		site.Spec.Replicas = ptr.To[int32](2)
	}
	return nil
}

// Validator refuses an image that can change under a running site.
type Validator struct{}

// ValidateCreate checks a new Website.
func (*Validator) ValidateCreate(_ context.Context, site *v1.Website) (admission.Warnings, error) {
	var errs field.ErrorList
	if strings.HasSuffix(site.Spec.Image, ":latest") {
		errs = append(errs, field.Invalid(field.NewPath("spec", "image"), site.Spec.Image, "name a version"))
	}
	return nil, errs.ToAggregate()
}

// ValidateUpdate checks an edited Website.
func (v *Validator) ValidateUpdate(ctx context.Context, _, site *v1.Website) (admission.Warnings, error) {
	return v.ValidateCreate(ctx, site)
}

// ValidateDelete allows every deletion.
func (*Validator) ValidateDelete(context.Context, *v1.Website) (admission.Warnings, error) {
	return nil, nil
}
