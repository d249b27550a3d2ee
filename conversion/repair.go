package conversion

import (
	"context"

	"github.com/kubeskew/skew/internal/jsontree"
)

// convertiblePart is for an update that repairs an object which has no form in
// the hub. It returns the stored object in the hub's version, without the values
// that kept it from converting. So the handler sees those as newly set, and checks
// them, and it sees every other change as the change that it is.
//
// It starts from the request, which converts, and puts back as much of the stored
// object as it can. It returns nil if that takes too many conversions.
func (r *routed) convertiblePart(ctx context.Context) *jsontree.Value {
	s := repairSearch{routed: r, best: r.obj}
	if !s.try(ctx, jsontree.Fields("metadata"), r.stored.Get("metadata")) {
		return nil
	}
	s.putBackParts(ctx, nil)
	if s.trials > maxTrials {
		return nil
	}
	return s.bestInHub
}

type repairSearch struct {
	*routed
	best, bestInHub *jsontree.Value
	trials          int
}

// try keeps a value at a path if the object then converts.
func (s *repairSearch) try(ctx context.Context, path jsontree.Path, value *jsontree.Value) bool {
	s.trials++
	if s.trials > maxTrials {
		return false
	}
	candidate := s.best.WithAt(path, value)
	inHub, err := s.convert(ctx, candidate, s.hub, unlimited)
	if err == nil {
		s.best, s.bestInHub = candidate, inHub
	}
	return err == nil
}

func (s *repairSearch) putBack(ctx context.Context, path jsontree.Path) {
	stored, requested := s.stored.At(path), s.obj.At(path)
	if s.trials > maxTrials || jsontree.Equal(stored, requested) || s.try(ctx, path, stored) {
		return
	}
	sameItems := stored.Kind() == jsontree.List && requested.Kind() == jsontree.List && stored.Len() == requested.Len()
	bothObjects := stored.Kind() == jsontree.Object && requested.Kind() == jsontree.Object
	switch {
	case sameItems || bothObjects:
		s.putBackParts(ctx, path)
	case path[len(path)-1].IsField():
		s.try(ctx, path, nil) // if the conversion needs a value, it has the repaired one
	}
}

func (s *repairSearch) putBackParts(ctx context.Context, path jsontree.Path) {
	stored := s.stored.At(path)
	jsontree.Join(stored, s.obj.At(path), func(key string, _, _ *jsontree.Value) {
		if len(path) > 0 || jsontree.IsBody(key) {
			s.putBack(ctx, path.Child(jsontree.Field(key)))
		}
	})
	for i := range stored.Items() {
		s.putBack(ctx, path.Child(jsontree.Index(i)))
	}
}
