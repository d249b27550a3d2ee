// Package manifests is the audit of the CRDs and the webhook configurations. It needs manifests alone.
package manifests

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
)

// Observe looks at the release to, and at what it takes away from the release from, which may
// be nil. What from has by itself is observed too, in the phase before the upgrade. kubernetes
// is nil for the version that is linked.
func Observe(from, to *release.Release, kubernetes *version.Version, observe finding.Observer) error {
	old, err := crdsOf(from)
	if err != nil {
		return err
	}
	crds, err := crdsOf(to)
	if err != nil {
		return err
	}
	policies, policyErr := refusedByPolicies(from, to)
	for _, name := range slices.Sorted(maps.Keys(crds)) {
		a := auditor{crd: crds[name], earlier: old[name], observe: observe, kubernetes: kubernetes}
		a.checkRelease()
		a.checkAccepted(old[name])
		if policy := policies[name]; policy != nil {
			a.add(finding.Certain, finding.CRDRefused, "", nil,
				fmt.Sprintf("The CRD is refused by the earlier release's %s: %s", policy.Name, policy.Reason), finding.ForCRDThatPolicyRefuses)
		} else if policyErr != nil {
			a.leave("", nil, "The earlier release's admission policies could not be run on the CRD: "+policyErr.Error(), finding.ForUninstallableManifests)
		}
		if old[name] != nil {
			a.checkUpgrade(old[name])
			a.leaveNewPolicies(from, to)
			(&auditor{crd: old[name], phase: finding.PhaseBefore, observe: observe}).checkRelease()
		}
	}
	return nil
}

// auditor runs the checks on one CRD.
type auditor struct {
	*crd
	earlier    *crd   // may be nil
	phase      string // empty but for the earlier release
	observe    finding.Observer
	kubernetes *version.Version
	value      string // what the field has become, for the list of accepted changes
}

// becoming returns an auditor whose findings are about a new value, such as a default or a rule.
func (a auditor) becoming(value string) *auditor {
	a.value = value
	return &a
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

func (a *auditor) add(certainty finding.Certainty, id, version string, path jsontree.Path, problem string, remedy finding.Remedy) {
	a.addAgainst("", certainty, id, version, path, problem, remedy)
}

// addAgainst adds a fault that lies between a version and something else, such as another version.
func (a *auditor) addAgainst(against string, certainty finding.Certainty, id, version string, path jsontree.Path, problem string, remedy finding.Remedy) {
	if slices.Equal(path, jsontree.Path{jsontree.Each()}) {
		path = nil // The unknown fields of the root have no name.
	}
	a.observe(finding.Observation{
		ID: id, Path: path, Versions: []string{version}, Problem: problem, Remedy: remedy, Value: a.value, Cause: finding.Cause{Key: problem, Against: against},
		Place:     finding.Place{Resource: a.Name, Object: release.CRDKind.Kind + " " + a.Name, Source: a.Document.Source, Version: version, Phase: a.phase},
		Certainty: certainty, Unjudged: id == finding.Unchecked, InNewVersion: a.earlier != nil && a.earlier.Version(version) == nil,
		NeedsNoObject: id == finding.CRDRefused,
	})
}

// leave records what the manifests are not enough to judge.
func (a *auditor) leave(version string, path jsontree.Path, reason string, remedy finding.Remedy) {
	a.suspect(finding.Unchecked, version, path, reason, remedy)
}

// suspect adds a fault that may well do no harm.
func (a *auditor) suspect(id, version string, path jsontree.Path, problem string, remedy finding.Remedy) {
	a.add(finding.Doubtful, id, version, path, problem, remedy)
}

// and lists names as a sentence does.
func and(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
