package webhook

import (
	"context"
	"fmt"
	"net/http"
	"strings"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apiserver/pkg/admission"
	plugincel "k8s.io/apiserver/pkg/admission/plugin/cel"
	apiwebhook "k8s.io/apiserver/pkg/admission/plugin/webhook"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/generic"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/predicates/object"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/predicates/rules"
	"k8s.io/apiserver/pkg/authorization/authorizerfactory"
	"k8s.io/apiserver/pkg/cel/environment"
)

// NotModelled returns the answer to a request for what the replay leaves out.
// No API server sends its status code, so it cannot pass for a verdict.
func NotModelled(what, remedy string) error {
	return &apierrors.StatusError{ErrStatus: metav1.Status{
		Status:  metav1.StatusFailure,
		Code:    http.StatusNotImplemented,
		Reason:  "NotModelled",
		Message: fmt.Sprintf("replay: %s is not modelled: %s", what, remedy),
	}}
}

// match returns how h is to be called for a request, or nil if it is not.
func (s *Set) match(ctx context.Context, h apiwebhook.WebhookAccessor, v *view) (*generic.WebhookInvocation, error) {
	if selected, err := s.selects(h, v.attributes()); err != nil || !selected {
		return nil, err
	}
	resource, ok := matchRules(h, v.request, v.objects)
	if !ok {
		return nil, nil
	}
	invocation := &generic.WebhookInvocation{
		Webhook:     h,
		Resource:    resource,
		Subresource: v.request.GetSubresource(),
		Kind:        resource.GroupVersion().WithKind(v.request.GetKind().Kind),
	}
	if len(h.GetMatchConditions()) == 0 {
		return invocation, nil
	}
	for _, c := range h.GetMatchConditions() {
		if strings.Contains(c.Expression, "authorizer.serviceAccount(") {
			return nil, NotModelled(fmt.Sprintf("authorization, which match condition %q of webhook %q asks for,", c.Name, h.GetName()), "leave the condition out")
		}
	}
	versioned, err := v.at(invocation.Kind)
	if err != nil {
		return nil, err
	}
	matcher := h.GetCompiledMatcher(s.conditions())
	result := matcher.Match(ctx, versioned, nil, authorizerfactory.NewAlwaysAllowAuthorizer())
	if result.Error != nil {
		err := apierrors.NewForbidden(v.request.GetResource().GroupResource(), v.request.GetName(), result.Error)
		s.observe(Call{Name: h.GetName(), Version: resource.Version, Err: err})
		return nil, err
	}
	if !result.Matches {
		return nil, nil
	}
	return invocation, nil
}

// selects applies a webhook's namespace and object selectors.
func (s *Set) selects(h apiwebhook.WebhookAccessor, a admission.Attributes) (bool, error) {
	if name := a.GetNamespace(); name != "" {
		selector, err := h.GetParsedNamespaceSelector()
		if err != nil {
			return false, apierrors.NewInternalError(err)
		}
		if !selector.Matches(labels.Merge(s.config.namespaces[name], labels.Set{corev1.LabelMetadataName: name})) {
			return false, nil
		}
	}
	selected, err := (&object.Matcher{}).MatchObjectSelector(h, a)
	if err != nil {
		return false, err
	}
	return selected, nil
}

// matchRules returns the version of the resource that a webhook asks for: the
// request's if any rule has it, else the first equivalent of the first rule.
func matchRules(h apiwebhook.WebhookAccessor, a admission.Attributes, o admission.ObjectInterfaces) (schema.GroupVersionResource, bool) {
	for _, rule := range h.GetRules() {
		if matches(rule, a) {
			return a.GetResource(), true
		}
	}
	if *h.GetMatchPolicy() == registrationv1.Equivalent {
		equivalents := o.GetEquivalentResourceMapper().EquivalentResourcesFor(a.GetResource(), a.GetSubresource())
		for _, rule := range h.GetRules() {
			for _, resource := range equivalents {
				if matches(rule, withResource{a, resource}) {
					return resource, true
				}
			}
		}
	}
	return schema.GroupVersionResource{}, false
}

// checkPolicies fails a request that an admission policy would have a say in.
func (s *Set) checkPolicies(a admission.Attributes) error {
	for _, p := range s.config.policies {
		for _, rule := range p.rules {
			if matches(rule, a) {
				return NotModelled(p.name, "leave it out of the manifests to check the rest")
			}
		}
	}
	return nil
}

func matches(rule registrationv1.RuleWithOperations, a admission.Attributes) bool {
	return (&rules.Matcher{Rule: rule, Attr: a}).Matches()
}

type withResource struct {
	admission.Attributes
	resource schema.GroupVersionResource
}

func (a withResource) GetResource() schema.GroupVersionResource { return a.resource }

func newConditionCompiler() plugincel.ConditionCompiler {
	return plugincel.NewConditionCompiler(celEnvironment())
}

// celEnvironment bridges MustBaseEnvSet, which lost a parameter in v0.35.
func celEnvironment() *environment.EnvSet {
	var base any = environment.MustBaseEnvSet
	if withStrictCost, ok := base.(func(*version.Version, bool) *environment.EnvSet); ok {
		return withStrictCost(environment.DefaultCompatibilityVersion(), true)
	}
	return base.(func(*version.Version) *environment.EnvSet)(environment.DefaultCompatibilityVersion())
}
