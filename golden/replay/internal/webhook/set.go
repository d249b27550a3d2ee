// Package webhook calls a release's webhooks as the API server does, but in
// process.
//
// The API server's own dispatchers need informers and log every failed call,
// so the two loops are written here, over the server's matchers, review
// builder and response checks.
package webhook

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"

	admissionv1 "k8s.io/api/admission/v1"
	admissionv1beta1 "k8s.io/api/admission/v1beta1"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/admission"
	plugincel "k8s.io/apiserver/pkg/admission/plugin/cel"
	apiwebhook "k8s.io/apiserver/pkg/admission/plugin/webhook"
	webhookutil "k8s.io/apiserver/pkg/util/webhook"
)

// Type says what a webhook is for.
type Type string

// The types of webhook.
const (
	Mutating   Type = "mutating"
	Validating Type = "validating"
	Conversion Type = "conversion"
)

// Call records what became of one webhook that matched a request.
type Call struct {
	Type    Type
	Name    string
	Version string // the API version that an admission webhook was sent
	Skipped bool   // the release has no handler
	Patch   []byte // the JSON patch of a mutating webhook, unless it was empty
	Denied  bool
	Err     error // why the call failed or denied the request
	Ignored bool  // the failure policy let the request go on despite Err
}

// Set is the webhooks of one release, and the handler that serves them.
// It is safe for concurrent use if its observer is.
type Set struct {
	config     *Config
	handler    http.Handler
	observe    func(Call)
	clients    webhookutil.ClientManager
	conditions func() plugincel.ConditionCompiler
	mutating   []apiwebhook.WebhookAccessor
	validating []apiwebhook.WebhookAccessor
}

var (
	_ admission.MutationInterface   = (*Set)(nil)
	_ admission.ValidationInterface = (*Set)(nil)
)

// NewSet binds a configuration to a handler, which may be nil. It tells observe
// of every admission call, and of every conversion that reaches no handler.
func NewSet(config *Config, handler http.Handler, observe func(Call)) (*Set, error) {
	clients, err := webhookutil.NewClientManager(
		[]schema.GroupVersion{admissionv1beta1.SchemeGroupVersion, admissionv1.SchemeGroupVersion},
		admissionv1beta1.AddToScheme, admissionv1.AddToScheme)
	if err != nil {
		return nil, err
	}
	clients.SetAuthenticationInfoResolver(resolver{transport{handler}})
	clients.SetServiceResolver(webhookutil.NewDefaultServiceResolver())
	s := &Set{config: config, handler: handler, observe: observe, clients: clients, conditions: sync.OnceValue(newConditionCompiler)}
	for _, name := range slices.Sorted(maps.Keys(config.mutating)) {
		for _, h := range config.mutating[name] {
			s.mutating = append(s.mutating, apiwebhook.NewMutatingWebhookAccessor(name+"/"+h.Name, name, &h))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(config.validating)) {
		for _, h := range config.validating[name] {
			s.validating = append(s.validating, apiwebhook.NewValidatingWebhookAccessor(name+"/"+h.Name, name, &h))
		}
	}
	return s, nil
}

// Handles implements admission.Interface.
func (s *Set) Handles(admission.Operation) bool { return true }

// Converter returns what makes the API server's converter for the named CRD
// call the handler.
func (s *Set) Converter(crd string) webhookutil.AuthenticationInfoResolverWrapper {
	name := fmt.Sprintf("conversion webhook of %s", crd)
	rt := roundTripper(func(req *http.Request) (*http.Response, error) {
		if s.handler == nil {
			s.observe(Call{Type: Conversion, Name: name, Skipped: true})
			return nil, errors.New("replay: the release has no handler: set Release.Webhooks")
		}
		resp, err := transport{s.handler}.RoundTrip(req)
		if err != nil {
			s.observe(Call{Type: Conversion, Name: name, Err: err})
		}
		return resp, err
	})
	return func(webhookutil.AuthenticationInfoResolver) webhookutil.AuthenticationInfoResolver {
		return resolver{rt}
	}
}

func failsOpen(h apiwebhook.WebhookAccessor) bool {
	return *h.GetFailurePolicy() == registrationv1.Ignore
}
