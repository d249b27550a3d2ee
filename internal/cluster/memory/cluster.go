package memory

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/cluster/memory/store"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// historyBytes is how far a watch may fall behind, or a list's pages lie apart.
const historyBytes = 64 << 20

// ErrNoRelease is returned by a Cluster that has had no Install.
var ErrNoRelease = errors.New("the cluster has no release: make it with NewCluster")

// Cluster is a store, and the server of the release that was last installed on it.
// It does nothing between requests. It is safe for concurrent use, and its webhooks
// may call it. Its zero value has no release.
type Cluster struct {
	// Missed has the calls that could not be made, under any release.
	admit.Missed
	// Compiler, if set before the first Install, is shared with other clusters.
	Compiler *custom.Compiler
	compiler custom.Compiler
	// installing is held while the next server is made, which may call a webhook.
	installing sync.Mutex
	shipped    []store.Record // by the installed release

	mu      sync.Mutex
	server  *Server
	watches map[*openWatch]bool
}

// Server returns the present state, or nil.
func (c *Cluster) Server() *Server {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.server
}

// Install upgrades or rolls back to r, or changes nothing if a part of it is refused.
func (c *Cluster) Install(ctx context.Context, r *release.Release, handler http.Handler) error {
	operator, err := NewOperator(r, handler, cmp.Or(c.Compiler, &c.compiler), &c.Missed)
	if err != nil {
		return err
	}
	c.installing.Lock()
	defer c.installing.Unlock()
	old := c.Server()
	crds, refused := operator.Apply(ctx, old)
	if err := refused.Err(); err != nil {
		return fmt.Errorf("installing %s: %w", r.Name, err)
	}
	next := NewServer(crds, operator, &store.Store{HistoryBytes: historyBytes})
	contents, err := next.Contents(r)
	if err != nil {
		return err
	}
	if old == nil {
		next.seed(contents)
	} else {
		next.Store = old.Store
		next.ship(c.shipped, contents)
	}
	c.shipped = contents
	c.replace(next)
	return nil
}

// seed fills the store of a new cluster.
func (s *Server) seed(contents []store.Record) {
	for _, name := range []string{metav1.NamespaceDefault, metav1.NamespaceSystem, metav1.NamespacePublic, corev1.NamespaceNodeLease} {
		data := fmt.Appendf(nil, `{"apiVersion":"v1","kind":"Namespace","metadata":{"name":%q},"spec":{"finalizers":["kubernetes"]}}`, name)
		record, _, _ := s.Record(manifest.Document{JSON: data, Kind: release.NamespaceKind, Name: name}) // It is valid.
		record.Shipped = true
		s.Store.Seed(record)
	}
	for _, record := range contents {
		s.Store.Seed(record)
	}
}

// ship replaces what one release put into the store with what the next does. A
// namespace stays, and so does an object that has come to be a client's.
func (s *Server) ship(old, next []store.Record) {
	for _, record := range old {
		stays := slices.ContainsFunc(next, func(r store.Record) bool { return r.Key == record.Key }) || strings.HasPrefix(record.Key, "/namespaces/")
		isAdmission := strings.Contains(record.Key, "."+registrationv1.GroupName+"/")
		if live := s.Store.Get(record.Key); !stays && live.Data != nil && (live.Shipped || isAdmission) {
			s.Store.Put(store.Record{Key: record.Key})
		}
	}
	for _, record := range next {
		if live := s.Store.Get(record.Key); live.Data == nil || (record.Shipped && !bytes.Equal(live.Data, record.Data)) {
			s.Store.Put(record)
		}
	}
}

// replace makes next the server. As on a real one, the watches of a CRD end when it
// changes, and their clients start again from where they were.
func (c *Cluster) replace(next *Server) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for w := range c.watches {
		crd, isCustom := next.CRDs[w.resource]
		newConverter := isCustom && crd.Converts && next.Operator != c.server.Operator
		if newConverter || w.resource == crdResource || crd.Definition != c.server.CRDs[w.resource].Definition {
			w.end()
		}
	}
	c.server = next
}

// TrimStoredVersions sets status.storedVersions of the named CRD to its storage version.
func (c *Cluster) TrimStoredVersions(name string) error {
	c.installing.Lock()
	defer c.installing.Unlock()
	old := c.Server()
	if old == nil {
		return ErrNoRelease
	}
	crd, ok := old.CRDs[name]
	if !ok {
		return fmt.Errorf("no CRD is named %q: use one of %q", name, slices.Sorted(maps.Keys(old.CRDs)))
	}
	crds := maps.Clone(old.CRDs)
	crds[name] = custom.Installed{Definition: crd.Definition, StoredVersions: []string{crd.Storage}}
	c.replace(NewServer(crds, old.Operator, old.Store))
	return nil
}

// Config returns a new configuration for any Kubernetes client.
func (c *Cluster) Config() *rest.Config {
	return &rest.Config{Host: "http://replay.invalid", Transport: roundTripper{c}, QPS: -1, WarningHandler: rest.NoWarnings{}}
}
