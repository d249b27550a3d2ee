package apiserver

import (
	"context"
	"fmt"
	"net/http"
	"testing"
	"time"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/internal/release/manifest"
)

// Install applies the CRDs and webhook configurations in manifests, and returns
// once the API server acts on them. Each webhook's service, the CRD's own too,
// becomes the same path of handler. All earlier webhook configurations go, and
// stored objects stay.
func (s *Server) Install(t testing.TB, manifests []byte, handler http.Handler) {
	t.Helper()
	if err := s.TryInstall(t.Context(), manifests, handler); err != nil {
		t.Fatalf("installing a release: %v", err)
	}
}

// TryInstall is Install for a release that the API server may refuse.
func (s *Server) TryInstall(ctx context.Context, manifests []byte, handler http.Handler) error {
	for _, kind := range []client.Object{
		&registrationv1.MutatingWebhookConfiguration{},
		&registrationv1.ValidatingWebhookConfiguration{},
	} {
		if err := s.client.DeleteAllOf(ctx, kind); err != nil {
			return err
		}
	}
	if err := s.Add(ctx, manifests, handler); err != nil {
		return err
	}
	return s.awaitWebhooks(ctx)
}

// Add applies manifests beside what is installed, and waits only for their CRDs. It is
// safe for concurrent use.
func (s *Server) Add(ctx context.Context, manifests []byte, handler http.Handler) error {
	baseURL := s.webhooks.mount(handler)
	docs, err := manifest.Read("manifests", manifests)
	if err != nil {
		return err
	}
	decoder := serializer.NewCodecFactory(s.scheme, serializer.EnableStrict).UniversalDeserializer()
	for _, doc := range docs {
		obj, _, err := decoder.Decode(doc.JSON, nil, nil)
		if err != nil {
			return fmt.Errorf("%s: %w", doc.Source, err)
		}
		switch obj := obj.(type) {
		case *apiextensionsv1.CustomResourceDefinition:
			err = s.installCRD(ctx, obj, baseURL)
		case *registrationv1.MutatingWebhookConfiguration:
			for i := range obj.Webhooks {
				s.redirect(&obj.Webhooks[i].ClientConfig, baseURL)
			}
			err = s.client.Create(ctx, obj)
		case *registrationv1.ValidatingWebhookConfiguration:
			for i := range obj.Webhooks {
				s.redirect(&obj.Webhooks[i].ClientConfig, baseURL)
			}
			err = s.client.Create(ctx, obj)
		default:
			err = fmt.Errorf("cannot install a %T", obj)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", doc.Source, err)
		}
	}
	return nil
}

// AwaitDiscovery returns once a new client can find a kind. Discovery lags behind a new CRD.
func (s *Server) AwaitDiscovery(t testing.TB, kind schema.GroupVersionKind) {
	t.Helper()
	err := eventually(t.Context(), func(context.Context) error {
		c, err := client.New(s.Config(), client.Options{})
		if err == nil {
			_, err = c.RESTMapper().RESTMapping(kind.GroupKind(), kind.Version)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func (s *Server) redirect(config *registrationv1.WebhookClientConfig, baseURL string) {
	url := baseURL + "/"
	if config.Service != nil && config.Service.Path != nil {
		url = baseURL + *config.Service.Path
	}
	*config = registrationv1.WebhookClientConfig{URL: &url, CABundle: s.webhooks.caBundle}
}

// eventually calls check until it returns nil, and otherwise returns its last error.
func eventually(ctx context.Context, check func(context.Context) error) error {
	var last error
	err := wait.PollUntilContextTimeout(ctx, 20*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) {
		last = check(ctx)
		return last == nil, nil
	})
	if err != nil {
		return fmt.Errorf("%w: %w", err, last)
	}
	return nil
}
