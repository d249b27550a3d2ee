package custom

import (
	"bytes"
	"context"
	"maps"
	"reflect"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/registry/rest"
)

// A check sends many requests for one object, and most change only its metadata. This file
// saves decoding the same bytes, and validating the same spec and status, for each of them.

// memoCodec remembers what the last few records decoded to.
type memoCodec struct {
	runtime.Codec
	mu     sync.Mutex
	recent []decoded // the latest first
}

type decoded struct {
	data []byte
	obj  *unstructured.Unstructured
	kind *schema.GroupVersionKind
}

func (c *memoCodec) Decode(data []byte, defaults *schema.GroupVersionKind, into runtime.Object) (runtime.Object, *schema.GroupVersionKind, error) {
	const size = 3 // what is stored, and the results of the requests in between
	out, ok := into.(*unstructured.Unstructured)
	if !ok {
		return c.Codec.Decode(data, defaults, into)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	entry := decoded{data: data, obj: &unstructured.Unstructured{}}
	if i := slices.IndexFunc(c.recent, func(d decoded) bool { return bytes.Equal(d.data, data) }); i >= 0 {
		entry = c.recent[i]
		c.recent = slices.Delete(c.recent, i, i+1)
	} else {
		var err error
		if _, entry.kind, err = c.Codec.Decode(data, defaults, entry.obj); err != nil {
			return nil, nil, err
		}
	}
	c.recent = slices.Insert(c.recent[:min(len(c.recent), size-1)], 0, entry)
	out.Object = runtime.DeepCopyJSON(entry.obj.Object)
	return out, entry.kind, nil
}

type withoutWarningsKey struct{}

// WithoutWarnings marks a request whose warnings nobody reads, so an earlier verdict can stand for it.
func WithoutWarnings(ctx context.Context) context.Context {
	return context.WithValue(ctx, withoutWarningsKey{}, true)
}

// memoStrategy remembers the last object that passed an update which changed only metadata.
// The schema and its rules see nothing of metadata but the name, and the registry validates the rest itself.
type memoStrategy struct {
	rest.RESTUpdateStrategy
	mu     sync.Mutex
	passed map[string]any
}

func (s *memoStrategy) ValidateUpdate(ctx context.Context, obj, old runtime.Object) field.ErrorList {
	now, was := validated(obj), validated(old)
	if ctx.Value(withoutWarningsKey{}) == nil || now == nil || !reflect.DeepEqual(now, was) {
		return s.RESTUpdateStrategy.ValidateUpdate(ctx, obj, old)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if reflect.DeepEqual(now, s.passed) {
		return nil
	}
	errs := s.RESTUpdateStrategy.ValidateUpdate(ctx, obj, old)
	if len(errs) == 0 {
		s.passed = runtime.DeepCopyJSON(now)
	}
	return errs
}

// validated returns the part of a custom resource that its schema judges, or nil for anything else.
func validated(obj runtime.Object) map[string]any {
	u, ok := obj.(*unstructured.Unstructured)
	if !ok {
		return nil
	}
	part := maps.Clone(u.Object)
	part["metadata"] = map[string]any{"name": u.GetName(), "generateName": u.GetGenerateName()}
	return part
}
