package golden

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"
)

// A Case is the input of one fixture.
type Case struct {
	// Name is the name of the case's folder, and of its subtest.
	Name string
	// Dir is the path of that folder, for reading what [AllowFiles] admits.
	Dir string
	// Before is before.yaml as JSON.
	Before []byte
	// Stored is stored.yaml as JSON, or nil if the case has none.
	Stored []byte
}

// An Option changes what [Run] accepts.
type Option func(*runner)

// AllowFiles admits other files and folders, beside the cases and inside them,
// whose names match one of the [path/filepath.Match] patterns, such as "*.md".
// A folder that holds a before.yaml is a case whatever its name.
func AllowFiles(patterns ...string) Option {
	return func(r *runner) { r.allowed = append(r.allowed, patterns...) }
}

type runner struct {
	fn      func(Case) (any, error)
	allowed []string
	update  bool
}

// Run calls fn on each case in dir, as a subtest and in order of name. It
// compares the result with after.yaml, or the error's text with error.txt.
//
// A result of type []byte or [encoding/json.RawMessage] is JSON. Any other is
// marshaled with encoding/json.
//
// The test also fails if dir holds no case, if there is a file that Run does
// not know, if fn changes the bytes of its Case, or if fn panics. Regenerating
// never hides one of those.
func Run(t *testing.T, dir string, fn func(Case) (any, error), opts ...Option) {
	t.Helper()
	r := runner{fn: fn}
	for _, opt := range opts {
		if opt != nil {
			opt(&r)
		}
	}
	var err error
	if r.update, err = updating(); err != nil {
		t.Fatal(err)
	}
	names, err := r.list(dir)
	if err != nil {
		t.Error(err)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Helper()
			if err := r.run(t, dir, name); err != nil {
				t.Error(err)
			}
		})
	}
}

// updating reports whether the environment asks for regeneration.
func updating() (bool, error) {
	value := os.Getenv("GOLDEN_UPDATE")
	if value == "" {
		return false, nil
	}
	update, err := strconv.ParseBool(value)
	switch {
	case err != nil:
		return false, fmt.Errorf("GOLDEN_UPDATE is %q: set it to 1 to regenerate, or unset it", value)
	case update && os.Getenv("CI") != "":
		return false, errors.New("GOLDEN_UPDATE is refused when CI is set, since every case would pass: regenerate on your own machine, and commit the files")
	}
	return update, nil
}

func (r *runner) run(t *testing.T, dir, name string) error {
	t.Helper()
	c, err := r.load(dir, name)
	if err != nil {
		return err
	}
	got, err := r.call(c)
	if err != nil {
		return err
	}
	mismatch := got.check(c.Dir)
	switch {
	case mismatch == nil:
		return nil
	case r.update:
		t.Logf("regenerating %s", c.Dir)
		return got.write(c.Dir)
	}
	return fmt.Errorf("%w\nIf the result is right, regenerate: GOLDEN_UPDATE=1 go test -run %s", mismatch, runPattern(t.Name()))
}

// A fault is an adapter's complaint about a fixture or about the function under
// test. Unlike that function's own errors, it is never an expected outcome.
type fault struct{ error }

func faultf(format string, args ...any) error { return fault{fmt.Errorf(format, args...)} }

// call runs the function under test. Its error is part of the outcome; the
// error returned here means that there is no outcome to compare or to write.
func (r *runner) call(c Case) (_ outcome, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("the function under test panicked: %v\n%s", p, debug.Stack())
		}
	}()
	lent := c
	lent.Before, lent.Stored = bytes.Clone(c.Before), bytes.Clone(c.Stored)
	result, fnErr := r.fn(lent)
	switch {
	case !bytes.Equal(lent.Before, c.Before):
		return outcome{}, errors.New("the function under test changed its input, Case.Before: make it work on a copy")
	case !bytes.Equal(lent.Stored, c.Stored):
		return outcome{}, errors.New("the function under test changed its input, Case.Stored: make it work on a copy")
	case errors.As(fnErr, new(fault)):
		return outcome{}, fnErr
	case fnErr != nil:
		return outcome{err: fnErr}, nil
	}
	tree, err := toTree(result)
	if err != nil {
		return outcome{}, fmt.Errorf("the result, of type %T, is not JSON: %w", result, err)
	}
	return outcome{tree: tree}, nil
}

// runPattern returns the shell word that makes -run select only the named test.
func runPattern(test string) string {
	pattern := "^" + strings.ReplaceAll(regexp.QuoteMeta(test), "/", "$/^") + "$"
	return "'" + strings.ReplaceAll(pattern, "'", `'\''`) + "'"
}
