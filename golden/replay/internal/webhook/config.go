package webhook

import (
	"cmp"
	"fmt"
	"time"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
	apiwebhook "k8s.io/apiserver/pkg/admission/plugin/webhook"
	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/internal/manifest"
)

const maxTimeout = 30 * time.Second

// Config is what a release's manifests say about admission.
type Config struct {
	mutating   map[string][]registrationv1.MutatingWebhook // by the name of the configuration
	validating map[string][]registrationv1.ValidatingWebhook
	namespaces map[string]map[string]string // labels, by name
	policies   []policy
}

// policy is an admission policy, of which only the reach is known.
type policy struct {
	name  string
	rules []registrationv1.RuleWithOperations
}

// NewConfig returns an empty configuration.
func NewConfig() *Config {
	return &Config{
		mutating:   map[string][]registrationv1.MutatingWebhook{},
		validating: map[string][]registrationv1.ValidatingWebhook{},
		namespaces: map[string]map[string]string{},
	}
}

// Add takes in a document, and reports whether its kind bears on admission.
// A configuration replaces an earlier one of the same name.
func (c *Config) Add(doc manifest.Document) (bool, error) {
	gvk := doc.Object.GroupVersionKind()
	if gvk == (schema.GroupVersionKind{Version: "v1", Kind: "Namespace"}) {
		c.namespaces[doc.Object.GetName()] = doc.Object.GetLabels()
		return true, nil
	}
	if gvk.Group != registrationv1.GroupName {
		return false, nil
	}
	switch gvk.Kind {
	case "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration":
		if gvk.Version != "v1" {
			return true, fmt.Errorf("apiVersion: %s is no longer served: use %s", gvk.GroupVersion(), registrationv1.SchemeGroupVersion)
		}
		return true, c.addWebhooks(gvk.GroupKind(), doc.JSON)
	case "MutatingAdmissionPolicy", "ValidatingAdmissionPolicy":
		return true, c.addPolicy(gvk.Kind+" "+doc.Object.GetName(), doc.JSON)
	}
	return false, nil
}

func (c *Config) addWebhooks(kind schema.GroupKind, data []byte) error {
	// A validating webhook is a mutating one without a reinvocation policy, so
	// both kinds are defaulted and checked as the latter.
	var config registrationv1.MutatingWebhookConfiguration
	if err := json.Unmarshal(data, &config); err != nil {
		return err
	}
	hooks := make([]apiwebhook.WebhookAccessor, len(config.Webhooks))
	for i := range config.Webhooks {
		setDefaults(&config.Webhooks[i])
		hooks[i] = apiwebhook.NewMutatingWebhookAccessor("", config.Name, &config.Webhooks[i])
	}
	if errs := validate(config.Name, hooks); len(errs) > 0 {
		return apierrors.NewInvalid(kind, config.Name, errs)
	}
	if kind.Kind == "MutatingWebhookConfiguration" {
		c.mutating[config.Name] = config.Webhooks
		return nil
	}
	data, err := json.Marshal(config.Webhooks)
	if err != nil {
		return err
	}
	var validating []registrationv1.ValidatingWebhook
	if err := json.Unmarshal(data, &validating); err != nil {
		return err
	}
	c.validating[config.Name] = validating
	return nil
}

func (c *Config) addPolicy(name string, data []byte) error {
	var p struct {
		Spec struct {
			MatchConstraints registrationv1.MatchResources `json:"matchConstraints"`
		} `json:"spec"`
	}
	if err := json.Unmarshal(data, &p); err != nil {
		return err
	}
	added := policy{name: name}
	for _, r := range p.Spec.MatchConstraints.ResourceRules {
		r.APIVersions = []string{"*"} // as under the default match policy
		added.rules = append(added.rules, r.RuleWithOperations)
	}
	c.policies = append(c.policies, added)
	return nil
}

// setDefaults applies the defaults of admissionregistration.k8s.io/v1, whose
// code is in no importable module.
func setDefaults(h *registrationv1.MutatingWebhook) {
	h.FailurePolicy = cmp.Or(h.FailurePolicy, ptr.To(registrationv1.Fail))
	h.MatchPolicy = cmp.Or(h.MatchPolicy, ptr.To(registrationv1.Equivalent))
	h.ReinvocationPolicy = cmp.Or(h.ReinvocationPolicy, ptr.To(registrationv1.NeverReinvocationPolicy))
	h.NamespaceSelector = cmp.Or(h.NamespaceSelector, &metav1.LabelSelector{})
	h.ObjectSelector = cmp.Or(h.ObjectSelector, &metav1.LabelSelector{})
	h.TimeoutSeconds = cmp.Or(h.TimeoutSeconds, ptr.To[int32](10))
	if s := h.ClientConfig.Service; s != nil {
		s.Port = cmp.Or(s.Port, ptr.To[int32](443))
	}
	h.ClientConfig.CABundle = nil // There is no TLS, and shipped bundles are placeholders.
}
