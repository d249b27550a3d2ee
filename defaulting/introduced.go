package defaulting

import (
	"fmt"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/shape"
)

// Introduced splits errs, the validation errors of an updated object, into
// those that the update introduces and those that it inherits. storedErrs are
// the errors of the stored object under the same validation.
//
// An error is inherited if the stored object has the same one at the same
// field, and the update leaves the field's value alone. An item of a list is
// the same field wherever it has moved. Of the options, only [ListKey] applies.
func Introduced(errs, storedErrs field.ErrorList, obj, stored runtime.Object, opts ...Option) (introduced, inherited field.ErrorList, err error) {
	if v := reflect.ValueOf(stored); v.Kind() != reflect.Pointer || v.IsNil() { // a create
		return slices.Clone(errs), nil, nil
	}
	c := config{goType: goType{shape: shape.FromType(reflect.TypeOf(stored))}}
	if err := c.apply(opts); err != nil {
		return nil, nil, err
	}
	request, err := jsontree.From(obj)
	if err != nil {
		return nil, nil, fmt.Errorf("defaulting: cannot encode the object: %w", err)
	}
	old, err := jsontree.From(stored)
	if err != nil {
		return nil, nil, fmt.Errorf("defaulting: cannot encode the stored object: %w", err)
	}
	var known []problem
	for _, e := range storedErrs {
		if e != nil {
			known = append(known, fieldProblem(e))
		}
	}
	h := c.newHistory(request, old, known)
	for _, e := range errs {
		if e == nil {
			continue
		}
		if h.inherits(fieldProblem(e)) {
			inherited = append(inherited, e)
		} else {
			introduced = append(introduced, e)
		}
	}
	return introduced, inherited, nil
}

// history knows what was already wrong with a stored object.
type history struct {
	*config
	request, stored *jsontree.Value
	known           map[problem]bool
	lists           map[*jsontree.Value]jsontree.Pairs // from the request's lists to the stored ones
}

func (c *config) newHistory(request, stored *jsontree.Value, problems []problem) *history {
	h := &history{c, request, stored, map[problem]bool{}, map[*jsontree.Value]jsontree.Pairs{}}
	for _, p := range problems {
		if path, err := jsontree.ParsePathIn(stored, p.field); err == nil {
			p.field = path.String()
		}
		h.known[p] = true
	}
	return h
}

// inherits reports whether the stored object had p too.
func (h *history) inherits(p problem) bool {
	path, err := jsontree.ParsePathIn(h.request, p.field)
	if err != nil || len(path) == 0 {
		// With no field to look at, the same words may hide a new fault.
		return h.known[p] && h.sameBeyond(h.request, h.stored, "metadata", "status")
	}
	s, now, then := h.shape, h.request, h.stored
	storedPath := make(jsontree.Path, len(path))
	for i, step := range path {
		old := step
		if !step.IsField() && now.Child(step) != nil {
			if old.Index = h.pairs(path[:i], s, now, then)[step.Index]; old.Index < 0 {
				return false
			}
		}
		storedPath[i] = old
		s, now, then = s.Child(step), now.Child(step), then.Child(old)
	}
	if p.field = storedPath.String(); !h.known[p] {
		return false
	}
	// A message about a block shows all that its rule looked at, unless it
	// forbids the block, whose content is then nobody's to change.
	if now.Kind() >= jsontree.List && p.kind != field.ErrorTypeForbidden {
		return true
	}
	return s.Equivalent(now, then) || h.onlyReordered(path, s, now, then)
}

func (h *history) pairs(path jsontree.Path, s *shape.Shape, now, then *jsontree.Value) jsontree.Pairs {
	if h.lists[now] == nil {
		h.lists[now] = h.match(path, s, now.Items(), then.Items(), true)
	}
	return h.lists[now]
}

func (h *history) onlyReordered(path jsontree.Path, s *shape.Shape, now, then *jsontree.Value) bool {
	if now.Kind() != jsontree.List || now.Len() != then.Len() {
		return false
	}
	for i, j := range h.pairs(path, s, now, then) {
		if !s.Child(jsontree.Each()).Equivalent(now.Item(i), then.Item(j)) {
			return false
		}
	}
	return true
}
