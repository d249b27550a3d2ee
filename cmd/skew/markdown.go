package main

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/kubeskew/skew/internal/release/manifest"
)

// markdown is for a pull request. All text from manifests is in code, where it can be no
// link, image, mention or HTML.
func (r result) markdown(b *bytes.Buffer) error {
	fmt.Fprintf(b, "## skew: %s\n\nChecked %s. Not looked at: %s.\n", r.verdict(), r.Checked, r.notLookedAt())
	for _, note := range r.notes {
		fmt.Fprintf(b, "\nNote: %s.\n", note)
	}
	rows := r.rows()
	if len(rows) > 0 {
		b.WriteString("\n| Level | Id | Resource | Count | Objects |\n|---|---|---|---|---|\n")
	}
	for _, row := range rows {
		cells := row.cells()
		fmt.Fprintf(b, "| %s | `%s` | %s | %s | %s |\n", cells[0], cells[1], codeSpan(cells[2]), cells[3], cells[4])
	}
	for _, row := range rows {
		fmt.Fprintf(b, "\n### %s `%s` in %s\n", row.label, row.id, codeSpan(row.resource))
		for _, p := range row.paragraphs {
			writeLines(b, p.lines)
		}
		if row.rest != "" {
			writeLines(b, []string{row.rest})
		}
	}
	if len(r.Accepted) > 0 {
		b.WriteString("\n### Changes that are meant\n\n")
	}
	for _, line := range r.Accepted {
		_, change, _ := strings.Cut(line, ": ") // The stage is of no use to a reader.
		fmt.Fprintf(b, "- %s\n", codeSpan(change))
	}
	var unchecked []string
	for _, name := range r.Ran.Skipped {
		unchecked = append(unchecked, "skipped webhook: "+name)
	}
	for _, p := range r.invalid {
		unchecked = append(unchecked, p.Err.Error())
	}
	if len(unchecked) > 0 {
		b.WriteString("\n### Not checked\n")
		writeLines(b, unchecked)
	}
	return nil
}

// writeLines wraps long lines, which a code block does not do by itself.
func writeLines(b *bytes.Buffer, lines []string) {
	const width = 100
	var wrapped []string
	for _, line := range lines {
		current := ""
		for word := range strings.SplitAfterSeq(manifest.Printable(line), " ") {
			if len(current)+len(word) > width && strings.TrimSpace(current) != "" {
				wrapped, current = append(wrapped, strings.TrimRight(current, " ")), "  "
			}
			current += word
		}
		wrapped = append(wrapped, current)
	}
	writeFenced(b, "text", strings.Join(wrapped, "\n"))
}

func writeFenced(b *bytes.Buffer, language, text string) {
	fence := backticksAround(text, "```")
	fmt.Fprintf(b, "\n%s%s\n%s\n%[1]s\n", fence, language, text)
}

// codeSpan is for a table's cell too, which a bar ends even inside code.
func codeSpan(text string) string {
	text = strings.ReplaceAll(manifest.Printable(text), "|", `\x7c`)
	if ticks := backticksAround(text, "`"); ticks != "`" {
		return ticks + " " + text + " " + ticks
	}
	return "`" + text + "`"
}

// backticksAround returns at least the given backticks, and more than text has in a row.
func backticksAround(text, ticks string) string {
	for strings.Contains(text, ticks) {
		ticks += ticks
	}
	return ticks
}
