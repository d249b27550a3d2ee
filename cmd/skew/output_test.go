package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// widgets returns n objects. Each third has a value of its own to lose, and some are invalid.
func widgets(n int) string {
	var b strings.Builder
	for i := range n {
		spec := []string{"{size: 1}", "{color: c%d}", "{shade: s%d}", "{size: x%d}", "{size: 2}"}[i%5]
		fmt.Fprintf(&b, "---\napiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w%d}\nspec: %s\n", i, strings.ReplaceAll(spec, "%d", fmt.Sprint(i)))
	}
	return b.String()
}

func TestTheOutputIsTheSameOnAnyNumberOfCores(t *testing.T) {
	on := func(cores int) outcome {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		return skew(widgets(60), "upgrade", "--from", v1, "--to", v2, "--to", webhooks, "--schema-only", "--skip-invalid", "-o", "json", "-")
	}
	want := on(1)
	if want.Status != 1 || !strings.Contains(want.Stdout, `"objects": 48`) {
		t.Fatalf("got %+v", want)
	}
	for _, cores := range []int{2, 7} {
		if diff := cmp.Diff(want, on(cores)); diff != "" {
			t.Errorf("on %d cores (-one +more):\n%s", cores, diff)
		}
	}
}

func render(t *testing.T, format string, r result) string {
	t.Helper()
	var b bytes.Buffer
	if err := formats[format](r, &b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestAThousandFindingsStayReadable(t *testing.T) {
	var r result
	for i := range 1000 {
		r.Failures = append(r.Failures, finding.Finding{Observation: finding.Observation{ID: finding.Lost, Place: finding.Place{Resource: "widgets.example.com"}, Problem: fmt.Sprint("Cause ", i)}})
	}
	for _, format := range []string{"text", "markdown", "github"} {
		if out := render(t, format, r); strings.Count(out, "\n") > 100 || !strings.Contains(out, "and 990 more") || !strings.Contains(out, "1000 findings") {
			t.Errorf("%s:\n%s", format, out)
		}
	}
	for _, format := range []string{"json", "sarif"} {
		if n := strings.Count(render(t, format, r), "Cause "); n != 1000 {
			t.Errorf("%s has %d findings", format, n)
		}
	}
	if r.colour = true; !strings.Contains(render(t, "text", r), "\x1b[1;31mfinding [lost]\x1b[0m") {
		t.Error("a terminal gets no colour")
	}
}

func TestTextStaysText(t *testing.T) {
	const markup = "x`` ```\n::stop-commands::%0A | <img src=x> @team [a](b) {0}, y: z"
	place := finding.Place{Resource: markup, Object: markup, Source: manifest.Source{File: markup, Line: 3}}
	var r result
	r.Failures = []finding.Finding{{Observation: finding.Observation{ID: finding.Lost, Place: place, Problem: strings.Repeat(markup, 9)}}}

	// Outside code, markdown has only our own words.
	var prose []string
	for i, part := range strings.Split(render(t, "markdown", r), "\n``````") {
		for j, span := range strings.Split(part, "````") {
			if i%2 == 0 && j%2 == 0 {
				prose = append(prose, span)
			}
		}
	}
	if text := strings.Join(prose, ""); strings.ContainsAny(text, "<@[") || !strings.Contains(text, "### finding") {
		t.Errorf("markdown has this outside code:\n%s", text)
	}

	annotation, rest, _ := strings.Cut(render(t, "github", r), "\n")
	properties, message, _ := strings.Cut(strings.TrimPrefix(annotation, "::error "), "::")
	if strings.Count(properties, ",") != 2 || !strings.Contains(message, "%250A") || strings.Contains(rest, "::") {
		t.Errorf("github:\n%s\n%s", annotation, rest)
	}

	var log struct {
		Runs []struct {
			Results []struct{ Message struct{ Text string } }
		}
	}
	if err := json.Unmarshal([]byte(render(t, "sarif", r)), &log); err != nil || !strings.Contains(log.Runs[0].Results[0].Message.Text, `[a\](b) {{0}}`) {
		t.Errorf("sarif: %v: %+v", err, log)
	}
}

func TestCompletionScript(t *testing.T) {
	if got := skew("", "completion", "bash"); got.Status != 0 || !strings.Contains(got.Stdout, "__complete") {
		t.Errorf("got %+v", got)
	}
}
