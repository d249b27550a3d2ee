package semver_test

import (
	"testing"

	"github.com/kubeskew/skew/semver"
)

// byFeatures is ascending: each version is at least those of its own row and
// the rows above, and no other. No floor here stands for a whole line.
var byFeatures = [][]string{
	{"1.29.9-gke.100"},
	{"1.30.0-0", "1.30-0"},
	{"1.30.0-SNAPSHOT", "1.30.0.dev", "1.30-nightly"},
	{"1.30.0-alpha.1", "1.30.0a1", "1.30.0-ea.1"},
	{"1.30.0-beta.2", "1.30b2"},
	{"1.30.0-beta.11"},
	{"1.30.0-preview1", "1.30.0-M1", "1.30.0-pre.1"},
	{"1.30.0-rc"},
	{"1.30.0-rc9", "1.30.RC.9", "1.30.0.CR9", "1.30.0-rc.09"},
	{"1.30.0-rc.9+k3s1"},
	{"1.30.0-rc10", "1.30.0-rc.10"},
	{"1.30.0", "V1.30.00"},
	{"1.30.0_40"},
	{"1.30.0_292", "1.30.0-292"},
	{"1.30.0-gke.99"},
	{"1.30.0-gke.100", "1.30.0-GKE100"},
	{"1.30.0+k3s2"},
	{"1.30.0+k3s10"},
	{"1.30.1-alpha"},
}

func TestAtLeastAllPairs(t *testing.T) {
	for i, row := range byFeatures {
		for j, other := range byFeatures {
			for _, have := range row {
				for _, floor := range other {
					if got, err := semver.AtLeast(have, floor); err != nil || got != (i >= j) {
						t.Errorf("AtLeast(%q, %q) = %t, %v; want %t", have, floor, got, err, i >= j)
					}
				}
			}
		}
	}
}

func TestAtLeastVendorBuilds(t *testing.T) {
	for _, suffix := range []string{
		"-gke.100", "-eks-1a2b", "+k3s1", "-1", "-00", "-0ubuntu1", ".Final", ".7270.0-253",
		// Each of these holds a pre-release word, and is none.
		"+rc1", "-devuan1", "-alphabet", "-rcloud", "-b10", "-a1b2c3d", "-ea41f0c", "-m", "-eks-dev", "-averylongvendorname",
	} {
		if got, err := semver.AtLeast("v1.29.0"+suffix, "1.29.0"); !got || err != nil {
			t.Errorf("1.29.0%s is not at least 1.29.0: %v", suffix, err)
		}
		if got, err := semver.AtLeast("v1.29.0"+suffix, "1.29.1"); got || err != nil {
			t.Errorf("1.29.0%s is at least 1.29.1: %v", suffix, err)
		}
	}
}
