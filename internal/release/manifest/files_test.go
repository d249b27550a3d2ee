package manifest_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubeskew/skew/internal/release/manifest"
)

func TestJoinKeepsSources(t *testing.T) {
	want, err := manifest.Read("a \"b\"\n.yaml", []byte(spellings["List"]+"\n---\n"+both))
	if err != nil {
		t.Fatal(err)
	}
	got, err := manifest.Read("joined", manifest.Join(want))
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("error %v, (-want +got):\n%s", err, diff)
	}
}
