package rollout

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"testing"

	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// Upgrade checks that op leaves alone, and can still serve, what a fixture holds.
//
// It runs the controllers on the stored parents and children, then deletes the parents, and
// runs them once more on the parents alone. It also tries all that [replay.Upgrade] does,
// through op's webhooks, whose client reads the fixture's objects.
//
// The fixture is from [Record], [replay.Cluster.Export] or "skew snapshot --children". Custom
// resources in it that have no uid are created first.
//
// An error means that the check could not be made: an input is unreadable, Setup fails or
// adds neither a controller nor a webhook, no controller reconciles anything, or ctx ended.
func Upgrade(ctx context.Context, fixture []byte, op Operator) (*replay.Report, error) {
	return Options{}.Upgrade(ctx, fixture, op)
}

// Upgrade is [Upgrade] with options.
func (o Options) Upgrade(ctx context.Context, fixture []byte, op Operator) (*replay.Report, error) {
	// With a large CRD, reading it twice is much of the time that one parent takes.
	readOld := sync.OnceValues(func() (*release.Release, error) { return release.Read("the fixture", fixture) })
	go readOld() //nolint:errcheck // It is called again.
	gate, gateErr := finding.NewGate(o.Ignore, o.Strict)
	check, checkErr := o.prepare(op)
	from, fromErr := readOld()
	if err := errors.Join(gateErr, checkErr, fromErr); err != nil {
		return nil, err
	}
	result, err := check.Upgrade(ctx, from)
	if err != nil {
		return nil, err
	}
	r := &replay.Report{Skipped: append([]string{}, result.Skipped...), Objects: result.Objects, Children: result.Children, Requests: result.Requests}
	r.Findings, r.Warnings, r.Unjudged, r.Affected = finding.Export(gate.Judge(result.Result.Result), func(f finding.Flat) replay.Finding { return replay.Finding(f) })
	r.Notes = gate.Notes()
	return r, nil
}

// Check fails the test unless [Upgrade] passes for each fixture that matches pattern, as in
// [filepath.Glob]. A match may also be a folder of files.
//
// Findings fail the test, and warnings are logged. So that a test cannot pass by checking
// nothing, it also fails if no path matches, or if the manifests name a webhook that Setup
// does not serve.
func Check(t testing.TB, op Operator, pattern string) {
	t.Helper()
	Options{}.Check(t, op, pattern)
}

// Check is [Check] with options.
func (o Options) Check(t testing.TB, op Operator, pattern string) {
	t.Helper()
	gate, gateErr := finding.NewGate(o.Ignore, o.Strict)
	check, checkErr := o.prepare(op)
	if err := errors.Join(gateErr, checkErr); err != nil {
		finding.CouldNotCheck(t, err)
		return
	}
	paths, err := filepath.Glob(pattern)
	if err != nil {
		t.Errorf("pattern %q: %v", pattern, err)
	} else if len(paths) == 0 {
		t.Errorf("no fixture matches %q: write one with rollout.Record", pattern)
	}
	for _, path := range paths {
		from, err := release.ReadPaths("release "+path, path)
		if err != nil {
			finding.CouldNotCheck(t, err)
			continue
		}
		result, err := check.Upgrade(t.Context(), from)
		if err != nil {
			finding.CouldNotCheck(t, fmt.Errorf("%s: %w", path, err))
			continue
		}
		if result.Unserved != "" {
			finding.CouldNotCheck(t, fmt.Errorf("%s: %s has no handler: register it in Operator.Setup", path, result.Unserved))
		}
		gate.Enforce(t, result.Result.Result, path)
		t.Logf("%s: checked %s", manifest.Printable(path), result.Checked)
	}
	gate.LogUnused(t)
}
