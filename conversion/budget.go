package conversion

import (
	"math"

	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/fieldtype/structural"
	"github.com/kubeskew/skew/internal/jsontree"
)

// An operator often has 128 MiB, and a small request can hold entries that take far more.
// So each costly step may spend a multiple of the request's size. These keep a request of
// up to smallRequest bytes under 64 MiB. A read from storage is not held to them.
const (
	smallRequest = 100 << 10

	reviewWeightPerByte = 72  // of the entries in one conversion
	routeWeightPerByte  = 30  // of those that a client adds, which a route reads many times
	validationPerByte   = 320 // bytes that the validators allocate
)

// checkWeight refuses an object of a review whose entries would take too much memory.
func (c *Converter) checkWeight(obj *jsontree.Value) error {
	// The API server decodes what it has stored before it adds the resourceVersion. What a
	// client sends has one if it is an update, and no uid if it is a create.
	metadata := obj.Get("metadata")
	inStorage := c.storage == nil || c.storage.name == obj.GroupVersionKind().Version
	if inStorage && metadata.Get("uid") != nil && metadata.Get("resourceVersion") == nil {
		return nil
	}
	return c.checkConvertible(obj)
}

// checkConvertible refuses an object whose entries are too heavy to take from a client.
func (c *Converter) checkConvertible(obj *jsontree.Value) error {
	return kept.CheckWeight(obj, c.conversionHub.goShape != nil, reviewWeightPerByte*max(smallRequest, obj.Size()))
}

// checkSupplied refuses a request whose entries weigh much more than the stored ones.
func (r *routed) checkSupplied() error {
	return kept.CheckWeight(r.obj, true, r.routeLimit()+r.storedWeight())
}

// checkCount is checkSupplied for the entries as the library would write them. An entry
// that a client has written may hold many leaves, each of which then gets its own.
func (r *routed) checkCount(request, stored view) error {
	return kept.CheckCount(request.entries, stored.entries, r.routeLimit())
}

func (r *routed) routeLimit() int { return routeWeightPerByte * max(smallRequest, r.obj.Size()) }

func (r *routed) storedWeight() int { return kept.Weight(r.stored, true, math.MaxInt32) }

// validationBudget returns what the validation of the request's kept fields may allocate.
func (r *routed) validationBudget() *structural.Budget {
	return &structural.Budget{Bytes: validationPerByte * max(smallRequest, r.obj.Size()+r.stored.Size()+r.storedWeight())}
}
