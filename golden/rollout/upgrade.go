package rollout

import (
	"context"
	"errors"
	"sync"
	"testing"

	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
)

// Upgrade checks that op leaves alone, and can still serve, what a fixture holds.
//
// It runs the controllers on the stored parents and children, and then deletes the parents. It
// runs them again while the parents are edited, and once more on the parents alone. It also
// tries all that [replay.Upgrade] does, through op's webhooks, whose client reads the fixture's
// objects, and it audits the manifests for what the fixture's release did not have.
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
	next, checkErr := o.prepare(op)
	from, fromErr := readOld()
	if err := errors.Join(gateErr, checkErr, fromErr); err != nil {
		return nil, err
	}
	return check.Check{From: from, To: next.Release, Audit: true, Controllers: next, Gate: gate}.Report(ctx)
}

// Check fails the test unless [Upgrade] passes for each fixture that matches pattern, as in
// [filepath.Glob]. A match may also be a folder of files.
//
// Findings fail the test, and warnings are logged. So that a test cannot pass by checking
// nothing, it also fails if no path matches, or if the manifests name a webhook that Setup
// does not serve.
//
// The changes that are meant are listed beside the fixture, in v1.0.accepted for v1.0.yaml.
// With SKEW_ACCEPT=1 in the environment, Check writes that file in place of failing.
func Check(t testing.TB, op Operator, pattern string) {
	t.Helper()
	Options{}.Check(t, op, pattern)
}

// Check is [Check] with options.
func (o Options) Check(t testing.TB, op Operator, pattern string) {
	t.Helper()
	gate, gateErr := finding.NewGate(o.Ignore, o.Strict)
	next, checkErr := o.prepare(op)
	if err := errors.Join(gateErr, checkErr); err != nil {
		check.CouldNotCheck(t, err)
		return
	}
	check.EachFixture(t, gate, pattern, func(from *release.Release) check.Check {
		return check.Check{From: from, To: next.Release, Audit: true, Controllers: next, Gate: gate}
	})
}
