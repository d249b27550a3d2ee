package rollout_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/golden/rollout"
	"github.com/kubeskew/skew/internal/testing/stacktest"
)

// This file is what a release has stored. It is never regenerated.
const storedAccepted = "testdata/releases/changes.accepted"

func TestAnAcceptedChangeAcceptsNoOther(t *testing.T) {
	withImage := func(tag string) ([]byte, rollout.Operator) {
		return releasesOf(t, stacktest.Case{Children: []string{"deployment", "secret"}, To: map[string]json.RawMessage{
			"deployment": fmt.Appendf(nil, `{"spec": {"template": {"spec": {"containers": [{"name": "web", "image": "example.com/web:%s"}]}}}}`, tag),
			"secret":     []byte(`{"data": {"token": "c29tZXRoaW5nIGVsc2U="}}`),
		}})
	}
	fixture, second := withImage("2")
	_, third := withImage("3")
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "v1.0.yaml"), fixture, 0o600))
	check := func(op rollout.Operator) string {
		s := &spy{TB: t}
		rollout.Options{Strict: true}.Check(s, op, filepath.Join(dir, "*"))
		return strings.Join(s.errors, "\n")
	}
	if got := check(second); !strings.Contains(got, "[restart]") {
		t.Fatalf("before it is accepted: %q", got)
	}

	t.Setenv("SKEW_ACCEPT", "1")
	if got := check(second); got != "" {
		t.Errorf("while it is accepted: %s", got)
	}
	// A check without the controllers leaves their lines alone.
	replay.Check(t, replay.Release{Manifests: stacktest.CRD}, filepath.Join(dir, "*.yaml"))
	t.Setenv("SKEW_ACCEPT", "")

	written, err := os.ReadFile(filepath.Join(dir, "v1.0.accepted"))
	must(t, err)
	stored, err := os.ReadFile(storedAccepted)
	must(t, err)
	if diff := cmp.Diff(string(stored), string(written)); diff != "" {
		t.Errorf("the file (-want +got):\n%s", diff)
	}
	if got := check(second); got != "" {
		t.Errorf("once it is accepted: %s", got)
	}
	if got := check(third); !strings.Contains(got, "[restart]") {
		t.Errorf("with another value: %q", got)
	}

	must(t, os.WriteFile(filepath.Join(dir, "v1.0.accepted"), []byte(strings.Replace(string(written), "format 1", "format 2", 1)), 0o600))
	if got := check(second); !strings.Contains(got, "upgrade skew") {
		t.Errorf("with a later format: %q", got)
	}
}
