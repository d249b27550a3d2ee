package custom

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/structured-merge-diff/v6/typed"

	"github.com/kubeskew/skew/internal/cluster/memory/failure"
	"github.com/kubeskew/skew/internal/jsontree"
)

// schemas prunes and defaults the objects of one kind, each by its own version.
type schemas struct {
	kind     schema.GroupKind
	versions map[string]*structuralschema.Structural
	// preserves is set for a CRD from before apiextensions.k8s.io/v1 that has pruning turned off.
	preserves bool
}

// New implements runtime.ObjectCreater.
func (schemas) New(kind schema.GroupVersionKind) (runtime.Object, error) { return empty(kind), nil }

func empty(kind schema.GroupVersionKind) *unstructured.Unstructured {
	u := &unstructured.Unstructured{}
	u.SetGroupVersionKind(kind)
	return u
}

// Default implements runtime.ObjectDefaulter.
func (s schemas) Default(obj runtime.Object) {
	if u, ok := obj.(*unstructured.Unstructured); ok && u.GroupVersionKind().GroupKind() == s.kind {
		defaulting.Default(u.Object, s.versions[u.GroupVersionKind().Version])
	}
}

// coerce drops what the schema does not allow for, and returns the paths of
// the unknown fields among that. Malformed metadata is an error in a request,
// and is dropped from stored bytes.
func (s schemas) coerce(u *unstructured.Unstructured, stored bool) ([]string, error) {
	meta, hasMeta, unknown, err := objectmeta.GetObjectMetaWithOptions(u.Object,
		objectmeta.ObjectMetaOptions{DropMalformedFields: stored, ReturnUnknownFieldPaths: true})
	if err != nil {
		return nil, err
	}
	if _, err := schema.ParseGroupVersion(u.GetAPIVersion()); err != nil {
		return nil, err
	}
	if gvk := u.GroupVersionKind(); gvk.GroupKind() == s.kind {
		structural := s.versions[gvk.Version]
		if !s.preserves {
			unknown = append(unknown, pruning.PruneWithOptions(u.Object, structural, true,
				structuralschema.UnknownFieldPathOptions{TrackUnknownFieldPaths: true})...)
			defaulting.PruneNonNullableNullsWithoutDefaults(u.Object, structural)
		}
		invalid, embedded := objectmeta.CoerceWithOptions(nil, u.Object, structural, false,
			objectmeta.CoerceOptions{DropInvalidFields: stored, ReturnUnknownFieldPaths: true})
		if invalid != nil {
			return nil, invalid
		}
		unknown = append(unknown, embedded...)
	}
	if !hasMeta {
		return unknown, nil
	}
	if stored && meta.Generation == 0 {
		meta.Generation = 1
	}
	return unknown, objectmeta.SetObjectMeta(u.Object, meta)
}

// explain gives the cause of the field manager's failure to read obj.
func (s schemas) explain(obj runtime.Object, err error) error {
	u, ok := obj.(*unstructured.Unstructured)
	if !ok || u.GroupVersionKind().GroupKind() != s.kind {
		return err
	}
	pruned := u.DeepCopy()
	pruning.Prune(pruned.Object, s.versions[u.GroupVersionKind().Version], true)
	whole, kept := jsontree.FromDecoded(u.Object), jsontree.FromDecoded(pruned.Object)
	undeclared := &failure.Undeclared{Err: err}
	for _, change := range jsontree.Diff(whole, kept) {
		undeclared.Paths = append(undeclared.Paths, change.Path)
	}
	if len(undeclared.Paths) == 0 {
		return misfit(err)
	}
	return undeclared
}

// misfit lists the values that the field manager could not read, if that is what err says.
func misfit(err error) error {
	var problems typed.ValidationErrors
	if !errors.As(err, &problems) {
		return err
	}
	m := &failure.Misfit{Err: err}
	for _, p := range problems {
		cause := metav1.StatusCause{Type: metav1.CauseTypeTypeInvalid, Field: p.Path, Message: "the value has another type than the schema's"}
		if strings.Contains(p.ErrorMessage, "duplicate entries") || strings.Contains(p.ErrorMessage, "key field") {
			cause.Type, cause.Message = metav1.CauseTypeFieldValueDuplicate, "the items of the list have no keys that tell them apart"
		}
		m.Causes = append(m.Causes, cause)
	}
	slices.SortFunc(m.Causes, func(a, b metav1.StatusCause) int { return strings.Compare(a.Field, b.Field) })
	return m
}

// storageCodec translates between stored bytes and objects of one version.
type storageCodec struct {
	schemas
	converter        runtime.ObjectConvertor
	version, storage schema.GroupVersion
}

// Decode prunes and defaults by the version that the bytes are in. If that is
// not the codec's own, the converted object is pruned but not defaulted.
func (c storageCodec) Decode(data []byte, _ *schema.GroupVersionKind, into runtime.Object) (runtime.Object, *schema.GroupVersionKind, error) {
	out, ok := into.(*unstructured.Unstructured)
	if !ok {
		return nil, nil, fmt.Errorf("cannot decode a custom resource into %T", into)
	}
	u := &unstructured.Unstructured{}
	if err := json.Unmarshal(data, &u.Object); err != nil {
		return nil, nil, err
	}
	if _, err := c.coerce(u, true); err != nil {
		return nil, nil, err
	}
	c.Default(u)
	gvk := u.GroupVersionKind()
	u, err := c.convert(u, c.version)
	if err != nil {
		return nil, nil, err
	}
	out.Object = u.Object
	return out, &gvk, nil
}

// Encode writes an object of the storage version as it is, unknown fields and
// all. Any other is converted and pruned.
func (c storageCodec) Encode(obj runtime.Object, w io.Writer) error {
	u, ok := obj.(*unstructured.Unstructured)
	if !ok {
		return fmt.Errorf("cannot encode %T as a custom resource", obj)
	}
	u, err := c.convert(u, c.storage)
	if err != nil {
		return err
	}
	return unstructured.UnstructuredJSONScheme.Encode(u, w)
}

func (c storageCodec) Identifier() runtime.Identifier { return runtime.Identifier(c.storage.String()) }

func (c storageCodec) convert(u *unstructured.Unstructured, to schema.GroupVersion) (*unstructured.Unstructured, error) {
	if u.GroupVersionKind().GroupVersion() == to {
		return u, nil
	}
	out := empty(to.WithKind(c.kind.Kind))
	if err := c.converter.Convert(u, out, nil); err != nil {
		return nil, err
	}
	_, err := c.coerce(out, false)
	return out, err
}
