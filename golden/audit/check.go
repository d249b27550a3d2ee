package audit

import (
	"errors"
	"testing"

	"github.com/kubeskew/skew/internal/ignore"
	"github.com/kubeskew/skew/internal/manifest"
)

// Check audits the release in the given files and folders. Findings fail the
// test, and warnings are logged. It also fails if there is no CRD to audit.
//
// Under a folder it reads the .yaml, .yml and .json files, except hidden ones
// and kustomize's own.
func Check(t testing.TB, paths ...string) {
	t.Helper()
	Options{}.Check(t, paths...)
}

// Options adjusts a test's audit. The zero value is what [Check] uses.
type Options struct {
	// From lists the files and folders of an earlier release to compare with,
	// as [Upgrade] does.
	From []string
	// Ignore lists the findings and warnings that are accepted. Each is an id,
	// or ID=PATH for that id at or below one field, as in
	// "field-removed=spec.legacy". One that matches nothing is logged.
	Ignore []string
	// Strict makes warnings fail the test too.
	Strict bool
}

// Check is [Check] with options.
func (o Options) Check(t testing.TB, paths ...string) {
	t.Helper()
	report, auditErr := o.audit(paths)
	ignored, err := ignore.Parse(o.Ignore)
	if err := errors.Join(auditErr, err); err != nil {
		t.Errorf("could not check: %s", manifest.Printable(err.Error()))
		return
	}
	for _, f := range report.Findings {
		if !ignored.Match(f.ID, f.Path) {
			t.Errorf("%s", f)
		}
	}
	for _, w := range report.Warnings {
		switch {
		case ignored.Match(w.ID, w.Path):
		case o.Strict:
			t.Errorf("warning: %s", w)
		default:
			t.Logf("warning: %s", w)
		}
	}
	for _, pattern := range ignored.Unused() {
		t.Logf("Options.Ignore: %q matched nothing", pattern)
	}
}

func (o Options) audit(paths []string) (*Report, error) {
	to, err := load(paths)
	if err != nil {
		return nil, err
	}
	if len(o.From) == 0 {
		return Manifests(to)
	}
	from, err := load(o.From)
	if err != nil {
		return nil, err
	}
	return Upgrade(from, to)
}

func load(paths []string) ([]byte, error) {
	var manifests []byte
	for _, path := range paths {
		docs, err := manifest.ReadPath(path)
		if err != nil {
			return nil, err
		}
		manifests = append(manifests, manifest.Join(docs)...)
	}
	return manifests, nil
}
