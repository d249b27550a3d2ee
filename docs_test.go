package skew_test

import (
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kubeskew/skew/internal/check/finding"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^[ \t]*```(\\w*)[^\n]*\n(.*?)^[ \t]*```[ \t]*$")
	inlineCode  = regexp.MustCompile("`[^`\n]*`")
	link        = regexp.MustCompile(`(?m)\]\(([^)\s]+)[^)]*\)|^\[[^\]]+\]: +(\S+)`)
	heading     = regexp.MustCompile(`(?m)^#+ +(.*)$`)
	onlyAtFloor = regexp.MustCompile(`^test/|^examples/(demo|internal|jobset|spark|widget/widgettest)/|^examples/widget/.*_test`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func eachPage(t *testing.T, check func(t *testing.T, page, text string)) {
	t.Helper()
	pages, err := filepath.Glob("docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("found no pages in docs: %v", err)
	}
	for _, page := range append(pages, "README.md", "CONTRIBUTING.md", "CHANGELOG.md") {
		t.Run(page, func(t *testing.T) { check(t, page, read(t, page)) })
	}
}

// unindent trims each line, and starts and ends the text with a newline so that only whole lines match.
func unindent(text string) string {
	var out strings.Builder
	out.WriteString("\n")
	for line := range strings.Lines(text) {
		out.WriteString(strings.TrimSpace(line) + "\n")
	}
	return out.String()
}

// sources returns the Go files that make compat builds at both ends of the supported range.
func sources(t *testing.T) []string {
	t.Helper()
	var files []string
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", "testdata", "vendor"}, entry.Name()):
			return fs.SkipDir
		case !entry.IsDir() && filepath.Ext(path) == ".go" && !onlyAtFloor.MatchString(filepath.ToSlash(path)):
			files = append(files, unindent(read(t, path)))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// needCheckout skips a test in a module zip, which lacks the nested modules that the pages quote.
func needCheckout(t *testing.T) {
	t.Helper()
	_, examples := os.Stat("examples")
	_, test := os.Stat("test")
	if os.IsNotExist(examples) && os.IsNotExist(test) {
		t.Skip("not a checkout")
	}
}

func TestSnippetsAreExcerpts(t *testing.T) {
	needCheckout(t)
	files := sources(t)
	eachPage(t, func(t *testing.T, _, text string) {
		for _, block := range fencedBlock.FindAllStringSubmatch(text, -1) {
			language, code := block[1], unindent(block[2])
			if language == "go" && !slices.ContainsFunc(files, func(file string) bool { return strings.Contains(file, code) }) {
				t.Errorf("no Go file holds these lines:\n%s", block[2])
			}
		}
	})
}

// squeeze lets a page wrap the lines of an output that a test holds in a comment or in YAML.
func squeeze(text string) string {
	return strings.Join(strings.Fields(strings.NewReplacer("//", "", "''", "'").Replace(text)), " ")
}

func TestOutputsAreExcerpts(t *testing.T) {
	needCheckout(t)
	commands, _ := filepath.Glob("cmd/skew/testdata/*/*/after.yaml")
	cases, _ := filepath.Glob("golden/*/testdata/*/*/after.yaml")
	commands = append(commands, cases...)
	var outputs []string
	for _, path := range append(commands, "golden/rollout/example_test.go", "golden/rollout/testdata/releases/changes.accepted", "examples/demo/main_test.go", "docs/tutorial.md") {
		outputs = append(outputs, squeeze(read(t, path)))
	}
	eachPage(t, func(t *testing.T, _, text string) {
		for _, block := range fencedBlock.FindAllStringSubmatch(text, -1) {
			isOutput := strings.HasPrefix(block[0], "```text output")
			if isOutput && !slices.ContainsFunc(outputs, func(output string) bool { return strings.Contains(output, squeeze(block[2])) }) {
				t.Errorf("no test expects this output:\n%s", block[2])
			}
		}
	})
}

func TestEveryIDIsExplainedAndExported(t *testing.T) {
	page := read(t, "docs/findings.md")
	constants := read(t, "golden/audit/ids.go") + read(t, "golden/replay/ids.go") + read(t, "golden/rollout/ids.go")
	for _, id := range finding.IDs() {
		if !strings.Contains(page, "\n| `"+id+"` |") {
			t.Errorf("docs/findings.md has no row for %s", id)
		}
		if !strings.Contains(constants, ` is "`+id+`": `) {
			t.Errorf("no ids.go under golden has a constant for %s, with a comment like those of the others", id)
		}
	}
}

func TestLinksResolve(t *testing.T) {
	needCheckout(t)
	eachPage(t, func(t *testing.T, page, text string) {
		prose := inlineCode.ReplaceAllString(fencedBlock.ReplaceAllString(text, ""), "")
		for _, match := range link.FindAllStringSubmatch(prose, -1) {
			target, err := url.Parse(match[1] + match[2])
			if err != nil {
				t.Error(err)
				continue
			}
			if target.IsAbs() {
				continue
			}
			path := page
			if target.Path != "" {
				path = filepath.Join(filepath.Dir(page), target.Path)
			}
			if _, err := os.Stat(path); err != nil {
				t.Errorf("link to %s: %v", target, err)
			} else if target.Fragment != "" && filepath.Ext(path) == ".md" && !slices.Contains(anchors(read(t, path)), target.Fragment) {
				t.Errorf("link to %s: no such heading", target)
			}
		}
	})
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(text string) []string {
	var names []string
	for _, match := range heading.FindAllStringSubmatch(fencedBlock.ReplaceAllString(text, ""), -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return names
}
