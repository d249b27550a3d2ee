package defaulting

import (
	"errors"
	"net/http"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// problem is one validation error, in whichever form a validator returned it.
type problem struct {
	field   string // empty if the error names none
	kind    field.ErrorType
	message string
}

func fieldProblem(e *field.Error) problem {
	if e.Field == (*field.Path)(nil).String() {
		return problem{kind: e.Type, message: e.ErrorBody()}
	}
	return problem{e.Field, e.Type, e.ErrorBody()}
}

func (p problem) String() string {
	if p.field == "" {
		return p.message
	}
	return p.field + ": " + p.message
}

// problemsOf takes apart what apierrors.NewInvalid, ErrorList.ToAggregate and
// errors.Join have put together, through any wrapping.
func problemsOf(err error) []problem {
	for inner := err; inner != nil; inner = errors.Unwrap(inner) {
		if problems := split(inner); len(problems) > 0 {
			return problems
		}
	}
	if err == nil {
		return nil
	}
	return []problem{{message: err.Error()}}
}

func split(err error) (problems []problem) {
	var errs []error
	switch e := err.(type) { //nolint:errorlint // problemsOf unwraps, one level at a time
	case *field.Error:
		return []problem{fieldProblem(e)}
	case apierrors.APIStatus:
		if details := e.Status().Details; details != nil {
			for _, cause := range details.Causes {
				problems = append(problems, problem{cause.Field, field.ErrorType(cause.Type), cause.Message})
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
