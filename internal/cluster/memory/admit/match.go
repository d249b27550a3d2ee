package admit

import (
	"context"
	"fmt"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/admission"
	apiwebhook "k8s.io/apiserver/pkg/admission/plugin/webhook"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/generic"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/predicates/namespace"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/predicates/object"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/predicates/rules"
	"k8s.io/apiserver/pkg/authorization/authorizerfactory"

	"github.com/kubeskew/skew/internal/cluster/memory/failure"
)

// match returns how h is to be called for a request, or nil if it is not.
func (c *Pass) match(ctx context.Context, h apiwebhook.WebhookAccessor, v *view) (*generic.WebhookInvocation, error) {
	selected, refusal := (&namespace.Matcher{NamespaceLister: namespaceLister{c.Cluster}}).MatchNamespaceSelector(h, v)
	if selected {
		selected, refusal = (&object.Matcher{}).MatchObjectSelector(h, v)
	}
	if refusal != nil { // Its type is a pointer, which must not be returned as a nil error.
		return nil, refusal
	}
	if !selected {
		return nil, nil
	}
	entry, _ := h.GetMutatingWebhook()
	mapper := v.objects.GetEquivalentResourceMapper()
	resource, ok := MatchRules(entry, v, mapper.EquivalentResourcesFor(v.GetResource(), v.GetSubresource()))
	if !ok {
		return nil, nil
	}
	invocation := &generic.WebhookInvocation{Webhook: h, Resource: resource, Subresource: v.GetSubresource(), Kind: v.GetKind()}
	if resource != v.GetResource() {
		invocation.Kind = mapper.KindFor(resource, invocation.Subresource)
	}
	if len(h.GetMatchConditions()) == 0 {
		return invocation, nil
	}
	for _, condition := range h.GetMatchConditions() {
		if asksForAuthorization(condition.Expression) {
			return nil, failure.NotModelled(fmt.Sprintf("authorization, which match condition %q of webhook %q asks for,", condition.Name, h.GetName()), "leave the condition out")
		}
	}
	versioned, err := v.at(invocation.Kind)
	if err != nil {
		return nil, err
	}
	matcher := h.GetCompiledMatcher(conditionCompiler())
	result := matcher.Match(ctx, versioned, nil, authorizerfactory.NewAlwaysAllowAuthorizer())
	if result.Error != nil {
		err := apierrors.NewForbidden(v.GetResource().GroupResource(), v.GetName(), result.Error)
		c.observe(Call{Name: h.GetName(), Version: resource.Version, Err: err})
		return nil, err
	}
	if !result.Matches {
		return nil, nil
	}
	return invocation, nil
}

// MatchRules returns the version of the resource that a webhook asks for: the
// request's if any rule has it, else the first equivalent of the first rule.
func MatchRules(h *registrationv1.MutatingWebhook, a admission.Attributes, equivalents []schema.GroupVersionResource) (schema.GroupVersionResource, bool) {
	if *h.MatchPolicy == registrationv1.Exact {
		equivalents = nil
	}
	for _, candidates := range [][]schema.GroupVersionResource{{a.GetResource()}, equivalents} {
		for _, rule := range h.Rules {
			for _, resource := range candidates {
				if (&rules.Matcher{Rule: rule, Attr: withResource{a, resource}}).Matches() {
					return resource, true
				}
			}
		}
	}
	return schema.GroupVersionResource{}, false
}

type withResource struct {
	admission.Attributes
	resource schema.GroupVersionResource
}

func (a withResource) GetResource() schema.GroupVersionResource { return a.resource }
