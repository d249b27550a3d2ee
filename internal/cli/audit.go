package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/kubeskew/skew/golden/audit"
)

func (c *command) audit(args []string) error {
	args, err := parseFlags(c.sharedFlags("audit"), args)
	if err != nil {
		return err
	}
	if len(args) == 0 {
		return errors.New(`audit needs manifests: give files, folders or -; see "skew help audit"`)
	}
	report, err := c.runAudit(args)
	if err != nil {
		return err
	}
	r := newResult(&c.ignored, report.Findings, report.Warnings, func(f audit.Finding) entry {
		return entry{id: f.ID, place: strings.TrimSpace(fmt.Sprint(f.Object, " ", f.Version)), path: f.Path, message: f.Message, json: f}
	})
	return c.finish(r)
}

func (c *command) runAudit(manifests paths) (*audit.Report, error) {
	to, err := c.readRelease(manifests)
	if err != nil {
		return nil, err
	}
	if len(c.from) == 0 {
		return audit.Manifests(to.manifests)
	}
	from, err := c.readRelease(c.from)
	if err != nil {
		return nil, err
	}
	return audit.Upgrade(from.manifests, to.manifests)
}
