package audit

import (
	"maps"
	"slices"
)

// Manifests audits one release. It takes YAML or JSON as shipped: CRDs and
// webhook configurations count, and other kinds are ignored.
//
// An error means that the audit could not be made: a document is broken, there
// is no CRD, or one CRD is defined in two different ways.
func Manifests(manifests []byte) (*Report, error) {
	crds, err := parse("the release", manifests)
	if err != nil {
		return nil, err
	}
	return run(nil, crds), nil
}

// Upgrade audits the release to as [Manifests] does, and also reports what it
// takes away from the objects and clients of the release from. The CRDs of from
// may come from kubectl get, whose status.storedVersions then counts.
func Upgrade(from, to []byte) (*Report, error) {
	old, err := parse("the old release", from)
	if err != nil {
		return nil, err
	}
	crds, err := parse("the new release", to)
	if err != nil {
		return nil, err
	}
	return run(old, crds), nil
}

func run(old, crds map[string]*crd) *Report {
	report := &Report{Findings: []Finding{}, Warnings: []Finding{}}
	for _, name := range slices.Sorted(maps.Keys(crds)) {
		a := newAuditor(report, crds[name])
		a.checkStorage()
		a.checkConversion()
		a.checkRequired()
		a.checkDetours()
		a.checkCoverage()
		a.checkReplace()
		a.checkMetadata()
		a.checkImmutableDefaults()
		a.checkCreateOnly()
		if old[name] != nil {
			a.checkUpgrade(old[name])
		}
	}
	for _, name := range slices.Sorted(maps.Keys(old)) {
		if crds[name] == nil {
			newAuditor(report, old[name]).add(warning, idCRDDropped, "", nil,
				"The new release lacks this CRD, and an installer that prunes deletes it with all its objects",
				"keep shipping it until its objects are gone, or pass the manifest that holds it")
		}
	}
	return report
}
