package conversion

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/fieldtype/structural"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// ParseCRD reads the one CustomResourceDefinition in a YAML or JSON manifest.
// Documents of other kinds are ignored.
func ParseCRD(data []byte) (_ *apiextensionsv1.CustomResourceDefinition, err error) {
	defer namePackage(&err)
	docs, err := manifest.Read("manifest", data)
	if err != nil {
		return nil, err
	}
	docs = slices.DeleteFunc(docs, func(d manifest.Document) bool { return d.Kind.Kind != "CustomResourceDefinition" })
	if len(docs) != 1 {
		return nil, fmt.Errorf("the manifest holds %d CustomResourceDefinitions; pass one that holds exactly one", len(docs))
	}
	if got, want := docs[0].Object().GetAPIVersion(), apiextensionsv1.SchemeGroupVersion.String(); got != want {
		return nil, fmt.Errorf("%s: apiVersion is %q; use %s", docs[0].Source, got, want)
	}
	crd := &apiextensionsv1.CustomResourceDefinition{}
	if err := utiljson.Unmarshal(docs[0].JSON, crd); err != nil {
		return nil, fmt.Errorf("%s: %w", docs[0].Source, err)
	}
	return crd, nil
}

// FromCRD returns a Converter that needs no code. The schemas say what each
// version holds, fields with the same path are the same field, and [Move] and
// [MoveFunc] say what changed. A wrong path, a missing version, a type clash and
// list keys that differ between versions are errors here, not on a request.
func FromCRD(crd *apiextensionsv1.CustomResourceDefinition, opts ...Option) (_ *Converter, err error) {
	defer namePackage(&err)
	o := collect(opts)
	if o.hasCRD || o.convert != nil {
		return nil, errors.New("WithCRD and WithConvertFunc are options of FromScheme; leave them out")
	}
	c := &Converter{}
	storage, err := c.readCRD(crd)
	if err != nil {
		return nil, err
	}
	if err := c.setHubs(cmp.Or(o.hub, storage), o.hub); err != nil {
		return nil, err
	}
	for _, m := range o.moves {
		if err := c.addMove(m); err != nil {
			return nil, fmt.Errorf("Move(%q, %q, %q): %w", m.version, m.path, m.hubPath, err)
		}
	}
	return c.finish(schemaConverter{c}, nil, o)
}

// readCRD takes the kind and the versions from a CRD, and returns the storage version.
func (c *Converter) readCRD(crd *apiextensionsv1.CustomResourceDefinition) (storage string, err error) {
	if crd == nil {
		return "", errors.New("the CRD is nil; read it with ParseCRD")
	}
	c.kind = schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}
	if c.kind.Group == "" || c.kind.Kind == "" {
		return "", errors.New("the CRD lacks spec.group or spec.names.kind; set both")
	}
	stored := 0
	for i, spec := range crd.Spec.Versions {
		if spec.Name == "" || c.lookup(spec.Name) != nil {
			return "", fmt.Errorf("the CRD's spec.versions[%d].name is %q; give each version a name of its own", i, spec.Name)
		}
		if spec.Schema == nil || spec.Schema.OpenAPIV3Schema == nil {
			return "", fmt.Errorf("version %s of the CRD has no schema.openAPIV3Schema; add one", spec.Name)
		}
		v := c.addVersion(spec.Name)
		v.served, v.statusInline = spec.Served, spec.Subresources == nil || spec.Subresources.Status == nil
		v.shape = fieldtype.FromSchema(spec.Schema.OpenAPIV3Schema.DeepCopy())
		v.schema = sync.OnceValues(func() (*structural.Compiled, error) { return structural.Compile(v.shape.Schema) })
		if spec.Storage {
			c.storage, storage, stored = v, spec.Name, stored+1
		}
	}
	if stored != 1 {
		return "", fmt.Errorf("the CRD has %d storage versions; set storage: true on exactly one of spec.versions", stored)
	}
	return storage, nil
}

// schemaConverter converts by moves and pruning. Its conversion hub has the hub's field
// names but is never pruned, so two versions share a field that the hub lacks.
type schemaConverter struct{ *Converter }

func (schemaConverter) toHub(ctx context.Context, v *jsontree.Value, from *version) (_ *jsontree.Value, err error) {
	defer hook.Recover(ctx, "a MoveFunc function", &err)
	return relocate(v, from.renames.up, make(jsontree.Path, 0, 8))
}

func (schemaConverter) renamed(ctx context.Context, v *jsontree.Value, to *version) (_ *jsontree.Value, err error) {
	defer hook.Recover(ctx, "a MoveFunc function", &err)
	return relocate(v, to.renames.down, make(jsontree.Path, 0, 8))
}

func (c schemaConverter) fromHub(ctx context.Context, v *jsontree.Value, to *version) (*jsontree.Value, error) {
	v, err := c.renamed(ctx, v, to)
	if err != nil {
		return nil, err
	}
	// A value of the wrong type is kept if another version can hold it. If none
	// can, it stays in sight, for validation to refuse.
	return to.shape.Prune(v, func(path jsontree.Path, value *jsontree.Value) bool {
		path = to.renames.follow(path, true)
		return !to.renames.changes(path) && c.holderOf(path, value) != nil
	}), nil
}

func (c schemaConverter) inHub(e kept.Entry) bool {
	return !c.lookup(e.Version).renames.touch(e.Pattern())
}

func (c schemaConverter) holder(e kept.Entry) *version {
	return c.holderOf(e.AppendPattern(new(kept.PatternBuffer)[:0]), e.Value)
}

func (c schemaConverter) holderOf(path jsontree.Path, value *jsontree.Value) *version {
	for _, v := range c.versions {
		if !v.renames.changes(path) && shapeIn(v, c.conversionHub, path).Accepts(value) {
			return v
		}
	}
	return nil
}
