package replay_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/golden/audit"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/testing/verdicttest"
)

// Each case is one upgrade, judged by the audit and by the replay. One whose name ends in
// ".quiet" is the harmless twin of another. The tests on a real server read the same cases.
func TestVerdicts(t *testing.T) {
	t.Parallel()
	golden.Run(t, "testdata/verdicts", func(gc golden.Case) (any, error) {
		c, err := verdicttest.Read(gc.Before)
		if err != nil {
			return nil, err
		}
		from, to := verdictRelease("1", c.From), verdictRelease("2", *c.To)
		audited, err := audit.Upgrade(from.Manifests, to.Manifests)
		if err != nil {
			return nil, err
		}
		replayed, err := replayCase(t, c, from, to)
		if err != nil {
			return nil, err
		}
		verdicttest.NameRemedies(t, audited)
		verdicttest.NameRemedies(t, replayed)
		got := map[string][]string{}
		var alarms []string
		add := func(list, id, line string) {
			// Later releases of k8s.io word the failure of a CEL rule differently.
			got[list] = append(got[list], ruleValue.ReplaceAllString(line, ""))
			if !strings.HasSuffix(list, "unjudged") && (strings.HasSuffix(list, "findings") || !slices.Contains(c.Besides, id)) {
				alarms = append(alarms, line)
			}
		}
		for list, findings := range map[string][]audit.Finding{"findings": audited.Findings, "warnings": audited.Warnings, "unjudged": audited.Unjudged} {
			for _, f := range findings {
				add("audit "+list, f.ID, strings.TrimPrefix(f.String(), f.Object+": "))
			}
		}
		for list, findings := range map[string][]replay.Finding{"findings": replayed.Findings, "warnings": replayed.Warnings, "unjudged": replayed.Unjudged} {
			for _, f := range findings {
				add("replay "+list, f.ID, strings.TrimPrefix(f.String(), "Widget default/w: "))
			}
		}
		name, variant, _ := strings.Cut(gc.Name, ".")
		if quiet := strings.HasSuffix(variant, "quiet"); (quiet && len(alarms) > 0) || (!quiet && len(got) == 0) {
			t.Errorf("%s does not live up to its name: %q", gc.Name, alarms)
		}
		if _, err := os.Stat(filepath.Join(gc.Dir, "..", name+".quiet")); err != nil {
			t.Errorf("%s has no quiet twin: %v", name, err)
		}
		return got, nil
	})
}

var ruleValue = regexp.MustCompile(`Invalid value: ("[^"]*": |-?\d+: )?`)

func verdictRelease(name string, r verdicttest.Release) replay.Release {
	return replay.Release{Name: name, Manifests: r.Manifests("example.com"), Webhooks: r.Handler()}
}

func replayCase(t *testing.T, c *verdicttest.Case, from, to replay.Release) (*replay.Report, error) {
	var options replay.Options
	if c.FromFixture {
		from.Webhooks = nil
	}
	if c.GoType {
		options.Scheme = verdicttest.Scheme("example.com")
	}
	objects := []*unstructured.Unstructured{c.Widget("example.com")}
	for _, other := range c.Others {
		objects = append(objects, &unstructured.Unstructured{Object: other})
	}
	return options.Upgrade(t.Context(), from, to, objects...)
}

// Whatever is wrong with a release, it is not new when the release replaces itself.
func TestAReleaseAgainstItselfHasNoFinding(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob("testdata/verdicts/*/before.yaml")
	must(t, err)
	checked := 0
	for _, path := range paths {
		data, err := os.ReadFile(path)
		must(t, err)
		c, err := verdicttest.Read(data)
		must(t, err)
		for _, r := range []replay.Release{verdictRelease("1", c.From), verdictRelease("2", *c.To)} {
			audited, err := audit.Upgrade(r.Manifests, r.Manifests)
			must(t, err)
			if all := slices.Concat(audited.Findings, audited.Warnings); slices.ContainsFunc(all, func(f audit.Finding) bool { return f.New }) {
				t.Errorf("%s: release %s: the audit has something new: %v", path, r.Name, all)
			}
			report, err := replayCase(t, c, r, r)
			if err != nil {
				continue // The new release does not take the old one's object.
			}
			if checked++; len(report.Findings) > 0 {
				t.Errorf("%s: release %s: %v", path, r.Name, report.Findings)
			}
		}
	}
	if checked < len(paths) {
		t.Errorf("only %d releases of %d cases were replayed", checked, len(paths))
	}
}
