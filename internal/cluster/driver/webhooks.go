package driver

import (
	"context"
	"net/http"

	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
)

// Webhooks is a webhook server that does not listen. It is made before the manager, since
// the manager needs a cluster, and the cluster a handler.
type Webhooks struct {
	webhook.Server
	isUsed bool
}

// NewWebhooks returns a server with no path.
func NewWebhooks() *Webhooks {
	return &Webhooks{Server: webhook.NewServer(webhook.Options{WebhookMux: http.NewServeMux()})}
}

// Register serves a path.
func (w *Webhooks) Register(path string, handler http.Handler) {
	w.isUsed = true
	w.Server.Register(path, handler)
}

// IsUsed reports whether the operator has registered a path.
func (w *Webhooks) IsUsed() bool { return w.isUsed }

// ServeHTTP calls what is registered by now.
func (w *Webhooks) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	if mux := w.WebhookMux(); mux != nil {
		mux.ServeHTTP(out, r)
		return
	}
	http.NotFound(out, r)
}

// Start waits for the manager to stop.
func (*Webhooks) Start(ctx context.Context) error {
	<-ctx.Done()
	return nil
}

// StartedChecker always passes.
func (*Webhooks) StartedChecker() healthz.Checker { return healthz.Ping }
