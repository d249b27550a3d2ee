package jobset_test

import (
	"testing"

	"sigs.k8s.io/jobset/api/jobset/v1alpha2"
	"sigs.k8s.io/jobset/pkg/webhooks"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/examples/jobset/jobsettest"
	"github.com/kubeskew/skew/golden/laws"
)

// newRatchet returns the ratchet with the options that Register sets.
func newRatchet(f *testing.F) *defaulting.Ratchet {
	existing, err := webhooks.NewJobSetWebhook(nil)
	if err != nil {
		f.Fatal(err)
	}
	ratchet, err := defaulting.New(&v1alpha2.JobSet{}, existing.Default, defaulting.KeepStoredSpelling(), defaulting.KeepAllZeros())
	if err != nil {
		f.Fatal(err)
	}
	return ratchet
}

func FuzzDefaults(f *testing.F) {
	laws.Ratchet(f, newRatchet(f), []byte(jobsettest.Sample))
}

func FuzzSameAsPlain(f *testing.F) {
	release, err := jobsettest.Ratcheted()
	if err != nil {
		f.Fatal(err)
	}
	laws.SameAsPlain(f, newRatchet(f), release.Manifests, []byte(jobsettest.Sample))
}
