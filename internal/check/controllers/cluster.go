package controllers

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

var errNotInstalled = errors.New("the release cannot be installed")

// session is a Session on a cluster in memory.
type session struct {
	*Session
	cluster  *memory.Cluster
	webhooks *driver.Webhooks
}

// start upgrades a new cluster from the fixture's release, which has stored the objects, and
// sets up the operator on it. While a fixture is made there is no such release.
func (r *run) start(ctx context.Context, stored []*unstructured.Unstructured) (*session, error) {
	from := r.from
	if r.isStoring {
		from = nil
	}
	s := &session{cluster: &memory.Cluster{Compiler: &r.compiler}, webhooks: driver.NewWebhooks()}
	if from != nil {
		if err := load(ctx, s.cluster, from, stored); err != nil {
			return nil, err
		}
	}
	if err := s.cluster.Install(ctx, r.installs, s.webhooks); err != nil {
		return nil, fmt.Errorf("%w: %w", errNotInstalled, err)
	}
	var err error
	r.takeDenials()
	if r.guard, err = r.newGuard(from, stored); err != nil {
		return nil, err
	}
	if s.Session, err = r.startUnder(ctx, r.guard, s.cluster.Config(), s.webhooks, asServed(s.cluster.Server(), stored)); err != nil {
		return nil, err
	}
	switch {
	case s.webhooks.IsUsed():
	case s.Controllers() == 0:
		err = errNothingToRun
	default:
		err = s.cluster.Install(ctx, r.installs, nil) // Its webhooks are then skipped, and named.
	}
	if err != nil {
		s.Stop()
		return nil, err
	}
	return s, nil
}

// unserved names a webhook that has matched a request, though the operator serves none.
func (s *session) unserved() string {
	if s.webhooks.IsUsed() {
		return ""
	}
	return s.cluster.Unserved()
}

// load installs a release with just the given objects, whichever its own documents hold.
func load(ctx context.Context, cluster *memory.Cluster, r *release.Release, stored []*unstructured.Unstructured) error {
	bare := *r
	bare.Documents = slices.DeleteFunc(slices.Clone(r.Documents), func(doc manifest.Document) bool {
		return doc.Stored() && !release.IsAdmission(doc.Kind)
	})
	if err := cluster.Install(ctx, &bare, nil); err != nil {
		return err
	}
	server := cluster.Server()
	for _, obj := range stored {
		doc, _ := manifest.NewDocument(obj, manifest.Source{File: r.Name}) // It was decoded from JSON.
		record, isKnown, err := server.Record(doc)
		if err != nil {
			return err
		}
		if !isKnown {
			continue
		}
		if record.Revision, err = strconv.ParseUint(obj.GetResourceVersion(), 10, 63); err == nil && record.Revision > 0 {
			server.Store.Restore(record)
		} else {
			server.Store.Put(record)
		}
	}
	return nil
}

// asServed returns the objects that a client can reach, each labelled with a version at which it can.
func asServed(server *memory.Server, stored []*unstructured.Unstructured) []*unstructured.Unstructured {
	var served []*unstructured.Unstructured
	for _, obj := range stored {
		kind := obj.GroupVersionKind()
		resource := server.ResourceOf(kind)
		if resource == nil {
			continue
		}
		if resource.Serves(kind.Version) {
			served = append(served, obj)
		} else if i := slices.IndexFunc(resource.Versions, func(v *release.Version) bool { return v.Served }); i >= 0 {
			relabelled := obj.DeepCopy()
			relabelled.SetGroupVersionKind(kind.GroupKind().WithVersion(resource.Versions[i].Name))
			served = append(served, relabelled)
		}
	}
	return served
}
