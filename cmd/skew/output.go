package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"

	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/internal/finding"
	"github.com/kubeskew/skew/internal/manifest"
)

// result is what a run prints.
type result struct {
	finding.Report
	checked    string // the counts, in words
	counts     counts
	skipped    []string
	incomplete error // why the findings are not the whole truth
}

// counts say how much was checked. The audit has the first two, and the replay the others.
type counts struct {
	CRDs     *int `json:"crds,omitempty"`
	Webhooks *int `json:"webhooks,omitempty"`
	Objects  *int `json:"objects,omitempty"`
	Requests *int `json:"requests,omitempty"`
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
	for _, u := range c.gate.Ignore.Unused() {
		c.notef("--ignore %s matched nothing%s", u.Pattern, u.Hint)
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
	writeFindings(&b, "not judged", r.Unjudged)
	if len(r.skipped) > 0 {
		fmt.Fprintf(&b, "skipped webhooks: %s\n", manifest.Printable(strings.Join(r.skipped, ", ")))
	}
	fmt.Fprintf(&b, "checked %s\n", r.checked)
	fmt.Fprintf(&b, "%s, %s", finding.Count(len(r.Failures), "finding"), finding.Count(len(r.Warnings), "warning"))
	if len(r.Unjudged) > 0 {
		fmt.Fprintf(&b, ", %d not judged", len(r.Unjudged))
	}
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
	New      *bool    `json:"new,omitempty"`
	Affected []string `json:"affected,omitempty"`
}

func (r result) json() ([]byte, error) {
	list := func(findings []finding.Finding) []jsonFinding {
		values := make([]jsonFinding, len(findings))
		for i, f := range findings {
			values[i] = jsonFinding{ID: f.ID, Object: f.Object, Phase: f.Phase, Action: f.Action, Path: f.Path.String(), Message: f.Message(), Remedy: f.Remedy}
			if f.Phase == "" {
				values[i].Version, values[i].New = &f.Version, ptr.To(!f.Existing)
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
		Unjudged []jsonFinding `json:"unjudged"`
		Ignored  []jsonFinding `json:"ignored"`
		Skipped  []string      `json:"skipped"`
		counts
	}{list(r.Failures), list(r.Warnings), list(r.Unjudged), list(r.Ignored), append([]string{}, r.skipped...), r.counts})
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
