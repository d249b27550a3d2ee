package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/check/objects"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/memory/failure"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
	"github.com/kubeskew/skew/internal/release/snapshot"
)

// checkSides refuses the flags of a subcommand unless they name two releases, and reads the accepted changes.
func (c *command) checkSides(name string, files paths) error {
	switch {
	case c.cluster && len(c.from)+len(files) > 0:
		return errors.New("--cluster reads the installed release and its objects: leave out --from and the files")
	case len(c.to) == 0 || (len(c.from) == 0 && !c.cluster):
		return fmt.Errorf(`%s needs both --from OLD and --to NEW, or --cluster and --to NEW; see "skew help %[1]s"`, name)
	case !c.cluster && (c.kubeconfig+c.context+c.namespace+c.as+c.requestTimeout != "" || len(c.asGroups) > 0 || c.allNamespaces):
		return errors.New("--kubeconfig, --context, --namespace and their like have no cluster to apply to: add --cluster")
	}
	return cmp.Or(c.checkChartFlags(c.from, c.to), c.readAccepted())
}

func (c *command) upgrade(ctx context.Context, args []string) error {
	if err := c.checkSides("upgrade", args); err != nil {
		return err
	} else if c.ca != "" && c.fromURL == nil && c.toURL == nil {
		return errors.New("--webhook-ca has no server to apply to: add --from-webhooks or --to-webhooks")
	}
	transport, err := newTransport(c.ca)
	if err != nil {
		return err
	}
	defer transport.CloseIdleConnections()
	replay, err := c.readUpgrade(ctx, args)
	if err != nil {
		return err
	}
	replay.From.Handler, replay.To.Handler = forwardTo(c.fromURL, transport), forwardTo(c.toURL, transport)
	replay.Quoter = quoting.New(c.showValues, replay.From.Release, replay.To.Release)
	replay.Quoter.LearnAll(c.secrets)
	whole := c.newCheck(replay.From.Release, replay.To.Release)
	whole.Objects = &replay
	found, err := c.run(ctx, whole)
	if err != nil {
		return err
	}
	r := c.result(whole, found)
	if len(found.Ran.Skipped) > 0 && !c.schemaOnly {
		r.incomplete = errors.Join(r.incomplete, fmt.Errorf(
			"could not check the webhooks %s: run them and pass --from-webhooks and --to-webhooks, or pass --schema-only", strings.Join(found.Ran.Skipped, ", ")))
	}
	return c.finish(r)
}

// readSides returns the installed release, from files or from the cluster, and the next one.
func (c *command) readSides(ctx context.Context) (from, to *release.Release, err error) {
	var cluster *snapshot.Cluster
	if c.cluster {
		cluster, err = c.connect(ctx, c.to)
	} else {
		from, err = c.readRelease(ctx, c.from, false)
	}
	if err != nil {
		return nil, nil, err
	}
	if to, err = c.readRelease(ctx, c.to, true); err != nil || !c.cluster {
		return from, to, err
	}
	taken, err := c.readCluster(ctx, cluster, to)
	if err == nil {
		from, err = release.Parse(c.clusterName(), taken.Documents)
	}
	return from, to, err
}

// readUpgrade returns the two releases and the objects.
func (c *command) readUpgrade(ctx context.Context, files paths) (replay objects.Check, err error) {
	replay.KeepGoing, replay.AllowEmpty = true, c.cluster
	if replay.From.Release, replay.To.Release, err = c.readSides(ctx); err != nil {
		return replay, err
	}
	if replay.Edited, err = c.read(c.edited); err != nil {
		return replay, err
	}
	if replay.Objects = replay.From.CustomResources(); !c.cluster {
		replay.Objects, err = c.readObjects(files, replay.From.Release, replay.To.Release)
	}
	return replay, err
}

func (c *command) run(ctx context.Context, whole check.Check) (*check.Result, error) {
	replay := whole.Objects
	replay.Progress = func(done, total int) { c.progress(fmt.Sprintf("checked %d of %d objects", done, total)) }
	found, err := whole.Run(ctx)
	c.progress("")
	if errors.Is(err, failure.ErrUnreachable) {
		err = fmt.Errorf("%w\ncheck that the operator is running at that URL, and that --webhook-ca holds its certificate", err)
	}
	if err != nil {
		return nil, err
	}
	for _, r := range found.Ran.Rejected {
		if r.Source != (manifest.Source{}) {
			r.Err = fmt.Errorf("%s: %w", r.Source, r.Err)
		}
		c.addInvalid(manifest.Problem{Source: r.Source, Err: r.Err})
	}
	if len(found.Ran.Rejected) > 0 && len(found.Ran.Rejected) >= len(replay.Objects) {
		return nil, fmt.Errorf("%s takes none of the objects, so there is nothing to check", replay.From.Name)
	}
	return found, nil
}

// readObjects returns the objects in the releases' API groups, and those that their
// admission control judges or looks up. It says which kinds it leaves out.
func (c *command) readObjects(files paths, from, to *release.Release) ([]manifest.Document, error) {
	if len(files) == 0 && len(from.CustomResources()) == 0 {
		return nil, errors.New(`upgrade needs objects: give files, folders or -, or a fixture as --from, or compare the releases alone with "skew audit --from OLD NEW"`)
	}
	docs, err := c.read(files)
	if err != nil {
		return nil, err
	}
	var checked, lookedUp []manifest.Document
	others, isGiven := map[string]bool{}, map[string]bool{}
	for _, doc := range docs {
		isGiven[doc.UID] = true
		switch {
		case from.Defines(doc.Kind.Group), to.Defines(doc.Kind.Group), objects.Guards(to, doc.Kind):
			checked = append(checked, doc)
		case from.Reads(doc.Kind), to.Reads(doc.Kind):
			lookedUp = append(lookedUp, doc)
		default:
			others[doc.Kind.GroupVersion().String()+" "+doc.Kind.Kind] = true
		}
	}
	if len(others) > 0 {
		c.notef("left out, since neither release has a CRD in their API group: %s", strings.Join(slices.Sorted(maps.Keys(others)), ", "))
	}
	if len(checked) == 0 && len(files) > 0 {
		return nil, fmt.Errorf("found no object to check in %s: give custom resources of the release, as manifests or from kubectl get -o yaml", files.name())
	}
	// A fixture brings its stored objects. A release's own samples count only if there are no others.
	for _, doc := range from.CustomResources() {
		if len(files) == 0 || (doc.Stored() && !isGiven[doc.UID]) {
			checked = append(checked, doc)
		}
	}
	return append(checked, lookedUp...), nil
}
