package defaulting

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Introduced splits errs, the validation errors of an updated object, into those that the
// update introduces and those that it inherits. storedErrs are the errors of the stored
// object under the same validation. It is what [Tightened] does, with no request.
//
// An error is inherited if the stored object has the same one at the same field, as often,
// and the update leaves the field's value alone. An item of a list is the same field
// wherever it has moved. A path that the object lacks, such as one without an index, stands
// for the last value that it does lead to. A field.InternalError is never inherited. Of
// the options, [ListKey] applies.
func Introduced(errs, storedErrs field.ErrorList, obj, stored runtime.Object, opts ...Option) (introduced, inherited field.ErrorList, err error) {
	if !pointsToAnObject(stored) { // a create
		return slices.Clone(errs), nil, nil
	}
	c, err := newConfig[runtime.Object](stored, opts)
	if err != nil {
		return nil, nil, err
	}
	h, err := c.newHistory(obj, stored)
	if err != nil {
		return nil, nil, err
	}
	introduced, inherited = h.split(errs, storedErrs)
	return introduced, inherited, nil
}

// history tells which of an update's errors the stored object had already.
type history struct {
	*config
	request, stored *jsontree.Value
	// validate returns the errors of an object. It is nil if they cannot be had.
	validate func(*jsontree.Value) field.ErrorList

	// Thousands of errors may name one list, so each answer is worked out once.
	pairs     map[*jsontree.Value]jsontree.Pairs
	unchanged map[[2]*jsontree.Value]bool
}

// fault is what two equal errors share.
type fault struct{ field, message string }

func (c *config) newHistory(obj, stored runtime.Object) (h *history, err error) {
	h = &history{config: c, pairs: map[*jsontree.Value]jsontree.Pairs{}, unchanged: map[[2]*jsontree.Value]bool{}}
	if h.request, err = jsontree.From(obj); err != nil {
		return nil, fmt.Errorf("defaulting: cannot encode the object: %w", err)
	}
	if h.stored, err = jsontree.From(stored); err != nil {
		return nil, fmt.Errorf("defaulting: cannot encode the stored object: %w", err)
	}
	return h, nil
}

// isOneObject is false for another object of the kind, which a validator has looked up.
func (h *history) isOneObject() bool {
	a, b := h.request.Get("metadata"), h.stored.Get("metadata")
	return jsontree.Equal(a.Get("name"), b.Get("name")) && jsontree.Equal(a.Get("namespace"), b.Get("namespace"))
}

// split lets each error of the stored object account for one error of the update.
func (h *history) split(errs, storedErrs field.ErrorList) (introduced, inherited field.ErrorList) {
	unclaimed, ofBody := h.count(h.stored, storedErrs), sync.OnceValue(h.faultsOfUnchangedBody)
	for _, e := range errs {
		if e == nil {
			continue
		}
		path, whole := h.resolve(h.request, e)
		storedPath, unchanged := h.findUnchanged(path)
		f := fault{e.Field, e.ErrorBody()}
		if whole {
			f.field = storedPath.String()
		}
		if len(path) == 0 && !unchanged {
			unchanged = ofBody()[f] > 0
			ofBody()[f]--
		}
		if unchanged && unclaimed[f] > 0 && e.Type != field.ErrorTypeInternal {
			unclaimed[f]--
			inherited = append(inherited, e)
		} else {
			introduced = append(introduced, e)
		}
	}
	return introduced, inherited
}

func (h *history) count(obj *jsontree.Value, errs field.ErrorList) map[fault]int {
	counts := map[fault]int{}
	for _, e := range errs {
		if e == nil {
			continue
		}
		f := fault{e.Field, e.ErrorBody()}
		if path, whole := h.resolve(obj, e); whole {
			f.field = path.String()
		}
		counts[f]++
	}
	return counts
}

// faultsOfUnchangedBody serves the errors that name no field. Such an error could be about
// anything, but one that is there without labels, annotations and status is not about those.
func (h *history) faultsOfUnchangedBody() map[fault]int {
	if h.validate == nil || !h.sameBeyond(h.request, h.stored, "metadata", "status") {
		return map[fault]int{}
	}
	body := h.request.With("status", nil).WithAnnotations(nil).WithAt(jsontree.Fields("metadata", "labels"), nil)
	return h.count(body, h.validate(body))
}

// resolve returns as much of an error's path as leads somewhere in obj, and
// whether that is all of it. Validators write paths freely: one may lack an index
// or "spec.", or have a name where the list has positions.
func (c *config) resolve(obj *jsontree.Value, e *field.Error) (_ jsontree.Path, whole bool) {
	path, err := jsontree.ParsePathIn(obj, e.Field)
	if err != nil {
		return nil, false
	}
	s, v := c.shape, obj
	for i, step := range path {
		inList := v.Kind() == jsontree.List
		if s.Child(step) == nil { // It may be the Go field's name.
			if j := slices.IndexFunc(v.Members(), func(m jsontree.Member) bool { return strings.EqualFold(m.Key, step.Key) }); j >= 0 {
				step = jsontree.Field(v.Members()[j].Key)
				path[i] = step
			}
		}
		s, v = s.Child(step), v.Child(step)
		if v != nil {
			continue
		}
		// What is absent must be a field that the type has, or one that is asked for.
		known := s.IsGo() || (s != nil && e.Type == field.ErrorTypeRequired)
		if inList || !step.IsField() || !known {
			return path[:i], false
		}
	}
	return path, true
}

// findUnchanged follows a path of the request in the stored object, and reports whether
// the same value is there. A keyless item in which a value was changed counts as new: it
// may be another item with the same fault.
func (h *history) findUnchanged(path jsontree.Path) (storedPath jsontree.Path, unchanged bool) {
	s, request, stored := h.shape, h.request, h.stored
	for i, step := range path {
		storedStep := step
		if !step.IsField() {
			if h.pairs[request] == nil {
				h.pairs[request] = matchByMeaning(h.matcher(path[:i], s), s, request.Items(), stored.Items())
			}
			if storedStep.Index = h.pairs[request][step.Index]; storedStep.Index < 0 {
				return nil, false
			}
		}
		storedPath = append(storedPath, storedStep)
		s, request, stored = s.Child(step), request.Child(step), stored.Child(storedStep)
	}
	if request.Len() == 0 {
		return storedPath, s.Equivalent(request, stored)
	}
	pair := [2]*jsontree.Value{request, stored}
	if _, known := h.unchanged[pair]; !known {
		h.unchanged[pair] = s.Equivalent(request, stored)
	}
	return storedPath, h.unchanged[pair]
}
