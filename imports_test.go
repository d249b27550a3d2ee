package skew_test

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const library = "github.com/kubeskew/skew"

// dependencies lists what a package imports, directly or not, with its standard packages apart.
// more are further arguments of go list.
func dependencies(t *testing.T, dir string, more ...string) (standard, others []string) {
	t.Helper()
	const format = "{{if .DepOnly}}{{.Standard}} {{.ImportPath}}{{end}}"
	cmd := exec.CommandContext(t.Context(), "go", slices.Concat([]string{"list", "-deps", "-f", format}, more, []string{"./" + dir})...)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go list: %v\n%s", err, &stderr)
	}
	for line := range strings.Lines(string(out)) {
		if isStandard, path, _ := strings.Cut(strings.TrimSpace(line), " "); isStandard == "true" {
			standard = append(standard, path)
		} else {
			others = append(others, path)
		}
	}
	if len(standard) == 0 {
		t.Fatalf("go list printed no standard package:\n%s", out)
	}
	return standard, others
}

func isUnder(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}

func TestPurePackagesStayLight(t *testing.T) {
	for _, dir := range []string{"semver", "defaulting", "defaulting/podmeta", "conversion"} {
		t.Run(dir, func(t *testing.T) {
			heavy := []string{"testing", library + "/golden", "google.golang.org/grpc", "go.etcd.io"}
			if dir != "conversion" { // It validates kept fields as the API server does.
				heavy = append(heavy, "cel.dev", "github.com/google/cel-go")
			}
			withTests := []string{"-test"}
			for _, path := range slices.Concat(dependencies(t, dir)) {
				if isUnder(path, heavy...) {
					t.Errorf("%s brings in %s", dir, path)
				}
				if isUnder(path, library) {
					withTests = append(withTests, path)
				}
			}
			// A user's go mod tidy loads the tests of every package that it links.
			for _, path := range slices.Concat(dependencies(t, dir, withTests...)) {
				if isUnder(path, "google.golang.org/grpc", "go.etcd.io") {
					t.Fatalf("the tests of %s, or of a package that it imports, bring in %s", dir, path)
				}
			}
		})
	}
}

func TestPodmetaNeedsNoCRDTypes(t *testing.T) {
	_, others := dependencies(t, "defaulting/podmeta")
	if i := slices.IndexFunc(others, func(path string) bool { return strings.HasPrefix(path, "k8s.io/apiextensions-apiserver") }); i >= 0 {
		t.Errorf("podmeta brings in %s", others[i])
	}
}

func TestSemverNeedsOnlyTheStandardLibrary(t *testing.T) {
	if _, others := dependencies(t, "semver"); len(others) > 0 {
		t.Errorf("semver brings in %q", others)
	}
}

// layers lists the library's packages from the bottom up, as docs/architecture.md does. A package
// imports only from its own layer and those before it. A folder stands for all in it that is not named.
var layers = [][]string{
	{"internal/jsontree", "internal/fieldtype", "internal/managedfields", "internal/annotations", "internal/admission", "internal/release/manifest"},
	{"semver", "defaulting", "conversion"},
	{"internal/release", "internal/check/finding", "internal/check/quoting", "internal/check/spelling"},
	{"internal/cluster"},
	{"internal/check", "internal/release/snapshot", "internal/testing"},
	{"golden", "cmd"},
}

func layerOf(dir string) int {
	for ; dir != "."; dir = filepath.ToSlash(filepath.Dir(dir)) {
		if layer := slices.IndexFunc(layers, func(roots []string) bool { return slices.Contains(roots, dir) }); layer >= 0 {
			return layer
		}
	}
	return -1
}

func TestImportsGoDownwards(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		dir, isBelowRoot := strings.CutPrefix(paths[0], library+"/")
		if isBelowRoot && layerOf(dir) < 0 {
			t.Errorf("%s is in no layer: add it here and to docs/architecture.md", dir)
		}
		for _, path := range paths[1:] {
			if imported, ours := strings.CutPrefix(path, library+"/"); ours && layerOf(imported) > layerOf(dir) {
				t.Errorf("%s imports %s, which is in a higher layer", dir, imported)
			}
		}
	}
}
