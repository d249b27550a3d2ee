package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/check/installation"
	"github.com/kubeskew/skew/internal/release"
)

func (c *command) audit(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return errors.New(`audit needs manifests: give files, folders or -; see "skew help audit"`)
	}
	if c.gate.NewOnly && len(c.from) == 0 {
		return errors.New("--new-only has no release to compare with: add --from OLD")
	}
	if err := cmp.Or(c.checkChartFlags(c.from, args), c.readAccepted()); err != nil {
		return err
	}
	var from *release.Release
	var err error
	if len(c.from) > 0 {
		if from, err = c.readRelease(ctx, c.from, false); err != nil {
			return err
		}
	}
	to, err := c.readRelease(ctx, args, from != nil)
	if err != nil {
		return err
	}
	audit := c.newCheck(from, to)
	found, err := audit.Run(ctx)
	if err != nil {
		return err
	}
	return c.finish(c.result(audit, found))
}

// newCheck returns the audit of an upgrade, on the server that the flags or the earlier release name.
func (c *command) newCheck(from, to *release.Release) check.Check {
	audit := check.Check{From: from, To: to, Audit: true, Gate: &c.gate, Server: installation.Server{Kubernetes: c.kubernetes}}
	// The APIs of a cluster say nothing of another version.
	if from != nil && from.Server != nil && (c.kubernetes == nil || from.Server.Kubernetes == c.kubernetes.String()) {
		audit.Server.APIs = from.Server.APIs
	}
	return audit
}
