// Package check is the one check of an upgrade. It runs the stages for which it has the input,
// and judges what they observe:
//
//	manifests    the audit, of the two releases' CRDs and webhook configurations
//	objects      the replay, of stored objects through each state of the upgrade
//	controllers  the new release's controllers, on what the earlier one left running
package check

import (
	"context"
	"strings"

	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/manifests"
	"github.com/kubeskew/skew/internal/check/objects"
	"github.com/kubeskew/skew/internal/release"
)

// Check says what to check. It takes Objects or Controllers, or neither.
type Check struct {
	// From is nil for the audit of one release.
	From, To *release.Release
	// Audit runs the audit. Beside another stage, it reports only what is new.
	Audit bool
	// Objects replays the given objects. The question is then about them, so a cause that
	// none of them shows is a warning.
	Objects *objects.Check
	// Controllers replays the objects of From, which is a fixture, and runs the controllers on them.
	Controllers *controllers.Check
}

// Result is what a check found, and how far it looked.
type Result struct {
	finding.Result
	// Ran has the counts of the replay and of the controllers.
	Ran controllers.Result
	// CRDs and Webhooks count those that were audited.
	CRDs, Webhooks int
	// Checked says how much was checked, as in "3 objects with 120 requests".
	Checked string
	// NotLookedAt names the parts of an upgrade that a clean result says nothing of.
	NotLookedAt []string
}

// Run makes the check. An error means that it could not be made.
func (c Check) Run(ctx context.Context) (*Result, error) {
	j := &judge{replayed: c.Objects != nil || c.Controllers != nil, onlyTheseObjects: c.Objects != nil}
	if c.From != nil {
		j.earlierRelease = c.From.Name
	}
	r := &Result{}
	switch {
	case c.Controllers != nil:
		ran, err := c.Controllers.Run(ctx, c.From, j.observeReplay, j.observeControllers)
		if err != nil {
			return nil, err
		}
		r.Ran, j.known = *ran, ran.Known
	case c.Objects != nil:
		ran, err := c.Objects.Run(ctx, j.observeReplay)
		if err != nil {
			return nil, err
		}
		r.Ran.Result = *ran
	}
	if c.Audit {
		if err := manifests.Observe(c.From, c.To, j.observeAudit); err != nil {
			return nil, err
		}
		r.CRDs = len(c.To.CRDs)
		for _, config := range c.To.Configurations {
			r.Webhooks += len(config.Webhooks)
		}
	}
	r.Result = j.verdict()
	c.describe(r)
	return r, nil
}

// describe says what was checked, and what was not.
func (c Check) describe(r *Result) {
	var checked []string
	leftOutIf := func(condition bool, part string) {
		if condition {
			r.NotLookedAt = append(r.NotLookedAt, part)
		}
	}
	replayed := c.Objects != nil || c.Controllers != nil
	if replayed {
		checked = append(checked, finding.Count(r.Ran.Objects, "object")+" with "+finding.Count(r.Ran.Requests, "request"))
	}
	if c.Controllers != nil {
		checked = append(checked, finding.Count(r.Ran.Children, "child object")+" under "+finding.Count(r.Ran.Controllers, "controller"))
	}
	if audited := finding.Count(r.CRDs, "CRD") + " and " + finding.Count(r.Webhooks, "webhook"); c.Audit && replayed {
		checked = append(checked, "the manifests of "+audited)
	} else if c.Audit {
		checked = append(checked, audited)
	}
	if last := len(checked) - 1; last > 0 {
		checked[last] = "and " + checked[last]
	}
	r.Checked = strings.Join(checked, ", ")

	leftOutIf(c.From == nil, "an earlier release")
	leftOutIf(!c.Audit, "other objects than these")
	leftOutIf(!replayed, "stored objects")
	leftOutIf(!replayed || r.Ran.Unserved != "", "the webhooks' code")
	leftOutIf(r.Ran.Unserved == "" && len(r.Ran.Skipped) > 0 && (c.Objects == nil || c.Objects.From.Handler == nil), "the earlier release's webhooks")
	leftOutIf(r.Ran.Controllers == 0, "the controllers")
	r.NotLookedAt = append(r.NotLookedAt, "permissions", "the rest of what is shipped")
}
