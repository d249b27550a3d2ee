package memory

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/apiserver/pkg/registry/rest"

	"github.com/kubeskew/skew/internal/cluster/memory/registry"
)

// storage is an exchange's registry. It notes each outcome on the way to the handler.
type storage struct{ x *exchange }

func (s storage) done(result runtime.Object, err error) (runtime.Object, error) {
	s.x.result = result
	if err := s.x.fail(err); err != nil {
		return nil, err
	}
	if s.x.direct { // Nobody reads the response, so it is kept short.
		return &metav1.Status{Status: metav1.StatusSuccess}, nil
	}
	return result, nil
}

func (s storage) New() runtime.Object     { return s.x.Storage.New() }
func (s storage) NewList() runtime.Object { return s.x.Collection.NewList() }

func (s storage) ConvertToTable(ctx context.Context, obj, options runtime.Object) (*metav1.Table, error) {
	return s.x.Collection.ConvertToTable(ctx, obj, options)
}

func (s storage) Get(ctx context.Context, name string, options *metav1.GetOptions) (runtime.Object, error) {
	return s.done(s.x.Storage.Get(ctx, name, options))
}

func (s storage) List(ctx context.Context, options *internalversion.ListOptions) (runtime.Object, error) {
	return s.done(s.x.Collection.List(ctx, options))
}

func (s storage) Watch(ctx context.Context, options *internalversion.ListOptions) (watch.Interface, error) {
	watcher, err := s.x.Collection.Watch(ctx, options)
	return watcher, s.x.fail(err)
}

func (s storage) Create(ctx context.Context, obj runtime.Object, validate rest.ValidateObjectFunc, options *metav1.CreateOptions) (runtime.Object, error) {
	if obj.(metav1.Object).GetName() == "" {
		ctx = registry.WithGeneratedName(ctx)
	}
	return s.done(s.x.Collection.Create(ctx, obj, validate, options))
}

func (s storage) Update(ctx context.Context, name string, info rest.UpdatedObjectInfo, onCreate rest.ValidateObjectFunc,
	onUpdate rest.ValidateObjectUpdateFunc, mayCreate bool, options *metav1.UpdateOptions,
) (runtime.Object, bool, error) {
	result, created, err := s.x.Storage.Update(ctx, name, info, onCreate, onUpdate, mayCreate, options)
	result, err = s.done(result, err)
	return result, created, err
}

func (s storage) Delete(ctx context.Context, name string, validate rest.ValidateObjectFunc, options *metav1.DeleteOptions) (runtime.Object, bool, error) {
	result, gone, err := s.x.Collection.Delete(ctx, name, validate, options)
	result, err = s.done(result, err)
	return result, gone, err
}

func (s storage) DeleteCollection(ctx context.Context, validate rest.ValidateObjectFunc, options *metav1.DeleteOptions, selection *internalversion.ListOptions) (runtime.Object, error) {
	return s.done(s.x.Collection.DeleteCollection(ctx, validate, options, selection))
}
