package hook

import (
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
)

// CountErrors returns how many errors apierrors.NewInvalid, ErrorList.ToAggregate or
// errors.Join have put together in err. A panic is no verdict, and counts as none.
func CountErrors(err error) (count int) {
	var status apierrors.APIStatus
	var aggregate utilerrors.Aggregate
	var joined interface{ Unwrap() []error }
	var parts []error
	switch {
	case err == nil || errors.Is(err, ErrPanicked):
		return 0
	case errors.As(err, &joined):
		parts = joined.Unwrap()
	case errors.As(err, &aggregate):
		parts = aggregate.Errors()
	case errors.As(err, &status) && status.Status().Details != nil:
		count = len(status.Status().Details.Causes)
	}
	for _, part := range parts {
		count += CountErrors(part)
	}
	return max(count, 1)
}
