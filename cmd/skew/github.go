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
		shown, rest := row.shown()
		for _, p := range shown {
			annotate(b, row.github, p.first.Source, "skew: "+row.id, append([]string{p.heading()}, p.body(r.advise(p.first))...)...)
		}
		if rest != "" {
			annotate(b, row.github, manifest.Source{}, "skew: "+row.id, rest)
		}
	}
	severity := "warning"
	if r.incomplete != nil {
		severity = "error"
	}
	for _, p := range r.invalid {
		annotate(b, severity, p.Source, "skew: not checked", p.Err.Error())
	}
	if len(r.skipped) > 0 {
		annotate(b, severity, manifest.Source{}, "skew: not checked", "skipped webhooks: "+strings.Join(r.skipped, ", "))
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
