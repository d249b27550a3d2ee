// Package admit runs admission policies and calls webhooks as the API server does,
// but in process.
//
// Policies go through the API server's own dispatchers. Its webhook dispatchers need
// informers and log every failed call, so those two loops are written here, over the
// server's matchers, review builder and response checks.
package admit

import (
	"context"
	"errors"
	"net/http"

	admissionv1 "k8s.io/api/admission/v1"
	admissionv1beta1 "k8s.io/api/admission/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apiserver/pkg/admission"
	apiwebhook "k8s.io/apiserver/pkg/admission/plugin/webhook"
	webhookutil "k8s.io/apiserver/pkg/util/webhook"

	"github.com/kubeskew/skew/internal/release"
)

// Cluster is what admission looks up.
type Cluster interface {
	// Namespace returns a namespace, whether or not it was ever created.
	Namespace(name string) *corev1.Namespace
	// Objects returns all objects of a kind, and whether the kind is namespaced.
	Objects(ctx context.Context, kind schema.GroupVersionKind) (objects []runtime.Object, namespaced bool, err error)
	// GetTypeConverter returns nil for a kind that the cluster lacks.
	GetTypeConverter(kind schema.GroupVersionKind) managedfields.TypeConverter
}

// Chain is the policies and webhooks of one release, and the handler that serves
// the webhooks. It is safe for concurrent use.
type Chain struct {
	handler http.Handler
	missed  *Missed
	clients webhookutil.ClientManager

	mutating, validating                 []apiwebhook.WebhookAccessor
	mutatingPolicies, validatingPolicies []*policy
}

// NewChain binds a configuration to a handler, which may be nil. If the API server
// would refuse a part of the configuration, the error wraps its status.
func NewChain(config release.Admission, handler http.Handler, missed *Missed) (*Chain, error) {
	clients, err := webhookutil.NewClientManager(
		[]schema.GroupVersion{admissionv1beta1.SchemeGroupVersion, admissionv1.SchemeGroupVersion},
		admissionv1beta1.AddToScheme, admissionv1.AddToScheme)
	if err != nil {
		return nil, err
	}
	c := &Chain{handler: handler, missed: missed, clients: clients}
	c.clients.SetAuthenticationInfoResolver(transport(c.serve))
	c.clients.SetServiceResolver(webhookutil.NewDefaultServiceResolver())
	for _, configuration := range config.Configurations {
		if err := invalid(configuration.Document, validate(configuration)); err != nil {
			return nil, err
		}
		for _, w := range configuration.Webhooks {
			accessor := apiwebhook.NewMutatingWebhookAccessor(w.String(), w.Configuration, &w.MutatingWebhook)
			if w.Mutating {
				c.mutating = append(c.mutating, accessor)
			} else {
				c.validating = append(c.validating, accessor)
			}
		}
	}
	for _, p := range config.Policies {
		if len(p.Bindings) == 0 {
			continue // It has no effect.
		}
		compiled, err := compilePolicy(p)
		if err != nil {
			return nil, err
		}
		if p.Mutating {
			c.mutatingPolicies = append(c.mutatingPolicies, compiled)
		} else {
			c.validatingPolicies = append(c.validatingPolicies, compiled)
		}
	}
	return c, nil
}

// Pass is one request on its way through a chain.
type Pass struct {
	*Chain
	Cluster Cluster
	// Calls are what the request has met so far, in order.
	Calls []Call
}

func (c *Pass) observe(call Call) {
	c.Calls = append(c.Calls, call)
	c.missed.note(call)
}

// Admit runs the mutating policies and then the mutating webhooks. If any of them
// changed the object, those that ask to see such changes run once more.
func (c *Pass) Admit(ctx context.Context, a admission.Attributes, o admission.ObjectInterfaces) error {
	if release.IsAdmission(a.GetKind()) {
		return nil // Or a broken webhook could never be removed.
	}
	reinvocation, webhooks := a.GetReinvocationContext(), &reinvoker{}
	if err := c.mutateByPolicy(ctx, a, o); err != nil {
		return err
	}
	if err := c.mutateByWebhook(ctx, a, o, webhooks); err != nil || !reinvocation.ShouldReinvoke() {
		return err
	}
	reinvocation.SetIsReinvoke()
	if len(c.mutatingPolicies) > 0 {
		before := a.GetObject().DeepCopyObject()
		if err := c.mutateByPolicy(ctx, a, o); err != nil {
			return err
		}
		if !equality.Semantic.DeepEqual(before, a.GetObject()) {
			webhooks.changed()
		}
	}
	if len(webhooks.due) == 0 {
		return nil
	}
	return c.mutateByWebhook(ctx, a, o, webhooks)
}

// Validate runs the validating policies and then the validating webhooks.
func (c *Pass) Validate(ctx context.Context, a admission.Attributes, o admission.ObjectInterfaces) error {
	if release.IsAdmission(a.GetKind()) {
		return nil
	}
	if err := c.ValidateByPolicy(ctx, a, o); err != nil {
		return err
	}
	return c.validateByWebhook(ctx, a, o)
}

var errNoHandler = errors.New("replay: the release has no handler: set Release.Webhooks")

// Converter returns what makes the API server's converter for the named CRD
// call the handler.
func (c *Chain) Converter(crd string) webhookutil.AuthenticationInfoResolverWrapper {
	send := transport(func(req *http.Request) (resp *http.Response, _ error) {
		call := ConversionCall(crd, c.handler == nil)
		if call.Err = errNoHandler; !call.Skipped {
			resp, call.Err = c.serve(req)
		}
		c.missed.note(call)
		return resp, call.Err
	})
	return func(webhookutil.AuthenticationInfoResolver) webhookutil.AuthenticationInfoResolver { return send }
}
