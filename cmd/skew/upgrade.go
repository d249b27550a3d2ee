package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/apiserver/failure"
	"github.com/kubeskew/skew/internal/manifest"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/upgrade"
)

// upgradeFlags are the flags that only upgrade has.
type upgradeFlags struct {
	to, edited     paths
	schemaOnly     bool
	fromURL, toURL *url.URL
	ca             string
}

func (c *command) upgrade(ctx context.Context, args []string) error {
	var u upgradeFlags
	flags := c.sharedFlags("upgrade")
	flags.Var(&u.to, "to", "")
	flags.Var(&u.edited, "edited", "")
	flags.BoolVar(&u.schemaOnly, "schema-only", false, "")
	flags.Func("from-webhooks", "", setURL(&u.fromURL))
	flags.Func("to-webhooks", "", setURL(&u.toURL))
	flags.StringVar(&u.ca, "webhook-ca", "", "")
	args, err := parseFlags(flags, args)
	switch {
	case err != nil:
		return err
	case len(c.from) == 0 || len(u.to) == 0:
		return errors.New(`upgrade needs both --from OLD and --to NEW; see "skew help upgrade"`)
	case len(args) == 0:
		return errors.New(`upgrade needs objects: give files, folders or -, or compare the releases alone with "skew audit --from OLD NEW"`)
	case u.ca != "" && u.fromURL == nil && u.toURL == nil:
		return errors.New("--webhook-ca has no server to apply to: add --from-webhooks or --to-webhooks")
	}
	found, err := c.runUpgrade(ctx, u, args)
	if err != nil {
		return err
	}
	r := result{Report: c.gate.Judge(found.Result), checked: found.Checked, counts: counts{Objects: &found.Objects, Requests: &found.Requests}, skipped: found.Skipped}
	if len(r.skipped) > 0 && !u.schemaOnly {
		r.incomplete = fmt.Errorf("could not check the webhooks %s: run them and pass --from-webhooks and --to-webhooks, or pass --schema-only", strings.Join(r.skipped, ", "))
	}
	return c.finish(r)
}

func (c *command) runUpgrade(ctx context.Context, u upgradeFlags, args paths) (*upgrade.Result, error) {
	transport, err := newTransport(u.ca)
	if err != nil {
		return nil, err
	}
	defer transport.CloseIdleConnections()
	from, err := c.readRelease(c.from)
	if err != nil {
		return nil, err
	}
	to, err := c.readRelease(u.to)
	if err != nil {
		return nil, err
	}
	objects, err := c.readObjects(args, from, to)
	if err != nil {
		return nil, err
	}
	var edited []manifest.Document
	if len(u.edited) > 0 {
		if edited, err = manifest.ReadPaths(u.edited, c.read); err != nil {
			return nil, err
		}
	}
	progress, erase := progressOn(c.stderr)
	defer erase()
	found, err := upgrade.Check{
		From:    upgrade.Release{Release: from, Handler: forwardTo(u.fromURL, transport)},
		To:      upgrade.Release{Release: to, Handler: forwardTo(u.toURL, transport)},
		Objects: objects, Edited: edited, Progress: progress,
	}.Run(ctx)
	if errors.Is(err, failure.ErrUnreachable) {
		err = fmt.Errorf("%w\ncheck that the operator is running at that URL, and that --webhook-ca holds its certificate", err)
	}
	return found, err
}

// readObjects returns the objects in the releases' API groups, and those that their
// admission control judges or looks up. It says which kinds it leaves out.
func (c *command) readObjects(files paths, from, to *release.Release) ([]manifest.Document, error) {
	docs, err := manifest.ReadPaths(files, c.read)
	if err != nil {
		return nil, err
	}
	var objects, lookedUp []manifest.Document
	others := map[string]bool{}
	for _, doc := range docs {
		switch {
		case from.Defines(doc.Kind.Group), to.Defines(doc.Kind.Group), upgrade.Guards(to, doc.Kind):
			objects = append(objects, doc)
		case from.Reads(doc.Kind), to.Reads(doc.Kind):
			lookedUp = append(lookedUp, doc)
		default:
			others[doc.Kind.GroupVersion().String()+" "+doc.Kind.Kind] = true
		}
	}
	if len(others) > 0 {
		c.notef("left out, since neither release has a CRD in their API group: %s", strings.Join(slices.Sorted(maps.Keys(others)), ", "))
	}
	if len(objects) == 0 {
		return nil, fmt.Errorf("found no object to check in %s: give custom resources of the release, as manifests or from kubectl get -o yaml", files.name())
	}
	return append(objects, lookedUp...), nil
}
