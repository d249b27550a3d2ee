package webhook

import (
	"os"
	"testing"

	"github.com/kubeskew/skew/defaulting"
	v1 "github.com/kubeskew/skew/examples/tutorial/api/v1"
	"github.com/kubeskew/skew/golden/laws"
)

func FuzzAdoption(f *testing.F) {
	crd, err := os.ReadFile("../../config/crd/example.com_websites.yaml")
	if err != nil {
		f.Fatal(err)
	}
	defaulter := &Defaulter{}
	ratchet, err := defaulting.New(&v1.Website{}, defaulter.Default, defaulting.KeepStoredSpelling(), defaulting.KeepAllZeros())
	if err != nil {
		f.Fatal(err)
	}
	laws.SameAsPlain(f, ratchet, crd)
}
