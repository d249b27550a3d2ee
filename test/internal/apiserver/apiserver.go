// Package apiserver runs a package's tests against a real kube-apiserver and
// etcd, and installs operator releases on it.
//
// The server starts with the first test that asks for it, and all share it. A
// release's webhooks replace those of the last, so tests that install one must
// not run in parallel.
package apiserver

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// A Server is a running kube-apiserver, and the HTTPS server on loopback that
// it calls for webhooks.
type Server struct {
	env      *envtest.Environment
	scheme   *runtime.Scheme
	client   client.Client
	webhooks *webhookServer
}

var shared struct {
	once   sync.Once
	server *Server
	err    error
}

// Run runs the tests, stops the server if one of them started it, and returns
// the exit code. Call it from TestMain.
func Run(m *testing.M) int {
	code := m.Run()
	if s := shared.server; s != nil {
		if err := s.Stop(); err != nil {
			fmt.Fprintln(os.Stderr, "stopping the API server:", err)
			return 1
		}
	}
	return code
}

// Shared returns the package's server. It skips the test if KUBEBUILDER_ASSETS is unset.
func Shared(t testing.TB) *Server {
	t.Helper()
	needAssets(t)
	shared.once.Do(func() { shared.server, shared.err = start() })
	if shared.err != nil {
		t.Fatalf("starting the API server: %v", shared.err)
	}
	return shared.server
}

// Start starts a server of the caller's own, which must stop it. It skips the
// test if KUBEBUILDER_ASSETS is unset.
func Start(t testing.TB) *Server {
	t.Helper()
	needAssets(t)
	s, err := start()
	if err != nil {
		t.Fatalf("starting the API server: %v", err)
	}
	return s
}

// Stop stops the server.
func (s *Server) Stop() error {
	defer s.webhooks.Close()
	return s.env.Stop()
}

func needAssets(t testing.TB) {
	t.Helper()
	if os.Getenv("KUBEBUILDER_ASSETS") == "" {
		t.Skip("set KUBEBUILDER_ASSETS to a folder that holds kube-apiserver, etcd and kubectl")
	}
}

func start() (*Server, error) {
	log.SetLogger(log.Log.WithSink(log.NullLogSink{}))
	// Never the developer's own cluster, whatever USE_EXISTING_CLUSTER says.
	s := &Server{env: &envtest.Environment{UseExistingCluster: new(bool)}, scheme: runtime.NewScheme()}
	types := runtime.NewSchemeBuilder(scheme.AddToScheme, apiextensionsv1.AddToScheme)
	if err := types.AddToScheme(s.scheme); err != nil {
		return nil, err
	}
	if _, err := s.env.Start(); err != nil {
		return nil, err
	}
	s.webhooks = newWebhookServer()
	var err error
	s.client, err = client.New(s.Config(), client.Options{Scheme: s.scheme})
	return s, err
}

// Config returns a new configuration for an administrator's client, with no rate limit.
func (s *Server) Config() *rest.Config {
	config := rest.CopyConfig(s.env.Config)
	config.QPS = -1
	return config
}

// Kubeconfig writes a kubeconfig for a new user, and returns its path.
func (s *Server) Kubeconfig(t testing.TB, name string, groups ...string) string {
	t.Helper()
	user, err := s.env.AddUser(envtest.User{Name: name, Groups: groups}, nil)
	if err != nil {
		t.Fatal(err)
	}
	data, err := user.KubeConfig()
	path := filepath.Join(t.TempDir(), "it's a kubeconfig") // Whoever prints it must quote it.
	if err := errors.Join(err, os.WriteFile(path, data, 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

// Namespace creates a namespace for one test and returns its name.
func (s *Server) Namespace(t testing.TB) string {
	t.Helper()
	ns := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "test-"}}
	if err := s.client.Create(t.Context(), ns); err != nil {
		t.Fatalf("creating a namespace: %v", err)
	}
	return ns.Name
}
