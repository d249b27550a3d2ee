package jobset_test

import (
	"testing"

	"sigs.k8s.io/jobset/api/jobset/v1alpha2"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/examples/jobset/jobsettest"
	"github.com/kubeskew/skew/golden/laws"
)

var kind = v1alpha2.GroupVersion.WithKind("JobSet")

func ratcheted(f *testing.F) jobsettest.Release {
	release, err := jobsettest.Ratcheted()
	if err != nil {
		f.Fatal(err)
	}
	return release
}

func FuzzDefaults(f *testing.F) {
	laws.Ratchet(f, laws.RatchetAt(f, ratcheted(f).Webhooks, defaulting.MutatePath(kind)), []byte(jobsettest.Sample))
}

func FuzzSameAsPlain(f *testing.F) {
	release := ratcheted(f)
	laws.SameAsPlain(f, laws.RatchetAt(f, release.Webhooks, defaulting.MutatePath(kind)), release.Manifests, []byte(jobsettest.Sample))
}
