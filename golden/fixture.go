package golden

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/kubeskew/skew/internal/release/manifest"
)

const (
	beforeFile = "before.yaml"
	storedFile = "stored.yaml"
	afterFile  = "after.yaml"
	errorFile  = "error.txt"
)

// list returns the names of the cases in dir. They are good even with an error,
// so that one stray file does not hide what the cases have to say.
func (r *runner) list(dir string) ([]string, error) {
	for _, pattern := range r.allowed {
		if _, err := filepath.Match(pattern, ""); err != nil {
			return nil, fmt.Errorf("AllowFiles(%q): %w", pattern, err)
		}
	}
	const layout = "a case is a folder with " + beforeFile + ", and " + afterFile + " or " + errorFile
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("no cases: %w; %s", err, layout)
	}
	var names []string
	var errs []error
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if r.allows(entry.Name()) && !exists(filepath.Join(path, beforeFile)) {
			continue
		}
		// Stat follows links, which is how some build systems provide test data.
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			names = append(names, entry.Name())
		} else {
			errs = append(errs, fmt.Errorf("%s: stray file: %s; remove it, or use AllowFiles", path, layout))
		}
	}
	if len(names) == 0 {
		errs = append(errs, fmt.Errorf("%s: no cases: %s", dir, layout))
	}
	return names, errors.Join(errs...)
}

// allows reports whether a file that is no part of a case may be there. The
// Finder's own file always may: it comes back however often it is removed.
func (r *runner) allows(name string) bool {
	return name == ".DS_Store" || slices.ContainsFunc(r.allowed, func(pattern string) bool {
		ok, _ := filepath.Match(pattern, name) // list has checked the patterns.
		return ok
	})
}

// load reads the inputs of one case.
func (r *runner) load(dir, name string) (Case, error) {
	c := Case{Name: name, Dir: filepath.Join(dir, name)}
	entries, err := os.ReadDir(c.Dir)
	errs := []error{err}
	known := []string{beforeFile, storedFile, afterFile, errorFile}
	for _, entry := range entries {
		if !slices.Contains(known, entry.Name()) && !r.allows(entry.Name()) {
			errs = append(errs, fmt.Errorf("%s: stray file: a case holds only %v; rename it, remove it, or use AllowFiles",
				filepath.Join(c.Dir, entry.Name()), known))
		}
	}
	if c.Before, err = readJSON(filepath.Join(c.Dir, beforeFile)); errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s has no %s: add the input, or remove the folder", c.Dir, beforeFile)
	}
	errs = append(errs, err)
	if path := filepath.Join(c.Dir, storedFile); exists(path) {
		c.Stored, err = readJSON(path)
		errs = append(errs, err)
	}
	return c, errors.Join(errs...)
}

func readJSON(path string) ([]byte, error) {
	data, err := manifest.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return manifest.ToJSON(path, data)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
