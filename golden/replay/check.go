package replay

import (
	"path/filepath"
	"testing"

	"github.com/kubeskew/skew/golden/replay/internal/server"
	"github.com/kubeskew/skew/internal/ignore"
)

// Check fails the test unless the objects of earlier releases still work under
// current. Each path that matches pattern, as in [filepath.Glob], is read with
// [Load] and upgraded with [Upgrade].
//
// Findings fail the test, and warnings are logged. So that a test cannot pass
// by checking nothing, it also fails if no path matches, or if a webhook of
// current matched a request and current has no handler.
func Check(t testing.TB, current Release, pattern string) {
	t.Helper()
	Options{}.Check(t, current, pattern)
}

// Check is [Check] with options.
func (o Options) Check(t testing.TB, current Release, pattern string) {
	t.Helper()
	ignored, err := ignore.Parse(o.Ignore)
	if err != nil {
		t.Errorf("could not check: %v", err)
		return
	}
	warn := t.Logf
	if o.Strict {
		warn = t.Errorf
	}
	paths, err := filepath.Glob(pattern)
	if err != nil {
		t.Errorf("pattern %q: %v", pattern, err)
	} else if len(paths) == 0 {
		t.Errorf("no fixture matches %q: write one with Cluster.Export", pattern)
	}
	var compiler server.Compiler
	for _, path := range paths {
		old, objects, err := Load(path)
		if err != nil {
			t.Errorf("could not check: %v", err)
			continue
		}
		r := newRun(&compiler)
		report, err := r.upgrade(t.Context(), o.Progress, old, current, objects)
		if err != nil {
			t.Errorf("%s: could not check: %v", path, err)
			continue
		}
		if r.unserved != "" {
			t.Errorf("%s: could not check: %s has no handler: set Release.Webhooks", path, r.unserved)
		}
		report.drop(ignored)
		for _, f := range report.Findings {
			t.Errorf("%s: %s", path, f)
		}
		for _, w := range report.Warnings {
			warn("%s: warning: %s", path, w)
		}
	}
	for _, pattern := range ignored.Unused() {
		t.Logf("Options.Ignore: %q matched nothing", pattern)
	}
}
