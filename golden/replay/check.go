package replay

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/objects"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/release/manifest"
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
	gate, check, gateErr := o.prepare()
	to, toErr := current.read("the new release")
	if err := errors.Join(gateErr, toErr); err != nil {
		finding.CouldNotCheck(t, err)
		return
	}
	paths, err := filepath.Glob(pattern)
	if err != nil {
		t.Errorf("pattern %q: %v", pattern, err)
	} else if len(paths) == 0 {
		t.Errorf("no fixture matches %q: write one with rollout.Record or Cluster.Export", pattern)
	}
	check.To, check.Compiler = to, &custom.Compiler{}
	for _, path := range paths {
		from, err := readFixture(path)
		if err != nil {
			finding.CouldNotCheck(t, err)
			continue
		}
		check.From, check.Objects = objects.Release{Release: from}, from.CustomResources()
		check.Quoter = quoting.New(true, from, to.Release)
		result, err := check.Run(t.Context())
		if err != nil {
			finding.CouldNotCheck(t, fmt.Errorf("%s: %w", path, err))
			continue
		}
		if result.Unserved != "" {
			finding.CouldNotCheck(t, fmt.Errorf("%s: %s has no handler: set Release.Webhooks", path, result.Unserved))
		}
		gate.Enforce(t, result.Result, path)
		t.Logf("%s: checked %s", manifest.Printable(path), result.Checked)
	}
	gate.LogUnused(t)
}
