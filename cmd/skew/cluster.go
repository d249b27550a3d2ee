package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"
	_ "k8s.io/client-go/plugin/pkg/client/auth" // A kubeconfig may name an auth-provider, such as oidc.
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/fixture"
	"github.com/kubeskew/skew/internal/release/manifest"
	"github.com/kubeskew/skew/internal/release/render"
	"github.com/kubeskew/skew/internal/release/snapshot"
)

func (c *command) snapshot(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return errors.New(`snapshot needs the manifests that name the CRDs: give files, folders or -; see "skew help snapshot"`)
	}
	if err := c.checkChartFlags(args); err != nil {
		return err
	}
	cluster, err := c.connect(ctx, args)
	if err != nil {
		return err
	}
	shipped, err := c.readRelease(ctx, args, false)
	// A file that lacks a CRD would pass for the whole cluster.
	if err := cmp.Or(err, c.invalidInput()); err != nil {
		return err
	}
	taken, err := c.readCluster(ctx, cluster, shipped)
	if err != nil {
		return err
	}
	if err := fixture.Write(c.stdout, fixture.WithReferences(taken.Documents)); err != nil {
		return fmt.Errorf("writing the snapshot: %w", err)
	}
	c.noteWritten(taken.Documents)
	return nil
}

// noteWritten says what a snapshot holds, since its output usually goes unread into a file.
func (c *command) noteWritten(docs []manifest.Document) {
	counts, secrets := map[string]int{}, 0
	for _, doc := range docs {
		switch {
		case doc.Kind.Group == "" && doc.Kind.Kind == "Secret":
			secrets++
		case doc.Stored() || release.IsAdmission(doc.Kind):
			counts[doc.Kind.Kind]++
		}
	}
	var whole []string
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		whole = append(whole, fmt.Sprintf("%s (%d)", kind, counts[kind]))
	}
	if len(whole) > 0 {
		c.notef("wrote these whole, with any credentials in them, so read the file before you share it: %s", strings.Join(whole, ", "))
	}
	if secrets > 0 {
		c.notef("wrote %s with made-up values and no annotations", finding.Count(secrets, "Secret"))
	}
}

// connect reaches the cluster that kubectl would, and learns from it how to render the charts among
// a release's paths. It sets c.context to the one that it used.
func (c *command) connect(ctx context.Context, shipped paths) (*snapshot.Cluster, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath, rules.MigrationRules, rules.WarnIfAllMissing = c.kubeconfig, nil, false // A migration would write a file.
	overrides := &clientcmd.ConfigOverrides{CurrentContext: c.context, Timeout: c.requestTimeout}
	overrides.AuthInfo.Impersonate, overrides.AuthInfo.ImpersonateGroups = c.as, c.asGroups
	loader := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, overrides)
	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		err = errors.New("there is no kubeconfig: set KUBECONFIG, or pass --kubeconfig")
	}
	if err != nil {
		return nil, err
	}
	raw, _ := loader.RawConfig() // It has just been loaded.
	c.context = cmp.Or(c.context, raw.CurrentContext)
	// Inside a Pod the loader drops all overrides but the server's and the token's.
	if c.as != "" {
		config.Impersonate = rest.ImpersonationConfig{UserName: c.as, Groups: c.asGroups}
	}
	own, _ := versions()
	config.UserAgent = fmt.Sprintf("skew/%s (%s/%s)", strings.Trim(own, "()"), runtime.GOOS, runtime.GOARCH)

	cluster, err := snapshot.Connect(ctx, config, quoting.New(c.showValues))
	if err != nil {
		return nil, fmt.Errorf("could not read %s: %w", c.clusterName(), err)
	}
	if i := slices.IndexFunc(shipped, render.IsChart); i >= 0 {
		cluster.Server.Helm, err = c.findHelmRelease(ctx, cluster, shipped[i])
	}
	c.learnServer(&cluster.Server)
	return cluster, err
}

// findHelmRelease looks up the name and the namespace that a chart is installed under, which the names of its objects depend on.
func (c *command) findHelmRelease(ctx context.Context, cluster *snapshot.Cluster, chart string) (release.HelmRelease, error) {
	given := release.HelmRelease{Name: c.helm.Name, Namespace: c.helm.Namespace}
	name, err := render.ChartName(ctx, chart)
	if err != nil {
		return given, err
	}
	all := cluster.HelmReleasesOf(ctx, name, func() (crds []string) {
		docs, _, _ := render.Release(ctx, chart, c.helm, nil) // It is rendered again, and fails then.
		for _, doc := range docs {
			if doc.Kind == release.CRDKind && !doc.Source.IsInCRDFolder() {
				crds = append(crds, doc.Name)
			}
		}
		return crds
	})
	found := slices.DeleteFunc(slices.Clone(all), func(r release.HelmRelease) bool {
		return r.Name != cmp.Or(given.Name, r.Name) || r.Namespace != cmp.Or(given.Namespace, r.Namespace)
	})
	switch {
	case len(all) == 0:
		return given, nil
	case len(found) != 1:
		var names []string
		for _, r := range all {
			names = append(names, r.Name+" in "+r.Namespace)
		}
		return given, fmt.Errorf("%s has the chart %s as %s: choose one with --release-name and --release-namespace", c.clusterName(), name, strings.Join(names, ", "))
	case len(c.helm.Values)+len(c.helm.Set) == 0:
		c.notef("the chart is rendered with its default values; pass yours with --values, from helm get values -o yaml")
	}
	return found[0], nil
}

// learnServer takes from a cluster or its snapshot, which may be nil, what the flags have not given.
func (c *command) learnServer(server *release.Server) {
	if server == nil {
		return
	}
	if server.Kubernetes != "" && c.kubernetes == nil {
		c.kubernetes = version.MustParseMajorMinor(server.Kubernetes) // It has been checked.
	}
	c.helm.Name, c.helm.Namespace = cmp.Or(c.helm.Name, server.Helm.Name), cmp.Or(c.helm.Namespace, server.Helm.Namespace)
	c.helm.APIs = slices.Concat(c.helm.APIs, server.APIs, server.Kinds)
}

func (c *command) readCluster(ctx context.Context, cluster *snapshot.Cluster, shipped *release.Release) (*snapshot.Snapshot, error) {
	taken, err := cluster.Take(ctx, shipped, snapshot.Options{
		Namespace: c.namespace, Children: c.children, IsUpgrade: c.cluster, Runnable: c.runnable,
		Progress: func(resource string, count int) { c.progress(fmt.Sprintf("read %d %s", count, resource)) },
	})
	c.progress("")
	if err != nil {
		return nil, fmt.Errorf("could not read %s:\n%w", c.clusterName(), err)
	}
	for _, note := range taken.Notes {
		c.notef("%s", note)
	}
	return taken, nil
}

func (c *command) clusterName() string {
	if c.context == "" {
		return "the cluster" // from inside a pod
	}
	return "the cluster " + c.context
}
