package laws

import (
	"context"
	"fmt"

	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/listtype"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"

	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/fieldtype/structural"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// served is what an API server does to objects between two conversions. A converter
// without a CRD has no schemas, and then it adds and refuses nothing.
type served struct {
	compiled map[string]*structural.Compiled // by version
	defaults map[string]bool                 // each scalar in a default of any version, as JSON
}

func newServed(c peek.Converter) (served, error) {
	s := served{map[string]*structural.Compiled{}, map[string]bool{}}
	for _, v := range c.Versions {
		if v.Shape.Schema == nil {
			continue
		}
		compiled, err := structural.Compile(v.Shape.Schema)
		if err != nil {
			return s, fmt.Errorf("the schema of %s: %w; mend it, since the API server would refuse the CRD", v.Name, err)
		}
		s.compiled[v.Name] = compiled
		schemas.Walk(v.Shape, func(_ jsontree.Path, place *fieldtype.Shape) {
			for _, scalar := range scalars(place.Default()) {
				s.defaults[scalar.value] = true
			}
		})
	}
	return s, nil
}

// withDefaults returns obj with the schema defaults of its version.
func (s served) withDefaults(obj *jsontree.Value) *jsontree.Value {
	if compiled := s.compiled[obj.GroupVersionKind().Version]; compiled != nil {
		return compiled.WithDefaults(obj)
	}
	return obj
}

// refuses reports whether an edit breaks a rule of the schema, such as that keys
// are unique. A partial object breaks some already, so only further ones count.
func (s served) refuses(before, after *jsontree.Value) bool {
	compiled := s.compiled[before.GroupVersionKind().Version]
	if compiled == nil {
		return false
	}
	faults := func(obj *jsontree.Value) int {
		content := compiled.WithDefaults(obj).Go().(map[string]any)
		return len(validation.ValidateCustomResource(nil, content, compiled.Validator)) +
			len(listtype.ValidateListSetsAndMaps(nil, compiled.Structural, content))
	}
	return faults(after) > faults(before)
}

// checkDefaults makes the round trip as a server does, which applies a version's
// schema defaults to what is stored or written in it. They may fill in what the
// object lacked, and must change nothing that it had.
func (r roundTrip) checkDefaults(ctx context.Context, obj *jsontree.Value, to peek.Version) *violation {
	if len(r.served.defaults) == 0 {
		return nil
	}
	from := r.version(obj)
	obj = r.served.withDefaults(obj)
	there, err := r.convert(ctx, obj, to.Name)
	when := fmt.Sprintf("%s to %s and back, with the schema defaults of both", from.Name, to.Name)
	if err != nil {
		return r.failed(lawRoundTrip, from.Shape, nil, when, err)
	}
	back, err := r.convert(ctx, r.served.withDefaults(there), from.Name)
	if err != nil {
		return r.failed(lawRoundTrip, from.Shape, nil, when, err)
	}
	changes := overwritten(from.GoShape, obj.With("metadata", nil), r.served.withDefaults(back).With("metadata", nil))
	v := r.differ(lawRoundTrip, from.Shape, when, r.onlyKept(from, changes))
	if v != nil {
		v.detail += fmt.Sprintf("\nwhere %s has a default, have the conversion write the value even if it is zero", to.Name)
	}
	return v
}

// overwritten returns the changes to the values that before has. A Go bool that is
// no pointer has one even where it is left out: that is how it says false.
func overwritten(goShape *fieldtype.Shape, before, after *jsontree.Value) (changes []jsontree.Change) {
	for _, c := range jsontree.DiffByPosition(before, after) {
		if s := goShape.At(c.Path); c.From == nil && s != nil && s.Type == fieldtype.Bool && c.To.True() {
			c.From = s.Zero
		}
		if c.From.Kind() > jsontree.Null {
			changes = append(changes, c)
		}
	}
	return changes
}
