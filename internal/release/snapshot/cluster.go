package snapshot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/version"
	kubeversion "k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/rest"

	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/release"
)

// Cluster is a live one.
type Cluster struct {
	*reader
	Server release.Server
}

// Connect asks a server for its version and its APIs. One that will not tell may still be read.
func Connect(ctx context.Context, config *rest.Config, quoter *quoting.Quoter) (*Cluster, error) {
	reader, err := newReader(config, quoter)
	if err != nil {
		return nil, err
	}
	c := &Cluster{reader: reader}
	var info kubeversion.Info
	body, err := c.discovery.RESTClient().Get().AbsPath("/version").Do(ctx).Raw()
	if status := apierrors.APIStatus(nil); err != nil && !errors.As(err, &status) {
		return nil, err // Nothing else will get an answer either.
	}
	_ = json.Unmarshal(body, &info)
	if info.EmulationMinor != "" {
		info.GitVersion = info.EmulationMajor + "." + info.EmulationMinor
	}
	if v, err := version.ParseMajorMinor(info.GitVersion); err == nil && v.Major() == 1 {
		c.Server.Kubernetes = v.String()
	} else {
		c.Server.Unread = append(c.Server.Unread, "the cluster's version")
	}

	groups, resources, unavailable, err := c.discovery.GroupsAndMaybeResources()
	if err != nil {
		return c, nil // Then no API is taken to be missing.
	}
	c.Server.APIs = metav1.ExtractGroupVersions(groups)
	for gv := range unavailable {
		c.Server.APIs = append(c.Server.APIs, gv.String())
	}
	slices.Sort(c.Server.APIs)
	for gv, list := range resources {
		for _, resource := range list.APIResources {
			c.Server.Kinds = append(c.Server.Kinds, gv.String()+"/"+resource.Kind)
		}
	}
	c.Server.Kinds = slices.Compact(slices.Sorted(slices.Values(c.Server.Kinds)))
	return c, nil
}

// HelmReleasesOf returns those whose workloads are labelled with a chart, or else those that own some
// CRDs. Helm's own records are Secrets, which are not read.
func (c *Cluster) HelmReleasesOf(ctx context.Context, chart string, crds func() []string) (found []release.HelmRelease) {
	note := func(owner release.HelmRelease) {
		if owner.Name != "" && !slices.Contains(found, owner) {
			found = append(found, owner)
		}
	}
	ofChart := regexp.MustCompile("^" + regexp.QuoteMeta(chart) + `-v?\d`)
	for _, resource := range []string{"deployments", "statefulsets", "daemonsets"} {
		q := query{resource: appsv1.SchemeGroupVersion.WithResource(resource), ifForbidden: func() {}}
		c.listMetadata(ctx, q, func(obj *metav1.PartialObjectMetadata) {
			if ofChart.MatchString(cmp.Or(obj.Labels["helm.sh/chart"], obj.Labels["chart"])) && len(obj.OwnerReferences) == 0 {
				// What Argo CD installs from a chart has only the labels.
				byLabel := release.HelmRelease{Name: cmp.Or(obj.Labels["app.kubernetes.io/instance"], obj.Labels["release"]), Namespace: obj.Namespace}
				note(cmp.Or(release.HelmReleaseOf(obj.Annotations), byLabel))
			}
		})
	}
	if len(found) > 0 {
		return found
	}
	for _, name := range crds() {
		if crd, err := c.metadata.Resource(crdResource).Get(ctx, name, metav1.GetOptions{}); err == nil {
			note(release.HelmReleaseOf(crd.Annotations))
		}
	}
	return found
}
