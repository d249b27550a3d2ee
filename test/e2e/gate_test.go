package e2e_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/testing/verdicttest"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

// A clean report means that the server goes on taking the object. So that the check
// cannot pass by warning of everything, an object that it calls invalid must be refused.
func TestACleanReportMeansASafeUpgrade(t *testing.T) {
	const wantClean, maxSeeds = 200, 600
	server := apiserver.Shared(t)
	// The server holds a create for two seconds after its CRD is established, so the upgrades overlap.
	var running errgroup.Group
	running.SetLimit(20)
	seed, clean, invalid := uint64(0), 0, 0
	for ; clean < wantClean && seed < maxSeeds; seed++ {
		u := &upgraded{server: server, Case: randomUpgrade(t, seed), group: fmt.Sprintf("seed-%d.example.com", seed)}
		report, err := replay.Upgrade(t.Context(),
			replay.Release{Manifests: u.From.Manifests(u.group)}, replay.Release{Manifests: u.To.Manifests(u.group)}, u.Widget(u.group))
		if err != nil {
			t.Errorf("seed %d: %v", seed, err)
			continue
		}
		var check func(*upgraded)
		if len(report.Findings)+len(report.Warnings) == 0 {
			check, clean = takesEveryWrite, clean+1
		} else if slices.ContainsFunc(report.Warnings, func(f replay.Finding) bool { return f.ID == replay.IDInvalid }) {
			check, invalid = refusesARestore, invalid+1
		} else {
			continue
		}
		running.Go(func() error {
			t.Run(u.group, func(t *testing.T) {
				t.Logf("from: %s\nto: %s\nobject: %s", toJSON(t, u.From.Version), toJSON(t, u.To.Version), toJSON(t, u.Object))
				u.t = t
				u.store()
				must(t, u.do(verdicttest.Step{Do: "install"}))
				check(u)
			})
			return nil
		})
	}
	must(t, running.Wait())
	t.Logf("%d upgrades: %d clean, %d with an invalid object", seed, clean, invalid)
	if clean < wantClean || invalid == 0 {
		t.Error("too few upgrades of one kind were tried")
	}
}

func randomUpgrade(t *testing.T, seed uint64) *verdicttest.Case {
	d := dice{rand.New(rand.NewPCG(seed, 0))}
	from := verdicttest.Version{Spec: d.object(2), Status: d.object(1)}
	to := verdicttest.Version{Spec: decode(t, toJSON(t, from.Spec)).(node), Status: decode(t, toJSON(t, from.Status)).(node)}
	for range 1 + d.IntN(3) {
		d.change(pick(d, to.Spec, to.Spec, to.Status))
	}
	return &verdicttest.Case{
		From: verdicttest.Release{Version: from}, To: &verdicttest.Release{Version: to},
		Object: node{"spec": d.value(from.Spec), "status": d.value(from.Status)},
	}
}

// takesEveryWrite edits a label, and each object within spec and status, and restores a backup.
func takesEveryWrite(u *upgraded) {
	client := u.user("", "w")
	must(u.t, client.patch("metadata: {labels: {edited: label}}"))
	for part, subresource := range map[string][]string{"spec": nil, "status": {"status"}} {
		for i := range knobs(u.Object[part]) {
			obj := client.get()
			knobs(obj.Object[part])[i][knob] = int64(100 + i)
			must(u.t, client.replace(obj, subresource...))
		}
	}
	must(u.t, restore(u))
}

func refusesARestore(u *upgraded) { refused(u.t, restore(u), "is invalid") }

func restore(u *upgraded) error {
	client := u.user("", "restored")
	if err := client.create(restorable(u.backup)); err != nil {
		return err
	}
	return client.patch(toJSON(u.t, node{"status": u.backup.Object["status"]}), "status")
}
