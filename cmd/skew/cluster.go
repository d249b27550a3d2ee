package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/fixture"
	"github.com/kubeskew/skew/internal/release/manifest"
	"github.com/kubeskew/skew/internal/release/snapshot"
)

func (c *command) snapshot(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return errors.New(`snapshot needs the manifests that name the CRDs: give files, folders or -; see "skew help snapshot"`)
	}
	shipped, err := c.readRelease(args)
	// A file that lacks a CRD would pass for the whole cluster.
	if err := cmp.Or(err, c.invalidInput()); err != nil {
		return err
	}
	taken, err := c.readCluster(ctx, shipped)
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
		case doc.Kind != release.CRDKind:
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

// readCluster takes a snapshot of the cluster that kubectl would talk to. It sets c.context to the one that it used.
func (c *command) readCluster(ctx context.Context, shipped *release.Release) (*snapshot.Snapshot, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath, rules.MigrationRules, rules.WarnIfAllMissing = c.kubeconfig, nil, false // A migration would write a file.
	loader := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: c.context})
	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		err = errors.New("there is no kubeconfig: set KUBECONFIG, or pass --kubeconfig")
	}
	if err != nil {
		return nil, err
	}
	raw, _ := loader.RawConfig() // It has just been loaded.
	c.context = cmp.Or(c.context, raw.CurrentContext)

	taken, err := snapshot.Take(ctx, config, shipped, snapshot.Options{
		Namespace: c.namespace, Children: c.children, Quoter: quoting.New(c.showValues, shipped),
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
