// Package server answers requests for custom resources with the API server's
// own registry, strategies, converter and field manager, over a map of bytes.
//
// What is written here is the glue that the API server keeps private, and its
// HTTP handlers, which log to klog on ordinary bad input.
package server

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"sync"
	"time"

	"k8s.io/apiextensions-apiserver/pkg/apiserver/conversion"
	"k8s.io/apiextensions-apiserver/pkg/crdserverscheme"
	"k8s.io/apiextensions-apiserver/pkg/registry/customresource"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apiserver/pkg/admission"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/apiserver/pkg/endpoints/handlers/fieldmanager"
	"k8s.io/apiserver/pkg/endpoints/request"
	webhookutil "k8s.io/apiserver/pkg/util/webhook"
	baseversion "k8s.io/component-base/version"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/kubeskew/skew/golden/replay/internal/webhook"
)

const requestTimeout = 34 * time.Second

// linked is the Kubernetes release whose code is compiled in. Where the glue
// differs between releases, it follows this one.
var linked = version.MustParse(baseversion.DefaultKubeBinaryVersion)

// Server is one state of a cluster: some CRDs and some webhooks, over a store
// that outlives it. It never changes, and is safe for concurrent use.
type Server struct {
	resources map[string]*resource // by the name of the CRD
}

// resource is a CRD in service.
type resource struct {
	*Definition
	endpoints func() (map[string]*endpoint, error) // by version; built on first use
}

// endpoint serves one version of a resource.
type endpoint struct {
	customresource.CustomResourceStorage
	schemas   schemas
	kind      schema.GroupVersionKind
	resource  schema.GroupVersionResource
	objects   admission.ObjectInterfaces
	admission admission.Interface
	fields    map[string]*managedfields.FieldManager // by subresource
}

// New returns a server for CRDs that Admit has accepted.
func New(crds map[string]Installed, hooks *webhook.Set, store *Store) *Server {
	s := &Server{resources: map[string]*resource{}}
	for name, crd := range crds {
		s.resources[name] = &resource{crd.Definition, sync.OnceValues(func() (map[string]*endpoint, error) {
			return crd.serve(hooks, store)
		})}
	}
	return s
}

func (d *Definition) serve(hooks *webhook.Set, store *Store) (map[string]*endpoint, error) {
	factory, err := conversion.NewCRConverterFactory(webhookutil.NewDefaultServiceResolver(), hooks.Converter(d.CRD.Name))
	if err != nil {
		return nil, err
	}
	converter, _, err := factory.NewConverter(d.CRD)
	if err != nil {
		return nil, err
	}
	schemas := d.compiled.schemas
	equivalents := runtime.NewEquivalentResourceRegistry()
	objects := &admission.RuntimeObjectInterfaces{
		ObjectCreater:            schemas,
		ObjectTyper:              crdserverscheme.NewUnstructuredObjectTyper(),
		ObjectDefaulter:          schemas,
		ObjectConvertor:          converter,
		EquivalentResourceMapper: equivalents,
	}
	endpoints := map[string]*endpoint{}
	for _, v := range d.CRD.Spec.Versions {
		gv := schema.GroupVersion{Group: d.CRD.Spec.Group, Version: v.Name}
		e := &endpoint{
			schemas:   schemas,
			kind:      gv.WithKind(d.CRD.Spec.Names.Kind),
			resource:  gv.WithResource(d.CRD.Spec.Names.Plural),
			objects:   objects,
			admission: fieldmanager.NewManagedFieldsValidatingAdmissionController(hooks),
		}
		codec := storageCodec{schemas, converter, gv, schema.GroupVersion{Group: gv.Group, Version: d.Storage}}
		e.CustomResourceStorage, err = d.compiled.registries[v.Name](&backend{store: store, codec: codec, prefix: d.Key("", "")})
		if err != nil {
			return nil, err
		}
		equivalents.RegisterKindFor(e.resource, "", e.kind)
		if e.Status != nil {
			equivalents.RegisterKindFor(e.resource, "status", e.kind)
		}
		endpoints[v.Name] = e
	}
	return endpoints, d.addFieldManagers(endpoints)
}

func (d *Definition) addFieldManagers(endpoints map[string]*endpoint) error {
	types, err := d.compiled.types()
	if err != nil {
		return err
	}
	for _, e := range endpoints {
		ignored := map[string]map[fieldpath.APIVersion]*fieldpath.Set{"": e.CustomResource.GetResetFields()}
		if e.Status != nil {
			ignored["status"] = e.Status.GetResetFields()
			for _, other := range endpoints {
				if other.Status != nil && linked.Minor() >= 35 {
					maps.Copy(ignored["status"], other.Status.GetResetFields())
				}
			}
		}
		e.fields = map[string]*managedfields.FieldManager{}
		for subresource, fields := range ignored {
			e.fields[subresource], err = managedfields.NewDefaultCRDFieldManager(types, e.objects.GetObjectConvertor(), e.schemas, e.schemas,
				e.kind, e.kind.GroupVersion(), subresource, fieldpath.NewExcludeFilterSetMap(fields))
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// Request is a request for a custom resource.
type Request struct {
	Verb            string // get, list, create, update, patch, delete or deletecollection
	CRD, Version    string
	Namespace, Name string
	Subresource     string
	Query           url.Values
	ContentType     string // JSON if empty
	Body            []byte
	UserAgent       string
	User            user.Info // an administrator if nil
}

// Do answers a request, at any version of the CRD, served or not. Created
// reports whether the request made a new object.
func (s *Server) Do(ctx context.Context, req Request) (out runtime.Object, created bool, err error) {
	defer func() {
		// The API server, too, survives its libraries' panics on odd patches.
		if r := recover(); r != nil {
			out, err = nil, apierrors.NewInternalError(fmt.Errorf("the request caused a panic: %v", r))
		}
	}()
	e, err := s.endpoint(req.CRD, req.Version)
	if err != nil {
		return nil, false, err
	}
	if req.User == nil {
		req.User = &user.DefaultInfo{Name: "admin", Groups: []string{user.SystemPrivilegedGroup, user.AllAuthenticated}}
	}
	ctx, cancel := context.WithTimeout(request.WithNamespace(ctx, req.Namespace), requestTimeout)
	defer cancel()

	c := call{e, req}
	main := req.Subresource == ""
	switch {
	case !main && (req.Subresource != "status" || e.Status == nil):
		err = apierrors.NewNotFound(e.resource.GroupResource(), req.Name)
	case req.Verb == "get":
		out, err = c.get(ctx)
	case req.Verb == "update":
		out, err = c.update(ctx)
	case req.Verb == "patch":
		return c.patch(ctx)
	case req.Verb == "list" && main:
		out, err = c.list(ctx)
	case req.Verb == "create" && main:
		out, err = c.create(ctx)
		created = err == nil
	case (req.Verb == "delete" || req.Verb == "deletecollection") && main:
		out, err = c.delete(ctx)
	default:
		err = apierrors.NewMethodNotSupported(e.resource.GroupResource(), req.Verb)
	}
	return out, created, err
}

// Convert returns obj in another version, pruned as a read would be.
func (s *Server) Convert(crd string, obj *unstructured.Unstructured, version string) (*unstructured.Unstructured, error) {
	e, err := s.endpoint(crd, version)
	if err != nil {
		return nil, err
	}
	return storageCodec{schemas: e.schemas, converter: e.objects.GetObjectConvertor()}.convert(obj.DeepCopy(), e.kind.GroupVersion())
}

func (s *Server) endpoint(crd, version string) (*endpoint, error) {
	r := s.resources[crd]
	if r == nil || r.Version(version) == nil {
		return nil, errNoSuchPath()
	}
	endpoints, err := r.endpoints()
	return endpoints[version], err
}
