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
	// Handler calls what is registered by now.
	http.Handler
	isUsed bool
}

// NewWebhooks returns a server with no path.
func NewWebhooks() *Webhooks {
	mux := http.NewServeMux()
	return &Webhooks{Server: webhook.NewServer(webhook.Options{WebhookMux: mux}), Handler: mux}
}

// Register serves a path.
func (w *Webhooks) Register(path string, handler http.Handler) {
	w.isUsed = true
	w.Server.Register(path, handler)
}

// IsUsed reports whether the operator has registered a path.
func (w *Webhooks) IsUsed() bool { return w.isUsed }

// Start waits for the manager to stop.
func (*Webhooks) Start(ctx context.Context) error {
	<-ctx.Done()
	return nil
}

// StartedChecker always passes.
func (*Webhooks) StartedChecker() healthz.Checker { return healthz.Ping }
