package defaulting_test

import (
	"net/http"
	"testing"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/testing/ratchettest"
)

// A story is a series of writes and upgrades, so its managedFields and records are
// those that an API server makes. make e2e runs the same stories on a real one.
func TestStories(t *testing.T) {
	cluster, err := replay.NewCluster(replay.Release{Manifests: ratchettest.Manifests})
	if err != nil {
		t.Fatal(err)
	}
	install := func(manifests []byte, webhooks http.Handler) error {
		return cluster.Install(replay.Release{Manifests: manifests, Webhooks: webhooks})
	}
	golden.Run(t, "testdata/stories", func(c golden.Case) (any, error) {
		return ratchettest.Run(t.Context(), ratchettest.Cluster{
			Install: install, Config: cluster.Config(), Namespace: "default", Options: []defaulting.Option{defaulting.AlwaysWriteZeros()},
		}, c.Before)
	})
}
