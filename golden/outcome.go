package golden

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// An outcome is what the function under test gave: an error, or else a tree.
type outcome struct {
	tree *jsontree.Value
	err  error
}

// check says how the outcome differs from what the case in dir expects.
func (o outcome) check(dir string) error {
	afterPath, errorPath := filepath.Join(dir, afterFile), filepath.Join(dir, errorFile)
	switch wantResult, wantError := exists(afterPath), exists(errorPath); {
	case wantResult && wantError:
		return fmt.Errorf("%s has both %s and %s: remove one", dir, afterFile, errorFile)
	case wantResult:
		return o.checkResult(afterPath)
	case wantError:
		return o.checkError(errorPath)
	}
	return fmt.Errorf("%s has neither %s nor %s; got %s", dir, afterFile, errorFile, o)
}

func (o outcome) checkResult(path string) error {
	if o.err != nil {
		return fmt.Errorf("%s expects a result; got %s", path, o)
	}
	data, err := readJSON(path)
	if err != nil {
		return err
	}
	want, err := toTree(data)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if diff := differences(want, o.tree); diff != "" {
		return fmt.Errorf("the result differs from %s:%s", path, diff)
	}
	return nil
}

func (o outcome) checkError(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	switch want := tidy(string(manifest.Text(data))); {
	case o.err == nil:
		return fmt.Errorf("%s expects the error %q; got %s", path, want, o)
	case tidy(o.err.Error()) != want:
		return fmt.Errorf("the error differs from %s:\n  want: %s\n  got:  %s", path, want, tidy(o.err.Error()))
	}
	return nil
}

// tidy removes from a message what editors and git add or take away: blanks at
// the ends of lines, carriage returns among them, and around the whole.
func tidy(message string) string {
	lines := strings.Split(strings.TrimSpace(message), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\r")
	}
	return strings.Join(lines, "\n")
}

func (o outcome) String() string {
	if o.err != nil {
		return "the error: " + o.err.Error()
	}
	return "the result: " + abridge(o.tree, nil)
}

// write makes the outcome the only expectation of the case in dir.
func (o outcome) write(dir string) error {
	var data []byte
	var err error
	name, stale := afterFile, errorFile
	if o.err != nil {
		name, stale, data = errorFile, afterFile, []byte(tidy(o.err.Error())+"\n")
	} else if data, err = toYAML(o.tree); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
		return err
	}
	if err := os.Remove(filepath.Join(dir, stale)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
