package server

import (
	"bytes"
	"context"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/registry/generic"
	"k8s.io/apiserver/pkg/storage"
	"k8s.io/apiserver/pkg/storage/storagebackend"
	"k8s.io/apiserver/pkg/storage/storagebackend/factory"
	"k8s.io/client-go/tools/cache"
)

// backend puts a Store under the API server's registry for one version. It
// holds no lock while a webhook runs, so a webhook may read the cluster.
type backend struct {
	// The embedded interface is nil. It supplies the methods for watches and
	// metrics, which are never called and differ between releases of k8s.io.
	storage.Interface

	store  *Store
	codec  storageCodec
	prefix string
}

// GetRESTOptions implements generic.RESTOptionsGetter.
func (b *backend) GetRESTOptions(schema.GroupResource, runtime.Object) (generic.RESTOptions, error) {
	return generic.RESTOptions{
		StorageConfig:           &storagebackend.ConfigForResource{Config: storagebackend.Config{Codec: b.codec}},
		ResourcePrefix:          b.prefix,
		EnableGarbageCollection: true,
		DeleteCollectionWorkers: 1,
		Decorator: func(*storagebackend.ConfigForResource, string, func(runtime.Object) (string, error), func() runtime.Object,
			func() runtime.Object, storage.AttrFunc, storage.IndexerFuncs, *cache.Indexers,
		) (storage.Interface, factory.DestroyFunc, error) {
			return b, func() {}, nil
		},
	}, nil
}

func (b *backend) Versioner() storage.Versioner { return storage.APIObjectVersioner{} }

// read decodes a record. No record gives an empty object.
func (b *backend) read(r record, into runtime.Object) error {
	if r.data == nil {
		return runtime.SetZeroValue(into)
	}
	if _, _, err := b.codec.Decode(r.data, nil, into); err != nil {
		return err
	}
	return b.Versioner().UpdateObject(into, r.revision)
}

func (b *backend) encode(obj runtime.Object) ([]byte, error) {
	if err := b.Versioner().PrepareObjectForStorage(obj); err != nil {
		return nil, err
	}
	return runtime.Encode(b.codec, obj)
}

func (b *backend) Get(_ context.Context, key string, opts storage.GetOptions, out runtime.Object) error {
	r := b.store.get(key)
	if r.data == nil && !opts.IgnoreNotFound {
		return storage.NewKeyNotFoundError(key, 0)
	}
	return b.read(r, out)
}

func (b *backend) Create(_ context.Context, key string, obj, out runtime.Object, _ uint64) error {
	if version, err := b.Versioner().ObjectResourceVersion(obj); err == nil && version != 0 {
		return storage.ErrResourceVersionSetOnCreate
	}
	data, err := b.encode(obj)
	if err != nil {
		return err
	}
	written, ok, err := b.store.swap(key, record{}, data)
	if err != nil {
		return err
	}
	if !ok {
		return storage.NewKeyExistsError(key, 0)
	}
	return b.read(written, out)
}

func (b *backend) GuaranteedUpdate(ctx context.Context, key string, out runtime.Object, ignoreNotFound bool,
	preconditions *storage.Preconditions, update storage.UpdateFunc, _ runtime.Object,
) error {
	for ctx.Err() == nil {
		old, obj, err := b.current(key, ignoreNotFound, preconditions)
		if err != nil {
			return err
		}
		updated, _, err := update(obj, storage.ResponseMeta{ResourceVersion: old.revision})
		if err != nil {
			return err
		}
		data, err := b.encode(updated)
		if err != nil {
			return err
		}
		if bytes.Equal(data, old.data) {
			return b.read(old, out)
		}
		written, ok, err := b.store.swap(key, old, data)
		if err != nil {
			return err
		}
		if ok {
			return b.read(written, out)
		}
	}
	return ctx.Err()
}

func (b *backend) Delete(ctx context.Context, key string, out runtime.Object, preconditions *storage.Preconditions,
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
		removed, ok, err := b.store.swap(key, old, nil)
		if err != nil {
			return err
		}
		if ok {
			return b.read(record{old.data, removed.revision}, out)
		}
	}
	return ctx.Err()
}

// current reads the object that a write is about to replace.
func (b *backend) current(key string, ignoreNotFound bool, preconditions *storage.Preconditions) (record, runtime.Object, error) {
	r := b.store.get(key)
	if r.data == nil && !ignoreNotFound {
		return r, nil, storage.NewKeyNotFoundError(key, 0)
	}
	obj := empty(b.codec.version.WithKind(b.codec.kind.Kind))
	if err := b.read(r, obj); err != nil {
		return r, nil, err
	}
	return r, obj, preconditions.Check(key, obj)
}

func (b *backend) GetList(_ context.Context, key string, opts storage.ListOptions, out runtime.Object) error {
	if opts.Recursive {
		key = strings.TrimSuffix(key, "/") + "/"
	}
	var start string
	if token := opts.Predicate.Continue; token != "" {
		var err error
		if start, _, err = storage.DecodeContinue(token, key); err != nil {
			return apierrors.NewBadRequest("invalid continue token: " + err.Error())
		}
	}
	list := out.(*unstructured.UnstructuredList)
	keys, records, revision := b.store.list(key)
	for i, k := range keys {
		if k < start || !opts.Recursive && k != key {
			continue
		}
		if limit := opts.Predicate.Limit; limit > 0 && int64(len(list.Items)) == limit {
			token, err := storage.EncodeContinue(k, key, int64(revision))
			if err != nil {
				return err
			}
			var remaining *int64
			if left := int64(len(keys) - i); opts.Predicate.Empty() {
				remaining = &left
			}
			return b.Versioner().UpdateList(list, revision, token, remaining)
		}
		var item unstructured.Unstructured
		if err := b.read(records[k], &item); err != nil {
			return err
		}
		matches, err := opts.Predicate.Matches(&item)
		if err != nil {
			return err
		}
		if matches {
			list.Items = append(list.Items, item)
		}
	}
	return b.Versioner().UpdateList(list, revision, "", nil)
}
