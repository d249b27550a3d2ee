package admit

import (
	"context"
	"errors"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/tools/cache"
)

// The API server's admission code reads through listers and informers. The types
// here give it a Cluster in their place, and start nothing.

type namespaceLister struct{ cluster Cluster }

func (l namespaceLister) Get(name string) (*corev1.Namespace, error) {
	return l.cluster.Namespace(name), nil
}

func (namespaceLister) List(labels.Selector) ([]*corev1.Namespace, error) {
	return nil, errors.ErrUnsupported
}

type typeConverters struct{ Cluster }

func (typeConverters) Run(context.Context) {}

// parameters returns the objects that a policy's bindings choose from.
func parameters(ctx context.Context, cluster Cluster, kind *registrationv1.ParamKind) (informers.GenericInformer, meta.RESTScope, error) {
	if kind == nil {
		return nil, nil, nil
	}
	objects, namespaced, err := cluster.Objects(ctx, schema.FromAPIVersionAndKind(kind.APIVersion, kind.Kind))
	indexer := cache.NewIndexer(cache.MetaNamespaceKeyFunc, cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc})
	for _, obj := range objects {
		err = errors.Join(err, indexer.Add(obj))
	}
	informer := snapshot{lister: cache.NewGenericLister(indexer, schema.GroupResource{Resource: kind.Kind})}
	if namespaced {
		return informer, meta.RESTScopeNamespace, err
	}
	return informer, meta.RESTScopeRoot, err
}

// snapshot is an informer that has synced, and never changes.
type snapshot struct {
	cache.SharedIndexInformer // nil: only HasSynced is called
	lister                    cache.GenericLister
}

func (s snapshot) Informer() cache.SharedIndexInformer { return s }
func (s snapshot) Lister() cache.GenericLister         { return s.lister }
func (snapshot) HasSynced() bool                       { return true }
