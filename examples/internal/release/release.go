// Package release turns an example operator's set-up into something that a
// test or the demo can install on a cluster.
package release

import (
	"net/http"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
)

// A Release is one release of an operator, as a cluster sees it.
type Release struct {
	Name string
	// Manifests is YAML: the CRD and the webhook configurations.
	Manifests []byte
	// Webhooks serves the paths that the manifests name.
	Webhooks http.Handler
}

// Webhooks returns what setup registers on a manager's webhook server. The
// manager is never started, so nothing listens and nothing is dialed.
func Webhooks(addToScheme func(*runtime.Scheme) error, setup func(manager.Manager) error) (http.Handler, error) {
	scheme, mux := runtime.NewScheme(), http.NewServeMux()
	if err := addToScheme(scheme); err != nil {
		return nil, err
	}
	mgr, err := manager.New(&rest.Config{}, manager.Options{
		Scheme:        scheme,
		Metrics:       metrics.Options{BindAddress: "0"},
		WebhookServer: webhook.NewServer(webhook.Options{WebhookMux: mux}),
	})
	if err != nil {
		return nil, err
	}
	if err := setup(mgr); err != nil {
		return nil, err
	}
	return mux, nil
}
