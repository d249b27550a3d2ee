package consumer_test

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestInstall(t *testing.T) {
	for name, source := range map[string]func(release, *testing.T) []string{
		"git": release.fromGit,
		"zip": release.fromZip,
	} {
		t.Run(name, func(t *testing.T) {
			r, bin := newRelease(t), t.TempDir()
			run(t, bin, append(source(r, t), "GOBIN="+bin), "go", "install", library+"/cmd/skew@"+r.version)

			got := run(t, bin, nil, filepath.Join(bin, "skew"), "version")
			if want := "skew " + r.version + " ("; !strings.HasPrefix(got, want) {
				t.Errorf("skew version printed %q, want it to start with %q", got, want)
			}
		})
	}
}
