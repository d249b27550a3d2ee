package consumer_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// evictLater removes, when the test ends, what fetching this version of the
// library has added to the module cache.
func evictLater(t *testing.T, version string) {
	t.Helper()
	cache := goEnv(t, "GOMODCACHE")
	hadClone := len(clones(t, cache)) > 0
	t.Cleanup(func() {
		downloads := filepath.Join(cache, "cache", "download", library, "@v")
		added := append(glob(t, filepath.Join(downloads, version+".*")), glob(t, filepath.Join(cache, library+"@"+version))...)
		if !hadClone {
			added = append(added, clones(t, cache)...)
		}
		for _, path := range added {
			remove(t, path)
		}
		list := filepath.Join(downloads, "list")
		if versions, err := os.ReadFile(list); err == nil {
			write(t, list, bytes.ReplaceAll(versions, []byte(version+"\n"), nil))
		}
	})
}

// clones lists the files of Go's own clone of the library's repository.
func clones(t *testing.T, cache string) []string {
	t.Helper()
	var paths []string
	for _, info := range glob(t, filepath.Join(cache, "cache", "vcs", "*.info")) {
		if strings.HasSuffix(strings.TrimSpace(string(read(t, info))), ":https://"+library) {
			paths = slices.Concat(paths, glob(t, strings.TrimSuffix(info, ".info")+"*"))
		}
	}
	return paths
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

// remove deletes a tree whose folders Go has made read-only.
func remove(t *testing.T, root string) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		return os.Chmod(path, 0o755)
	})
	if err == nil {
		err = os.RemoveAll(root)
	}
	if err != nil {
		t.Error(err)
	}
}
