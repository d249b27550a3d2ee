package conversion

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/conversion"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// FromScheme returns a Converter over the Hub and Convertible types of a kind,
// as they are written for controller-runtime. They need no restore code: what a
// conversion loses is found by converting back and comparing.
//
// The conversion functions run several times for one object, and here on small
// sample objects, to learn which fields they rename. They must have no side
// effects, and give the same output for the same input: the time of day would
// look like an edit. Pass [WithCRD] too if a list is keyed by anything but "name".
func FromScheme(s *runtime.Scheme, kind schema.GroupKind, opts ...Option) (_ *Converter, err error) {
	defer namePackage(&err)
	o := collect(opts)
	if s == nil {
		return nil, errors.New("the scheme is nil; pass one that has every version's types")
	}
	if len(o.moves) > 0 {
		return nil, errors.New("moves are options of FromCRD; under FromScheme the types' own functions rename fields")
	}
	types := map[string]reflect.Type{}
	for gvk, t := range s.AllKnownTypes() {
		if gvk.GroupKind() == kind && gvk.Version != runtime.APIVersionInternal {
			types[gvk.Version] = t
		}
	}
	if len(types) == 0 {
		return nil, fmt.Errorf("the scheme has no type for %s; call each version's AddToScheme first", kind)
	}

	c, storage := &Converter{kind: kind}, ""
	if o.hasCRD {
		if storage, err = c.readCRD(o.crd); err != nil {
			return nil, err
		}
		if c.kind != kind {
			return nil, fmt.Errorf("the CRD is for %s; pass the one for %s", c.kind, kind)
		}
	} else {
		for _, name := range slices.Sorted(maps.Keys(types)) {
			c.addVersion(name)
		}
	}
	hubType, err := c.readTypes(types, o.convert != nil)
	if err != nil {
		return nil, err
	}
	conversionHub := cmp.Or(hubType, o.hub, storage)
	if conversionHub == "" {
		if len(c.versions) > 1 {
			return nil, fmt.Errorf("no version of %s is a Hub; give one the Hub method, or name it with the Hub option", kind)
		}
		conversionHub = c.versions[0].name
	}
	if err := c.setHubs(conversionHub, o.hub); err != nil {
		return nil, err
	}

	typed := typeConverter{c, o.convert}
	if typed.call == nil {
		typed.call = callMethods
	}
	for _, v := range c.versions[1:] {
		typed.learnRenames(v)
	}
	return c.finish(typed, typed.call, o)
}

// readTypes gives each version its Go type, and returns the name of the Hub.
func (c *Converter) readTypes(types map[string]reflect.Type, hasFunc bool) (hub string, err error) {
	var plain *version
	for _, v := range c.versions {
		t := types[v.name]
		if t == nil {
			return "", fmt.Errorf("the CRD has version %s but the scheme does not; call its AddToScheme first", v.name)
		}
		v.goShape = fieldtype.FromType(t)
		v.shape = cmp.Or(v.shape, v.goShape)
		switch reflect.New(t).Interface().(type) {
		case conversion.Hub:
			if hub != "" {
				return "", fmt.Errorf("both %s and %s are a Hub; make one of them Convertible", hub, v.name)
			}
			hub = v.name
		case conversion.Convertible:
		default:
			plain = v
		}
	}
	switch {
	case hasFunc || len(c.versions) == 1:
	case plain != nil:
		return "", fmt.Errorf("%s (%s) is neither a Hub nor Convertible; give it ConvertTo and ConvertFrom, or use WithConvertFunc", plain.name, plain.goShape.Go)
	case hub == "":
		return "", fmt.Errorf("no version of %s is a Hub; give one the Hub method", c.kind)
	}
	return hub, nil
}

func callMethods(_ context.Context, src, dst runtime.Object) error {
	if hub, ok := dst.(conversion.Hub); ok {
		return src.(conversion.Convertible).ConvertTo(hub)
	}
	return dst.(conversion.Convertible).ConvertFrom(src.(conversion.Hub))
}

// typeConverter converts through Go types. Its conversion hub is the Hub type.
type typeConverter struct {
	*Converter
	call convertFunc
}

type convertFunc = func(ctx context.Context, src, dst runtime.Object) error

func (c typeConverter) toHub(ctx context.Context, v *jsontree.Value, from *version) (*jsontree.Value, error) {
	return c.between(ctx, v, from, c.conversionHub, from.renames.up, from.emptyToHub)
}

func (c typeConverter) fromHub(ctx context.Context, v *jsontree.Value, to *version) (*jsontree.Value, error) {
	return c.between(ctx, v, c.conversionHub, to, to.renames.down, to.emptyFromHub)
}

func (c typeConverter) renamed(ctx context.Context, v *jsontree.Value, to *version) (*jsontree.Value, error) {
	return c.fromHub(ctx, v, to)
}

func (c typeConverter) inHub(e kept.Entry) bool { return e.Version == c.conversionHub.name }

func (c typeConverter) holder(e kept.Entry) *version {
	path := e.AppendPattern(new(kept.PatternBuffer)[:0])
	if c.conversionHub.accepts(path, e.Value) && (e.Version == c.conversionHub.name || c.conversionHub.shape.At(path) != nil) {
		return c.conversionHub
	}
	return nil
}

func (c typeConverter) between(ctx context.Context, v *jsontree.Value, from, to *version, moves []*move, blank *jsontree.Value) (*jsontree.Value, error) {
	if from == to {
		return v, nil
	}
	// managedFields are most of a small object, and no conversion may change them.
	metadata := v.Get("metadata")
	source, err := relocate(v, moves, make(jsontree.Path, 0, 16))
	if err != nil {
		return nil, err
	}
	out, err := c.run(ctx, c.withoutImported(v.With("metadata", metadata.With("managedFields", nil))), source, from, to)
	if err != nil {
		return nil, err
	}
	out = c.withImportedOf(out, v) // it is there only if it could not be read
	// The API server takes labels and annotations from a conversion, and nothing
	// else. One that lost the name did not copy the metadata at all.
	if converted := out.Get("metadata"); converted.Get("name").Text() == metadata.Get("name").Text() {
		for _, key := range [...]string{"labels", "annotations"} {
			if got, had := converted.Get(key), metadata.Get(key); got.Len()+had.Len() > 0 && !jsontree.Equal(got, had) {
				metadata = metadata.With(key, got)
			}
		}
	}
	// A fragment with no spec must not gain what the functions make of none.
	out = out.Map(func(step jsontree.Step, field *jsontree.Value) *jsontree.Value {
		if !jsontree.IsBody(step.Key) || source.Get(step.Key) == nil && jsontree.Equal(field, blank.Get(step.Key)) {
			return nil
		}
		return field
	})
	out = keepSerializedForm(to.goShape, out, source.With("metadata", nil))
	if to.shape != to.goShape {
		out = to.shape.Prune(out, nil)
	}
	return out.Merge([]jsontree.Member{{Key: "apiVersion", Value: to.apiVersion}, {Key: "kind", Value: v.Get("kind")}, {Key: "metadata", Value: metadata}}), nil
}

// run calls the user's conversion, and returns the result as its type encodes it,
// sharing with like whatever is the same there.
func (c typeConverter) run(ctx context.Context, v, like *jsontree.Value, from, to *version) (_ *jsontree.Value, err error) {
	defer hook.Recover(ctx, "the conversion function", &err)
	src, err := from.goShape.Decode(v)
	if err != nil {
		return nil, err
	}
	dst := reflect.New(to.goShape.Go).Interface().(runtime.Object)
	src.GetObjectKind().SetGroupVersionKind(c.kind.WithVersion(from.name))
	dst.GetObjectKind().SetGroupVersionKind(c.kind.WithVersion(to.name))
	if err := c.call(ctx, src, dst); err != nil {
		return nil, err
	}
	return to.goShape.Encode(dst, like)
}
