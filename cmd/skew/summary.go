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
	// objects is how many they were seen on. It is 0 for the audit.
	objects int
}

// paragraph is the findings that differ only in their field and their API version.
type paragraph struct {
	first    finding.Finding
	versions []string
	fields   []string
}

func (r result) rows() []row {
	var rows []row
	for _, l := range r.levels() {
		start := len(rows)
		for _, f := range l.findings {
			i := slices.IndexFunc(rows[start:], func(other row) bool { return other.id == f.ID && other.resource == f.Resource })
			if i < 0 {
				i, rows = len(rows)-start, append(rows, row{level: l, id: f.ID, resource: f.Resource})
				rows[start+i].findings = nil
			}
			rows[start+i].findings = append(rows[start+i].findings, f)
		}
	}
	for i := range rows {
		rows[i].paragraphs = paragraphs(rows[i].findings)
		objects := map[string]bool{}
		for _, f := range rows[i].findings {
			for _, object := range f.Objects {
				if f.Phase != "" && f.Action != finding.ActionInstall {
					objects[object] = true
				}
			}
		}
		rows[i].objects = len(objects)
	}
	return rows
}

func paragraphs(findings []finding.Finding) []paragraph {
	var all []paragraph
	index := map[string]int{}
	for _, group := range finding.Group(findings) {
		p := paragraph{first: group[0]}
		for _, f := range group {
			if len(f.Path) > 0 {
				p.fields = append(p.fields, f.Path.String())
			}
		}
		anyVersion := p.first
		anyVersion.Version = ""
		key := fmt.Sprintf("%q", append([]string{anyVersion.Heading(), anyVersion.Message()}, p.fields...))
		if _, seen := index[key]; !seen {
			index[key], all = len(all), append(all, p)
		}
		all[index[key]].versions = append(all[index[key]].versions, p.first.Version)
	}
	return all
}

func (p paragraph) heading() string {
	place := p.first.Place
	place.Version = strings.Join(p.versions, ", ")
	return place.Heading()
}

// body returns the lines below the heading. They may hold control characters.
func (p paragraph) body(advice string) []string {
	var lines []string
	for _, field := range p.fields[:min(len(p.fields), maxFields)] {
		lines = append(lines, "field: "+field)
	}
	if more := len(p.fields) - maxFields; more > 0 {
		lines = append(lines, "and "+finding.Count(more, "more field"))
	}
	lines = append(lines, p.first.Explanation(), "Remedy: "+p.first.Remedy.String()+".")
	if advice != "" {
		lines = append(lines, "As an administrator: "+advice+".")
	}
	return lines
}

// shown returns the paragraphs to print, and a line about the rest, or "".
func (r row) shown() ([]paragraph, string) {
	if more := len(r.paragraphs) - maxParagraphs; more > 0 {
		return r.paragraphs[:maxParagraphs], fmt.Sprintf("and %d more like these in %s; -o json lists them all", more, r.resource)
	}
	return r.paragraphs, ""
}

var columns = []string{"LEVEL", "ID", "RESOURCE", "COUNT", "OBJECTS"}

func (r row) cells() []string {
	objects := "-"
	if r.objects > 0 {
		objects = fmt.Sprint(r.objects)
	}
	return []string{r.label, r.id, cmp.Or(r.resource, "-"), fmt.Sprint(len(r.findings)), objects}
}
