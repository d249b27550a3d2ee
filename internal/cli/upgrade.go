package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/golden/replay"
)

// upgradeFlags are the flags that only upgrade has.
type upgradeFlags struct {
	to             paths
	schemaOnly     bool
	fromURL, toURL *url.URL
	ca             string
}

func (c *command) upgrade(ctx context.Context, args []string) error {
	var u upgradeFlags
	flags := c.sharedFlags("upgrade")
	flags.Var(&u.to, "to", "")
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
	report, err := c.runUpgrade(ctx, u, args)
	if err != nil {
		return err
	}

	r := newResult(&c.ignored, report.Findings, report.Warnings, func(f replay.Finding) entry {
		return entry{
			id: f.ID, place: fmt.Sprintf("%s: %s (%s)", f.Object, f.Action, f.Phase), path: f.Path, message: f.Message,
			json: struct {
				replay.Finding
				Affected []string `json:"affected"`
			}{f, append([]string{}, report.Affected[f]...)},
		}
	})
	r.skipped = report.Skipped
	if len(r.skipped) > 0 && !u.schemaOnly {
		r.incomplete = fmt.Errorf("could not check the webhooks %s: run them and pass --from-webhooks and --to-webhooks, or pass --schema-only", strings.Join(r.skipped, ", "))
	}
	return c.finish(r)
}

func (c *command) runUpgrade(ctx context.Context, u upgradeFlags, args paths) (*replay.Report, error) {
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
	objects, err := c.readObjects(args, slices.Concat(from.groups, to.groups))
	if err != nil {
		return nil, err
	}
	progress, erase := progressOn(c.stderr)
	defer erase()
	report, err := replay.Options{Progress: progress}.Upgrade(ctx,
		replay.Release{Name: c.from.name(), Manifests: from.manifests, Webhooks: forwardTo(u.fromURL, transport)},
		replay.Release{Name: u.to.name(), Manifests: to.manifests, Webhooks: forwardTo(u.toURL, transport)},
		objects...)
	if errors.Is(err, replay.ErrUnreachable) {
		err = fmt.Errorf("%w\ncheck that the operator is running at that URL, and that --webhook-ca holds its certificate", err)
	}
	return report, err
}

// readObjects returns the objects in the given API groups, and says which kinds
// it leaves out.
func (c *command) readObjects(from paths, groups []string) ([]*unstructured.Unstructured, error) {
	docs, err := c.read(from)
	if err != nil {
		return nil, err
	}
	var objects []*unstructured.Unstructured
	others := map[string]bool{}
	for _, doc := range docs {
		if slices.Contains(groups, doc.Object.GroupVersionKind().Group) {
			objects = append(objects, doc.Object)
		} else {
			others[doc.Object.GetAPIVersion()+" "+doc.Object.GetKind()] = true
		}
	}
	if len(others) > 0 {
		c.notef("left out, since neither release has a CRD in their API group: %s", strings.Join(slices.Sorted(maps.Keys(others)), ", "))
	}
	if len(objects) == 0 {
		return nil, fmt.Errorf("found no object to check in %s: give custom resources of the release, as manifests or from kubectl get -o yaml", from.name())
	}
	return objects, nil
}
