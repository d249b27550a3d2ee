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
func (c *Chain) match(ctx context.Context, cluster Cluster, h apiwebhook.WebhookAccessor, v *view) (*generic.WebhookInvocation, error) {
	if selected, err := selects(cluster, h, v.attributes()); err != nil || !selected {
		return nil, err
	}
	entry, _ := h.GetMutatingWebhook()
	resource, ok := MatchRules(entry, v.request, v.objects.GetEquivalentResourceMapper().EquivalentResourcesFor(v.request.GetResource(), v.request.GetSubresource()))
	if !ok {
		return nil, nil
	}
	invocation := &generic.WebhookInvocation{
		Webhook:     h,
		Resource:    resource,
		Subresource: v.request.GetSubresource(),
		Kind:        v.request.GetKind(),
	}
	if resource != v.request.GetResource() {
		invocation.Kind = v.objects.GetEquivalentResourceMapper().KindFor(resource, invocation.Subresource)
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
	matcher := h.GetCompiledMatcher(c.conditions())
	result := matcher.Match(ctx, versioned, nil, authorizerfactory.NewAlwaysAllowAuthorizer())
	if result.Error != nil {
		err := apierrors.NewForbidden(v.request.GetResource().GroupResource(), v.request.GetName(), result.Error)
		c.observe(Call{Name: h.GetName(), Version: resource.Version, Err: err})
		return nil, err
	}
	if !result.Matches {
		return nil, nil
	}
	return invocation, nil
}

// selects applies a webhook's namespace and object selectors.
func selects(cluster Cluster, h apiwebhook.WebhookAccessor, a admission.Attributes) (bool, error) {
	selected, err := (&namespace.Matcher{NamespaceLister: namespaceLister{cluster}}).MatchNamespaceSelector(h, a)
	if selected {
		selected, err = (&object.Matcher{}).MatchObjectSelector(h, a)
	}
	if err != nil { // Its type is a pointer, which must not be returned as a nil error.
		return false, err
	}
	return selected, nil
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
