package memory

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/cluster/memory/registry"
	"github.com/kubeskew/skew/internal/cluster/memory/store"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// This file moves objects into and out of the store, past admission and validation.

// Record returns a document as it is stored. It reports false if the server lacks its kind.
func (s *Server) Record(doc manifest.Document) (store.Record, bool, error) {
	r := s.ResourceOf(doc.Kind)
	if r == nil {
		return store.Record{}, false, nil
	}
	obj := doc.Object()
	obj.SetResourceVersion("")
	obj.SetNamespace("")
	if r.Namespaced {
		obj.SetNamespace(cmp.Or(doc.Namespace, metav1.NamespaceDefault))
	}
	if !doc.Stored() {
		obj.SetUID(registry.UID(r, obj.GetNamespace(), doc.Name, ""))
		obj.SetCreationTimestamp(metav1.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC))
	}
	data, err := obj.MarshalJSON()
	if kind := builtin.ByKind(doc.Kind); err == nil && kind != nil {
		data, err = kind.Encode(data)
	}
	if err != nil {
		return store.Record{}, false, fmt.Errorf("%s: not a valid %s: %w; correct the field's type", doc.Source, doc.Kind.Kind, err)
	}
	return store.Record{Key: r.Key(obj.GetNamespace(), doc.Name), Data: data}, true, nil
}

// Object is the reverse of Record. It neither prunes nor converts a custom resource.
func (s *Server) Object(r store.Record) (*unstructured.Unstructured, error) {
	table, _, _ := strings.Cut(r.Key[1:], "/")
	if _, isCustom := s.CRDs[table]; !isCustom {
		return builtin.ByName(table).Decode(r.Data)
	}
	obj := &unstructured.Unstructured{}
	return obj, obj.UnmarshalJSON(r.Data)
}

// ships reports whether a document of a release is put into the cluster with it:
// admission control, and what that looks up. An operator's own Deployment is not.
func ships(r *release.Release, doc manifest.Document) bool {
	// A fixture also holds parameters that a client created, and those are no part of the release.
	isParameter := r.Reads(doc.Kind) && !doc.Stored()
	return release.IsAdmission(doc.Kind) || doc.Kind == release.NamespaceKind || isParameter
}

// Contents returns what a release puts into the server's store: what it ships, and
// the stored objects among its documents that are built in or that admission reads.
func (s *Server) Contents(r *release.Release) ([]store.Record, error) {
	var records []store.Record
	for _, doc := range r.Documents {
		shipped := ships(r, doc)
		restored := doc.Stored() && (builtin.ByKind(doc.Kind) != nil || r.Reads(doc.Kind))
		if !shipped && !restored {
			continue
		}
		record, known, err := s.Record(doc)
		if err != nil {
			return nil, err
		}
		if record.Shipped = shipped; known {
			records = append(records, record)
		}
	}
	return records, nil
}
