package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check/finding"
)

// This file arranges findings for a person: by id and CRD, and one cause once.

// A report of a thousand findings is cut to these, and says so. JSON and SARIF have them all.
const (
	maxParagraphs = 10 // in a row of the summary
	maxFields     = 20 // in a paragraph
)

// row is the findings of one level and id in one CRD.
type row struct {
	level
	id, resource string
	paragraphs   []paragraph
	// rest is a line about the paragraphs that are left out, or "".
	rest string
}

// paragraph is the findings that differ only in their field and their API version.
type paragraph struct {
	// first stands for the others.
	first finding.Finding
	// lines are a heading and what stands below it. They may hold control characters.
	lines []string
}

func (r result) rows() []row {
	var rows []row
	for _, l := range r.levels() {
		shown := slices.DeleteFunc(slices.Clone(l.findings), r.isBesideThePoint)
		for _, findings := range groupBy(shown, func(f finding.Finding) []string { return []string{f.ID, r.scopeOf(f)} }) {
			next := row{level: l, id: findings[0].ID, resource: r.scopeOf(findings[0])}
			if next.findings, next.paragraphs = findings, r.paragraphs(findings); r.cluster != nil {
				next.paragraphs = r.causes(findings)
			}
			if more := len(next.paragraphs) - maxParagraphs; more > 0 {
				next.paragraphs = next.paragraphs[:maxParagraphs]
				next.rest = fmt.Sprintf("and %d more like these in %s; -o json lists them all", more, cmp.Or(next.resource, "the release"))
			}
			rows = append(rows, next)
		}
	}
	return rows
}

// scopeOf returns the resource whose row a finding goes into. An administrator gets one row for all.
func (r result) scopeOf(f finding.Finding) string {
	if r.cluster != nil {
		return ""
	}
	return f.Resource
}

func (r result) paragraphs(findings []finding.Finding) []paragraph {
	butForField := func(f finding.Finding) []string { return []string{f.Heading(), f.Message()} }
	butForVersion := func(alike []finding.Finding) []string {
		first := alike[0]
		first.Version = ""
		return append(butForField(first), fieldLines(alike)...)
	}
	var all []paragraph
	for _, byVersion := range groupBy(groupBy(findings, butForField), butForVersion) {
		var versions []string
		for _, alike := range byVersion {
			versions = append(versions, alike[0].Version)
		}
		first, fields := byVersion[0][0], fieldLines(byVersion[0])
		first.Version = strings.Join(versions, ", ")
		lines := slices.Concat([]string{first.Heading()}, atMost(maxFields, fields, "more field"), []string{first.Explanation(), "Remedy: " + first.Remedy.String() + "."})
		if advice := r.advise(first); advice != "" {
			lines = append(lines, "As an administrator: "+advice+".")
		}
		all = append(all, paragraph{first, lines})
	}
	return all
}

func fieldLines(findings []finding.Finding) (lines []string) {
	for _, f := range findings {
		if len(f.Path) > 0 {
			lines = append(lines, "field: "+f.Path.String())
		}
	}
	return lines
}

// groupBy puts together the items with equal keys, in the order in which the keys first show.
func groupBy[T any](items []T, keyOf func(T) []string) (groups [][]T) {
	index := map[string]int{}
	for _, item := range items {
		key := fmt.Sprintf("%q", keyOf(item))
		if _, seen := index[key]; !seen {
			index[key], groups = len(groups), append(groups, nil)
		}
		groups[index[key]] = append(groups[index[key]], item)
	}
	return groups
}

var columns = []string{"LEVEL", "ID", "RESOURCE", "COUNT", "OBJECTS"}

func (r row) cells() []string {
	objects, count := map[string]bool{}, "-" // The audit sees none.
	for _, f := range r.findings {
		for _, object := range f.Objects {
			if f.Phase != "" && f.Action != finding.ActionInstall {
				objects[object] = true
			}
		}
	}
	if len(objects) > 0 {
		count = fmt.Sprint(len(objects))
	}
	return []string{r.label, r.id, cmp.Or(r.resource, "-"), fmt.Sprint(len(r.findings)), count}
}

// atMost returns the first n lines, and one that counts the rest.
func atMost(n int, lines []string, noun string) []string {
	if len(lines) <= n {
		return lines
	}
	return append(slices.Clip(lines[:n]), "and "+finding.Count(len(lines)-n, noun))
}
