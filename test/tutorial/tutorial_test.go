package tutorial_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const fixture = "testdata/releases/v1.0.0.yaml"

var (
	block = regexp.MustCompile("(?ms)^```(diff|console)([^\n]*)\n(.*?)^```$")
	// duration is all that differs between two runs of go test.
	duration = regexp.MustCompile(`\d+\.\d+s|\(cached\)`)
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// Each diff block is applied to the file that it names, and each console block is run.
func TestTheTutorial(t *testing.T) {
	dir := copyOperator(t)
	must(t, os.Remove(filepath.Join(dir, fixture)))
	commands := 0
	for _, b := range block.FindAllStringSubmatch(read(t, "../../docs/tutorial.md"), -1) {
		if b[1] == "diff" {
			applyDiff(t, dir, b[3], strings.TrimSpace(b[2]) == "applied")
			continue
		}
		command, want, _ := strings.Cut(strings.TrimPrefix(b[3], "$ "), "\n")
		cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
		cmd.Dir = dir
		got, _ := cmd.CombinedOutput() // The output says whether it passed.
		if diff := cmp.Diff(words(want), words(string(got))); diff != "" {
			t.Errorf("command %d, %s, printed:\n%s\n(-want +got):\n%s", commands+1, command, got, diff)
		}
		commands++
	}
	if commands == 0 {
		t.Fatal("the tutorial has no command")
	}
	if diff := cmp.Diff(read(t, filepath.Join("../../examples/tutorial", fixture)), read(t, filepath.Join(dir, fixture))); diff != "" {
		t.Errorf("recording again gives another fixture (-committed +recorded):\n%s", diff)
	}
}

// words lets the page wrap its lines.
func words(output string) []string { return strings.Fields(duration.ReplaceAllString(output, "")) }

// copyOperator returns the operator's folder in a copy of its module.
func copyOperator(t *testing.T) string {
	t.Helper()
	module := t.TempDir()
	library, err := filepath.Abs("../..")
	must(t, err)
	for _, name := range []string{"go.mod", "go.sum"} {
		must(t, os.WriteFile(filepath.Join(module, name), []byte(read(t, filepath.Join(library, "examples", name))), 0o600))
	}
	must(t, exec.CommandContext(t.Context(), "go", "mod", "edit", "-replace=github.com/kubeskew/skew="+library, filepath.Join(module, "go.mod")).Run())
	dir := filepath.Join(module, "tutorial")
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join(library, "examples", "tutorial"))))
	return dir
}

// applyDiff takes one hunk, under a line "# FILE". If it is applied already, the file must show that.
func applyDiff(t *testing.T, dir, diff string, isApplied bool) {
	t.Helper()
	name, hunk, _ := strings.Cut(strings.TrimPrefix(diff, "# "), "\n")
	var before, after string
	for line := range strings.Lines(hunk) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	if isApplied {
		before = after
	}
	path := filepath.Join(dir, name)
	text := read(t, path)
	if strings.Count(text, before) != 1 {
		t.Fatalf("%s does not have these lines once:\n%s", name, before)
	}
	must(t, os.WriteFile(path, []byte(strings.Replace(text, before, after, 1)), 0o600))
}
