package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check/finding"
)

// This file arranges the report on a cluster. Its reader cannot change the operator, and asks only
// what happens to this cluster and what to do about it.

// isBesideThePoint reports whether a warning is about a schema, and has been tried on all of the cluster's objects.
func (r result) isBesideThePoint(f finding.Finding) bool {
	isOfSchema := f.Stage == finding.OfManifests && len(finding.ClassOf(f.ID).ShowsAs) > 0
	return r.cluster != nil && f.Level == finding.Warning && isOfSchema && !r.fails(f)
}

// besideThePoint returns a note on the warnings that are left out, if any are.
func (r result) besideThePoint() []string {
	left := slices.DeleteFunc(slices.Clone(r.Warnings), func(f finding.Finding) bool { return !r.isBesideThePoint(f) })
	if len(left) == 0 {
		return nil
	}
	return []string{"left out " + finding.Count(len(left), "warning") + " about the schemas, which none of these objects shows; -o json lists all"}
}

// causes has a paragraph for each problem, however many kinds, objects and fields have it.
func (r result) causes(findings []finding.Finding) (all []paragraph) {
	const maxObjects = 3
	for _, alike := range groupBy(findings, func(f finding.Finding) []string { return []string{f.Problem, f.Advice()} }) {
		var objects, fields []string
		for _, f := range alike {
			for _, object := range f.Objects {
				objects = append(objects, strings.TrimSpace(object+" "+f.Version))
			}
		}
		objects = slices.Compact(slices.Sorted(slices.Values(objects)))
		fields = slices.Compact(slices.Sorted(slices.Values(fieldLines(alike))))
		first := alike[0]
		heading := strings.Join(atMost(maxObjects, objects, "more object"), ", ")
		if first.Phase != "" && first.Phase != finding.PhaseAfter {
			heading += " (" + first.Phase + ")"
		}
		advice := r.advise(first)
		if first.Level == finding.Unjudged {
			advice = first.Remedy.String() // It is for whoever runs the check.
		}
		all = append(all, paragraph{first, slices.Concat([]string{heading}, atMost(maxFields, fields, "more field"), []string{
			strings.TrimRight(first.Problem, ". ") + ".", "What to do: " + cmp.Or(advice, "report this to the operator's authors") + ".",
		})})
	}
	return all
}
