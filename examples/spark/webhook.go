package spark

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/semver"
)

// +kubebuilder:webhook:path=/validate-spark-example-com-v1-sparkapplication,mutating=false,failurePolicy=fail,sideEffects=None,groups=spark.example.com,resources=sparkapplications,verbs=create;update,versions=v1,name=vsparkapplication.spark.example.com,admissionReviewVersions=v1

// WebhookPath is where the validator is served, as in the marker above.
const WebhookPath = "/validate-spark-example-com-v1-sparkapplication"

// SetupWebhookWithManager serves the validator on the manager's webhook server.
func SetupWebhookWithManager(mgr manager.Manager) {
	mgr.GetWebhookServer().Register(WebhookPath, &admission.Webhook{Handler: Validator{}})
}

// Validate refuses a pod template unless the declared version has them.
func Validate(app *Application) error {
	if !app.Spec.usesPodTemplates() {
		return nil
	}
	path := field.NewPath("spec", "sparkVersion")
	switch err := PodTemplates.Check(app.Spec.SparkVersion); {
	case errors.Is(err, semver.ErrUnset):
		return field.Required(path, err.Error())
	case err != nil:
		return field.Invalid(path, app.Spec.SparkVersion, err.Error())
	}
	return nil
}

// Validator is the admission handler around [Validate].
type Validator struct{}

// Handle refuses a write that brings a template and an unfit version together.
// An object that was stored that way gets a warning, and so can still be edited
// and lose its finalizers.
func (Validator) Handle(_ context.Context, req admission.Request) admission.Response {
	if req.Operation != admissionv1.Create && req.Operation != admissionv1.Update {
		return admission.Allowed("")
	}
	var app, old Application
	if err := json.Unmarshal(req.Object.Raw, &app); err != nil {
		return admission.Errored(http.StatusBadRequest, fmt.Errorf("decoding the object: %w", err))
	}
	refusal := Validate(&app)
	if refusal == nil {
		return admission.Allowed("")
	}
	if req.Operation == admissionv1.Update {
		if err := json.Unmarshal(req.OldObject.Raw, &old); err != nil {
			return admission.Errored(http.StatusBadRequest, fmt.Errorf("decoding the old object: %w", err))
		}
		if old.Spec.usesPodTemplates() && old.Spec.SparkVersion == app.Spec.SparkVersion {
			return admission.Allowed("").WithWarnings(refusal.Error())
		}
	}
	return admission.Denied(refusal.Error())
}
