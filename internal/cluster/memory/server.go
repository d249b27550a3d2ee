// Package memory is a Kubernetes API server in memory, with no etcd, binary or socket.
//
// Every request, for a custom or a built-in kind, goes through the handlers and the
// generic registry of k8s.io/apiserver. A [Server] is one state of a cluster, and a
// [Cluster] goes from one to the next as releases are installed.
package memory

import (
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/cluster/memory/registry"
	"github.com/kubeskew/skew/internal/cluster/memory/store"
	"github.com/kubeskew/skew/internal/release"
)

// Server is some CRDs and one operator's admission control, over a store that may
// outlive it. It is safe for concurrent use.
type Server struct {
	CRDs     CRDs
	Operator *Operator
	Store    *store.Store

	mu        sync.Mutex
	endpoints map[string]func() (endpoints, error) // by resource; built on first use
	edited    editedChain
	storeCRDs sync.Once
}

type endpoints = map[registry.Route]*registry.Endpoint

// CRDs are those of a cluster, by name.
type CRDs map[string]custom.Installed

// Defining returns the CRD of a kind.
func (c CRDs) Defining(kind schema.GroupKind) (custom.Installed, bool) {
	for _, crd := range c {
		if crd.Kind == kind {
			return crd, true
		}
	}
	return custom.Installed{}, false
}

// NewServer returns a server for CRDs that [Operator.Apply] has accepted.
func NewServer(crds CRDs, operator *Operator, s *store.Store) *Server {
	return &Server{CRDs: crds, Operator: operator, Store: s, endpoints: map[string]func() (endpoints, error){}}
}

// Resource returns a resource such as "jobs.batch", or nil.
func (s *Server) Resource(name string) *release.Resource {
	if crd, ok := s.CRDs[name]; ok {
		return crd.Resource
	}
	if kind := builtin.ByName(name); kind != nil {
		return kind.Resource
	}
	return nil
}

// ResourceOf returns the resource that has a kind at that version, or nil.
func (s *Server) ResourceOf(kind schema.GroupVersionKind) *release.Resource {
	if crd, ok := s.CRDs.Defining(kind.GroupKind()); ok && crd.Version(kind.Version) != nil {
		return crd.Resource
	}
	if k := builtin.ByKind(kind); k != nil {
		return k.Resource
	}
	return nil
}

// endpoint returns what serves a route of a resource, or nil.
func (s *Server) endpoint(r *release.Resource, route registry.Route) (*registry.Endpoint, error) {
	s.mu.Lock()
	build := s.endpoints[r.Name]
	if build == nil {
		build = sync.OnceValues(func() (endpoints, error) {
			if crd, ok := s.CRDs[r.Name]; ok {
				return crd.Serve(s.Store, s.Operator.chain.Converter(r.Name))
			}
			return builtin.ByName(r.Name).Serve(s.Store)
		})
		s.endpoints[r.Name] = build
	}
	s.mu.Unlock()
	all, err := build()
	return all[route], err
}

// Convert returns a custom resource in another version of its CRD, pruned as a read would be.
func (s *Server) Convert(crd string, obj *unstructured.Unstructured, version string) (*unstructured.Unstructured, error) {
	e, err := s.endpoint(s.Resource(crd), registry.Route{Version: version})
	if err != nil {
		return nil, err
	}
	return s.CRDs[crd].Convert(obj, e)
}
