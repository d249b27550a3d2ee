package webhook

import (
	"net/http"
	"os"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	v1 "github.com/kubeskew/skew/examples/tutorial/api/v1"
	"github.com/kubeskew/skew/golden/laws"
)

// setUp returns the CRD, and what the operator serves. The manager is never started.
func setUp(f *testing.F) (crd []byte, webhooks http.Handler) {
	options := manager.Options{Scheme: runtime.NewScheme()}
	options.Metrics.BindAddress = "0"
	if err := v1.AddToScheme(options.Scheme); err != nil {
		f.Fatal(err)
	}
	mgr, err := manager.New(&rest.Config{}, options)
	if err != nil {
		f.Fatal(err)
	}
	if err := SetupWithManager(mgr); err != nil {
		f.Fatal(err)
	}
	if crd, err = os.ReadFile("../../config/crd/example.com_websites.yaml"); err != nil {
		f.Fatal(err)
	}
	return crd, mgr.GetWebhookServer().WebhookMux()
}

func FuzzAdoption(f *testing.F) {
	crd, webhooks := setUp(f)
	laws.SameAsPlain(f, laws.RatchetAt(f, webhooks, "/mutate-example-com-v1-website"), crd)
}

func FuzzValidation(f *testing.F) {
	crd, webhooks := setUp(f)
	laws.Validator(f, laws.ValidatorAt(f, webhooks, "/validate-example-com-v1-website"), crd)
}
