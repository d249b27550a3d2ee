package main

import (
	"bytes"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/kubeskew/skew/internal/release/manifest"
)

func (r result) text(b *bytes.Buffer) error {
	rows := r.rows()
	if r.cluster != nil {
		fmt.Fprintf(b, "%s\n\n", manifest.Printable(r.headline()))
	} else if err := writeTable(b, rows); err != nil {
		return err
	}
	for _, row := range rows {
		label := fmt.Sprintf("%s [%s]", row.label, row.id)
		if r.colour {
			label = "\x1b[1;" + row.colour + "m" + label + "\x1b[0m"
		}
		for _, p := range row.paragraphs {
			fmt.Fprintf(b, "%s %s\n", label, manifest.Printable(p.lines[0]))
			for _, line := range p.lines[1:] {
				fmt.Fprintf(b, "  %s\n", manifest.Printable(line))
			}
			b.WriteByte('\n')
		}
		if row.rest != "" {
			fmt.Fprintf(b, "%s %s\n\n", label, manifest.Printable(row.rest))
		}
	}
	r.writePermissions(b)
	if len(r.Ran.Skipped) > 0 {
		fmt.Fprintf(b, "skipped webhooks: %s\n", manifest.Printable(strings.Join(r.Ran.Skipped, ", ")))
	}
	r.writeEnd(b)
	return nil
}

func (r result) writePermissions(b *bytes.Buffer) {
	if lines := r.Report.NewPermissions; len(lines) > 0 {
		b.WriteString("new permissions:\n")
		for _, line := range lines {
			fmt.Fprintf(b, "  %s\n", manifest.Printable(line))
		}
		b.WriteByte('\n')
	}
}

// writeEnd writes the notes, what was checked and what was not, and the verdict.
func (r result) writeEnd(b *bytes.Buffer) {
	for _, note := range append(r.besideThePoint(), r.notes...) {
		fmt.Fprintln(b, note)
	}
	fmt.Fprintf(b, "checked %s\nnot looked at: %s\n%s\n", r.Checked, manifest.Printable(r.notLookedAt()), r.verdict())
}

func writeTable(b *bytes.Buffer, rows []row) error {
	if len(rows) == 0 {
		return nil
	}
	table := tabwriter.NewWriter(b, 0, 0, 3, ' ', 0)
	_, _ = fmt.Fprintln(table, strings.Join(columns, "\t")) // Flush returns any error.
	for _, row := range rows {
		cells := row.cells()
		for i := range cells {
			cells[i] = manifest.Printable(cells[i])
		}
		_, _ = fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	_, _ = fmt.Fprintln(table)
	return table.Flush()
}
