package release

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	registrationv1beta1 "k8s.io/api/admissionregistration/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/internal/release/manifest"
)

// Admission is a release's admission control, with the API server's defaults. Each
// list is sorted by name, which is the order in which webhooks are called.
type Admission struct {
	Configurations []*Configuration
	Policies       []*Policy
}

// Configuration is a webhook configuration.
type Configuration struct {
	Webhooks []*Webhook
	Document manifest.Document
	// IsInstalled is set if it was read from a cluster, which has taken it whatever today's rules say.
	IsInstalled bool
}

// Webhook is one entry of a configuration. A validating webhook is held as a mutating
// one, which has only the reinvocation policy besides.
type Webhook struct {
	registrationv1.MutatingWebhook
	Configuration string
	Mutating      bool
}

func (w *Webhook) String() string { return fmt.Sprintf("webhook %q of %q", w.Name, w.Configuration) }

// Policy is a validating or a mutating admission policy, with its bindings.
type Policy struct {
	Mutating bool
	// Validating holds the policy. Of a mutating one, it holds the fields that both kinds have.
	Validating registrationv1.ValidatingAdmissionPolicy
	// Mutations and Reinvocation are set for a mutating policy.
	Mutations    []registrationv1beta1.Mutation
	Reinvocation registrationv1.ReinvocationPolicyType
	// Bindings of a mutating policy have no validation actions.
	Bindings []*Binding
	Document manifest.Document
}

// Binding puts a policy into effect.
type Binding struct {
	registrationv1.ValidatingAdmissionPolicyBinding
	Document manifest.Document
}

// String returns the policy's kind and name.
func (p *Policy) String() string { return p.Document.Kind.Kind + " " + p.Document.Name }

// ParseAdmission picks the webhook configurations, policies and bindings out of docs.
func ParseAdmission(docs []manifest.Document) (Admission, error) {
	docs = slices.DeleteFunc(slices.Clone(docs), func(doc manifest.Document) bool { return !IsAdmission(doc.Kind) })
	slices.SortStableFunc(docs, func(a, b manifest.Document) int { return cmp.Compare(a.Name, b.Name) })
	var a Admission
	var bindings []*Binding
	for _, doc := range docs {
		var err error
		switch doc.Kind.Kind {
		case mutatingWebhooks, validatingWebhooks:
			err = a.addConfiguration(doc)
		case mutatingPolicy, validatingPolicy:
			err = a.addPolicy(doc)
		case mutatingBinding, validatingBinding:
			b := &Binding{Document: doc}
			err = decode(doc, &b.ValidatingAdmissionPolicyBinding)
			defaultMatchResources(b.Spec.MatchResources)
			bindings = append(bindings, b)
		}
		if err != nil {
			return Admission{}, err
		}
	}
	for _, p := range a.Policies {
		for _, b := range bindings {
			if b.Spec.PolicyName == p.Document.Name && (b.Document.Kind.Kind == mutatingBinding) == p.Mutating {
				p.Bindings = append(p.Bindings, b)
			}
		}
	}
	return a, nil
}

func (a *Admission) addConfiguration(doc manifest.Document) error {
	var config registrationv1.MutatingWebhookConfiguration
	if err := decode(doc, &config); err != nil {
		return err
	}
	parsed := &Configuration{Document: doc}
	for _, entry := range config.Webhooks {
		defaultWebhook(&entry)
		parsed.Webhooks = append(parsed.Webhooks, &Webhook{entry, doc.Name, doc.Kind.Kind == mutatingWebhooks})
	}
	a.Configurations = append(a.Configurations, parsed)
	return nil
}

func (a *Admission) addPolicy(doc manifest.Document) error {
	p := &Policy{Mutating: doc.Kind.Kind == mutatingPolicy, Document: doc}
	var mutating registrationv1beta1.MutatingAdmissionPolicy
	if err := cmp.Or(decode(doc, &p.Validating), decode(doc, &mutating)); err != nil {
		return err
	}
	p.Mutations, p.Reinvocation = mutating.Spec.Mutations, mutating.Spec.ReinvocationPolicy
	p.Validating.Spec.FailurePolicy = cmp.Or(p.Validating.Spec.FailurePolicy, ptr.To(registrationv1.Fail))
	defaultMatchResources(p.Validating.Spec.MatchConstraints)
	a.Policies = append(a.Policies, p)
	return nil
}

// Reads reports whether admission may look up objects of a kind: a namespace for its
// labels, or a policy's parameters.
func (a Admission) Reads(kind schema.GroupVersionKind) bool {
	return kind == NamespaceKind || slices.ContainsFunc(a.Policies, func(p *Policy) bool {
		params := p.Validating.Spec.ParamKind
		return params != nil && schema.FromAPIVersionAndKind(params.APIVersion, params.Kind).GroupKind() == kind.GroupKind()
	})
}

// Guards reports whether a webhook or a bound policy has a rule for a resource, at
// whatever version. For the resource "", a rule must name its API group.
func (a Admission) Guards(resource schema.GroupResource) bool {
	for _, p := range a.Policies {
		match := p.Validating.Spec.MatchConstraints
		if match != nil && len(p.Bindings) > 0 && slices.ContainsFunc(match.ResourceRules, func(rule registrationv1.NamedRuleWithOperations) bool {
			return isFor(rule.Rule, resource)
		}) {
			return true
		}
	}
	return len(a.webhooksFor(resource)) > 0
}

// Mutates reports whether a mutating webhook has a rule for a resource.
func (a Admission) Mutates(resource schema.GroupResource) bool {
	return slices.ContainsFunc(a.webhooksFor(resource), func(w *Webhook) bool { return w.Mutating })
}

func (a Admission) webhooksFor(resource schema.GroupResource) []*Webhook {
	var webhooks []*Webhook
	for _, config := range a.Configurations {
		for _, w := range config.Webhooks {
			if slices.ContainsFunc(w.Rules, func(rule registrationv1.RuleWithOperations) bool { return isFor(rule.Rule, resource) }) {
				webhooks = append(webhooks, w)
			}
		}
	}
	return webhooks
}

func isFor(rule registrationv1.Rule, resource schema.GroupResource) bool {
	if resource.Resource == "" {
		return slices.Contains(rule.APIGroups, resource.Group)
	}
	inGroup := slices.Contains(rule.APIGroups, resource.Group) || slices.Contains(rule.APIGroups, "*")
	return inGroup && slices.ContainsFunc(rule.Resources, func(name string) bool {
		plural, _, _ := strings.Cut(name, "/")
		return plural == resource.Resource || plural == "*"
	})
}

// The defaults of admissionregistration.k8s.io are in no importable module.

// defaultWebhook applies the API server's defaults to a webhook.
func defaultWebhook(h *registrationv1.MutatingWebhook) {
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

// defaultMatchResources applies the API server's defaults to m, which may be nil.
func defaultMatchResources(m *registrationv1.MatchResources) {
	if m == nil {
		return
	}
	m.MatchPolicy = cmp.Or(m.MatchPolicy, ptr.To(registrationv1.Equivalent))
	m.NamespaceSelector = cmp.Or(m.NamespaceSelector, &metav1.LabelSelector{})
	m.ObjectSelector = cmp.Or(m.ObjectSelector, &metav1.LabelSelector{})
}
