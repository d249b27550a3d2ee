package manifest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubeskew/skew/internal/release/manifest"
)

func TestReadPath(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"in/b.YAML": aYAML, "in/a/c.json": aJSON, "in/d.yml": aYAML, "out/e.yaml": aYAML, "out/named.txt": aYAML,
		"in/README.md": "prose", "in/kustomization.yaml": "resources: []", "in/._b.yaml": "\x00", "in/.github/ci.yaml": "on: push",
	} {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for link, target := range map[string]string{"root": "in", "in/linked": "../out", "in/a/loop": "..", "in/dangling": "gone"} {
		if err := os.Symlink(target, link); err != nil {
			t.Skipf("no symbolic links here: %v", err)
		}
	}
	for path, want := range map[string][]string{
		"root":          {"root/a/c.json", "root/b.YAML", "root/d.yml", "root/linked/e.yaml"},
		"out/named.txt": {"out/named.txt"},
	} {
		docs, err := manifest.ReadPaths(path)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, doc := range docs {
			got = append(got, filepath.ToSlash(doc.Source.File))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", path, diff)
		}
	}
	if err := os.Symlink("gone", "in/gone.yaml"); err != nil {
		t.Fatal(err)
	}
	if _, err := manifest.ReadPaths("in"); err == nil || !strings.Contains(err.Error(), "gone.yaml") {
		t.Errorf("error = %v, want one that names the unreadable manifest", err)
	}
}

func TestJoinKeepsSources(t *testing.T) {
	want, err := manifest.Read("a \"b\"\n.yaml", []byte(spellings["List"]+"\n---\n"+both))
	if err != nil {
		t.Fatal(err)
	}
	got, err := manifest.Read("joined", manifest.Join(want))
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("error %v, (-want +got):\n%s", err, diff)
	}
}
