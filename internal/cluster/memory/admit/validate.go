package admit

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	plugincel "k8s.io/apiserver/pkg/admission/plugin/cel"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/matchconditions"
	"k8s.io/apiserver/pkg/cel/environment"
	webhookutil "k8s.io/apiserver/pkg/util/webhook"

	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

const maxConditions = 64

// invalid returns the API server's refusal of a document, if there are errors.
func invalid(doc manifest.Document, errs field.ErrorList) error {
	if len(errs) == 0 {
		return nil
	}
	return fmt.Errorf("%s: %w", doc.Source, apierrors.NewInvalid(doc.Kind.GroupKind(), doc.Name, errs))
}

// validate refuses the webhook configurations that the API server does. Its
// own checks are in no importable module.
func validate(config *release.Configuration) field.ErrorList {
	name := config.Document.Name
	var errs field.ErrorList
	for _, msg := range validation.IsDNS1123Subdomain(name) {
		errs = append(errs, field.Invalid(field.NewPath("metadata", "name"), name, msg))
	}
	seen := map[string]bool{}
	for i, h := range config.Webhooks {
		path := field.NewPath("webhooks").Index(i)
		if seen[h.Name] {
			errs = append(errs, field.Duplicate(path.Child("name"), h.Name))
		}
		seen[h.Name] = true
		errs = append(errs, validateWebhook(path, h)...)
	}
	if config.IsInstalled {
		return errs.Filter(isToleratedOnceStored)
	}
	return errs
}

// isToleratedOnceStored picks what v1beta1 allowed, such as sideEffects: Unknown or one name twice.
func isToleratedOnceStored(err error) bool {
	e, ok := err.(*field.Error) //nolint:errorlint // It is an item of a field.ErrorList.
	return ok && e.Type != field.ErrorTypeRequired && toleratedField.MatchString(e.Field)
}

var toleratedField = regexp.MustCompile(`^webhooks\[\d+\]\.(name|sideEffects|namespaceSelector|objectSelector)`)

func validateWebhook(path *field.Path, h *release.Webhook) field.ErrorList {
	errs := slices.Concat(
		validation.IsFullyQualifiedName(path.Child("name"), h.Name),
		oneOf(path.Child("failurePolicy"), h.FailurePolicy, registrationv1.Fail, registrationv1.Ignore),
		oneOf(path.Child("matchPolicy"), h.MatchPolicy, registrationv1.Equivalent, registrationv1.Exact),
		oneOf(path.Child("sideEffects"), h.SideEffects, registrationv1.SideEffectClassNone, registrationv1.SideEffectClassNoneOnDryRun),
		oneOf(path.Child("reinvocationPolicy"), h.ReinvocationPolicy, registrationv1.IfNeededReinvocationPolicy, registrationv1.NeverReinvocationPolicy),
		metavalidation.ValidateLabelSelector(h.NamespaceSelector, metavalidation.LabelSelectorValidationOptions{}, path.Child("namespaceSelector")),
		metavalidation.ValidateLabelSelector(h.ObjectSelector, metavalidation.LabelSelectorValidationOptions{}, path.Child("objectSelector")),
		validateClient(path.Child("clientConfig"), h.ClientConfig),
		validateConditions(path.Child("matchConditions"), h.MatchConditions),
	)
	if t := *h.TimeoutSeconds; t < 1 || time.Duration(t)*time.Second > maxTimeout {
		errs = append(errs, field.Invalid(path.Child("timeoutSeconds"), t, "must be from 1 to 30"))
	}
	switch versions, at := h.AdmissionReviewVersions, path.Child("admissionReviewVersions"); {
	case len(versions) == 0:
		errs = append(errs, field.Required(at, "list v1 or v1beta1"))
	case !slices.Contains(versions, "v1") && !slices.Contains(versions, "v1beta1"):
		errs = append(errs, field.Invalid(at, versions, "must include v1 or v1beta1"))
	}
	for i, rule := range h.Rules {
		errs = append(errs, validateRule(path.Child("rules").Index(i), rule)...)
	}
	return errs
}

func validateRule(path *field.Path, r registrationv1.RuleWithOperations) field.ErrorList {
	errs := slices.Concat(
		someOrAll(path.Child("operations"), r.Operations),
		someOrAll(path.Child("apiGroups"), r.APIGroups),
		someOrAll(path.Child("apiVersions"), r.APIVersions),
	)
	if len(r.Resources) == 0 {
		errs = append(errs, field.Required(path.Child("resources"), "list at least one"))
	}
	for i, op := range r.Operations {
		errs = append(errs, oneOf(path.Child("operations").Index(i), &op,
			registrationv1.OperationAll, registrationv1.Connect, registrationv1.Create, registrationv1.Delete, registrationv1.Update)...)
	}
	if r.Scope != nil {
		errs = append(errs, oneOf(path.Child("scope"), r.Scope, registrationv1.AllScopes, registrationv1.ClusterScope, registrationv1.NamespacedScope)...)
	}
	return errs
}

func validateClient(path *field.Path, c registrationv1.WebhookClientConfig) field.ErrorList {
	switch {
	case (c.URL == nil) == (c.Service == nil):
		return field.ErrorList{field.Required(path, "set exactly one of url and service")}
	case c.URL != nil:
		return webhookutil.ValidateWebhookURL(path.Child("url"), *c.URL, true)
	}
	return webhookutil.ValidateWebhookService(path.Child("service"), c.Service.Namespace, c.Service.Name, c.Service.Path, *c.Service.Port)
}

func validateConditions(path *field.Path, conditions []registrationv1.MatchCondition) field.ErrorList {
	if len(conditions) > maxConditions {
		return field.ErrorList{field.TooMany(path, len(conditions), maxConditions)}
	}
	var errs field.ErrorList
	seen := map[string]bool{}
	for i, c := range conditions {
		name, expression := path.Index(i).Child("name"), path.Index(i).Child("expression")
		for _, msg := range validation.IsQualifiedName(c.Name) {
			errs = append(errs, field.Invalid(name, c.Name, msg))
		}
		if seen[c.Name] {
			errs = append(errs, field.Duplicate(name, c.Name))
		}
		seen[c.Name] = true
		compiled := plugincel.NewCompiler(celEnvironment()).CompileCELExpression(
			&matchconditions.MatchCondition{Expression: strings.TrimSpace(c.Expression)},
			plugincel.OptionalVariableDeclarations{HasAuthorizer: true}, environment.NewExpressions)
		if compiled.Error != nil {
			errs = append(errs, field.Invalid(expression, c.Expression, compiled.Error.Detail))
		}
	}
	return errs
}

func oneOf[T ~string](path *field.Path, value *T, allowed ...T) field.ErrorList {
	switch {
	case value == nil:
		return field.ErrorList{field.Required(path, "set it, for instance to "+string(allowed[0]))}
	case !slices.Contains(allowed, *value):
		return field.ErrorList{field.NotSupported(path, *value, allowed)}
	}
	return nil
}

func someOrAll[T ~string](path *field.Path, values []T) field.ErrorList {
	switch {
	case len(values) == 0:
		return field.ErrorList{field.Required(path, "list at least one")}
	case len(values) > 1 && slices.Contains(values, "*"):
		return field.ErrorList{field.Invalid(path, values, `"*" must stand alone`)}
	}
	return nil
}
