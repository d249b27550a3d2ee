package auditor

import (
	"errors"
	"fmt"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/manifest"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/shape"
)

// crd is one CRD of a release, with the webhooks that have a rule for it.
type crd struct {
	name           string
	source         manifest.Source
	spec           apiextensionsv1.CustomResourceDefinitionSpec
	versions       []*version // in the order of spec.versions
	served         []*version
	storage        *version
	storedVersions []string
	converts       bool // has a conversion webhook
	webhooks       []*webhook
}

type version struct {
	name            string
	served, storage bool
	prunes          bool // false under the legacy spec.preserveUnknownFields
	hasStatus       bool // the subresource
	shape           *shape.Shape
	rules           []*rule
}

// live reports whether requests or new writes pass through the version.
func (v *version) live() bool { return v.served || v.storage }

// viaStatus reports whether only the status subresource can write a field.
func (v *version) viaStatus(path jsontree.Path) bool {
	return v.hasStatus && len(path) > 0 && path[0] == jsontree.Field("status")
}

func (c *crd) version(name string) *version {
	if i := slices.IndexFunc(c.versions, func(v *version) bool { return v.name == name }); i >= 0 {
		return c.versions[i]
	}
	return nil
}

// crdsOf returns the CRDs of a release by name, or none for nil.
func crdsOf(r *release.Release) (map[string]*crd, error) {
	if r == nil {
		return nil, nil
	}
	webhooks, err := webhooksOf(r)
	if err != nil {
		return nil, err
	}
	crds := map[string]*crd{}
	for _, shipped := range r.CRDs {
		c, err := newCRD(shipped)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", shipped.Document.Source, err)
		}
		for _, w := range webhooks {
			if w = w.narrowedTo(c); w != nil {
				c.webhooks = append(c.webhooks, w)
			}
		}
		crds[c.name] = c
	}
	return crds, nil
}

// newCRD checks only what the audit relies on. The rest of the API server's
// validation is package replay's to run.
func newCRD(in *release.CRD) (*crd, error) {
	if in.Name == "" || in.Spec.Group == "" || in.Spec.Names.Plural == "" || len(in.Spec.Versions) == 0 {
		return nil, errors.New("a CRD needs metadata.name, spec.group, spec.names.plural and spec.versions: if this is a patch, apply it first, as kustomize build does")
	}
	c := &crd{name: in.Name, source: in.Document.Source, spec: in.Spec, storedVersions: in.Status.StoredVersions}
	if conversion := in.Spec.Conversion; conversion != nil {
		c.converts = conversion.Strategy == apiextensionsv1.WebhookConverter
		if !c.converts && conversion.Strategy != apiextensionsv1.NoneConverter {
			return nil, fmt.Errorf("spec.conversion.strategy: %q is unknown: use None or Webhook", conversion.Strategy)
		}
	}
	for i, spec := range in.Spec.Versions {
		switch {
		case spec.Name == "" || c.version(spec.Name) != nil:
			return nil, fmt.Errorf("spec.versions[%d].name: give each version a name of its own", i)
		case spec.Schema == nil || spec.Schema.OpenAPIV3Schema == nil:
			return nil, fmt.Errorf("spec.versions[%d].schema.openAPIV3Schema: give each version a schema", i)
		case spec.Storage && c.storage != nil:
			return nil, fmt.Errorf("spec.versions[%d].storage: %s is the storage version already: mark only one", i, c.storage.name)
		}
		v := &version{
			name: spec.Name, served: spec.Served, storage: spec.Storage,
			prunes:    !in.Spec.PreserveUnknownFields,
			hasStatus: spec.Subresources != nil && spec.Subresources.Status != nil,
			shape:     shape.FromSchema(spec.Schema.OpenAPIV3Schema),
		}
		var err error
		if v.rules, err = parseRules(v.shape); err != nil {
			return nil, fmt.Errorf("spec.versions[%d]: %w", i, err)
		}
		c.versions = append(c.versions, v)
		if v.served {
			c.served = append(c.served, v)
		}
		if v.storage {
			c.storage = v
		}
	}
	if c.storage == nil {
		return nil, errors.New("spec.versions: there is no storage version: set storage: true on one")
	}
	return c, nil
}
