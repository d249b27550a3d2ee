package main

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/kubeskew/skew/internal/release/manifest"
)

// GitHub drops what a step has beyond these.
const (
	maxAnnotations = 10 // of one severity
	maxMessage     = 4000
)

type annotation struct {
	at    location
	title string
	lines []string
}

// github writes the workflow commands that GitHub Actions turns into annotations.
func (r result) github(b *bytes.Buffer) error {
	bySeverity, places := map[string][]annotation{}, &locator{result: r}
	unchecked := "warning"
	if r.incomplete != nil {
		unchecked = "error"
	}
	for _, row := range r.rows() {
		for _, p := range row.paragraphs {
			bySeverity[row.github] = append(bySeverity[row.github], annotation{places.of(p.first), row.id, p.lines})
		}
		if row.rest != "" {
			bySeverity[row.github] = append(bySeverity[row.github], annotation{title: row.id, lines: []string{row.rest}})
		}
	}
	if len(r.Ran.Skipped) > 0 {
		bySeverity[unchecked] = append(bySeverity[unchecked], annotation{title: "not checked", lines: []string{"skipped webhooks: " + strings.Join(r.Ran.Skipped, ", ")}})
	}
	for _, p := range r.invalid {
		bySeverity[unchecked] = append(bySeverity[unchecked], annotation{locationOf(p.Source), "not checked", []string{p.Err.Error()}})
	}
	for _, l := range r.levels() {
		for _, a := range fitted(bySeverity[l.github]) {
			a.write(b, l.github)
		}
	}
	r.writePermissions(b)
	r.writeEnd(b)
	return nil
}

// fitted returns no more annotations than GitHub shows. The last then has the first line of each of the rest.
func fitted(all []annotation) []annotation {
	if len(all) <= maxAnnotations {
		return all
	}
	rest := all[maxAnnotations-1:]
	last := annotation{title: fmt.Sprint(len(rest), " more")}
	for _, a := range rest {
		last.lines = append(last.lines, a.title+": "+a.lines[0])
	}
	return append(all[:maxAnnotations-1:maxAnnotations-1], last)
}

func (a annotation) write(b *bytes.Buffer, severity string) {
	property := func(text string) string {
		return strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C").Replace(manifest.Printable(text))
	}
	fmt.Fprintf(b, "::%s ", severity)
	if a.at.file != "" {
		fmt.Fprintf(b, "file=%s,line=%d,", property(a.at.file), a.at.line)
	}
	lines := make([]string, len(a.lines))
	for i, line := range a.lines {
		lines[i] = manifest.Printable(line)
	}
	message := strings.Join(lines, "\n")
	if runes := []rune(message); len(runes) > maxMessage {
		message = string(runes[:maxMessage]) + " ..."
	}
	fmt.Fprintf(b, "title=%s::%s\n", property("skew: "+a.title), strings.NewReplacer("%", "%25", "\n", "%0A").Replace(message))
}
