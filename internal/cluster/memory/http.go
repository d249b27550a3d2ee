package memory

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/apiserver/pkg/endpoints/handlers/responsewriters"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/warning"
	"k8s.io/client-go/transport"

	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/cluster/memory/failure"
	"github.com/kubeskew/skew/internal/release"
)

// administrator makes every request, unless it impersonates someone.
var administrator = &user.DefaultInfo{Name: "admin", Groups: []string{user.SystemPrivilegedGroup, user.AllAuthenticated}}

// parse returns what a request asks for.
func parse(r *http.Request) (*request.RequestInfo, error) {
	parser := request.RequestInfoFactory{APIPrefixes: sets.NewString("api", "apis"), GrouplessAPIPrefixes: sets.NewString("api")}
	// The parser logs a query that it cannot read, so it is shown none.
	bare := *r.URL
	bare.RawQuery = ""
	info, err := parser.NewRequestInfo(&http.Request{Method: r.Method, URL: &bare})
	if err != nil {
		return nil, apierrors.NewBadRequest(err.Error())
	}
	var watch bool
	if values := r.URL.Query()["watch"]; info.Verb == "list" && runtime.Convert_Slice_string_To_bool(&values, &watch, nil) == nil && watch {
		info.Verb = "watch"
	}
	return info, nil
}

func resourceName(info *request.RequestInfo) string {
	return schema.GroupResource{Group: info.APIGroup, Resource: info.Resource}.String()
}

// serve answers a client. The warnings are in the request's context.
func (s *Server) serve(w http.ResponseWriter, r *http.Request, info *request.RequestInfo) {
	if err := s.route(w, r, info); err != nil {
		writeError(w, err)
	}
}

func (s *Server) route(w http.ResponseWriter, r *http.Request, info *request.RequestInfo) error {
	if !info.IsResourceRequest {
		document, err := s.discover(r.URL.Path)
		if err == nil {
			responsewriters.WriteRawJSON(http.StatusOK, document, w)
		}
		return err
	}
	if isAction(info) {
		return s.act(w, r, info)
	}
	if resourceName(info) == crdResource {
		if err := s.prepareCRDs(info.Verb); err != nil {
			return err
		}
	}
	resource := s.Resource(resourceName(info))
	if resource == nil || !resource.Serves(info.APIVersion) {
		return errNotServed(info.APIGroup, r.URL.Path)
	}
	acrossNamespaces := info.Verb == "list" || info.Verb == "watch"
	inNamespace := info.Namespace != "" && resource.Name != "namespaces"
	if inNamespace != resource.Namespaced && (inNamespace || !acrossNamespaces) {
		return errNoSuchPath()
	}
	accept, err := withoutTables(r.Header.Get("Accept"))
	if err != nil {
		return err
	}
	var client user.Info = administrator
	if name := r.Header.Get(transport.ImpersonateUserHeader); name != "" {
		client = &user.DefaultInfo{Name: name, Groups: append(slices.Clone(r.Header.Values(transport.ImpersonateGroupHeader)), user.AllAuthenticated)}
	}
	warning.AddWarning(r.Context(), "", resource.Version(info.APIVersion).Deprecation)
	r = r.Clone(request.WithUser(r.Context(), client))
	r.Header.Set("Accept", accept)
	x, err := s.newExchange(resource, info)
	if err != nil {
		return err
	}
	return x.run(w, r)
}

// withoutTables takes the Table out of an Accept header. kubectl also takes the objects.
func withoutTables(accept string) (string, error) {
	choices := slices.DeleteFunc(strings.Split(accept, ","), func(choice string) bool { return strings.Contains(choice, "as=Table") })
	if len(choices) == 0 {
		return "", failure.NotModelled("a table", "accept application/json")
	}
	return strings.Join(choices, ","), nil
}

func errNoSuchPath() error {
	return apierrors.NewGenericServerResponse(http.StatusNotFound, "", schema.GroupResource{}, "", "", 0, false)
}

// errNotServed returns the error for a path that this server lacks. A real one may have it.
func errNotServed(group, path string) error {
	if builtin.HasGroup(group) {
		return failure.NotModelled(fmt.Sprintf("the path %q", path),
			"only custom resources and the stored kinds of client-go are served, at their newest stable version")
	}
	return errNoSuchPath()
}

// errNoSubresource is errNotServed for a subresource.
func (s *Server) errNoSubresource(r *release.Resource, info *request.RequestInfo) error {
	if _, isCustom := s.CRDs[r.Name]; isCustom {
		return apierrors.NewNotFound(schema.GroupResource{Group: info.APIGroup, Resource: info.Resource}, info.Name)
	}
	if info.Subresource == "status" || info.Subresource == "scale" {
		return errNoSuchPath()
	}
	return failure.NotModelled(fmt.Sprintf("the subresource %s/%s", r.Plural, info.Subresource), "only status, scale, and a Pod's binding and eviction are served")
}

// statusOf returns the status that the API server answers err with.
func statusOf(err error) metav1.Status {
	status := metav1.Status{Message: err.Error()}
	// Like the API server, this does not look for a status inside another error.
	if known, ok := err.(apierrors.APIStatus); ok {
		status = known.Status()
	}
	status.Status = cmp.Or(status.Status, metav1.StatusFailure)
	status.Code = cmp.Or(status.Code, http.StatusInternalServerError)
	return status
}

func writeError(w http.ResponseWriter, err error) {
	status := statusOf(err)
	status.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}
	responsewriters.WriteRawJSON(int(status.Code), status, w)
}
