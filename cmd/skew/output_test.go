package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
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

func written(t *testing.T, format string, r result) string {
	t.Helper()
	var b bytes.Buffer
	if err := formats[format](r, &b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestAThousandFindingsStayReadable(t *testing.T) {
	r := result{to: &release.Release{}}
	for i := range 1000 {
		r.Failures = append(r.Failures, finding.Finding{Observation: finding.Observation{ID: finding.Lost, Place: finding.Place{Resource: "widgets.example.com"}, Problem: fmt.Sprint("Cause ", i)}})
	}
	for _, format := range []string{"text", "markdown", "github"} {
		if out := written(t, format, r); strings.Count(out, "\n") > 100 || !strings.Contains(out, "and 990 more") || !strings.Contains(out, "1000 findings") {
			t.Errorf("%s:\n%s", format, out)
		}
	}
	for _, format := range []string{"json", "sarif"} {
		if n := strings.Count(written(t, format, r), "Cause "); n != 1000 {
			t.Errorf("%s has %d findings", format, n)
		}
	}
	if r.colour = true; !strings.Contains(written(t, "text", r), "\x1b[1;31mfinding [lost]\x1b[0m") {
		t.Error("a terminal gets no colour")
	}
}

func TestTextStaysText(t *testing.T) {
	const markup = "x`` ```\n::stop-commands::%0A | <img src=x> @team [a](b) {0}, y: z \\[c\\](d)"
	place := finding.Place{Resource: markup, Object: markup, Source: manifest.Source{File: markup, Line: 3}}
	r := result{to: &release.Release{}}
	r.Failures = []finding.Finding{{Observation: finding.Observation{ID: finding.Lost, Place: place, Problem: strings.Repeat(markup, 9)}}}

	// Outside code, markdown has only our own words.
	var prose []string
	for i, part := range strings.Split(written(t, "markdown", r), "\n``````") {
		for j, span := range strings.Split(part, "````") {
			if i%2 == 0 && j%2 == 0 {
				prose = append(prose, span)
			}
		}
	}
	if text := strings.Join(prose, ""); strings.ContainsAny(text, "<@[") || !strings.Contains(text, "### finding") {
		t.Errorf("markdown has this outside code:\n%s", text)
	}

	annotation, rest, _ := strings.Cut(written(t, "github", r), "\n")
	properties, message, _ := strings.Cut(strings.TrimPrefix(annotation, "::error "), "::")
	if strings.Count(properties, ",") != 2 || !strings.Contains(message, "%250A") || strings.Contains(rest, "::") {
		t.Errorf("github:\n%s\n%s", annotation, rest)
	}

	var log struct {
		Runs []struct {
			Results []struct{ Message struct{ Text string } }
		}
	}
	if err := json.Unmarshal([]byte(written(t, "sarif", r)), &log); err != nil || !strings.Contains(log.Runs[0].Results[0].Message.Text, `\[a\](b) {{0}}, y: z \\\[c\\\](d)`) {
		t.Errorf("sarif: %v: %+v", err, log)
	}
}

func TestCompletionScript(t *testing.T) {
	if got := skew("", "completion", "bash"); got.Status != 0 || !strings.Contains(got.Stdout, "__complete") {
		t.Errorf("got %+v", got)
	}
}

func TestOutputsStayWithinGitHubsLimits(t *testing.T) {
	r := result{to: &release.Release{}}
	for i := range 6000 {
		place := finding.Place{Resource: fmt.Sprintf("kind%d.example.com", i)}
		f := finding.Finding{Observation: finding.Observation{ID: finding.Lost, Place: place, Problem: strings.Repeat("x", 99-i%99) + " ::error::" + strings.Repeat(" word", 1000)}}
		r.Failures, r.Warnings, r.Report.NewPermissions = append(r.Failures, f), append(r.Warnings, f), append(r.Report.NewPermissions, place.Resource)
	}
	markdown := written(t, "markdown", r)
	if len(markdown) > 65536 || !strings.Contains(markdown, "does not fit") || strings.Count(markdown, "```")%2 != 0 || regexp.MustCompile(`(?m)^\s*::`).MatchString(markdown) {
		t.Errorf("markdown has %d bytes:\n%s", len(markdown), markdown)
	}
	github := written(t, "github", r)
	for _, severity := range []string{"error", "warning"} {
		annotations := regexp.MustCompile(`(?m)^::`+severity+` .*`).FindAllString(github, -1)
		if len(annotations) != 10 || !strings.Contains(annotations[9], "5991 more::") || len(strings.ReplaceAll(annotations[9], "%0A", " ")) > 4096 {
			t.Errorf("%d annotations of the level %s", len(annotations), severity)
		}
	}
	if sarif := written(t, "sarif", r); strings.Count(sarif, `"ruleId"`) != 5000 || !strings.Contains(sarif, "left out 7000 more results") {
		t.Errorf("SARIF has %d results", strings.Count(sarif, `"ruleId"`))
	}
}

// These are the properties that GitHub's "SARIF support for code scanning" marks as required.
func TestSARIFHasWhatGitHubRequires(t *testing.T) {
	live, err := liveCase{Objects: []*unstructured.Unstructured{{Object: map[string]any{
		"apiVersion": "example.com/v1", "kind": "Widget", "metadata": map[string]any{"namespace": "a", "name": "red"}, "spec": map[string]any{"color": "red"},
	}}}}.serve(t)
	if err != nil {
		t.Fatal(err)
	}
	cluster := []string{"upgrade", "--schema-only", "--cluster", "--kubeconfig", kubeconfigFor(t, live), "--to"}
	for name, args := range map[string][]string{
		"files": {"audit", "--from", v1, v2, "--ignore", "field-removed=spec.shade"}, "standard input": {"audit", "--from", v1, "-"},
		"a cluster": append(cluster, v2), "a cluster and standard input": append(slices.Clone(cluster), "-"),
	} {
		out := skew(edited(t, v2), append(args, "-o", "sarif")...).Stdout
		log, err := jsontree.Parse([]byte(out))
		run := log.Get("runs").Item(0)
		if err != nil || run.Get("results").Len() == 0 || strings.Contains(out, "suppressions") || (name == "files" && strings.Contains(out, "spec.shade")) {
			t.Fatalf("%s: %v\n%s", name, err, out)
		}
		require := func(v *jsontree.Value, paths ...string) {
			for _, text := range paths {
				if path, _ := jsontree.ParsePath(text); v.At(path).Empty() {
					t.Errorf("%s: %s lacks %s", name, v, text)
				}
			}
		}
		require(log, `["$schema"]`, "version", "runs[0].tool.driver.name")
		for _, result := range run.Get("results").Items() {
			const at = "locations[0].physicalLocation."
			require(result, "message.text", "partialFingerprints.primaryLocationLineHash", at+"artifactLocation.uri",
				at+"region.startLine", at+"region.startColumn", at+"region.endLine", at+"region.endColumn")
			index, _ := result.Get("ruleIndex").Int()
			require(run.Get("tool").Get("driver").Get("rules").Item(int(index)), "id", "shortDescription.text", "fullDescription.text", "help.text")
		}
	}
	for _, id := range finding.IDs() {
		if finding.ClassOf(id).Summary == "" {
			t.Errorf("%s has no summary, which its rule needs", id)
		}
	}
}
