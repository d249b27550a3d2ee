package server

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/warning"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/transport"

	"github.com/kubeskew/skew/golden/replay/internal/webhook"
)

const maxBodyBytes = 3 << 20

// ServeHTTP serves discovery and custom resources as JSON.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var warnings warnings
	out, code, err := s.route(r.WithContext(warning.WithWarningRecorder(r.Context(), &warnings)))
	if err != nil {
		status := StatusOf(err)
		out, code = &status, int(status.Code)
	}
	if status, ok := out.(*metav1.Status); ok {
		status.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}
	}
	body, err := json.Marshal(out)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header()["Warning"] = warnings.headers()
	w.Header().Set("Content-Type", runtime.ContentTypeJSON)
	w.WriteHeader(code)
	_, _ = w.Write(body) // A client that has gone needs no answer.
}

// StatusOf returns the status that the API server answers err with.
func StatusOf(err error) metav1.Status {
	status := metav1.Status{Message: err.Error()}
	// Like the API server, this does not look for a status inside another error.
	if known, ok := err.(apierrors.APIStatus); ok {
		status = known.Status()
	}
	status.Status = cmp.Or(status.Status, metav1.StatusFailure)
	status.Code = cmp.Or(status.Code, http.StatusInternalServerError)
	return status
}

func errNoSuchPath() error {
	return apierrors.NewGenericServerResponse(http.StatusNotFound, "", schema.GroupResource{}, "", "", 0, false)
}

func (s *Server) route(r *http.Request) (out any, code int, err error) {
	if !acceptsJSON(r.Header.Get("Accept")) {
		return nil, 0, webhook.NotModelled(fmt.Sprintf("the response format %q", r.Header.Get("Accept")), "accept application/json")
	}
	parser := request.RequestInfoFactory{APIPrefixes: sets.NewString("api", "apis"), GrouplessAPIPrefixes: sets.NewString("api")}
	// The parser logs a query that it cannot read, so it is shown none.
	bare := *r.URL
	bare.RawQuery = ""
	info, err := parser.NewRequestInfo(&http.Request{Method: r.Method, URL: &bare})
	if err != nil {
		return nil, 0, apierrors.NewBadRequest(err.Error())
	}
	if !info.IsResourceRequest {
		out, err := s.discover(r.URL.Path)
		return out, http.StatusOK, err
	}
	req := Request{
		Verb:        info.Verb,
		CRD:         info.Resource + "." + info.APIGroup,
		Version:     info.APIVersion,
		Namespace:   info.Namespace,
		Name:        info.Name,
		Subresource: info.Subresource,
		Query:       r.URL.Query(),
		ContentType: r.Header.Get("Content-Type"),
		UserAgent:   r.UserAgent(),
	}
	if name := r.Header.Get(transport.ImpersonateUserHeader); name != "" {
		req.User = &user.DefaultInfo{Name: name, Groups: append(slices.Clone(r.Header.Values(transport.ImpersonateGroupHeader)), user.AllAuthenticated)}
	}
	if err := s.checkRoute(req, info.APIGroup); err != nil {
		return nil, 0, err
	}
	warning.AddWarning(r.Context(), "", s.resources[req.CRD].deprecation(req.Version))
	if req.Body, err = readBody(r); err != nil {
		return nil, 0, err
	}
	out, created, err := s.Do(r.Context(), req)
	if created {
		return out, http.StatusCreated, err
	}
	return out, http.StatusOK, err
}

// checkRoute returns an error unless clients can make this request.
func (s *Server) checkRoute(req Request, group string) error {
	r := s.resources[req.CRD]
	if r == nil {
		return unknownGroup(group)
	}
	var watch bool
	if values := req.Query["watch"]; req.Verb == "list" {
		if err := runtime.Convert_Slice_string_To_bool(&values, &watch, nil); err != nil {
			return apierrors.NewBadRequest(err.Error())
		}
	}
	switch v := r.Version(req.Version); {
	case !r.Serves(req.Version):
		return errNoSuchPath()
	case watch || req.Verb == "watch":
		return webhook.NotModelled("watch", "use get or list, through a client that has no cache")
	case !r.Namespaced() && req.Namespace != "", r.Namespaced() && req.Namespace == "" && req.Verb != "list":
		return errNoSuchPath()
	case req.Subresource == "scale" && v.Subresources != nil && v.Subresources.Scale != nil:
		return webhook.NotModelled("the scale subresource", "patch the replicas on the object itself")
	}
	return nil
}

// unknownGroup returns the error for a path that no CRD serves.
func unknownGroup(group string) error {
	if scheme.Scheme.IsGroupRegistered(group) || group == "apiextensions.k8s.io" || group == "apiregistration.k8s.io" {
		return webhook.NotModelled(fmt.Sprintf("the built-in API group %q", cmp.Or(group, "core")),
			"only custom resources are served; CRDs, webhook configurations and namespace labels come from Release.Manifests")
	}
	return errNoSuchPath()
}

// acceptsJSON reports whether a client takes plain JSON. One that prefers a
// table, metadata alone or protobuf usually does.
func acceptsJSON(accept string) bool {
	return accept == "" || slices.ContainsFunc(strings.Split(accept, ","), func(choice string) bool {
		mediaType, parameters, _ := strings.Cut(strings.TrimSpace(choice), ";")
		return slices.Contains([]string{runtime.ContentTypeJSON, "application/*", "*/*"}, mediaType) && !strings.Contains(parameters, "as=")
	})
}

func readBody(r *http.Request) ([]byte, error) {
	if r.Body == nil {
		return nil, nil
	}
	body, err := io.ReadAll(http.MaxBytesReader(nil, r.Body, maxBodyBytes))
	if tooLarge := (*http.MaxBytesError)(nil); errors.As(err, &tooLarge) {
		return nil, apierrors.NewRequestEntityTooLargeError(fmt.Sprintf("limit is %d", maxBodyBytes))
	}
	return body, err
}
