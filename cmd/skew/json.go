package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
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

// jsonRun says what the verdict is of.
type jsonRun struct {
	// Incomplete has the reasons for that verdict.
	Incomplete []string `json:"incomplete,omitempty"`
	Cluster    *string  `json:"cluster,omitempty"`
	Kubernetes string   `json:"kubernetes"`
	Version    string   `json:"version"`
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
	run := jsonRun{Cluster: r.cluster, Kubernetes: r.kubernetes}
	if run.Version, _ = versions(); r.incomplete != nil {
		run.Incomplete = strings.Split(r.incomplete.Error(), "\n")
	}
	// These lists take the place of the report's own.
	return writeJSON(b, struct {
		Findings []jsonFinding `json:"findings"`
		Warnings []jsonFinding `json:"warnings"`
		Unjudged []jsonFinding `json:"unjudged"`
		Ignored  []jsonFinding `json:"ignored"`
		Invalid  []jsonInvalid `json:"invalid"`
		check.Report
		jsonRun
	}{list(r.Failures), list(r.Warnings), list(r.Unjudged), list(r.Ignored), invalid, r.Report, run})
}

// writeJSON also escapes what encoding/json lets through and a terminal or a CI runner may
// act on, such as U+009B and "##[". Those can occur only inside strings.
func writeJSON(b *bytes.Buffer, document any) error {
	var plain bytes.Buffer
	enc := json.NewEncoder(&plain)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	if err := enc.Encode(document); err != nil {
		return err
	}
	for _, r := range strings.ReplaceAll(plain.String(), "##[", `#\u0023[`) {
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
