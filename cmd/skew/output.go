package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/memory/registry"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// formats are the values of -o.
var formats = map[string]func(result, *bytes.Buffer) error{
	"text": result.text, "json": result.json, "markdown": result.markdown, "sarif": result.sarif, "github": result.github,
}

// result is what a run prints.
type result struct {
	check.Result
	invalid    []manifest.Problem
	notes      []string // about the report itself
	incomplete error    // why the findings are not the whole truth
	colour     bool
	// isUpgrade is set if there is an earlier release, and replayed if the objects have been asked already.
	isUpgrade, replayed bool
	// from and to are the releases, and kubernetes is the version that they were judged as. from may be nil.
	from, to   *release.Release
	kubernetes string
	// cluster is set for a live one, whose report is for its administrator. It is the context's name.
	cluster *string
	fails   func(finding.Finding) bool
}

// result judges what a check has found.
func (c *command) result(checked check.Check, found *check.Result) result {
	r := result{
		Result: *found, invalid: c.invalid, incomplete: c.invalidInput(),
		isUpgrade: len(c.from) > 0 || c.cluster, replayed: found.Ran.Requests > 0 || c.cluster,
		colour: isTerminal(c.stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb",
		from:   checked.From, to: checked.To, fails: c.gate.Fails, kubernetes: fmt.Sprint("1.", cmp.Or(c.kubernetes, registry.Linked).Minor()),
	}
	if kinds := found.BlindSpots(); len(kinds) > 0 {
		r.incomplete = errors.Join(r.incomplete, fmt.Errorf("could not judge any object of %s; the report says why", strings.Join(kinds, ", ")))
	}
	if c.cluster {
		r.cluster = &c.context
	}
	hides := slices.ContainsFunc(slices.Concat(r.Failures, r.Warnings, r.Unjudged, r.Ignored), func(f finding.Finding) bool {
		return f.HiddenSteps > 0 || strings.Contains(f.Problem, quoting.Hidden)
	}) || slices.ContainsFunc(c.invalid, func(p manifest.Problem) bool { return strings.Contains(p.Err.Error(), quoting.Hidden) })
	if hides && !c.showValues {
		r.notes = append(r.notes, howToShow)
	}
	return r
}

// finish prints a result, and returns the error that sets the exit status.
func (c *command) finish(r result) error {
	var out bytes.Buffer
	err := formats[cmp.Or(c.format, "text")](r, &out)
	if err == nil {
		_, err = c.stdout.Write(out.Bytes())
	}
	if err == nil && c.summary != "" {
		err = r.addTo(c.summary)
	}
	if err != nil {
		return fmt.Errorf("writing the report: %w", err)
	}
	for _, line := range c.gate.Unused("--ignore %s") {
		c.notef("%s", line)
	}
	if !c.gate.Accepted.Everything {
		for _, note := range r.StaleNotes(c.accepted) {
			c.notef("%s", note)
		}
	} else if r.incomplete == nil {
		if err := r.WriteAccepted(c.accepted); err != nil {
			return err
		}
	}
	if r.incomplete == nil && r.Failed {
		return errFindings
	}
	return r.incomplete
}

// addTo appends the Markdown to a file, such as a job's summary, which other steps write to as well.
func (r result) addTo(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	var out bytes.Buffer
	if err = r.markdown(&out); err == nil {
		_, err = out.WriteTo(file)
	}
	return errors.Join(err, file.Close())
}

// level is one of a report's lists, with its name in each format.
type level struct {
	label, colour, sarif, github string
	findings                     []finding.Finding
}

func (r result) levels() []level {
	const red, yellow, cyan = "31", "33", "36"
	return []level{
		{"finding", red, "error", "error", r.Failures},
		{"warning", yellow, "warning", "warning", r.Warnings},
		{"not judged", cyan, "note", "notice", r.Unjudged},
	}
}

// verdict is the last line of a report.
func (r result) verdict() string {
	line := r.Counts()
	if len(r.invalid) > 0 {
		line += ", " + finding.Count(len(r.invalid), "invalid document")
	}
	if r.incomplete != nil {
		return line + ", but the check is incomplete"
	}
	return line + ": " + r.Verdict(false)
}

// headline opens the report on a cluster.
func (r result) headline() string {
	return fmt.Sprintf("%s: the upgrade of %s (Kubernetes %s) to %s, with %s", r.Verdict(r.incomplete != nil), r.from.Name, r.kubernetes, r.to.Name, r.Counts())
}

func (r result) notLookedAt() string { return strings.Join(r.Report.NotLookedAt, ", ") }

// advise returns what an administrator can do about a finding, or "". Its remedy is for the operator's authors.
func (r result) advise(f finding.Finding) string {
	if !r.isUpgrade || (r.replayed && f.Advice() == finding.AskTheObjects) {
		return ""
	}
	return f.Advice()
}

// file returns the file that a source is in, or "" if it is in none.
func file(source manifest.Source) string {
	if source.File == stdinName {
		return ""
	}
	return source.File
}
