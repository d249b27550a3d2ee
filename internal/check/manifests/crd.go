package manifests

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// crd is one CRD of a release, with what the checks ask of it often.
type crd struct {
	*release.CRD
	served   []*release.Version
	storage  *release.Version
	rules    map[*release.Version][]*rule
	webhooks []*release.Webhook // of the whole release, by name
}

// live reports whether requests or new writes pass through a version.
func (c *crd) live(v *release.Version) bool { return v.Served || v == c.storage }

// stores reports whether objects may be stored in a version.
func (c *crd) stores(v *release.Version) bool {
	return v == c.storage || slices.Contains(c.Object.Status.StoredVersions, v.Name)
}

// gapBetween returns what from holds and the CRD's version to does not.
func (c *crd) gapBetween(from, to *release.Version) schemas.Gap {
	g := schemas.GapBetween(from.Shape, to.Shape)
	if c.Object.Spec.PreserveUnknownFields { // as in a CRD from before apiextensions.k8s.io/v1
		g.Pruned = nil
	}
	return g
}

// crdsOf returns the CRDs of a release by name, or none for nil.
func crdsOf(r *release.Release) (map[string]*crd, error) {
	if r == nil {
		return nil, nil
	}
	var webhooks []*release.Webhook
	for _, config := range r.Configurations {
		for i, w := range config.Webhooks {
			if policy := *w.MatchPolicy; policy != registrationv1.Exact && policy != registrationv1.Equivalent {
				return nil, fmt.Errorf("%s: webhooks[%d].matchPolicy: %q is unknown: use Exact or Equivalent", config.Document.Source, i, policy)
			}
		}
		webhooks = append(webhooks, config.Webhooks...)
	}
	slices.SortStableFunc(webhooks, func(a, b *release.Webhook) int { return cmp.Compare(a.String(), b.String()) })
	crds := map[string]*crd{}
	for _, shipped := range r.CRDs {
		c := &crd{CRD: shipped, storage: shipped.Version(shipped.Storage), rules: map[*release.Version][]*rule{}, webhooks: webhooks}
		if err := c.readVersions(); err != nil {
			return nil, fmt.Errorf("%s: %w", shipped.Document.Source, err)
		}
		crds[c.Name] = c
	}
	return crds, nil
}

// readVersions fails on a CRD that is too incomplete to audit.
func (c *crd) readVersions() (err error) {
	if c.Name == "" || c.Kind.Group == "" || c.Plural == "" || len(c.Versions) == 0 {
		return errors.New("a CRD needs metadata.name, spec.group, spec.names.plural and spec.versions: if this is a patch, apply it first, as kustomize build does")
	}
	if conversion := c.Object.Spec.Conversion; conversion != nil && !c.Converts && conversion.Strategy != apiextensionsv1.NoneConverter {
		return fmt.Errorf("spec.conversion.strategy: %q is unknown: use None or Webhook", conversion.Strategy)
	}
	for i, v := range c.Versions {
		switch {
		case v.Name == "" || c.Version(v.Name) != v:
			return fmt.Errorf("spec.versions[%d].name: give each version a name of its own", i)
		case v.Shape == nil:
			return fmt.Errorf("spec.versions[%d].schema.openAPIV3Schema: give each version a schema", i)
		case c.Object.Spec.Versions[i].Storage && v != c.storage:
			return fmt.Errorf("spec.versions[%d].storage: %s is the storage version already: mark only one", i, c.Storage)
		case v.Served:
			c.served = append(c.served, v)
		}
		if c.rules[v], err = parseRules(v.Shape); err != nil {
			return fmt.Errorf("spec.versions[%d]: %w", i, err)
		}
	}
	if c.storage == nil {
		return errors.New("spec.versions: there is no storage version: set storage: true on one")
	}
	return nil
}
