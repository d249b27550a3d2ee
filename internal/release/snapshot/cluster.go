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
	// Kinds are like "apps/v1/Deployment", as Helm's templates ask for them. An older server gives none.
	Kinds []string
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
			c.Kinds = append(c.Kinds, gv.String()+"/"+resource.Kind)
		}
	}
	return c, nil
}

// HelmRelease is the name and namespace of an installed chart.
type HelmRelease struct{ Name, Namespace string }

func helmReleaseOf(annotations map[string]string) HelmRelease {
	return HelmRelease{annotations[release.HelmName], annotations[release.HelmNamespace]}
}

// HelmReleasesOf returns those whose Deployments are labelled with a chart. Helm's own records are Secrets, which are not read.
func (c *Cluster) HelmReleasesOf(ctx context.Context, chart string) (found []HelmRelease) {
	ofChart := regexp.MustCompile("^" + regexp.QuoteMeta(chart) + `-v?\d`)
	q := query{resource: appsv1.SchemeGroupVersion.WithResource("deployments"), selector: "app.kubernetes.io/managed-by=Helm", ifForbidden: func() {}}
	c.listMetadata(ctx, q, func(obj *metav1.PartialObjectMetadata) {
		owner := helmReleaseOf(obj.Annotations)
		if owner.Name != "" && ofChart.MatchString(cmp.Or(obj.Labels["helm.sh/chart"], obj.Labels["chart"])) && !slices.Contains(found, owner) {
			found = append(found, owner)
		}
	})
	return found
}
