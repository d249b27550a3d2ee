package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode"
	"unicode/utf16"

	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/internal/check/finding"
)

// jsonFinding has the keys of the audit's findings, or those of the replay's.
type jsonFinding struct {
	ID            string   `json:"id"`
	Object        string   `json:"object"`
	Version       *string  `json:"version,omitempty"`
	Phase         string   `json:"phase,omitempty"`
	Action        string   `json:"action,omitempty"`
	Path          string   `json:"path"`
	Message       string   `json:"message"`
	Remedy        string   `json:"remedy"`
	Administrator string   `json:"administrator,omitempty"`
	Commands      string   `json:"commands,omitempty"`
	New           *bool    `json:"new,omitempty"`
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
			a := r.advise(f)
			values[i] = jsonFinding{
				ID: f.ID, Object: f.Object, Phase: f.Phase, Action: f.Action, Path: f.Path.String(),
				Message: f.Message(), Remedy: f.Remedy, Administrator: a.text, Commands: a.commands,
			}
			if f.Phase == "" {
				values[i].Version, values[i].New = &f.Version, ptr.To(!f.Existing)
			} else {
				values[i].Affected = f.Objects
			}
		}
		return values
	}
	invalid := make([]jsonInvalid, len(r.invalid))
	for i, p := range r.invalid {
		invalid[i] = jsonInvalid{p.Source.File, p.Source.Line, p.Err.Error()}
	}
	return writeJSON(b, struct {
		Findings []jsonFinding `json:"findings"`
		Warnings []jsonFinding `json:"warnings"`
		Unjudged []jsonFinding `json:"unjudged"`
		Ignored  []jsonFinding `json:"ignored"`
		Skipped  []string      `json:"skipped"`
		Invalid  []jsonInvalid `json:"invalid"`
		Notes    []string      `json:"notes,omitempty"`
		counts
	}{list(r.Failures), list(r.Warnings), list(r.Unjudged), list(r.Ignored), append([]string{}, r.skipped...), invalid, r.notes, r.counts})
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
