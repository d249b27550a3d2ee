// Package check is the one check of an upgrade. It runs the stages for which it has the input,
// and judges what they observe:
//
//	manifests    the audit, of the two releases' CRDs and webhook configurations
//	installation the audit, of what an installer makes of the two releases
//	objects      the replay, of stored objects through each state of the upgrade
//	controllers  the new release's controllers, on what the earlier one left running
//	rehearsal    the last two again, with the releases' own images on a real control plane
package check

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/installation"
	"github.com/kubeskew/skew/internal/check/manifests"
	"github.com/kubeskew/skew/internal/check/objects"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/cluster/memory/registry"
	"github.com/kubeskew/skew/internal/release"
)

// Check says what to check. It takes at most one of Objects, Controllers and Rehearsal.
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
	// Rehearsal does the work of both on a real control plane. It is a function, so that only the command links it.
	Rehearsal func(ctx context.Context, observeReplay, observe finding.Observer) (*controllers.Result, error)
	// Gate is what the user accepts. If it is nil, that is every warning and no failure.
	Gate *finding.Gate
	// Server is the API server to judge as. Its zero value is the one that is linked.
	Server installation.Server
}

// Result is what a check found, and how far it looked.
type Result struct {
	finding.Sorted
	// Report is the same in its public form, with the counts.
	Report Report
	// Ran says how far the replay and the controllers got.
	Ran controllers.Result
	// Checked says how much was checked, as in "3 objects with 120 requests".
	Checked string
	// Accepted are the lines of the gate's list that still hold, and Stale those that were not found again.
	Accepted, Stale []string
}

func (c Check) replays() bool { return c.Objects != nil || c.runsControllers() }

func (c Check) runsControllers() bool { return c.Controllers != nil || c.Rehearsal != nil }

// Run makes the check. An error means that it could not be made.
func (c Check) Run(ctx context.Context) (*Result, error) {
	j := &judge{replayed: c.replays(), onlyTheseObjects: c.Objects != nil || c.Rehearsal != nil}
	if c.From != nil {
		j.earlierRelease = c.From.Name
	}
	if k := c.Server.Kubernetes; k != nil && k.Minor() > registry.Linked.Minor() {
		j.newerKubernetes = k.String()
	}
	r := &Result{}
	run := c.Rehearsal
	if c.Controllers != nil {
		run = func(ctx context.Context, observeReplay, observe finding.Observer) (*controllers.Result, error) {
			return c.Controllers.Run(ctx, c.From, observeReplay, observe)
		}
	}
	switch {
	case run != nil:
		ran, err := run(ctx, j.observeReplay, j.observeControllers)
		if err != nil {
			return nil, err
		}
		r.Ran, j.known = *ran, ran.Known
	case c.Objects != nil:
		c.Objects.Compiler = cmp.Or(c.Objects.Compiler, &custom.Compiler{Kubernetes: c.Server.Kubernetes})
		ran, err := c.Objects.Run(ctx, j.observeReplay)
		if err != nil {
			return nil, err
		}
		r.Ran.Result = *ran
	}
	var installed installation.Result
	if c.Audit {
		err := manifests.Observe(c.From, c.To, c.Server.Kubernetes, j.observeAudit)
		if err == nil {
			installed, err = installation.Observe(c.From, c.To, c.Server, j.observeAudit)
		}
		if err != nil {
			return nil, err
		}
		r.Report.CRDs, r.Report.NewPermissions = len(c.To.CRDs), installed.NewPermissions
		for _, config := range c.To.Configurations {
			r.Report.Webhooks += len(config.Webhooks)
		}
	}
	gate := cmp.Or(c.Gate, &finding.Gate{})
	r.Sorted, r.Checked = gate.Sort(j.verdict()), c.checked(r)
	r.Accepted, r.Stale = gate.Accepted.Split(c.stages())
	r.Report.setFindings(r.Sorted)
	r.Report.Objects, r.Report.Requests, r.Report.Children = r.Ran.Objects, r.Ran.Requests, r.Ran.Children
	r.Report.Skipped, r.Report.Notes = append([]string{}, r.Ran.Skipped...), gate.Unused(ignoreOption)
	r.Report.NotLookedAt, r.Report.Verdict = c.notLookedAt(r.Ran, installed, j.newerKubernetes), r.Verdict(r.Ran.Unserved != "")
	return r, nil
}

func (c Check) stages() (stages []finding.Stage) {
	for stage, runs := range map[finding.Stage]bool{finding.OfManifests: c.Audit, finding.OfObjects: c.replays(), finding.OfControllers: c.runsControllers()} {
		if runs {
			stages = append(stages, stage)
		}
	}
	return stages
}

// ignoreOption names a pattern that was given in Go.
const ignoreOption = "Options.Ignore: %q"

func (c Check) checked(r *Result) string {
	audited := finding.Count(r.Report.CRDs, "CRD") + " and " + finding.Count(r.Report.Webhooks, "webhook")
	if !c.replays() {
		return audited
	}
	parts := []string{finding.Count(r.Ran.Objects, "object") + " with " + finding.Count(r.Ran.Requests, "request")}
	if c.Controllers != nil {
		parts = append(parts, finding.Count(r.Ran.Children, "child object")+" under "+finding.Count(r.Ran.Controllers, "controller"))
	}
	if c.Rehearsal != nil {
		parts = append(parts, fmt.Sprintf("%s for %s after the upgrade", finding.Count(r.Ran.Children, "child object"), r.Ran.Watched))
	}
	if c.Audit {
		parts = append(parts, "and the manifests of "+audited)
	}
	return strings.Join(parts, ", ")
}

// notLookedAt names the parts of an upgrade that a clean result says nothing of.
func (c Check) notLookedAt(ran controllers.Result, installed installation.Result, newerKubernetes string) (parts []string) {
	addIf := func(condition bool, part string) {
		if condition {
			parts = append(parts, part)
		}
	}
	lacksOldHandler := c.Objects == nil || c.Objects.From.Handler == nil
	addIf(c.From == nil, "an earlier release")
	addIf(!c.Audit, "other objects than these")
	addIf(!c.replays(), "stored objects")
	addIf(!c.replays() || ran.Unserved != "", "the webhooks' code")
	addIf(ran.Unserved == "" && len(ran.Skipped) > 0 && lacksOldHandler, "the earlier release's webhooks")
	addIf(ran.Controllers == 0, "the controllers")
	addIf(!ran.HadRoles && !installed.ComparedRoles, "permissions")
	addIf(!ran.HadRoles && installed.ComparedRoles, "which permissions the code needs")
	addIf(!installed.ComparedRest, "the rest of what is shipped")
	addIf(newerKubernetes != "", fmt.Sprintf("what Kubernetes %s does otherwise than 1.%d", newerKubernetes, registry.Linked.Minor()))
	addIf(c.Rehearsal != nil, fmt.Sprintf("what the operator does later than %s after the upgrade", ran.Watched))
	parts = append(parts, ran.NotRun...)
	if c.From != nil && c.From.Server != nil {
		parts = append(parts, c.From.Server.Unread...)
	}
	return parts
}
