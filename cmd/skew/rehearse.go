package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kubeskew/skew/internal/check/rehearsal"
	"github.com/kubeskew/skew/internal/cluster/memory/registry"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/image"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// sandboxCommandName is the hidden command with which a rehearsal starts this program again.
const sandboxCommandName = "in-sandbox"

// rehearseOptions are the flags that only rehearse has.
type rehearseOptions struct {
	fromImages, toImages           paths
	controlPlane, registry, record string
	watch, timeout                 time.Duration
}

func (c *command) rehearseCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: `rehearse --from OLD --to NEW OBJECTS...
  skew rehearse --cluster --to NEW`,
		Short: "Run both releases' images on a throwaway control plane",
		Long: `Install one release on a real control plane, run its image, create the objects, upgrade,
and report what becomes of them and of their workloads. It needs Linux and bubblewrap,
and no container runtime. The images get no network, and none of your files.

With --cluster it copies a live cluster's objects, and only reads that cluster.` + conventions,
		Example: `  skew rehearse --from widgets-1.0.0.tgz --to widgets-1.1.0.tgz samples/
  skew rehearse --cluster --to ./chart --values values.yaml
  skew rehearse --from v1.yaml --to v2.yaml --to-image operator.tar samples/`,
		RunE: func(cmd *cobra.Command, args []string) error { return c.rehearse(cmd.Context(), args) },
	}
	flags := cmd.Flags()
	flags.Var(setter(c.from.add), "from", "all that the installed release `OLD` ships; may be repeated")
	flags.BoolVar(&c.cluster, "cluster", false, "copy the installed release and its objects from a cluster")
	c.addClusterFlags(cmd)
	flags.Var(setter(c.to.add), "to", "all that the next release `NEW` ships; may be repeated")
	flags.Var(setter(c.fromImages.add), "from-image", "a tarball or an OCI layout, as `[NAME=]FILE`, in place of a pull.\nNAME is an image or a container of OLD; may be repeated")
	flags.Var(setter(c.toImages.add), "to-image", "the same `[NAME=]FILE` for NEW")
	flags.Var(setNonEmpty(&c.controlPlane), "control-plane", "a `DIR` with etcd, kube-apiserver and kube-controller-manager;\nwithout it they are pulled, and cached")
	flags.StringVar(&c.registry, "control-plane-registry", "registry.k8s.io", "the `REGISTRY` to pull them from")
	flags.DurationVar(&c.watch, "watch", 5*time.Second, "the cluster is at rest after this `DURATION` with no change")
	flags.DurationVar(&c.timeout, "timeout", 20*time.Minute, "give up after this `DURATION`")
	flags.Var(setNonEmpty(&c.record), "record", "write the state under OLD to `FILE`, as a fixture for rollout.Check")
	flags.BoolVar(&c.showValues, "show-values", false, "print the objects' values. A Secret's are never printed")
	c.addReportFlags(cmd)
	c.addInputFlags(cmd)
	return cmd
}

func (c *command) sandboxCommand() *cobra.Command {
	return &cobra.Command{
		Use: sandboxCommandName, Hidden: true,
		RunE: func(cmd *cobra.Command, _ []string) error { return rehearsal.Inside(cmd.Context(), c.stdin, c.stdout) },
	}
}

func (c *command) rehearse(ctx context.Context, args []string) error {
	switch {
	case c.watch < time.Second:
		return errors.New("--watch must be at least 1s")
	case c.timeout <= 2*c.watch:
		return fmt.Errorf("--timeout must be more than %s, which is twice --watch", 2*c.watch)
	case c.record != "" && c.cluster:
		return errors.New("--record would write a cluster's objects: use skew snapshot --children for that")
	}
	if err := cmp.Or(c.checkSides("rehearse", args), rehearsal.Preflight(ctx)); err != nil {
		return err
	}
	// A signal must not end the program before it has cleaned up.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	defer c.progress("")

	r, err := c.readRehearsal(ctx, args)
	if err != nil {
		return err
	}
	var phase string
	r.Phase = func(text string) { phase = text; c.progress(text) }
	whole := c.newCheck(r.From.Release, r.To.Release)
	whole.Rehearsal = r.Run
	found, err := whole.Run(ctx)
	if c.progress(""); errors.Is(ctx.Err(), context.Canceled) {
		return errors.New("interrupted")
	} else if err != nil && ctx.Err() != nil {
		return fmt.Errorf("gave up after %s, while %s: pass a longer --timeout", c.timeout, phase)
	} else if err != nil {
		return err
	}
	return c.finish(c.result(whole, found))
}

func (c *command) readRehearsal(ctx context.Context, files paths) (r rehearsal.Rehearsal, err error) {
	r = rehearsal.Rehearsal{Watch: c.watch, ShowValues: c.showValues, Command: sandboxCommandName, ControlPlane: c.controlPlane}
	if c.record != "" {
		r.Record = func(fixture []byte) error { return os.WriteFile(c.record, fixture, 0o644) }
	}
	var given *version.Version
	if c.controlPlane != "" {
		if given, err = rehearsal.VersionOf(ctx, c.controlPlane); err != nil {
			return r, fmt.Errorf("--control-plane: %w", err)
		} else if !c.cluster {
			c.kubernetes = cmp.Or(c.kubernetes, given)
		}
	}
	c.children, c.runnable = true, true
	r.From.Images, r.To.Images = c.fromImages, c.toImages
	if r.From.Release, r.To.Release, err = c.readSides(ctx); err != nil {
		return r, err
	}
	if r.Kubernetes = cmp.Or(c.kubernetes, registry.Linked); given != nil && given.Minor() != r.Kubernetes.Minor() {
		c.notef("the images run on Kubernetes %s, from --control-plane, and not on %s", given, r.Kubernetes)
	}
	if r.Objects, err = c.read(files); err != nil {
		return r, err
	}
	r.Objects = append(r.Objects, slices.DeleteFunc(slices.Clone(r.From.Documents), func(doc manifest.Document) bool { return !doc.Stored() || release.IsAdmission(doc.Kind) })...)
	if !slices.ContainsFunc(slices.Concat(r.Objects, r.From.Documents), func(doc manifest.Document) bool { return r.From.Defines(doc.Kind.Group) }) {
		remedy := "give some, such as its samples"
		if c.cluster {
			remedy = "in place of --cluster, give the installed release as --from, and some objects"
		}
		return r, fmt.Errorf("found no object of a kind of %s, so there is nothing to rehearse on: %s", r.From.Name, remedy)
	}
	if err := c.invalidInput(); err != nil || r.ControlPlane != "" {
		return r, err
	}
	cache, err := os.UserCacheDir()
	if err == nil {
		announce := func(reference string) { c.progress("getting " + reference) }
		r.ControlPlane, err = image.ControlPlane(ctx, c.registry, r.Kubernetes, filepath.Join(cache, "skew", "control-plane"), announce)
	}
	if err != nil {
		return r, fmt.Errorf("could not get the control plane: %w; give a folder with it as --control-plane", err)
	}
	return r, nil
}
