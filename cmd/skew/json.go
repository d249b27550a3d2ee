package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode"
	"unicode/utf16"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/check/finding"
)

// jsonFinding is the library's finding, with what the command has to add.
type jsonFinding struct {
	check.Finding
	Administrator string   `json:"administrator,omitempty"`
	Affected      []string `json:"affected,omitempty"`
}

type jsonInvalid struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func (r result) json(b *bytes.Buffer) error {
	list := func(findings []finding.Finding) []jsonFinding {
		values := make([]jsonFinding, len(findings))
		for i, f := range findings {
			values[i] = jsonFinding{Finding: check.Export(f), Administrator: r.advise(f)}
			if file(f.Source) == "" {
				values[i].File, values[i].Line = "", 0
			}
			if f.Phase != "" {
				values[i].Affected = f.Objects
			}
		}
		return values
	}
	invalid := make([]jsonInvalid, len(r.invalid))
	for i, p := range r.invalid {
		invalid[i] = jsonInvalid{p.Source.File, p.Source.Line, p.Err.Error()}
	}
	r.Report.Notes, r.Report.Verdict = r.notes, r.Verdict(r.incomplete != nil)
	// These lists take the place of the report's own.
	return writeJSON(b, struct {
		Findings []jsonFinding `json:"findings"`
		Warnings []jsonFinding `json:"warnings"`
		Unjudged []jsonFinding `json:"unjudged"`
		Ignored  []jsonFinding `json:"ignored"`
		Invalid  []jsonInvalid `json:"invalid"`
		check.Report
	}{list(r.Failures), list(r.Warnings), list(r.Unjudged), list(r.Ignored), invalid, r.Report})
}

// writeJSON also escapes what encoding/json lets through and a terminal may
// act on, such as U+009B. Those can occur only inside strings.
func writeJSON(b *bytes.Buffer, document any) error {
	var plain bytes.Buffer
	enc := json.NewEncoder(&plain)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	if err := enc.Encode(document); err != nil {
		return err
	}
	for _, r := range plain.String() {
		if r == '\n' || unicode.IsPrint(r) {
			b.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(b, `\u%04x`, unit)
		}
	}
	return nil
}
