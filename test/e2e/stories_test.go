package e2e_test

import (
	"net/http"
	"testing"

	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/internal/testing/storytest"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

// The stories' outcomes were made on the in-memory cluster. A real API server must
// give the same, down to each record, warning and refusal.
func TestRatchetStories(t *testing.T) {
	server := apiserver.Shared(t)
	install := func(manifests []byte, webhooks http.Handler) error {
		server.Install(t, manifests, webhooks)
		return nil
	}
	golden.Run(t, "../../defaulting/testdata/stories", func(c golden.Case) (any, error) {
		return storytest.Run(t.Context(), storytest.Cluster{Install: install, Config: server.Config(), Namespace: server.Namespace(t)}, c.Before)
	})
}
