package custom

import (
	"maps"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/conversion"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apiserver/pkg/endpoints/handlers"
	webhookutil "k8s.io/apiserver/pkg/util/webhook"

	"github.com/kubeskew/skew/internal/cluster/memory/failure"
	"github.com/kubeskew/skew/internal/cluster/memory/registry"
	"github.com/kubeskew/skew/internal/cluster/memory/store"
)

var patchTypes = []string{string(types.JSONPatchType), string(types.MergePatchType), string(types.ApplyYAMLPatchType)}

// Serve returns the endpoints of every version, served or not. The conversion
// webhook, if there is one, is reached through connect.
func (d *Definition) Serve(s *store.Store, connect webhookutil.AuthenticationInfoResolverWrapper) (map[registry.Route]*registry.Endpoint, error) {
	go d.compiled.types() //nolint:errcheck // The first write asks again. It takes as long as the registries do.
	factory, err := conversion.NewCRConverterFactory(webhookutil.NewDefaultServiceResolver(), connect)
	if err != nil {
		return nil, err
	}
	safe, unsafe, err := factory.NewConverter(d.CRD)
	if err != nil {
		return nil, err
	}
	schemas, equivalents := d.compiled.schemas, runtime.NewEquivalentResourceRegistry()
	endpoints := map[registry.Route]*registry.Endpoint{}
	for _, v := range d.Versions {
		kind := d.Kind.WithVersion(v.Name)
		backend := &registry.Backend{
			Store: s, Resource: d.Resource, New: func() runtime.Object { return empty(kind) },
			Codec: storageCodec{schemas, converter{safe, d}, kind.GroupVersion(), d.Kind.WithVersion(d.Storage).GroupVersion()},
		}
		if !d.Converts { // A webhook is asked each time.
			backend.Codec = &memoCodec{Codec: backend.Codec}
		}
		storage, err := d.compiled.registries[v.Name]()(backend)
		if err != nil {
			return nil, err
		}
		storage.CustomResource.BeginCreate = backend.Identify
		storage.CustomResource.UpdateStrategy = &memoStrategy{RESTUpdateStrategy: storage.CustomResource.UpdateStrategy}
		main := registry.Endpoint{
			Storage: storage.CustomResource, Collection: storage.CustomResource.Store, PatchTypes: patchTypes,
			Types: d.compiled.types, Unowned: storage.CustomResource.GetResetFields(), Explain: schemas.explain,
			Scope: handlers.RequestScope{
				Namer:      handlers.ContextBasedNaming{Namer: meta.NewAccessor(), ClusterScoped: !d.Namespaced},
				Serializer: schemas, StandardSerializers: textFormats,
				Creater: schemas, Defaulter: schemas, Typer: typer,
				Convertor: converter{safe, d}, UnsafeConvertor: converter{unsafe, d}, EquivalentResourceMapper: equivalents,
				Resource: kind.GroupVersion().WithResource(d.Plural), Kind: kind,
				HubGroupVersion: kind.GroupVersion(), MetaGroupVersion: metav1.SchemeGroupVersion,
			},
		}
		add := func(subresource string, e registry.Endpoint) {
			e.Scope.Subresource, e.Validate = subresource, d.withoutRatcheting(v.Name, subresource)
			equivalents.RegisterKindFor(e.Scope.Resource, subresource, e.Scope.Kind)
			endpoints[registry.Route{Version: v.Name, Subresource: subresource}] = &e
		}
		add("", main)
		if v.Status {
			status := main
			status.Storage, status.Collection, status.Unowned = storage.Status, nil, storage.Status.GetResetFields()
			add("status", status)
		}
		if v.Scale {
			scale := main
			scale.Storage, scale.Collection, scale.Unowned = storage.Scale, nil, nil
			scale.Scope.Kind, scale.Scope.Serializer = autoscalingv1.SchemeGroupVersion.WithKind("Scale"), serializer.NewCodecFactory(goTypes)
			add("scale", scale)
		}
	}
	if registry.Linked.Minor() >= 35 {
		shareUnownedStatusFields(endpoints)
	}
	return endpoints, nil
}

// shareUnownedStatusFields keeps a status write from owning spec at any version.
func shareUnownedStatusFields(endpoints map[registry.Route]*registry.Endpoint) {
	for route, e := range endpoints {
		for otherRoute, other := range endpoints {
			if route.Subresource == "status" && otherRoute.Subresource == "status" {
				maps.Copy(e.Unowned, other.Unowned)
			}
		}
	}
}

// Convert returns obj in the version of an endpoint, pruned as a read would be.
func (d *Definition) Convert(obj *unstructured.Unstructured, to *registry.Endpoint) (*unstructured.Unstructured, error) {
	return storageCodec{schemas: d.compiled.schemas, converter: to.Scope.Convertor}.convert(obj.DeepCopy(), to.Scope.Kind.GroupVersion())
}

// converter gives the errors of the API server's converter a type.
type converter struct {
	runtime.ObjectConvertor
	crd *Definition
}

func (c converter) Convert(in, out, context any) error {
	err := c.ObjectConvertor.Convert(in, out, context)
	if target, ok := out.(runtime.Object); ok && err != nil {
		return c.explain(err, target.GetObjectKind().GroupVersionKind())
	}
	return err
}

func (c converter) ConvertToVersion(in runtime.Object, target runtime.GroupVersioner) (runtime.Object, error) {
	out, err := c.ObjectConvertor.ConvertToVersion(in, target)
	if err != nil {
		kind, _ := target.KindForGroupVersionKinds([]schema.GroupVersionKind{in.GetObjectKind().GroupVersionKind()})
		return nil, c.explain(err, kind)
	}
	return out, nil
}

func (c converter) explain(err error, target schema.GroupVersionKind) error {
	switch {
	case target.Version != "" && c.crd.Version(target.Version) == nil:
		return &failure.UnknownVersion{Version: target.Version, Err: err}
	case c.crd.Converts:
		return &failure.Conversion{Err: err}
	}
	return err
}
