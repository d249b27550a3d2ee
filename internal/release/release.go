// Package release sorts the documents of an operator's release into CRDs, webhook
// configurations, admission policies and other objects, and knows what an installer does with them.
//
// Every check reads a release through it, so they cannot disagree on what a file
// holds. It refuses what would make a check pass by overlooking something. Whether
// the API server accepts each part is for package memory to say.
package release

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/fixture"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// CRDKind is the kind of a CustomResourceDefinition.
var CRDKind = apiextensionsv1.SchemeGroupVersion.WithKind("CustomResourceDefinition")

// ErrNoCRD is wrapped by the error for a release that has no CRD.
var ErrNoCRD = errors.New("no CustomResourceDefinition")

// Release is what an operator ships. It is read-only once parsed.
type Release struct {
	// Name stands for the release in messages, as in "the old release".
	Name string
	// CRDs are sorted by name.
	CRDs []*CRD
	Admission
	// Documents are all but the CRDs, in the order given.
	Documents []manifest.Document
	// Bundle is all that the release installs, its CRDs too.
	Bundle Bundle
	// Server is nil unless the release was read from a cluster.
	Server *Server
}

// CRD is a CustomResourceDefinition as shipped, without the API server's defaults. Its Object
// lacks the descriptions of its schemas.
type CRD struct {
	*Resource
	Object   apiextensionsv1.CustomResourceDefinition
	Document manifest.Document
	// DescriptionBytes is how much of the document its descriptions take.
	DescriptionBytes int
}

// Read parses a release from manifests or a fixture.
func Read(name string, manifests []byte) (*Release, error) {
	docs, err := fixture.Read(name, manifests)
	if err != nil {
		return nil, err
	}
	return Parse(name, docs)
}

// ReadPaths parses a release from files, folders, charts and kustomizations.
func ReadPaths(name string, paths ...string) (*Release, error) {
	docs, err := fixture.ReadPaths(paths...)
	if err != nil {
		return nil, err
	}
	return Parse(name, docs)
}

// Parse sorts documents into a release.
func Parse(name string, docs []manifest.Document) (*Release, error) {
	docs, err := distinct(docs)
	if err != nil {
		return nil, err
	}
	r := &Release{Name: name}
	for _, doc := range docs {
		if doc.Kind == fixture.ServerKind {
			if err := r.readServer(doc); err != nil {
				return nil, err
			}
			continue
		}
		if doc.Kind != CRDKind {
			r.Documents = append(r.Documents, doc)
			continue
		}
		bare := withoutDescriptions(doc)
		crd := &CRD{Document: doc, DescriptionBytes: len(doc.JSON) - len(bare.JSON)}
		if err := decode(bare, &crd.Object); err != nil {
			return nil, err
		}
		if crd.IsInstalled() {
			crd.openLegacySchemas()
		}
		crd.Resource = Describe(&crd.Object)
		r.CRDs = append(r.CRDs, crd)
	}
	if r.Admission, err = ParseAdmission(r.Documents); err != nil {
		return nil, err
	}
	slices.SortFunc(r.CRDs, func(a, b *CRD) int { return cmp.Compare(a.Name, b.Name) })
	for _, c := range r.Configurations {
		c.IsInstalled = c.Document.Stored() || slices.ContainsFunc(r.CRDs, (*CRD).IsInstalled)
	}
	r.readBundle(docs)
	// A chart that has lost all its CRDs deletes them, and that is for the check to report.
	if !slices.ContainsFunc(r.Bundle, func(o *Object) bool { return o.Placement() == Template }) {
		err = r.NeedCRD()
	}
	return r, err
}

// NeedCRD returns an error that wraps ErrNoCRD if the release has none.
func (r *Release) NeedCRD() error {
	if len(r.CRDs) > 0 {
		return nil
	}
	return fmt.Errorf("%s has %w: add the CRDs to its manifests (helm template needs --include-crds)", r.Name, ErrNoCRD)
}

// CRD returns the CRD with the given name, or nil.
func (r *Release) CRD(name string) *CRD {
	if i := slices.IndexFunc(r.CRDs, func(crd *CRD) bool { return crd.Name == name }); i >= 0 {
		return r.CRDs[i]
	}
	return nil
}

// Defines reports whether one of the CRDs is in an API group.
func (r *Release) Defines(group string) bool {
	return slices.ContainsFunc(r.CRDs, func(crd *CRD) bool { return crd.Kind.Group == group })
}

// CustomResources returns the documents that are in an API group of one of the CRDs.
func (r *Release) CustomResources() []manifest.Document {
	return slices.DeleteFunc(slices.Clone(r.Documents), func(doc manifest.Document) bool { return !r.Defines(doc.Kind.Group) })
}

// withoutDescriptions removes the bulk of a CRD, which decides nothing.
func withoutDescriptions(doc manifest.Document) manifest.Document {
	crd, _ := jsontree.Parse(doc.JSON) // It is JSON.
	for i := range crd.Get("spec").Get("versions").Items() {
		path := jsontree.Fields("spec", "versions").Child(jsontree.Index(i), jsontree.Field("schema"), jsontree.Field("openAPIV3Schema"))
		metadata := path.Child(jsontree.Fields("properties", "metadata", "description")...) // The API server refuses this one.
		if crd.At(path) != nil && crd.At(metadata) == nil {
			crd = crd.WithAt(path, undescribed(crd.At(path)))
		}
	}
	doc.JSON = crd.JSON()
	return doc
}

func undescribed(schema *jsontree.Value) *jsontree.Value {
	return schema.Map(func(step jsontree.Step, v *jsontree.Value) *jsontree.Value {
		switch {
		case step.Key == "description" && v.Kind() == jsontree.String:
			return nil
		case step.Key == "items" || step.Key == "additionalProperties":
			return undescribed(v)
		case step.Key == "properties":
			return v.Map(func(_ jsontree.Step, property *jsontree.Value) *jsontree.Value { return undescribed(property) })
		}
		return v
	})
}

func decode[T any](doc manifest.Document, into *T) error {
	if err := utiljson.Unmarshal(doc.JSON, into); err != nil {
		return fmt.Errorf("%s: not a valid %s: %w; correct the field's type", doc.Source, doc.Kind.Kind, err)
	}
	return nil
}

// distinct returns docs with each CRD, webhook configuration, policy and binding
// once. It is an error if two of one name differ: whichever won, the other would
// go unchecked.
func distinct(docs []manifest.Document) ([]manifest.Document, error) {
	type identity struct {
		kind schema.GroupKind
		name string
	}
	var out []manifest.Document
	first := map[identity]manifest.Document{}
	for _, doc := range docs {
		if err := checkKind(doc); err != nil {
			return nil, fmt.Errorf("%s: %w", doc.Source, err)
		}
		if doc.Kind != CRDKind && !IsAdmission(doc.Kind) {
			out = append(out, doc)
			continue
		}
		id := identity{doc.Kind.GroupKind(), doc.Name}
		switch earlier, seen := first[id]; {
		case doc.Kind != CRDKind && body(doc) == nil:
			// It configures nothing, as a patch that only adds an annotation.
		case !seen:
			first[id], out = doc, append(out, doc)
		case !jsontree.Equal(body(earlier), body(doc)):
			kind := strings.Replace(doc.Kind.Kind, CRDKind.Kind, "CRD", 1)
			return nil, fmt.Errorf("%s: the %s %s differs from the one in %s: pass one release at a time, with any patches applied", doc.Source, kind, doc.Name, earlier.Source)
		}
	}
	return out, nil
}

// body returns the part of a document that configures the API server.
func body(doc manifest.Document) *jsontree.Value {
	whole, _ := jsontree.Parse(doc.JSON) // It is JSON.
	return cmp.Or(whole.Get("spec"), whole.Get("webhooks"))
}
