package clustertest_test

import (
	"sync/atomic"
	"testing"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/golden/laws"
	"github.com/kubeskew/skew/internal/testing/ratchettest"
)

func sameAsPlain(f *testing.F, steps ...string) {
	webhooks, err := ratchettest.Release{Defaults: steps}.Webhooks(new(atomic.Int64))
	if err != nil {
		f.Fatal(err)
	}
	laws.SameAsPlain(f, laws.RatchetAt(f, webhooks, defaulting.MutatePath(ratchettest.Kind)), ratchettest.Manifests)
}

func FuzzSameAsPlainWithConstants(f *testing.F) {
	sameAsPlain(f, "tier", "network", "rollout", "note", "label", "finalizer", "pull", "security", "env", "toleration", "operator", "os", "protocol", "args")
}

func FuzzSameAsPlainWithInjectedItems(f *testing.F) {
	sameAsPlain(f, "sidecar", "agent", "pull", "old-network", "selector", "token", "cert", "template-label")
}

func FuzzSameAsPlainWithDerivedValues(f *testing.F) {
	sameAsPlain(f, "version", "image", "item-image", "item-port", "rule-names", "union", "lower", "sort")
}

// plainRefusals takes the validator from the release's own webhook server.
func plainRefusals(f *testing.F, release ratchettest.Release) {
	webhooks, err := release.Webhooks(new(atomic.Int64))
	if err != nil {
		f.Fatal(err)
	}
	laws.Validator(f, laws.ValidatorAt(f, webhooks, defaulting.ValidatePath(ratchettest.Kind)), ratchettest.Manifests)
}

func FuzzValidatorWithTightenedRules(f *testing.F) {
	plainRefusals(f, ratchettest.Release{
		Defaults:  []string{"tier", "rollout"},
		Tightened: []string{"privileged-no-index", "privileged", "image-on-list", "too-long", "toleration-key"},
		Rules:     []string{"gold", "needs-default"},
	})
}

func FuzzValidatorThatStopsAtItsFirstError(f *testing.F) {
	plainRefusals(f, ratchettest.Release{Defaults: []string{"pull"}, Rules: []string{"lower-case", "cert-is-gone", "size", "quota", "route-clash", "token-is-immutable"}})
}

func FuzzValidatorOfChanges(f *testing.F) {
	plainRefusals(f, ratchettest.Release{Defaults: []string{"stamps-user"}, Rules: []string{"lock", "version-rises"}})
}

func FuzzValidatorOfTheRequester(f *testing.F) {
	plainRefusals(f, ratchettest.Release{
		Defaults: []string{"first-user-owns", "stamps-user", "clears-approval"},
		Rules:    []string{"administrator-removes-finalizers", "owner-only"},
	})
}
