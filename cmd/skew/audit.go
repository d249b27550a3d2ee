package main

import (
	"context"
	"errors"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/release"
)

func (c *command) audit(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return errors.New(`audit needs manifests: give files, folders or -; see "skew help audit"`)
	}
	if c.gate.NewOnly && len(c.from) == 0 {
		return errors.New("--new-only has no release to compare with: add --from OLD")
	}
	if err := c.readAccepted(); err != nil {
		return err
	}
	to, err := c.readRelease(args)
	if err != nil {
		return err
	}
	var from *release.Release
	if len(c.from) > 0 {
		if from, err = c.readRelease(c.from); err != nil {
			return err
		}
	}
	found, err := check.Check{From: from, To: to, Audit: true, Gate: &c.gate}.Run(ctx)
	if err != nil {
		return err
	}
	return c.finish(c.result(found))
}
