package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubeskew/skew/internal/testing/charttest"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

func TestTheActionChecksAPullRequest(t *testing.T) {
	apiserver.Shared(t)
	needHelm(t)
	skew := build(t)
	from, to := charttest.Case{To: []charttest.Edit{
		{File: "widgets", Replace: []string{"size:", "weight:"}},
		{File: "gadgets", Replace: []string{"size:", "weight:"}},
		{File: "role", Replace: []string{"[pods]", "[pods, secrets]"}},
	}}.Charts("acme")
	t.Chdir(t.TempDir())
	git := func(args ...string) string {
		out, _ := run(t, 0, "git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
		return strings.TrimSpace(out)
	}
	pin := func(version string) {
		must(t, os.MkdirAll("gitops", 0o700))
		must(t, os.WriteFile("gitops/Chart.yaml", []byte("apiVersion: v2\nname: gitops\nversion: 1.0.0\ndependencies:\n- {name: operator, version: 1.0.0, repository: 'file://../"+version+"'}\n"), 0o600))
	}
	const chart = "my chart; $(false)"
	must(t, from.Write(chart, "operator"))
	must(t, from.Write("v1", "operator"))
	pin("v1")
	git("init", "--quiet")
	git("add", "--all")
	git("commit", "--quiet", "--message", "Base")
	must(t, os.RemoveAll(chart))
	must(t, to.Write(chart, "operator"))
	must(t, to.Write("v2", "operator"))
	pin("v2")
	must(t, os.WriteFile("accepted", []byte("# The changes that this upgrade is meant to make, for skew, in format 1.\n"+
		"manifests: field-removed: CustomResourceDefinition gadgets.acme.example.com v1: size\n"), 0o600))

	for name, tc := range map[string]struct {
		inputs []string
		status int
		want   []string
	}{
		"an operator's chart": {[]string{"SKEW_TO=" + chart, "SKEW_ARGS=--accepted\naccepted\n"}, 1, []string{
			"::error file=" + chart + "/templates/widgets.yaml,line=", "## skew: 1 finding", "may get, list secrets", "### Changes that are meant",
		}},
		"a bump of a dependency":    {[]string{"SKEW_TO=gitops"}, 1, []string{"::error file=gitops/Chart.yaml", "## skew: 2 findings"}},
		"a release against itself":  {[]string{"SKEW_TO=v2", "SKEW_FROM=v2"}, 0, []string{"0 warnings: passed"}},
		"a path that is new":        {[]string{"SKEW_TO=v2"}, 2, []string{"the base of the pull request lacks"}},
		"a push, which has no base": {[]string{"SKEW_TO=v2", "SKEW_BASE="}, 2, []string{"this is no pull request"}},
	} {
		summary := write(t, "summary", nil)
		cmd := exec.CommandContext(t.Context(), filepath.Join(library, "hack", "action"))
		cmd.Env = append([]string{
			"PATH=" + filepath.Dir(skew) + ":" + os.Getenv("PATH"), "HOME=" + t.TempDir(), "GITHUB_STEP_SUMMARY=" + summary,
			"SKEW_COMMAND=audit", "SKEW_FROM=", "SKEW_ARGS=", "SKEW_BASE=" + git("rev-parse", "HEAD"),
		}, tc.inputs...)
		out, _ := cmd.CombinedOutput()
		got := string(out) + read(t, summary)
		for _, want := range tc.want {
			if !strings.Contains(got, want) || cmd.ProcessState.ExitCode() != tc.status {
				t.Errorf("%s: %v, want status %d and %q in:\n%s", name, cmd.ProcessState, tc.status, want, got)
			}
		}
	}
}
