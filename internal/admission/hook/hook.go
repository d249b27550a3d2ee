// Package hook holds what the library's admission handlers share: reading a
// request, calling a user's code, and writing a response.
package hook

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"unicode"

	admissionv1 "k8s.io/api/admission/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/jsontree"
)

// IsWrite reports whether a request creates or updates an object.
func IsWrite(req admission.Request) bool {
	return req.Operation != admissionv1.Delete && req.Operation != admissionv1.Connect
}

// Objects returns the object of a write and, for an update, the stored one.
func Objects(req admission.Request) (obj, stored *jsontree.Value, err error) {
	switch {
	case req.Operation == admissionv1.Create:
		return Parse(req.Object.Raw, nil)
	case req.Operation != admissionv1.Update:
		return nil, nil, BadRequest(fmt.Errorf("request.operation is %q; expected CREATE or UPDATE", req.Operation))
	case len(req.OldObject.Raw) == 0:
		return nil, nil, BadRequest(errors.New("request.oldObject is missing; an UPDATE must carry the stored object"))
	}
	return Parse(req.Object.Raw, req.OldObject.Raw)
}

// Parse reads an object and, unless it is nil, the stored one.
func Parse(objJSON, storedJSON []byte) (obj, stored *jsontree.Value, err error) {
	if obj, err = jsontree.ParseObject(objJSON); err != nil {
		return nil, nil, BadRequest(fmt.Errorf("cannot read the object: %w", err))
	}
	if storedJSON == nil {
		return obj, nil, nil
	}
	if stored, err = jsontree.ParseObjectLike(storedJSON, obj); err != nil {
		return nil, nil, BadRequest(fmt.Errorf("cannot read the old object: %w", err))
	}
	return obj, stored, nil
}

// failure is a failure to judge a request, as opposed to a verdict on it.
type failure struct {
	code int32
	error
}

func (e failure) Unwrap() error { return e.error }

// BadRequest marks err as the fault of a malformed request.
func BadRequest(err error) error { return failure{http.StatusBadRequest, err} }

// Internal marks err as the fault of the webhook.
func Internal(err error) error { return failure{http.StatusInternalServerError, err} }

// Call runs a user's handler, and turns its panic into a refusal.
func Call(ctx context.Context, h admission.Handler, req admission.Request) (resp admission.Response) {
	var err error
	defer func() {
		if err != nil {
			resp = Refuse(err)
		}
	}()
	defer Recover(ctx, "the handler", &err)
	return h.Handle(admission.NewContextWithRequest(ctx, req), req)
}

// Refuse returns the denial for err. An API status error keeps its code and
// causes, as it does under controller-runtime.
func Refuse(err error) admission.Response {
	var status apierrors.APIStatus
	var failed failure
	switch {
	case errors.As(err, &failed):
		return admission.Errored(failed.code, err)
	case errors.As(err, &status):
		result := status.Status()
		return admission.Response{AdmissionResponse: admissionv1.AdmissionResponse{Result: &result}}
	default:
		return admission.Denied(err.Error())
	}
}

// OneLine makes text fit for a warning, which the API server drops if it has a
// control character.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || unicode.IsControl(r) }), " ")
}
