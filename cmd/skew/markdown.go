package main

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// maxMarkdown leaves room for a few words around the report in a comment, which holds 65,536 characters.
const maxMarkdown = 60_000

// markdown is for a pull request. All text from manifests is in code, where it can be no
// link, image, mention or HTML.
func (r result) markdown(b *bytes.Buffer) error {
	fmt.Fprintf(b, "## skew: %s\n\nChecked %s. Not looked at: %s.\n", r.verdict(), r.Checked, plainWords(r.notLookedAt()))
	for _, note := range append(r.besideThePoint(), r.notes...) {
		fmt.Fprintf(b, "\nNote: %s.\n", note)
	}
	// Each part stands by itself, so any may be left out. Those that matter most come first.
	rows := r.rows()
	failing := slices.IndexFunc(append(slices.Clip(rows), row{}), func(row row) bool { return row.label != "finding" })
	parts := slices.Concat(markdownTable(rows), markdownRows(rows[:failing]), markdownLines("New permissions", r.Report.NewPermissions), markdownRows(rows[failing:]))
	for i, line := range r.Accepted {
		if i == 0 {
			parts = append(parts, "\n### Changes that are meant\n\n")
		}
		_, change, _ := strings.Cut(line, ": ") // The stage is of no use to a reader.
		parts = append(parts, "- "+codeSpan(change)+"\n")
	}
	var unchecked []string
	for _, name := range r.Ran.Skipped {
		unchecked = append(unchecked, "skipped webhook: "+name)
	}
	for _, p := range r.invalid {
		unchecked = append(unchecked, p.Err.Error())
	}
	for _, part := range append(parts, markdownLines("Not checked", unchecked)...) {
		if b.Len()+len(part) > maxMarkdown {
			b.WriteString("\nThe rest does not fit in a comment. `-o json` has it all.\n")
			break
		}
		b.WriteString(part)
	}
	return nil
}

// plainWords keeps what is no markup. A fixture may add to what was not looked at.
func plainWords(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" ,.'", r) {
			return r
		}
		return -1
	}, text)
}

func markdownTable(rows []row) (parts []string) {
	const maxRows = 100
	for i, row := range rows[:min(len(rows), maxRows)] {
		if i == 0 {
			parts = append(parts, "\n| Level | Id | Resource | Count | Objects |\n|---|---|---|---|---|\n")
		}
		cells := row.cells()
		parts = append(parts, fmt.Sprintf("| %s | `%s` | %s | %s | %s |\n", cells[0], cells[1], codeSpan(cells[2]), cells[3], cells[4]))
	}
	if more := len(rows) - maxRows; more > 0 {
		parts = append(parts, "\nAnd "+finding.Count(more, "more row")+".\n")
	}
	return parts
}

func markdownRows(rows []row) (parts []string) {
	for _, row := range rows {
		heading := fmt.Sprintf("\n### %s `%s`", row.label, row.id)
		if row.resource != "" {
			heading += " in " + codeSpan(row.resource)
		}
		parts = append(parts, heading+"\n")
		for _, p := range row.paragraphs {
			parts = append(parts, codeBlock(p.lines))
		}
		if row.rest != "" {
			parts = append(parts, codeBlock([]string{row.rest}))
		}
	}
	return parts
}

func markdownLines(heading string, lines []string) []string {
	const maxLines = 100
	if len(lines) == 0 {
		return nil
	}
	return []string{"\n### " + heading + "\n" + codeBlock(atMost(maxLines, lines, "more line"))}
}

// codeBlock wraps long lines, which a code block does not do by itself.
func codeBlock(lines []string) string {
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
	text := workflowCommand.ReplaceAllString(strings.Join(wrapped, "\n"), `$1\x3a:`)
	return fmt.Sprintf("\n%stext\n%s\n%[1]s\n", backticksAround(text, "```"), text)
}

// workflowCommand matches a line that the runner of GitHub Actions would obey, were it printed to a job's log.
var workflowCommand = regexp.MustCompile(`(?m)^( *)::`)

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
