package replay

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"

	"k8s.io/client-go/rest"

	"github.com/kubeskew/skew/golden/replay/internal/server"
	"github.com/kubeskew/skew/golden/replay/internal/webhook"
)

// Cluster is an API server for custom resources, in memory. It does nothing
// between requests, so it needs no clean-up. It is safe for concurrent use, and
// its webhooks may call it. Make one with [NewCluster].
type Cluster struct {
	compiler server.Compiler
	store    server.Store

	mu      sync.Mutex
	release *parsed
	crds    crdSet
	server  *server.Server
	skipped map[string]bool
}

// NewCluster returns a cluster that has r installed and holds no object.
func NewCluster(r Release) (*Cluster, error) {
	c := &Cluster{}
	if err := c.Install(r); err != nil {
		return nil, err
	}
	return c, nil
}

// Install upgrades or rolls back to r. Stored bytes stay as they are, and so
// does a CRD that r lacks. The webhooks of r replace all earlier ones.
//
// If the API server would refuse a part of r, such as a CRD that drops a
// version in status.storedVersions, nothing changes and the error wraps the
// server's status.
func (c *Cluster) Install(r Release) error {
	p, err := parse(r, "the release", &c.compiler, c.observe)
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	crds, err := c.crds.install(p)
	if err != nil {
		return err
	}
	c.release, c.crds, c.server = p, crds, server.New(crds, p.hooks, &c.store)
	return nil
}

// TrimStoredVersions sets status.storedVersions of the named CRD to its storage
// version alone, as an administrator does after a storage migration. Like the
// API server, it does not check that every object was rewritten.
func (c *Cluster) TrimStoredVersions(crd string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	installed, ok := c.crds[crd]
	if !ok {
		return fmt.Errorf("no CRD is named %q: use one of %q", crd, slices.Sorted(maps.Keys(c.crds)))
	}
	installed.StoredVersions = []string{installed.Storage}
	c.crds[crd] = installed
	return nil
}

// Config returns a new configuration for any Kubernetes client. Its transport
// calls the cluster directly, and follows later calls of Install. It has no
// rate limit, and drops warnings unless a warning handler is set on it.
func (c *Cluster) Config() *rest.Config {
	return &rest.Config{
		Host:           "http://replay.invalid",
		Transport:      transport{c},
		QPS:            -1,
		WarningHandler: rest.NoWarnings{},
	}
}

// Skipped returns the sorted names of the webhooks that have matched a request
// while the installed release had no handler.
func (c *Cluster) Skipped() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Sorted(maps.Keys(c.skipped))
}

func (c *Cluster) observe(call webhook.Call) {
	if !call.Skipped {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.skipped == nil {
		c.skipped = map[string]bool{}
	}
	c.skipped[call.Name] = true
}

type transport struct{ cluster *Cluster }

func (t transport) RoundTrip(req *http.Request) (*http.Response, error) {
	if req.Body != nil {
		defer req.Body.Close() //nolint:errcheck // It has been read by then.
	}
	if err := req.Context().Err(); err != nil {
		return nil, err
	}
	t.cluster.mu.Lock()
	s := t.cluster.server
	t.cluster.mu.Unlock()
	if s == nil {
		return nil, errNoRelease
	}
	out := httptest.NewRecorder()
	s.ServeHTTP(out, req)
	if err := req.Context().Err(); err != nil {
		return nil, err
	}
	resp := out.Result()
	resp.Request = req
	return resp, nil
}

var errNoRelease = errors.New("the cluster has no release: make it with NewCluster")
