// Package custom serves custom resources with the registry, strategies, converter
// and validation of k8s.io/apiextensions-apiserver. What is written here is the
// glue that that module keeps private.
package custom

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/validation"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apimachinery/pkg/util/version"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
	"sigs.k8s.io/structured-merge-diff/v6/typed"

	"github.com/kubeskew/skew/internal/release"
)

// Definition is a checked CRD. It holds all that is costly to derive from one,
// never changes, and may be shared by any number of servers.
type Definition struct {
	*release.Resource
	// CRD has the API server's defaults, and no descriptions or status.
	CRD *apiextensionsv1.CustomResourceDefinition

	// invalid is why the API server would not create the CRD. It may yet hold one from the past, and then compiled is set.
	invalid     field.ErrorList
	isInstalled bool
	outline     *apiextensions.CustomResourceDefinition
	compiled    *compiled
	kubernetes  *version.Version
}

// Compiler compiles each distinct CRD once. Its zero value is ready, and it is
// safe for concurrent use.
type Compiler struct {
	// Kubernetes is the version whose validation the CRDs get, or nil for the one that is linked.
	Kubernetes *version.Version
	done       sync.Map
}

// Compile returns the definition of a CRD. One that the API server would refuse is
// not an error here: Admit reports it.
func (c *Compiler) Compile(crd *release.CRD) (*Definition, error) {
	once, _ := c.done.LoadOrStore(sha256.Sum256(crd.Document.JSON), sync.OnceValues(func() (*Definition, error) { return c.define(crd) }))
	return once.(func() (*Definition, error))()
}

// withDefaults changes crd into what the API server makes of its manifest.
func withDefaults(crd *apiextensionsv1.CustomResourceDefinition) *apiextensionsv1.CustomResourceDefinition {
	crd.ObjectMeta = metav1.ObjectMeta{Name: crd.Name, Labels: crd.Labels, Annotations: crd.Annotations}
	crd.Status = apiextensionsv1.CustomResourceDefinitionStatus{}
	apiextensionsv1.SetObjectDefaults_CustomResourceDefinition(crd)
	if w := crd.Spec.Conversion.Webhook; w != nil && w.ClientConfig != nil {
		w.ClientConfig.CABundle = nil // There is no TLS, and shipped bundles are placeholders.
	}
	return crd
}

func (c *Compiler) define(shipped *release.CRD) (*Definition, error) {
	crd := withDefaults(shipped.Object.DeepCopy())
	d := &Definition{Resource: shipped.Resource, CRD: crd, isInstalled: shipped.IsInstalled(), kubernetes: c.Kubernetes}
	internal, err := toInternal(crd)
	if err != nil {
		return nil, err
	}
	d.invalid = validation.ValidateCustomResourceDefinition(context.Background(), internal)
	// An update is forgiven what an earlier Kubernetes allowed, so this asks whether any cluster can hold it.
	if established(internal); len(d.invalid) > 0 && len(validation.ValidateCustomResourceDefinitionUpdate(context.Background(), internal, internal)) > 0 {
		return d, nil
	}
	crd.Status = apiextensionsv1.CustomResourceDefinitionStatus{}
	d.outline = withoutSchemas(internal)
	if d.compiled, err = compile(crd); err != nil && len(d.invalid) == 0 {
		return nil, fmt.Errorf("compiling %s: %w", crd.Name, err)
	}
	return d, nil
}

// SameSpec reports whether the API server makes the same of two CRDs, but for their descriptions.
func SameSpec(a, b *release.CRD) bool {
	return equality.Semantic.DeepEqual(withDefaults(a.Object.DeepCopy()).Spec, withDefaults(b.Object.DeepCopy()).Spec)
}

func toInternal(crd *apiextensionsv1.CustomResourceDefinition) (*apiextensions.CustomResourceDefinition, error) {
	out := &apiextensions.CustomResourceDefinition{}
	return out, apiextensionsv1.Convert_v1_CustomResourceDefinition_To_apiextensions_CustomResourceDefinition(crd, out, nil)
}

// Default fills in the schema defaults of obj's version.
func (d *Definition) Default(obj *unstructured.Unstructured) { d.compiled.schemas.Default(obj) }

// Owned returns the part of obj that the given entries of its managedFields
// own. They must be of obj's version.
func (d *Definition) Owned(obj *unstructured.Unstructured, entries []metav1.ManagedFieldsEntry) (map[string]any, error) {
	owned := fieldpath.NewSet()
	for _, entry := range entries {
		data, err := json.Marshal(entry.FieldsV1)
		if err != nil {
			return nil, err
		}
		set := fieldpath.NewSet()
		if err := set.FromJSON(bytes.NewReader(data)); err != nil {
			return nil, err
		}
		owned = owned.Union(set)
	}
	types, err := d.compiled.types()
	if err != nil {
		return nil, err
	}
	value, err := types.ObjectToTyped(obj, typed.AllowDuplicates)
	if err != nil {
		return nil, err
	}
	part, _ := value.ExtractItems(withKeys(owned.Leaves())).AsValue().Unstructured().(map[string]any)
	return part, nil
}

// withKeys adds the keys of each item that is owned in part, without which it cannot be
// applied. typed.WithAppendKeyFields would extract an atomic item twice.
func withKeys(leaves *fieldpath.Set) *fieldpath.Set {
	keys := fieldpath.NewSet()
	leaves.Iterate(func(path fieldpath.Path) {
		for i, step := range path[:len(path)-1] {
			if step.Key == nil {
				continue
			}
			for _, key := range *step.Key {
				keys.Insert(append(path[:i+1].Copy(), fieldpath.PathElement{FieldName: &key.Name}))
			}
		}
	})
	return leaves.Union(keys)
}

// Installed is a CRD as a cluster holds it.
type Installed struct {
	*Definition
	StoredVersions []string
}

// Admit returns what a cluster holds once d has replaced old, whose zero value
// stands for no CRD. If the API server would refuse, the error is its status.
func (d *Definition) Admit(old Installed) (Installed, error) {
	next := Installed{d, slices.Clone(old.StoredVersions)}
	if !slices.Contains(next.StoredVersions, d.Storage) {
		next.StoredVersions = append(next.StoredVersions, d.Storage)
	}
	errs := d.invalid
	switch {
	case old.Definition == nil && d.isInstalled && d.compiled != nil:
		errs = nil
	case old.Definition == nil:
	case d.compiled == nil:
		// Only a new CRD gets its stored versions from the manifest.
		errs = slices.DeleteFunc(slices.Clone(errs), func(e *field.Error) bool { return e.Field == "status.storedVersions" })
	default:
		update, previous := d.outline.DeepCopy(), old.outline
		if len(d.invalid) > 0 { // Whether that is forgiven depends on the old schemas.
			update, previous = d.whole(), old.whole()
		}
		update.Status.StoredVersions = next.StoredVersions
		errs = validation.ValidateCustomResourceDefinitionUpdate(context.Background(), update, previous)
	}
	if len(errs) > 0 {
		return Installed{}, apierrors.NewInvalid(apiextensions.Kind("CustomResourceDefinition"), d.CRD.Name, errs)
	}
	return next, nil
}

// Object returns the CRD as a client reads it. Its spec is shared, and must not be changed.
func (i Installed) Object() *apiextensionsv1.CustomResourceDefinition {
	crd := *i.CRD
	crd.SetGroupVersionKind(release.CRDKind)
	crd.Status.StoredVersions = i.StoredVersions
	return &crd
}

func (d *Definition) whole() *apiextensions.CustomResourceDefinition {
	internal, _ := toInternal(d.CRD) // It has been converted before.
	return established(internal)
}
