package conversion

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/fieldtype/structural"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Converter converts the objects of one kind between its versions. It is safe
// for concurrent use.
type Converter struct {
	window
	kind     schema.GroupKind
	kindName string     // kind as a string, which entries hold
	versions []*version // the conversion hub first
	// Every conversion passes through the field names of conversionHub. Routed
	// handlers see hub. The two differ only if a Hub option names another version
	// than the Hub type's.
	conversionHub, hub *version
	lossy              lossyConverter
	storage            *version // nil without a CRD

	imported string // the annotation of ImportAnnotation, or empty
}

type window = peek.Window[peek.Converter]

type version struct {
	name       string
	apiVersion *jsontree.Value
	served     bool
	// statusInline is set if the CRD shows that there is no status subresource.
	statusInline bool
	shape        *fieldtype.Shape // from the CRD if there is one, else goShape
	goShape      *fieldtype.Shape
	renames      renames // between this version and the conversion hub
	notKept      []jsontree.Path
	layout       kept.Layout
	// schema compiles the CRD's schema on first use. It is nil without a CRD.
	schema func() (*structural.Compiled, error)
	// What Go conversions make of an empty object, to the conversion hub and from it.
	emptyToHub, emptyFromHub *jsontree.Value
}

func (c *Converter) addVersion(name string) *version {
	v := &version{name: name, apiVersion: jsontree.NewString(c.kind.WithVersion(name).GroupVersion().String()), served: true}
	c.versions = append(c.versions, v)
	return v
}

// setHubs fixes the conversion hub and the hub, once all versions are there. With
// no name, the hub is the conversion hub.
func (c *Converter) setHubs(conversionHub, hub string) (err error) {
	if c.conversionHub, err = c.version(conversionHub); err != nil {
		return fmt.Errorf("the hub: %w", err)
	}
	if c.hub, err = c.version(cmp.Or(hub, conversionHub)); err != nil {
		return fmt.Errorf("the hub: %w", err)
	}
	c.versions = slices.Insert(slices.DeleteFunc(c.versions, func(v *version) bool { return v == c.conversionHub }), 0, c.conversionHub)
	return nil
}

// finish completes the converter. call is the user's typed conversion, or nil.
func (c *Converter) finish(lossy lossyConverter, call convertFunc, o options) (*Converter, error) {
	c.lossy, c.kindName = lossy, c.kind.String()
	if err := cmp.Or(errors.Join(c.setImported(o.imported), c.setNotKept(o.notKept)), c.checkSchemas(call == nil)); err != nil {
		return nil, err
	}
	c.learnLayouts()
	inside := peek.Converter{Kind: c.kind, Call: call, IsKept: c.isKept}
	for _, v := range c.versions {
		inside.Versions = append(inside.Versions, peek.Version{Name: v.name, Shape: v.shape, GoShape: v.goShape})
	}
	c.window = peek.NewWindow(inside)
	return c, nil
}

func (c *Converter) lookup(name string) *version {
	if i := slices.IndexFunc(c.versions, func(v *version) bool { return v.name == name }); i >= 0 {
		return c.versions[i]
	}
	return nil
}

func (c *Converter) version(name string) (*version, error) {
	if v := c.lookup(name); v != nil {
		return v, nil
	}
	names := make([]string, len(c.versions))
	for i, v := range c.versions {
		names[i] = v.name
	}
	slices.Sort(names)
	return nil, fmt.Errorf("%s has no version %q; use one of %s", c.kind.Kind, name, strings.Join(names, ", "))
}

var errEmpty = errors.New("the Converter is empty; make it with FromCRD or FromScheme")

// versionOf returns the version of an object, which must be of the converter's kind.
func (c *Converter) versionOf(obj *jsontree.Value) (*version, error) {
	kind := obj.GroupVersionKind()
	if kind.GroupKind() != c.kind {
		return nil, fmt.Errorf("apiVersion and kind say %q, but this converter serves %q", kind.GroupKind(), c.kind)
	}
	return c.version(kind.Version)
}

// Convert returns obj in the given version, which is a bare name such as
// "v1alpha1". obj may be partial, and is neither changed nor aliased. The
// result always has metadata.
func (c *Converter) Convert(ctx context.Context, obj *unstructured.Unstructured, version string) (*unstructured.Unstructured, error) {
	if obj == nil || obj.Object == nil {
		return nil, errors.New("cannot convert an empty object; it needs at least apiVersion and kind")
	}
	in, err := jsontree.From(obj.Object)
	if err != nil {
		return nil, fmt.Errorf("cannot convert %s %q: %w", obj.GetKind(), obj.GetName(), err)
	}
	if c == nil || c.lossy == nil {
		return nil, errEmpty
	}
	to, err := c.version(version)
	if err != nil {
		return nil, fmt.Errorf("cannot convert %s: %w", describe(in), err)
	}
	out, err := c.convert(ctx, in, to, kept.MaxAnnotationBytes)
	if err != nil {
		return nil, err
	}
	return out.Unstructured(), nil
}

// convert returns obj in a version, with at most limit bytes of annotations.
func (c *Converter) convert(ctx context.Context, obj *jsontree.Value, to *version, limit int) (*jsontree.Value, error) {
	return c.open(obj).object(ctx, to, limit)
}
