// Package manifests holds the checks of package audit, which need manifests alone.
package manifests

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
)

// Result is what an audit found.
type Result struct {
	finding.Result
	// CRDs and Webhooks count those of the release.
	CRDs, Webhooks int
}

// Audit checks the release to, and what it takes away from the release from, which may be nil.
func Audit(from, to *release.Release) (*Result, error) {
	old, err := crdsOf(from)
	if err != nil {
		return nil, err
	}
	crds, err := crdsOf(to)
	if err != nil {
		return nil, err
	}
	policies, policyErr := refusedByPolicies(from, to)
	var all, earlier sheet
	for _, name := range slices.Sorted(maps.Keys(crds)) {
		a := auditor{crds[name], &all}
		a.checkRelease()
		a.checkAccepted(old[name])
		if policy := policies[name]; policy != nil {
			a.add(finding.Failure, finding.CRDRefused, "", nil, fmt.Sprintf("The CRD is refused by the earlier release's %s: %s", policy.Name, policy.Reason), finding.RemedyPolicy)
		} else if policyErr != nil {
			a.leave("", nil, "The earlier release's admission policies could not be run on the CRD: "+policyErr.Error(), "pass the manifests as they are installed")
		}
		if old[name] != nil {
			a.checkUpgrade(old[name])
			a.leaveNewPolicies(from, to)
			(&auditor{old[name], &earlier}).checkRelease()
		}
	}
	for _, name := range slices.Sorted(maps.Keys(old)) {
		if crds[name] == nil {
			a := auditor{old[name], &all}
			a.warn(finding.CRDDropped, "", nil,
				"The new release lacks this CRD, and an installer that prunes deletes it with all its objects",
				"keep shipping it until its objects are gone, or pass the manifest that holds it")
		}
	}
	r := &Result{CRDs: len(crds)}
	for _, config := range to.Configurations {
		r.Webhooks += len(config.Webhooks)
	}
	r.Findings, r.Unjudged = markExisting(all.found.All(), earlier.found.All(), old), markExisting(all.unjudged.All(), earlier.unjudged.All(), old)
	r.Checked = finding.Count(r.CRDs, "CRD") + " and " + finding.Count(r.Webhooks, "webhook")
	return r, nil
}

// StorageMoves returns just the warnings of a new storage version, for a check that has replayed the objects.
func StorageMoves(from, to *release.Release) []finding.Finding {
	var all sheet
	for _, next := range to.CRDs {
		if old := from.CRD(next.Name); old != nil {
			(&auditor{&crd{CRD: next}, &all}).warnOfStorageMove(old)
		}
	}
	return all.found.All()
}

// sheet is what the checks have found so far.
type sheet struct{ found, unjudged finding.Set }

// auditor runs the checks on one CRD.
type auditor struct {
	*crd
	*sheet
}

// checkRelease makes the checks that need no earlier release.
func (a *auditor) checkRelease() {
	a.checkStorage()
	a.checkConversion()
	a.checkRequired()
	a.checkDetours()
	a.checkCoverage()
	a.checkReplace()
	a.checkMetadata()
	a.checkImmutableDefaults()
	a.checkCreateOnly()
}

func (a *auditor) finding(level finding.Level, id, version string, path jsontree.Path, problem, remedy string) finding.Finding {
	if slices.Equal(path, jsontree.Path{jsontree.Each()}) {
		path = nil // The unknown fields of the root have no name.
	}
	return finding.Finding{
		ID: id, Level: level, Cause: finding.Cause{Key: problem}, Path: path, Problem: problem, Remedy: remedy, Versions: []string{version},
		Place: finding.Place{Resource: a.Name, Object: release.CRDKind.Kind + " " + a.Name, Source: a.Document.Source, Version: version},
	}
}

func (a *auditor) add(level finding.Level, id, version string, path jsontree.Path, problem, remedy string) {
	a.addAgainst("", level, id, version, path, problem, remedy)
}

// addAgainst adds a fault that lies between a version and something else, such as another version.
func (a *auditor) addAgainst(against string, level finding.Level, id, version string, path jsontree.Path, problem, remedy string) {
	f := a.finding(level, id, version, path, problem, remedy)
	f.Cause.Against = against
	a.found.Add(f)
}

func (a *auditor) warn(id, version string, path jsontree.Path, problem, remedy string) {
	a.add(finding.Warning, id, version, path, problem, remedy)
}

// leave records what the manifests are not enough to judge.
func (a *auditor) leave(version string, path jsontree.Path, reason, remedy string) {
	a.unjudged.Add(a.finding(finding.Warning, finding.Unchecked, version, path, reason, remedy))
}

// and lists names as a sentence does.
func and(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
