package main

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/kubeskew/skew/internal/release/manifest"
)

// github writes the workflow commands that GitHub Actions turns into annotations.
func (r result) github(b *bytes.Buffer) error {
	for _, row := range r.rows() {
		for _, p := range row.paragraphs {
			annotate(b, row.github, p.source, "skew: "+row.id, p.lines...)
		}
		if row.rest != "" {
			annotate(b, row.github, manifest.Source{}, "skew: "+row.id, row.rest)
		}
	}
	severity := "warning"
	if r.incomplete != nil {
		severity = "error"
	}
	for _, p := range r.invalid {
		annotate(b, severity, p.Source, "skew: not checked", p.Err.Error())
	}
	if len(r.Ran.Skipped) > 0 {
		annotate(b, severity, manifest.Source{}, "skew: not checked", "skipped webhooks: "+strings.Join(r.Ran.Skipped, ", "))
	}
	r.writeEnd(b)
	return nil
}

func annotate(b *bytes.Buffer, severity string, source manifest.Source, title string, lines ...string) {
	property := func(text string) string {
		return strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C").Replace(manifest.Printable(text))
	}
	fmt.Fprintf(b, "::%s ", severity)
	if name := file(source); name != "" {
		fmt.Fprintf(b, "file=%s,line=%d,", property(filepath.ToSlash(name)), max(source.Line, 1))
	}
	escaped := make([]string, len(lines))
	for i, line := range lines {
		escaped[i] = strings.ReplaceAll(manifest.Printable(line), "%", "%25")
	}
	fmt.Fprintf(b, "title=%s::%s\n", property(title), strings.Join(escaped, "%0A"))
}
