package replay

import (
	"errors"
	"testing"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/check/objects"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/release"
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
	gate, replay, gateErr := o.prepare()
	to, toErr := current.read("the new release")
	if err := errors.Join(gateErr, toErr); err != nil {
		check.CouldNotCheck(t, err)
		return
	}
	replay.To, replay.Compiler = to, &custom.Compiler{}
	check.EachFixture(t, gate, pattern, func(from *release.Release) check.Check {
		replay.From, replay.Objects = objects.Release{Release: from}, from.CustomResources()
		replay.Quoter = quoting.New(true, from, to.Release)
		return check.Check{From: from, To: to.Release, Objects: &replay, Gate: gate}
	})
}
