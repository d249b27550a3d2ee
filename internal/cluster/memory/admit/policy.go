package admit

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"gomodules.xyz/jsonpatch/v2"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apiserver/pkg/admission"
	"k8s.io/apiserver/pkg/admission/plugin/policy/generic"
	"k8s.io/apiserver/pkg/admission/plugin/policy/matching"
	"k8s.io/apiserver/pkg/admission/plugin/policy/mutating"
	"k8s.io/apiserver/pkg/admission/plugin/policy/validating"
	"k8s.io/apiserver/pkg/authorization/authorizerfactory"

	"github.com/kubeskew/skew/internal/cluster/memory/failure"
)

// Policies are dispatched one at a time, so that it is known which one acted.

// ValidateByPolicy runs the validating policies alone.
func (c *Pass) ValidateByPolicy(ctx context.Context, a admission.Attributes, o admission.ObjectInterfaces) error {
	matcher := generic.NewPolicyMatcher(matching.NewMatcher(namespaceLister{c.Cluster}, nil))
	var first error
	for _, p := range c.validatingPolicies {
		if _, applies := c.applies(p, matcher, a, o); !applies {
			continue
		}
		hook := p.validating
		hook.ParamInformer, hook.ParamScope, hook.ConfigurationError = parameters(ctx, c.Cluster, p.Validating.Spec.ParamKind)
		err := validating.NewDispatcher(authorizerfactory.NewAlwaysAllowAuthorizer(), matcher).Dispatch(ctx, unaudited{a}, o, []validating.PolicyHook{hook})
		if first == nil { // Later policies may still warn.
			first = p.refusal(err)
		}
	}
	return first
}

func (c *Pass) mutateByPolicy(ctx context.Context, a admission.Attributes, o admission.ObjectInterfaces) error {
	matcher := matching.NewMatcher(namespaceLister{c.Cluster}, nil)
	for _, p := range c.mutatingPolicies {
		version, applies := c.applies(p, generic.NewPolicyMatcher(matcher), a, o)
		if !applies {
			continue
		}
		hook := p.mutating
		hook.ParamInformer, hook.ParamScope, hook.ConfigurationError = parameters(ctx, c.Cluster, p.Validating.Spec.ParamKind)
		before := encode(a.GetObject())
		dispatcher := mutating.NewDispatcher(authorizerfactory.NewAlwaysAllowAuthorizer(), matcher, typeConverters{c.Cluster})
		if err := dispatcher.Dispatch(ctx, a, o, []mutating.PolicyHook{hook}); err != nil {
			return p.refusal(err)
		}
		call := Call{Type: Policy, Name: p.String(), Version: version}
		if patch, _ := jsonpatch.CreatePatch(before, encode(a.GetObject())); len(patch) > 0 {
			call.Patch = encode(patch)
		}
		c.observe(call)
	}
	return nil
}

// applies reports whether a policy is to be dispatched, and at which API version.
func (c *Pass) applies(p *policy, matcher generic.PolicyMatcher, a admission.Attributes, o admission.ObjectInterfaces) (version string, ok bool) {
	matches, resource, _, err := matcher.DefinitionMatches(a, o, validating.NewValidatingAdmissionPolicyAccessor(&p.Validating))
	if matches && asksForAuthorization(string(p.Document.JSON)) {
		c.observe(Call{Type: Policy, Name: p.String(), Skipped: true})
		return "", false
	}
	return resource.Version, matches || err != nil // The dispatcher reports the error.
}

// refusal says whose refusal err is.
func (p *policy) refusal(err error) error {
	var status *apierrors.StatusError
	if !errors.As(err, &status) {
		return err
	}
	_, reason, found := strings.Cut(status.ErrStatus.Message, "denied request: ")
	if !found {
		reason = status.ErrStatus.Message
	}
	return &failure.Policy{StatusError: status, Name: p.String(), Reason: reason}
}

func encode(decoded any) []byte {
	data, _ := json.Marshal(decoded) // It came from JSON.
	return data
}

// unaudited drops audit annotations. There is no audit log, and the dispatcher logs
// when one is set twice.
type unaudited struct{ admission.Attributes }

func (unaudited) AddAnnotation(string, string) error { return nil }
