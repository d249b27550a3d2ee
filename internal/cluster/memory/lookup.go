package memory

import (
	"context"
	"fmt"
	"slices"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apiserver/pkg/endpoints/request"

	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/cluster/memory/registry"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// lookup is the server as its own admission control sees it.
type lookup struct{ *Server }

func (l lookup) endpointOf(kind schema.GroupVersionKind) (*registry.Endpoint, error) {
	r := l.ResourceOf(kind)
	if r == nil {
		return nil, fmt.Errorf("failed to find resource referenced by paramKind: '%v'", kind)
	}
	return l.endpoint(r, registry.Route{Version: kind.Version})
}

func (l lookup) Namespace(name string) *corev1.Namespace {
	if e, err := l.endpointOf(release.NamespaceKind); err == nil {
		if stored, err := e.Storage.Get(context.Background(), name, &metav1.GetOptions{}); err == nil {
			return stored.(*corev1.Namespace)
		}
	}
	return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{corev1.LabelMetadataName: name}}}
}

func (l lookup) Objects(ctx context.Context, kind schema.GroupVersionKind) ([]runtime.Object, bool, error) {
	e, err := l.endpointOf(kind)
	if err != nil {
		return nil, false, err
	}
	list, err := e.Collection.List(request.WithNamespace(ctx, metav1.NamespaceAll), nil)
	if err != nil {
		return nil, false, err
	}
	objects, err := meta.ExtractList(list)
	return objects, l.ResourceOf(kind).Namespaced, err
}

func (l lookup) GetTypeConverter(kind schema.GroupVersionKind) managedfields.TypeConverter {
	e, err := l.endpointOf(kind)
	if err != nil {
		return nil
	}
	types, _ := e.Types() // It is nil after an error.
	return types
}

// editedChain is admission control as clients left it at a revision.
type editedChain struct {
	revision uint64
	chain    *admit.Chain
}

// chain returns the admission control that is in effect. That is the operator's,
// until a client writes a webhook configuration, a policy or a binding.
func (s *Server) chain() (*admit.Chain, error) {
	var kinds []*builtin.Kind
	var revision uint64
	for _, name := range release.AdmissionKinds {
		if kind := builtin.ByKind(registrationv1.SchemeGroupVersion.WithKind(name)); kind != nil {
			kinds, revision = append(kinds, kind), max(revision, s.Store.Edited(kind.Table))
		}
	}
	if revision == 0 {
		return s.Operator.chain, nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.edited.revision == revision {
		return s.edited.chain, nil
	}
	// What is of a version that the server lacks is not in the store.
	docs := slices.DeleteFunc(slices.Clone(s.Operator.Documents), func(doc manifest.Document) bool { return builtin.ByKind(doc.Kind) != nil })
	for _, kind := range kinds {
		records, _, _ := s.Store.List(kind.Key("", "")+"/", 0) // The latest revision is never compacted.
		for _, r := range records {
			obj, err := kind.Decode(r.Data)
			if err != nil {
				return nil, err
			}
			docs = append(docs, documentOf(obj))
		}
	}
	chain, err := s.Operator.newChain(docs...)
	if err == nil {
		s.edited = editedChain{revision, chain}
	}
	return chain, err
}

func (op *Operator) newChain(docs ...manifest.Document) (*admit.Chain, error) {
	config, err := release.ParseAdmission(docs)
	if err != nil {
		return nil, err
	}
	return admit.NewChain(config, op.handler, op.missed)
}

func documentOf(obj *unstructured.Unstructured) manifest.Document {
	doc, _ := manifest.NewDocument(obj, manifest.Source{File: "the cluster"}) // It came from JSON.
	return doc
}
