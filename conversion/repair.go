package conversion

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// maxRepairBytes bounds how much is converted in the search for the bad values.
const maxRepairBytes = 32 << 20

// convertiblePart is for an update that repairs an object which has no form in
// the hub. It returns the stored object in the hub's version, without the values
// that kept it from converting. So the handler sees those as newly set, and checks
// them, and it sees every other change as the change that it is.
//
// It starts from the request, which converts, and puts back as much of the stored
// object as it can.
func (r *routed) convertiblePart(ctx context.Context) (*jsontree.Value, error) {
	s := repairSearch{routed: r, best: r.obj.With("metadata", r.stored.Get("metadata"))}
	s.trialsLeft = max(maxTrials, min(maxRepairBytes/(r.obj.Size()+r.stored.Size()), 64*maxTrials))
	s.putBack(ctx, nil, r.stored)
	if s.trialsLeft < 0 {
		// What is left of the request would pass for stored, and so for unchanged.
		return nil, errors.New("the stored object has no form in the hub, and this update changes too much to check; repair it with fewer other changes, or remove the bad list")
	}
	inHub, err := r.convert(ctx, s.best, r.hub, unlimited)
	if err != nil {
		return nil, fmt.Errorf("the stored object has no form in the hub: %w", err)
	}
	return inHub, nil
}

type repairSearch struct {
	*routed
	best       *jsontree.Value
	trialsLeft int
}

// try keeps a value at a path if the object then converts.
func (s *repairSearch) try(ctx context.Context, path jsontree.Path, value *jsontree.Value) bool {
	s.trialsLeft--
	if s.trialsLeft < 0 {
		return false
	}
	candidate := s.best.WithAt(path, value)
	if _, err := s.convert(ctx, candidate, s.hub, unlimited); err != nil {
		return false
	}
	s.best = candidate
	return true
}

// putBack puts as much of a stored value at path as converts.
func (s *repairSearch) putBack(ctx context.Context, path jsontree.Path, stored *jsontree.Value) {
	current := s.best.At(path)
	if jsontree.Equal(current, stored) || s.try(ctx, path, stored) {
		return
	}
	switch stored.Kind() {
	case jsontree.Object:
		if current.Kind() == jsontree.Object || s.try(ctx, path, jsontree.NewObject(nil)) {
			jsontree.Join(stored, current, func(key string, stored, _ *jsontree.Value) {
				s.putBack(ctx, path.Child(jsontree.Field(key)), stored)
			})
		}
	case jsontree.List:
		s.putBackItems(ctx, path, stored, current)
	default:
		s.try(ctx, path, nil) // if the conversion needs a value, it has the repaired one
	}
}

// putBackItems makes the stored list again, item by item.
func (s *repairSearch) putBackItems(ctx context.Context, path jsontree.Path, stored, requested *jsontree.Value) {
	converts := map[string]bool{}
	for _, item := range requested.Items() {
		converts[item.String()] = true
	}
	var items []*jsontree.Value
	with := func(item *jsontree.Value) *jsontree.Value { return jsontree.NewList(append(slices.Clip(items), item)) }
	for _, item := range stored.Items() {
		switch {
		case s.trialsLeft < 0:
			return
		case converts[item.String()] || s.try(ctx, path, with(item)):
			items = append(items, item)
		case item.Kind() == jsontree.Object && s.try(ctx, path, with(jsontree.NewObject(nil))):
			at := path.Child(jsontree.Index(len(items)))
			s.putBack(ctx, at, item)
			items = append(items, s.best.At(at))
		}
	}
	s.best = s.best.WithAt(path, jsontree.NewList(items))
}
