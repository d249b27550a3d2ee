package defaulting

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubeskew/skew/internal/hook"
)

// Enforce marks a validator's error as one that no update inherits. Use it for a
// rule that depends on who asks, or when, such as an authorization check: that the
// stored object fails it too is then no reason to allow a write. The client sees
// err as it is. Enforce(nil) is nil.
//
// For one error of a field.ErrorList, use [AlwaysValidate].
func Enforce(err error) error {
	if err == nil {
		return nil
	}
	return enforced{err}
}

type enforced struct{ error }

func (e enforced) Unwrap() error { return e.error }

// problem is one validation error, in whichever form a validator returned it.
type problem struct {
	field   string // empty if the error names none
	kind    field.ErrorType
	message string
	// enforced says that the error is not about the object alone.
	enforced bool
}

func newProblem(path string, kind field.ErrorType, message string) problem {
	if path == (*field.Path)(nil).String() {
		path = ""
	}
	return problem{field: path, kind: kind, message: message, enforced: kind == field.ErrorTypeInternal}
}

func fieldProblem(e *field.Error) problem { return newProblem(e.Field, e.Type, e.ErrorBody()) }

func (p problem) String() string {
	if p.field == "" {
		return p.message
	}
	return p.field + ": " + p.message
}

// problemsOf takes apart what apierrors.NewInvalid, ErrorList.ToAggregate and
// errors.Join have put together, through any wrapping.
func problemsOf(err error) (problems []problem) {
	if err == nil {
		return nil
	}
	enforce := false
	for inner := err; inner != nil && len(problems) == 0; inner = errors.Unwrap(inner) {
		enforce = enforce || isNeverInherited(inner)
		problems = split(inner)
	}
	if len(problems) == 0 {
		problems = []problem{{message: err.Error()}}
	}
	if enforce {
		for i := range problems {
			problems[i].enforced = true
		}
	}
	return problems
}

// isNeverInherited reports whether err itself, whatever it wraps, is about the
// requester, or says that the validator could not do its work. The stored object
// would fail in the same words, though nothing has been checked.
func isNeverInherited(err error) bool {
	switch e := err.(type) { //nolint:errorlint // problemsOf unwraps, one level at a time
	case enforced, hook.Failure:
		return true
	case interface{ Timeout() bool }: // a network error, or a deadline
		return true
	case apierrors.APIStatus:
		code := int(e.Status().Code)
		return code >= http.StatusInternalServerError ||
			slices.Contains([]int{http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests}, code)
	default:
		return err == context.Canceled //nolint:errorlint // as above
	}
}

func split(err error) (problems []problem) {
	var errs []error
	switch e := err.(type) { //nolint:errorlint // problemsOf unwraps, one level at a time
	case *field.Error:
		return []problem{fieldProblem(e)}
	case apierrors.APIStatus:
		if details := e.Status().Details; details != nil {
			for _, cause := range details.Causes {
				problems = append(problems, newProblem(cause.Field, field.ErrorType(cause.Type), cause.Message))
			}
		}
	case utilerrors.Aggregate:
		errs = e.Errors()
	case interface{ Unwrap() []error }:
		errs = e.Unwrap()
	}
	for _, e := range errs {
		problems = append(problems, problemsOf(e)...)
	}
	return problems
}

// invalid returns the error that refuses an object for the given problems.
func invalid(kind schema.GroupKind, name string, problems []problem) error {
	details := &metav1.StatusDetails{Group: kind.Group, Kind: kind.Kind, Name: name}
	texts := make([]string, len(problems))
	for i, p := range problems {
		texts[i] = p.String()
		details.Causes = append(details.Causes, metav1.StatusCause{Type: metav1.CauseType(p.kind), Field: p.field, Message: p.message})
	}
	return &apierrors.StatusError{ErrStatus: metav1.Status{
		Status:  metav1.StatusFailure,
		Code:    http.StatusUnprocessableEntity,
		Reason:  metav1.StatusReasonInvalid,
		Message: kind.String() + ` "` + name + `" is invalid: ` + strings.Join(texts, "; "),
		Details: details,
	}}
}
