package defaulting_test

import (
	"testing"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/golden/laws"
	"github.com/kubeskew/skew/internal/ratchettest"
)

func sameAsPlain(f *testing.F, steps ...string) {
	laws.SameAsPlain(f, newRatchet(f, defaults(steps...), defaulting.KeepStoredSpelling(), defaulting.KeepAllZeros()), ratchettest.Manifests)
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

func FuzzValidatorLaws(f *testing.F) {
	rules := ratchettest.Rules{"gold", "needs-default", "privileged-no-index", "privileged", "image-on-list", "too-long", "toleration-key"}
	h, err := defaulting.NewValidator(&Widget{}, rules, defaulting.WithDefaults(newRatchet(f, defaults("tier", "rollout"))))
	if err != nil {
		f.Fatal(err)
	}
	laws.Validator(f, h, ratchettest.Manifests)
}
