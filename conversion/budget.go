package conversion

import "github.com/kubeskew/skew/internal/structural"

const smallRequest = 100 << 10

// validationBudget returns what the validation of the request's kept fields may allocate.
func (r *routed) validationBudget() *structural.Budget {
	return &structural.Budget{Bytes: 320 * max(smallRequest, len(r.req.Object.Raw)+len(r.req.OldObject.Raw))}
}
