package main

import (
	"errors"

	"github.com/kubeskew/skew/internal/auditor"
	"github.com/kubeskew/skew/internal/release"
)

func (c *command) audit(args []string) error {
	args, err := parseFlags(c.sharedFlags("audit"), args)
	if err != nil {
		return err
	}
	if len(args) == 0 {
		return errors.New(`audit needs manifests: give files, folders or -; see "skew help audit"`)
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
	found, err := auditor.Audit(from, to)
	if err != nil {
		return err
	}
	return c.finish(result{Report: c.gate.Judge(found)})
}
