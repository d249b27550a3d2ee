package manifest_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// Each field of a random file holds the number of its own line.
func TestLinesOfRandomFiles(t *testing.T) {
	for seed := range uint64(50) {
		random, lines := rand.New(rand.NewPCG(seed, 0)), []string(nil)
		for range 1 + random.IntN(3) {
			lines = append(append(lines, "---"), slices.Repeat([]string{"# A comment."}, random.IntN(3))...)
			first, indent := "", ""
			if random.IntN(2) == 0 {
				lines, first, indent = append(lines, "kind: List", "items:"), "- ", "  "
			}
			lines = append(lines, first+"apiVersion: v1", indent+"kind: A")
			for depth := range random.IntN(4) {
				lines = append(lines, fmt.Sprintf("%sline: %d", indent, len(lines)+1), fmt.Sprintf("%sinner%d:", indent, depth))
				indent += "  "
			}
		}
		file := filepath.Join(t.TempDir(), "a.yaml")
		data := []byte(strings.Join(lines, []string{"\n", "\r\n"}[seed%2]))
		docs, err := manifest.Read(file, data)
		if err != nil || os.WriteFile(file, data, 0o600) != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		var found manifest.Lines
		for _, doc := range docs {
			obj, _ := jsontree.Parse(doc.JSON)
			obj.Leaves(nil, func(path jsontree.Path, v *jsontree.Value) {
				// A field that is missing is where its parent is.
				if want, isLine := v.Int(); isLine && (found.Of(doc.Source, path) != int(want) || found.Of(doc.Source, path.Child(jsontree.Field("gone"))) != int(want)) {
					t.Errorf("seed %d: %s is at line %d, want %d:\n%s", seed, path, found.Of(doc.Source, path), want, data)
				}
			})
		}
	}
}

func TestHelmsComments(t *testing.T) {
	const object = "{apiVersion: v1, kind: A}\n"
	docs, err := manifest.Read("rendered", []byte(strings.Join([]string{
		object, "# Source: a/crds/all.yaml\n", object, object, "# Source: a/charts/b/crds/b.yaml\r\n" + object,
		"# Source: a/templates/crds/c.yaml\n" + object, "# Source: https://example.com/crds/d.yaml\n" + object,
	}, "---\n")))
	var got []string
	for _, doc := range docs {
		got = append(got, fmt.Sprint(doc.Source.Template, " ", doc.Source.IsInCRDFolder()))
	}
	want := []string{" false", "a/crds/all.yaml true", "a/crds/all.yaml true", "a/charts/b/crds/b.yaml true", "a/templates/crds/c.yaml false", " false"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
