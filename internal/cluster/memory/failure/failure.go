// Package failure holds, as data, the causes of failed requests that the API server
// only puts into words.
package failure

import (
	"errors"
	"fmt"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeskew/skew/internal/jsontree"
)

// ErrUnreachable is the cause of a call that the handler answered with
// 502 Bad Gateway, as a proxy does when nothing listens behind it.
var ErrUnreachable = errors.New("the webhook server is unreachable")

const reasonNotModelled = "NotModelled"

// NotModelled returns the answer to a request for what the replay leaves out.
// No API server sends its status code, so it cannot pass for a verdict.
func NotModelled(what, remedy string) error {
	return &apierrors.StatusError{ErrStatus: metav1.Status{
		Status:  metav1.StatusFailure,
		Code:    http.StatusNotImplemented,
		Reason:  reasonNotModelled,
		Message: fmt.Sprintf("replay: %s is not modelled: %s", what, remedy),
	}}
}

// IsNotModelled reports whether err is from NotModelled.
func IsNotModelled(err error) bool { return apierrors.ReasonForError(err) == reasonNotModelled }

// Conversion is a failure of a conversion webhook.
type Conversion struct{ Err error }

func (e *Conversion) Error() string { return e.Err.Error() }

// UnknownVersion is a conversion to a version that the CRD lacks.
type UnknownVersion struct {
	Version string
	Err     error
}

func (e *UnknownVersion) Error() string { return e.Err.Error() }

// Undeclared is an object that the field manager cannot read, because its schema
// lacks these fields. The field manager itself names one of them, at random.
type Undeclared struct {
	Paths []jsontree.Path
	Err   error
}

func (e *Undeclared) Error() string { return e.Err.Error() }

// Misfit is an object that the field manager cannot read, because values have the
// wrong type or items share a key.
type Misfit struct {
	// Causes are sorted. Their fields are as the field manager writes them.
	Causes []metav1.StatusCause
	Err    error
}

func (e *Misfit) Error() string { return e.Err.Error() }

// Policy is a refusal by an admission policy.
type Policy struct {
	*apierrors.StatusError
	// Name is the policy's kind and name.
	Name string
	// Reason is the policy's own message.
	Reason string
}

// Unwrap returns the status that a client gets.
func (e *Policy) Unwrap() error { return e.StatusError }
