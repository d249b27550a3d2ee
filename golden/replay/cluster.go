package replay

import (
	"context"

	"k8s.io/client-go/rest"

	"github.com/kubeskew/skew/internal/cluster/memory"
)

// Cluster is an API server in memory, for custom resources and the built-in kinds of
// client-go. It does nothing between requests, so it needs no clean-up; a watch has a
// goroutine until its client stops it. It is safe for concurrent use, and its webhooks
// may call it. Make one with [NewCluster].
type Cluster struct{ cluster memory.Cluster }

// NewCluster returns a cluster that has r installed and holds no object.
func NewCluster(r Release) (*Cluster, error) {
	c := &Cluster{}
	if err := c.Install(r); err != nil {
		return nil, err
	}
	return c, nil
}

// Install upgrades or rolls back to r. Stored bytes stay as they are, and so
// does a CRD that r lacks. The webhooks and policies of r replace those of the
// last release, whose policies first judge the CRDs of r.
//
// If the API server would refuse a part of r, such as a CRD that drops a
// version in status.storedVersions, nothing changes and the error wraps the
// server's status.
func (c *Cluster) Install(r Release) error {
	parsed, err := r.read("the release")
	if err != nil {
		return err
	}
	return c.cluster.Install(context.Background(), parsed.Release, parsed.Handler)
}

// TrimStoredVersions sets status.storedVersions of the named CRD to its storage
// version alone, as an administrator does after a storage migration. Like the
// API server, it does not check that every object was rewritten.
func (c *Cluster) TrimStoredVersions(crd string) error { return c.cluster.TrimStoredVersions(crd) }

// Config returns a new configuration for any Kubernetes client. Its transport
// calls the cluster directly, and follows later calls of Install. It has no
// rate limit, and drops warnings unless a warning handler is set on it.
func (c *Cluster) Config() *rest.Config { return c.cluster.Config() }

// Skipped returns the sorted names of the webhooks that have matched a request
// while the installed release had no handler, and of the policies that did and ask
// what a service account is authorized to do.
func (c *Cluster) Skipped() []string { return c.cluster.Skipped() }
