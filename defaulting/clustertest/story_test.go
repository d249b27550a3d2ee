package clustertest_test

import (
	"net/http"
	"testing"

	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/testing/ratchettest"
	"github.com/kubeskew/skew/internal/testing/storytest"
)

// A story is a series of writes and upgrades, so its managedFields and records are
// those that an API server makes. make e2e runs the same stories on a real one.
func TestStories(t *testing.T) {
	cluster, err := replay.NewCluster(replay.Release{Manifests: ratchettest.Manifests})
	if err != nil {
		t.Fatal(err)
	}
	install := func(manifests []byte, webhooks http.Handler) error {
		withZeros := func(out http.ResponseWriter, in *http.Request) {
			webhooks.ServeHTTP(out, in.WithContext(peek.WithZeros(in.Context())))
		}
		return cluster.Install(replay.Release{Manifests: manifests, Webhooks: http.HandlerFunc(withZeros)})
	}
	golden.Run(t, "../testdata/stories", func(c golden.Case) (any, error) {
		return storytest.Run(t.Context(), storytest.Cluster{Install: install, Config: cluster.Config(), Namespace: "default"}, c.Before)
	})
}
