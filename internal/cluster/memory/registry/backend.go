package registry

import (
	"bytes"
	"context"
	"net/http"

	"google.golang.org/grpc/codes"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/registry/generic"
	"k8s.io/apiserver/pkg/storage"
	"k8s.io/apiserver/pkg/storage/storagebackend"
	"k8s.io/apiserver/pkg/storage/storagebackend/factory"
	"k8s.io/client-go/tools/cache"

	"github.com/kubeskew/skew/internal/cluster/memory/store"
	"github.com/kubeskew/skew/internal/release"
)

// maxStoredBytes is the largest request that etcd takes by default.
const maxStoredBytes = 1536 << 10

// tooLarge is etcd's refusal. The handlers know it by its code and its text, and
// then try again without managedFields.
type tooLarge struct{}

func (tooLarge) Error() string    { return "etcdserver: request is too large" }
func (tooLarge) Code() codes.Code { return codes.InvalidArgument }
func (e tooLarge) Status() metav1.Status {
	return metav1.Status{Status: metav1.StatusFailure, Code: http.StatusInternalServerError, Message: e.Error()}
}

// Backend puts a store under the API server's registry for one version. It holds
// no lock while a webhook runs, so a webhook may read the cluster.
type Backend struct {
	// The embedded interface is nil. It supplies the methods for metrics and
	// health, which are never called and differ between releases of k8s.io.
	storage.Interface

	Store    *store.Store
	Resource *release.Resource
	// Codec translates between stored bytes and objects of the version.
	Codec runtime.Codec
	// New returns an empty object of the version, with its kind set.
	New func() runtime.Object
}

// GetRESTOptions implements generic.RESTOptionsGetter.
func (b *Backend) GetRESTOptions(schema.GroupResource, runtime.Object) (generic.RESTOptions, error) {
	return generic.RESTOptions{
		StorageConfig:           &storagebackend.ConfigForResource{Config: storagebackend.Config{Codec: b.Codec}},
		ResourcePrefix:          b.Resource.Key("", ""),
		EnableGarbageCollection: true,
		DeleteCollectionWorkers: 1,
		Decorator: func(*storagebackend.ConfigForResource, string, func(runtime.Object) (string, error), func() runtime.Object,
			func() runtime.Object, storage.AttrFunc, storage.IndexerFuncs, *cache.Indexers,
		) (storage.Interface, factory.DestroyFunc, error) {
			return b, func() {}, nil
		},
	}, nil
}

// Versioner implements storage.Interface.
func (b *Backend) Versioner() storage.Versioner { return storage.APIObjectVersioner{} }

// read decodes a record. No record gives an empty object.
func (b *Backend) read(r store.Record, into runtime.Object) error {
	if r.Data == nil {
		kind := into.GetObjectKind().GroupVersionKind()
		defer into.GetObjectKind().SetGroupVersionKind(kind)
		return runtime.SetZeroValue(into)
	}
	if _, _, err := b.Codec.Decode(r.Data, nil, into); err != nil {
		return err
	}
	return b.Versioner().UpdateObject(into, r.Revision)
}

func (b *Backend) encode(key string, obj runtime.Object) ([]byte, error) {
	if err := b.Versioner().PrepareObjectForStorage(obj); err != nil {
		return nil, err
	}
	data, err := runtime.Encode(b.Codec, obj)
	if len(key)+len(data) > maxStoredBytes {
		return nil, tooLarge{}
	}
	return data, err
}

// Get implements storage.Interface.
func (b *Backend) Get(_ context.Context, key string, opts storage.GetOptions, out runtime.Object) error {
	if _, err := b.pastRevision(opts.ResourceVersion); err != nil {
		return err
	}
	r := b.Store.Get(key)
	if r.Data == nil && !opts.IgnoreNotFound {
		return storage.NewKeyNotFoundError(key, 0)
	}
	return b.read(r, out)
}

// Create implements storage.Interface.
func (b *Backend) Create(_ context.Context, key string, obj, out runtime.Object, _ uint64) error {
	if version, err := b.Versioner().ObjectResourceVersion(obj); err == nil && version != 0 {
		return storage.ErrResourceVersionSetOnCreate
	}
	data, err := b.encode(key, obj)
	if err != nil {
		return err
	}
	written, ok := b.Store.Swap(key, 0, data)
	if !ok {
		return storage.NewKeyExistsError(key, 0)
	}
	return b.read(written, out)
}

// GuaranteedUpdate implements storage.Interface.
func (b *Backend) GuaranteedUpdate(ctx context.Context, key string, out runtime.Object, ignoreNotFound bool,
	preconditions *storage.Preconditions, update storage.UpdateFunc, _ runtime.Object,
) error {
	for ctx.Err() == nil {
		old, obj, err := b.current(key, ignoreNotFound, preconditions)
		if err != nil {
			return err
		}
		updated, _, err := update(obj, storage.ResponseMeta{ResourceVersion: old.Revision})
		if err != nil {
			return err
		}
		data, err := b.encode(key, updated)
		if err != nil {
			return err
		}
		if bytes.Equal(data, old.Data) {
			return b.read(old, out)
		}
		if written, ok := b.Store.Swap(key, old.Revision, data); ok {
			return b.read(written, out)
		}
	}
	return ctx.Err()
}

// Delete implements storage.Interface.
func (b *Backend) Delete(ctx context.Context, key string, out runtime.Object, preconditions *storage.Preconditions,
	validate storage.ValidateObjectFunc, _ runtime.Object, _ storage.DeleteOptions,
) error {
	for ctx.Err() == nil {
		old, obj, err := b.current(key, false, preconditions)
		if err != nil {
			return err
		}
		if err := validate(ctx, obj); err != nil {
			return err
		}
		uid, err := meta.NewAccessor().UID(obj)
		if err != nil {
			return err
		}
		if removed, ok := b.Store.Delete(key, old.Revision, string(uid)); ok {
			return b.read(store.Record{Data: old.Data, Revision: removed.Revision}, out)
		}
	}
	return ctx.Err()
}

// current reads the object that a write is about to replace.
func (b *Backend) current(key string, ignoreNotFound bool, preconditions *storage.Preconditions) (store.Record, runtime.Object, error) {
	r := b.Store.Get(key)
	if r.Data == nil && !ignoreNotFound {
		return r, nil, storage.NewKeyNotFoundError(key, 0)
	}
	obj := b.New()
	if err := b.read(r, obj); err != nil {
		return r, nil, err
	}
	return r, obj, preconditions.Check(key, obj)
}
