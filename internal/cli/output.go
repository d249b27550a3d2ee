package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/kubeskew/skew/internal/ignore"
	"github.com/kubeskew/skew/internal/manifest"
)

// entry is a finding of either check.
type entry struct {
	id, place, path, message string
	json                     any
}

// result is what a run prints.
type result struct {
	findings, warnings, ignored []entry
	skipped                     []string
	incomplete                  error // why the findings are not the whole truth
}

func newResult[F any](ignored *ignore.List, findings, warnings []F, convert func(F) entry) result {
	var dropped []entry
	sift := func(all []F) (kept []entry) {
		for _, f := range all {
			if e := convert(f); ignored.Match(e.id, e.path) {
				dropped = append(dropped, e)
			} else {
				kept = append(kept, e)
			}
		}
		return kept
	}
	r := result{findings: sift(findings), warnings: sift(warnings)}
	r.ignored = dropped
	return r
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
	for _, pattern := range c.ignored.Unused() {
		c.notef("--ignore %s matched nothing", pattern)
	}
	if r.incomplete == nil && (len(r.findings) > 0 || c.strict && len(r.warnings) > 0) {
		return errFindings
	}
	return r.incomplete
}

func (r result) text() ([]byte, error) {
	var b bytes.Buffer
	writeEntries(&b, "finding", r.findings)
	writeEntries(&b, "warning", r.warnings)
	if len(r.skipped) > 0 {
		fmt.Fprintf(&b, "skipped webhooks: %s\n", manifest.Printable(strings.Join(r.skipped, ", ")))
	}
	fmt.Fprintf(&b, "%s, %s", count(r.findings, "finding"), count(r.warnings, "warning"))
	if len(r.ignored) > 0 {
		fmt.Fprintf(&b, ", %d ignored", len(r.ignored))
	}
	if r.incomplete != nil {
		b.WriteString(", but the check is incomplete")
	}
	b.WriteByte('\n')
	return b.Bytes(), nil
}

// writeEntries gives one paragraph to the entries that differ only in path.
func writeEntries(b *bytes.Buffer, label string, entries []entry) {
	type cause struct{ id, place, message string }
	var causes []cause
	fields := map[cause][]string{}
	for _, e := range entries {
		key := cause{e.id, e.place, e.message}
		if fields[key] == nil {
			causes = append(causes, key)
		}
		fields[key] = append(fields[key], e.path)
	}
	for _, c := range causes {
		fmt.Fprintf(b, "%s [%s] %s\n", label, c.id, manifest.Printable(c.place))
		for _, path := range slices.DeleteFunc(fields[c], func(path string) bool { return path == "" }) {
			fmt.Fprintf(b, "  field: %s\n", manifest.Printable(path))
		}
		fmt.Fprintf(b, "  %s\n\n", strings.Replace(manifest.Printable(c.message), ". Remedy: ", ".\n  Remedy: ", 1))
	}
}

func count(entries []entry, noun string) string {
	if len(entries) != 1 {
		noun += "s"
	}
	return fmt.Sprint(len(entries), " ", noun)
}

func (r result) json() ([]byte, error) {
	list := func(entries []entry) []any {
		values := []any{}
		for _, e := range entries {
			values = append(values, e.json)
		}
		return values
	}
	var b bytes.Buffer
	enc := json.NewEncoder(&b)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	err := enc.Encode(struct {
		Findings []any    `json:"findings"`
		Warnings []any    `json:"warnings"`
		Ignored  []any    `json:"ignored"`
		Skipped  []string `json:"skipped"`
	}{list(r.findings), list(r.warnings), list(r.ignored), append([]string{}, r.skipped...)})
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
