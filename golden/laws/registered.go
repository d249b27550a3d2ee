package laws

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/admission/peek"
)

// RatchetAt returns the very ratchet that an operator serves at a path, with all its
// options, for [Ratchet] or [SameAsPlain]. webhooks is what the operator's own setup has
// registered on, such as mgr.GetWebhookServer().WebhookMux().
func RatchetAt(tb testing.TB, webhooks http.Handler, path string) *defaulting.Ratchet {
	tb.Helper()
	r, ok := servedAt(tb, webhooks, path).(*defaulting.Ratchet)
	if !ok {
		tb.Fatalf("laws.RatchetAt: no ratchet answers at %q; give the mutating webhook's path, once defaulting.Register has run", path)
	}
	return r
}

// ValidatorAt is [RatchetAt] for the handler that [Validator] takes.
func ValidatorAt(tb testing.TB, webhooks http.Handler, path string) admission.Handler {
	tb.Helper()
	h := servedAt(tb, webhooks, path)
	if _, ok := peek.IntoAny[peek.Validator](h); !ok {
		tb.Fatalf("laws.ValidatorAt: no validator answers at %q; give the validating webhook's path, once defaulting.Register has run", path)
	}
	return h
}

// servedAt sends a CONNECT, which the library's handlers pass without calling the user's code.
func servedAt(tb testing.TB, webhooks http.Handler, path string) admission.Handler {
	const review = `{"apiVersion":"admission.k8s.io/v1","kind":"AdmissionReview","request":{"operation":"CONNECT"}}`
	if mux, isMux := webhooks.(*http.ServeMux); webhooks == nil || (isMux && mux == nil) {
		return nil // a webhook server has no mux until something is registered
	}
	ctx, heard := peek.Listen[admission.Handler](tb.Context())
	req := httptest.NewRequestWithContext(ctx, http.MethodPost, "/", strings.NewReader(review))
	req.URL.Path = path
	req.Header.Set("Content-Type", "application/json")
	webhooks.ServeHTTP(httptest.NewRecorder(), req)
	if found := heard(); len(found) > 0 {
		return found[len(found)-1]
	}
	return nil
}
