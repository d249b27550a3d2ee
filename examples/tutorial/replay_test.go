package tutorial

import (
	"testing"

	"k8s.io/client-go/rest"
	ctrl "sigs.k8s.io/controller-runtime"

	"github.com/kubeskew/skew/examples/tutorial/internal/webhook"
	"github.com/kubeskew/skew/golden/replay"
)

// One fixture serves both checks. This one needs only the webhooks, from a manager that is never started.
func TestWebhooksAlone(t *testing.T) {
	manifests := operator(t).Manifests

	options := ctrl.Options{Scheme: NewScheme()}
	options.Metrics.BindAddress = "0"
	mgr, err := ctrl.NewManager(&rest.Config{}, options)
	if err != nil {
		t.Fatal(err)
	}
	if err := webhook.SetupWithManager(mgr); err != nil {
		t.Fatal(err)
	}
	current := replay.Release{Manifests: manifests, Webhooks: mgr.GetWebhookServer().WebhookMux()}

	replay.Check(t, current, "testdata/releases/*.yaml")
}
