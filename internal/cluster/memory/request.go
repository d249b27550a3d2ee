package memory

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apiserver/pkg/endpoints/request"

	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/cluster/memory/failure"
	"github.com/kubeskew/skew/internal/release"
)

// Request is a request for one object, from a check in this process.
type Request struct {
	Verb            string // get, create, update, patch or delete
	Resource        *release.Resource
	Version         string // served or not
	Namespace, Name string
	Subresource     string
	Query           url.Values
	ContentType     string // JSON if empty
	Body            []byte
	UserAgent       string
}

// Error is a failed request. It wraps the status that a client gets, and the error
// of package failure behind that, if there is one.
type Error struct {
	*apierrors.StatusError
	causes []error
}

// Unwrap returns the status and its causes.
func (e *Error) Unwrap() []error { return append([]error{e.StatusError}, e.causes...) }

// Do answers a request as it would a client's, but encodes no response. The result is nil if it
// is no object. The calls are those of admission control, and a conversion that has failed the request.
// The error is an *Error.
func (s *Server) Do(ctx context.Context, req Request) (*unstructured.Unstructured, []admit.Call, error) {
	info := &request.RequestInfo{
		IsResourceRequest: true, Verb: req.Verb, APIGroup: req.Resource.Kind.Group, APIVersion: req.Version,
		Resource: req.Resource.Plural, Subresource: req.Subresource, Namespace: req.Namespace, Name: req.Name,
	}
	r := &http.Request{
		// Nobody would read the warnings of unknown fields.
		URL: &url.URL{RawQuery: "fieldValidation=Ignore&" + req.Query.Encode()}, Body: io.NopCloser(bytes.NewReader(req.Body)),
		Header: http.Header{"Content-Type": {cmp.Or(req.ContentType, runtime.ContentTypeJSON)}, "User-Agent": {req.UserAgent}},
	}
	response := httptest.NewRecorder()
	x, err := s.newExchange(req.Resource, info)
	if err == nil {
		x.direct = true
		err = x.run(response, r.WithContext(request.WithUser(custom.WithoutWarnings(ctx), administrator)))
	}
	if err != nil {
		return nil, nil, &Error{StatusError: &apierrors.StatusError{ErrStatus: statusOf(err)}}
	}
	if response.Code >= http.StatusBadRequest {
		refusal := &Error{&apierrors.StatusError{}, slices.DeleteFunc([]error{x.err, x.cause}, func(err error) bool { return err == nil })}
		_ = json.Unmarshal(response.Body.Bytes(), &refusal.ErrStatus) // The handlers wrote it.
		if conversion := (*failure.Conversion)(nil); errors.As(refusal, &conversion) {
			x.pass.Calls = append(x.pass.Calls, admit.ConversionCall(req.Resource.Name, s.Operator.handler == nil))
		}
		return nil, x.pass.Calls, refusal
	}
	switch result := x.result.(type) {
	case *unstructured.Unstructured:
		return result, x.pass.Calls, nil
	case *metav1.Status:
		return nil, x.pass.Calls, nil
	default:
		content, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(result) // It is a built-in type.
		return &unstructured.Unstructured{Object: content}, x.pass.Calls, nil
	}
}
