package jobset_test

import (
	"testing"

	"sigs.k8s.io/jobset/api/jobset/v1alpha2"
	"sigs.k8s.io/jobset/pkg/webhooks"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/examples/jobset/jobsettest"
	"github.com/kubeskew/skew/golden/laws"
)

func FuzzDefaults(f *testing.F) {
	existing, err := webhooks.NewJobSetWebhook(nil)
	if err != nil {
		f.Fatal(err)
	}
	ratchet, err := defaulting.New(&v1alpha2.JobSet{}, existing.Default)
	if err != nil {
		f.Fatal(err)
	}
	laws.Ratchet(f, ratchet, []byte(jobsettest.Sample))
}
