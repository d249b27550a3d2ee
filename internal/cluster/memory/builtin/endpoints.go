package builtin

import (
	"strconv"
	"strings"
	"sync"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apiserver/pkg/endpoints/handlers"
	"k8s.io/apiserver/pkg/registry/generic"
	genericregistry "k8s.io/apiserver/pkg/registry/generic/registry"
	"k8s.io/apiserver/pkg/registry/rest"
	"k8s.io/apiserver/pkg/storage"
	"k8s.io/apiserver/pkg/storage/names"
	"k8s.io/client-go/applyconfigurations"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/kubeskew/skew/internal/cluster/memory/registry"
	"github.com/kubeskew/skew/internal/cluster/memory/store"
)

var patchTypes = []string{
	string(types.JSONPatchType), string(types.MergePatchType), string(types.StrategicMergePatchType), string(types.ApplyYAMLPatchType),
}

// typeConverter knows the list and map types of every kind. Parsing them takes a
// moment, which only a program that writes a built-in object spends.
var typeConverter = sync.OnceValues(func() (managedfields.TypeConverter, error) {
	return applyconfigurations.NewTypeConverter(catalog().scheme), nil
})

// Serve returns the kind's endpoints.
func (k *Kind) Serve(s *store.Store) (map[registry.Route]*registry.Endpoint, error) {
	scheme, resource := catalog().scheme, k.kind.GroupVersion().WithResource(k.Plural)
	backend := &registry.Backend{Store: s, Resource: k.Resource, Codec: storageCodec{k}, New: k.empty}
	strategy := strategy{ObjectTyper: scheme, NameGenerator: names.SimpleNameGenerator, kind: k}
	objects := &genericregistry.Store{
		NewFunc:                   k.empty,
		NewListFunc:               func() runtime.Object { return newObject(k.kind.GroupVersion().WithKind(k.kind.Kind + "List")) },
		DefaultQualifiedResource:  resource.GroupResource(),
		SingularQualifiedResource: k.kind.GroupVersion().WithResource(k.Singular).GroupResource(),
		CreateStrategy:            strategy, UpdateStrategy: strategy.forUpdates(), DeleteStrategy: strategy.forDeletes(),
		BeginCreate:         backend.Identify,
		ReturnDeletedObject: returnedByDelete.Has(k.kind.Kind),
		TableConvertor:      rest.NewDefaultTableConvertor(resource.GroupResource()),
	}
	if err := objects.CompleteWithOptions(&generic.StoreOptions{RESTOptions: backend, AttrFunc: k.attributes}); err != nil {
		return nil, err
	}
	equivalents := runtime.NewEquivalentResourceRegistry()
	main := registry.Endpoint{
		Storage: objects, Collection: objects, PatchTypes: patchTypes, Types: typeConverter, Admit: admit,
		Scope: handlers.RequestScope{
			Namer:      handlers.ContextBasedNaming{Namer: meta.NewAccessor(), ClusterScoped: !k.Namespaced},
			Serializer: catalog().codecs, Creater: creator{}, Defaulter: scheme, Typer: scheme,
			Convertor: convertor{scheme}, UnsafeConvertor: convertor{runtime.UnsafeObjectConvertor(scheme)}, EquivalentResourceMapper: equivalents,
			Resource: resource, Kind: k.kind, HubGroupVersion: k.kind.GroupVersion(), MetaGroupVersion: metav1.SchemeGroupVersion,
		},
	}
	endpoints := map[registry.Route]*registry.Endpoint{}
	add := func(subresource string, e registry.Endpoint) {
		e.Scope.Subresource = subresource
		equivalents.RegisterKindFor(resource, subresource, e.Scope.Kind)
		endpoints[registry.Route{Version: k.Storage, Subresource: subresource}] = &e
	}
	if k.Versions[0].Status {
		main.Unowned = k.unowned("status")
		statuses := *objects
		strategy.status = true
		statuses.UpdateStrategy = strategy.forUpdates()
		status := main
		status.Storage, status.Collection, status.Admit = withoutCreate{&statuses}, nil, nil
		status.Unowned = k.unowned("spec", keptByStatus[k.kind.Kind]...)
		add("status", status)
	}
	if k.Versions[0].Scale {
		scale := main
		scale.Storage, scale.Collection, scale.Admit, scale.Unowned = scaleStorage{objects, k}, nil, nil, nil
		scale.Scope.Kind, scale.Scope.HubGroupVersion = scaleKind, autoscalingv1.SchemeGroupVersion
		// client-go has no schema for a Scale, and it has no list that would need one.
		scale.Types = func() (managedfields.TypeConverter, error) { return managedfields.NewDeducedTypeConverter(), nil }
		add("scale", scale)
	}
	add("", main)
	return endpoints, nil
}

// unowned returns the set of a top-level field and some fields of metadata.
func (k *Kind) unowned(top string, metadata ...string) map[fieldpath.APIVersion]*fieldpath.Set {
	set := fieldpath.NewSet(fieldpath.MakePathOrDie(top))
	for _, name := range metadata {
		set.Insert(fieldpath.MakePathOrDie("metadata", name))
	}
	return map[fieldpath.APIVersion]*fieldpath.Set{fieldpath.APIVersion(k.kind.GroupVersion().String()): set}
}

// attributes returns what selectors can ask of an object.
func (k *Kind) attributes(obj runtime.Object) (labels.Set, fields.Set, error) {
	labelSet, fieldSet, err := storage.DefaultNamespaceScopedAttr(obj)
	if err != nil || len(selectable[k.kind.Kind]) == 0 {
		return labelSet, fieldSet, err
	}
	if job, isJob := obj.(*batchv1.Job); isJob {
		fieldSet[successful] = strconv.Itoa(int(job.Status.Succeeded))
		return labelSet, fieldSet, nil
	}
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(obj)
	for _, path := range selectable[k.kind.Kind] {
		fieldSet[path], _, _ = unstructured.NestedString(content, strings.Split(path, ".")...)
	}
	return labelSet, fieldSet, err
}
