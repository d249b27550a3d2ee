package defaulting

import (
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/shape"
)

// history knows what was already wrong with a stored object, and tells which of
// an update's errors are those.
type history struct {
	*config
	request, stored *jsontree.Value
	// unclaimed counts the stored object's errors that none of the update's has
	// been matched with yet.
	unclaimed map[problem]int
	// validate returns the errors of an object. It is nil if they cannot be had.
	validate func(*jsontree.Value) []problem

	// Thousands of errors may name one list, so each answer is worked out once.
	sameBody  func() bool
	pairs     map[*jsontree.Value]jsontree.Pairs
	untouched map[problem]bool
	// fromNewMetadata counts the errors that the new labels and annotations bring.
	fromNewMetadata map[problem]int
}

func (c *config) newHistory(request, stored *jsontree.Value, storedProblems []problem) *history {
	h := &history{
		config: c, request: request, stored: stored,
		unclaimed: map[problem]int{}, pairs: map[*jsontree.Value]jsontree.Pairs{}, untouched: map[problem]bool{},
		sameBody: sync.OnceValue(func() bool { return c.sameBeyond(request, stored, "metadata", "status") }),
	}
	for _, p := range storedProblems {
		if path, whole := c.resolve(stored, p); whole {
			p.field = path.String()
		}
		h.unclaimed[p]++
	}
	return h
}

// resolve returns as much of an error's path as leads somewhere in obj, and
// whether that is all of it. Validators write paths freely: one may lack an index
// or "spec.", or have a name where the list has positions.
func (c *config) resolve(obj *jsontree.Value, p problem) (_ jsontree.Path, whole bool) {
	path, err := jsontree.ParsePathIn(obj, p.field)
	if err != nil {
		return nil, false
	}
	s, v := c.shape, obj
	for i, step := range path {
		inList := v.Kind() == jsontree.List
		s, v = s.Child(step), v.Child(step)
		if v != nil {
			continue
		}
		// What is absent must be a field that the type has, or one that is asked for.
		known := s.IsGo() || (s != nil && p.kind == field.ErrorTypeRequired)
		if inList || !step.IsField() || !known {
			return path[:i], false
		}
	}
	return path, true
}

// inherits reports whether p is an error of the stored object. Each of those
// accounts for one error of the update, and no more.
func (h *history) inherits(p problem) bool {
	if p.enforced || h.isAlwaysValidated(p) {
		return false
	}
	path, whole := h.resolve(h.request, p)
	at, found := h.findStored(path)
	if !found {
		return false
	}
	asStored := p
	if whole {
		asStored.field = at.storedPath.String()
	}
	if h.unclaimed[asStored] == 0 {
		return false
	}
	h.unclaimed[asStored]--

	untouched, known := h.untouched[p]
	if !known {
		untouched = h.isUntouched(p, at, whole)
		h.untouched[p] = untouched
	}
	return untouched
}

func (h *history) isAlwaysValidated(p problem) bool {
	path, _ := jsontree.ParsePathIn(h.request, p.field) // no pattern covers the empty path
	return h.alwaysValidate.covers(path)
}

// counterparts is one place in the request and in the stored object.
type counterparts struct {
	path, storedPath jsontree.Path
	shape            *shape.Shape
	request, stored  *jsontree.Value
}

// findStored follows a path of the request in the stored object. It finds nothing
// for an item that the update adds.
func (h *history) findStored(path jsontree.Path) (at counterparts, found bool) {
	at = counterparts{shape: h.shape, request: h.request, stored: h.stored}
	for i, step := range path {
		storedStep := step
		if !step.IsField() {
			storedStep.Index = h.pairItems(at)[step.Index]
			if storedStep.Index < 0 {
				return at, false
			}
		}
		at = counterparts{
			path: path[:i+1], storedPath: append(at.storedPath, storedStep),
			shape: at.shape.Child(step), request: at.request.Child(step), stored: at.stored.Child(storedStep),
		}
	}
	return at, true
}

// pairItems returns where each item of a list is stored. A keyless item in which a
// value was changed counts as new: it may be another item with the same fault.
func (h *history) pairItems(list counterparts) jsontree.Pairs {
	if h.pairs[list.request] == nil {
		h.pairs[list.request] = matchByMeaning(h.matcher(list.path, list.shape), list.shape, list.request.Items(), list.stored.Items())
	}
	return h.pairs[list.request]
}

// isUntouched reports whether the update has left alone whatever p is about. whole
// says that at is the very place that p names.
func (h *history) isUntouched(p problem, at counterparts, whole bool) bool {
	if !whole {
		// With no field to look at, the same words may hide a new fault anywhere in
		// the body, or in what the path does lead to.
		inUnchangedPart := len(at.path) == 0 || at.shape.Equivalent(at.request, at.stored)
		return h.sameBody() && inUnchangedPart && !h.comesFromNewMetadata(p)
	}
	if at.shape.Equivalent(at.request, at.stored) {
		return true
	}
	if isScalar(at.shape, at.request) {
		return false
	}
	isCollection := at.request.Kind() == jsontree.List || at.shape.IsMap()
	news := h.newAndChanged(at)
	switch {
	case news.Len() == 0 && at.request.Len() == at.stored.Len():
		return true // only reordered
	case p.kind == field.ErrorTypeTooMany:
		return at.request.Len() <= at.stored.Len()
	case p.kind == field.ErrorTypeTooLong:
		return at.request.Len() <= at.stored.Len() && at.size(at.request) <= at.size(at.stored)
	case p.kind == field.ErrorTypeRequired && isCollection:
		return news.Len() == 0 || h.passesAlone(p, at, news)
	default:
		return false
	}
}

// comesFromNewMetadata reports whether a label or annotation that the update adds
// brings the error. It may have taken the place of another with the same fault.
func (h *history) comesFromNewMetadata(p problem) bool {
	if h.validate == nil {
		return false
	}
	if h.fromNewMetadata == nil {
		h.fromNewMetadata = map[problem]int{}
		onlyNew, without := h.request, h.request
		for _, key := range []string{"labels", "annotations"} {
			path := jsontree.Fields("metadata", key)
			onlyNew = onlyNew.WithAt(path, h.newAndChanged(counterparts{request: h.request.At(path), stored: h.stored.At(path)}))
			without = without.WithAt(path, nil)
		}
		for _, found := range h.validate(onlyNew) {
			h.fromNewMetadata[found]++
		}
		for _, found := range h.validate(without) {
			h.fromNewMetadata[found]--
		}
	}
	return h.fromNewMetadata[p] > 0
}

func (at counterparts) size(v *jsontree.Value) int {
	return len(at.shape.Normalize(v).AppendCanonical(nil))
}

// newAndChanged returns a list or map with only what the update adds or changes.
func (h *history) newAndChanged(at counterparts) *jsontree.Value {
	return at.request.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		stored := at.stored.Child(step)
		if !step.IsField() {
			stored = at.stored.Item(h.pairItems(at)[step.Index])
		}
		if at.shape.Child(step).Equivalent(child, stored) {
			return nil
		}
		return child
	})
}

// passesAlone reports whether an error on a whole list or map goes away when that
// holds only its new items. The error is then about the old ones.
func (h *history) passesAlone(p problem, at counterparts, news *jsontree.Value) bool {
	if h.validate == nil {
		return false
	}
	return !slices.ContainsFunc(h.validate(h.request.WithAt(at.path, news)), func(other problem) bool {
		// An error that names no field may have kept the validator from getting there.
		return other.field == p.field || other.field == "" || other.enforced
	})
}
