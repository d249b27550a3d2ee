package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/kubeskew/skew/internal/finding"
	"github.com/kubeskew/skew/internal/manifest"
)

// result is what a run prints.
type result struct {
	finding.Report
	skipped    []string
	incomplete error // why the findings are not the whole truth
}

// finish prints a result, and returns the error that sets the exit status.
func (c *command) finish(r result) error {
	format := r.text
	if c.json {
		format = r.json
	}
	out, err := format()
	if err == nil {
		_, err = c.stdout.Write(out)
	}
	if err != nil {
		return fmt.Errorf("writing the report: %w", err)
	}
	for _, pattern := range c.gate.Ignore.Unused() {
		c.notef("--ignore %s matched nothing", pattern)
	}
	if r.incomplete == nil && r.Failed {
		return errFindings
	}
	return r.incomplete
}

func (r result) text() ([]byte, error) {
	var b bytes.Buffer
	writeFindings(&b, "finding", r.Failures)
	writeFindings(&b, "warning", r.Warnings)
	if len(r.skipped) > 0 {
		fmt.Fprintf(&b, "skipped webhooks: %s\n", manifest.Printable(strings.Join(r.skipped, ", ")))
	}
	fmt.Fprintf(&b, "%s, %s", count(r.Failures, "finding"), count(r.Warnings, "warning"))
	if len(r.Ignored) > 0 {
		fmt.Fprintf(&b, ", %d ignored", len(r.Ignored))
	}
	if r.incomplete != nil {
		b.WriteString(", but the check is incomplete")
	}
	b.WriteByte('\n')
	return b.Bytes(), nil
}

// writeFindings gives one paragraph to the findings that differ only in their field.
func writeFindings(b *bytes.Buffer, label string, findings []finding.Finding) {
	for _, group := range finding.Group(findings) {
		first := group[0]
		fmt.Fprintf(b, "%s [%s] %s\n", label, first.ID, manifest.Printable(first.Heading()))
		for _, f := range group {
			if len(f.Path) > 0 {
				fmt.Fprintf(b, "  field: %s\n", manifest.Printable(f.Path.String()))
			}
		}
		fmt.Fprintf(b, "  %s\n  Remedy: %s.\n\n", manifest.Printable(first.Explanation()), manifest.Printable(first.Remedy))
	}
}

func count(findings []finding.Finding, noun string) string {
	if len(findings) != 1 {
		noun += "s"
	}
	return fmt.Sprint(len(findings), " ", noun)
}

// jsonFinding has the keys of the audit's findings, or those of the replay's.
type jsonFinding struct {
	ID       string   `json:"id"`
	Object   string   `json:"object"`
	Version  *string  `json:"version,omitempty"`
	Phase    string   `json:"phase,omitempty"`
	Action   string   `json:"action,omitempty"`
	Path     string   `json:"path"`
	Message  string   `json:"message"`
	Remedy   string   `json:"remedy"`
	Affected []string `json:"affected,omitempty"`
}

func (r result) json() ([]byte, error) {
	list := func(findings []finding.Finding) []jsonFinding {
		values := make([]jsonFinding, len(findings))
		for i, f := range findings {
			values[i] = jsonFinding{ID: f.ID, Object: f.Object, Phase: f.Phase, Action: f.Action, Path: f.Path.String(), Message: f.Message(), Remedy: f.Remedy}
			if f.Phase == "" {
				values[i].Version = &f.Version
			} else {
				values[i].Affected = f.Objects
			}
		}
		return values
	}
	var b bytes.Buffer
	enc := json.NewEncoder(&b)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	err := enc.Encode(struct {
		Findings []jsonFinding `json:"findings"`
		Warnings []jsonFinding `json:"warnings"`
		Ignored  []jsonFinding `json:"ignored"`
		Skipped  []string      `json:"skipped"`
	}{list(r.Failures), list(r.Warnings), list(r.Ignored), append([]string{}, r.skipped...)})
	return escapeUnprintable(b.String()), err
}

// escapeUnprintable escapes what encoding/json lets through and a terminal may
// act on, such as U+009B. Those can occur only inside strings.
func escapeUnprintable(document string) []byte {
	var out []byte
	for _, r := range document {
		if r == '\n' || unicode.IsPrint(r) {
			out = append(out, string(r)...)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			out = fmt.Appendf(out, `\u%04x`, unit)
		}
	}
	return out
}
