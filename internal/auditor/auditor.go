// Package auditor holds the checks of package audit, which need manifests alone.
package auditor

import (
	"maps"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/finding"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
)

// Audit checks the release to, and what it takes away from the release from, which may be nil.
func Audit(from, to *release.Release) ([]finding.Finding, error) {
	old, err := crdsOf(from)
	if err != nil {
		return nil, err
	}
	crds, err := crdsOf(to)
	if err != nil {
		return nil, err
	}
	var found finding.Set
	for _, name := range slices.Sorted(maps.Keys(crds)) {
		a := auditor{crds[name], &found}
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
			a := auditor{old[name], &found}
			a.add(finding.Warning, finding.CRDDropped, "", nil,
				"The new release lacks this CRD, and an installer that prunes deletes it with all its objects",
				"keep shipping it until its objects are gone, or pass the manifest that holds it")
		}
	}
	return found.All(), nil
}

// auditor runs the checks on one CRD.
type auditor struct {
	*crd
	found *finding.Set
}

func (a *auditor) add(level finding.Level, id, version string, path jsontree.Path, problem, remedy string) {
	a.found.Add(finding.Finding{
		ID: id, Level: level, Cause: finding.Cause{Key: problem}, Path: path, Problem: problem, Remedy: remedy,
		Place: finding.Place{Resource: a.Name, Object: release.CRDKind.Kind + " " + a.Name, Source: a.Document.Source, Version: version},
	})
}

// and lists names as a sentence does.
func and(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
