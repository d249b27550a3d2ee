package consumer_test

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
)

const library = "github.com/kubeskew/skew"

// A release is the working tree, committed and tagged in a scratch repository.
type release struct {
	repo, version string
}

// newRelease gives each release a version that no other has had. So the tests
// can use the real module cache, and with it the build cache, and never be
// served a stale copy.
func newRelease(t *testing.T) release {
	t.Helper()
	if os.Getenv("SKEW_CONSUMER") == "" {
		t.Skip("run make consumer")
	}
	checkout, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	r := release{repo: t.TempDir(), version: "v0.0.0-test" + strings.ToLower(rand.Text())}
	git := func(args ...string) {
		t.Helper()
		run(t, r.repo, []string{"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_CONFIG_NOSYSTEM=1"}, "git", args...)
	}
	git("init", "--quiet")
	git("--work-tree", checkout, "add", "--all")
	git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "--message", "Release")
	git("tag", r.version)
	evictLater(t, r.version)
	return r
}

// fromGit returns the environment in which Go fetches the library from the scratch repository.
func (r release) fromGit(t *testing.T) []string {
	t.Helper()
	return []string{
		"GOPRIVATE=" + library,
		"GONOPROXY=" + library + "," + goEnv(t, "GONOPROXY"),
		"GONOSUMDB=" + library + "," + goEnv(t, "GONOSUMDB"),
		"GIT_CONFIG_COUNT=1",
		"GIT_CONFIG_KEY_0=url.file://" + r.repo + ".insteadOf",
		"GIT_CONFIG_VALUE_0=https://" + library,
	}
}

// fromZip builds the module zip, and returns the environment in which Go finds it.
func (r release) fromZip(t *testing.T) []string {
	t.Helper()
	var archive bytes.Buffer
	if err := zip.CreateFromVCS(&archive, module.Version{Path: library, Version: r.version}, r.repo, r.version, ""); err != nil {
		t.Fatal(err)
	}
	proxy := t.TempDir()
	dir := filepath.Join(proxy, library, "@v")
	write(t, filepath.Join(dir, "list"), []byte(r.version+"\n"))
	write(t, filepath.Join(dir, r.version+".info"), fmt.Appendf(nil, `{"Version": %q}`, r.version))
	write(t, filepath.Join(dir, r.version+".mod"), read(t, "../../go.mod"))
	write(t, filepath.Join(dir, r.version+".zip"), archive.Bytes())
	return []string{
		"GOPROXY=file://" + proxy + "," + goEnv(t, "GOPROXY"),
		"GONOPROXY=none",
		"GONOSUMDB=" + library + "," + goEnv(t, "GONOSUMDB"),
	}
}
