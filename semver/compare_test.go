package semver_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	xmod "golang.org/x/mod/semver"

	"github.com/kubeskew/skew/semver"
)

// byPrecedence is ascending. The versions in one row are equal.
var byPrecedence = [][]string{
	{"0", "v0.0.0", "00.0"},
	{"1.0.0-2"},
	{"1.0.0-10", "1.0.0-010"},
	{"1.0.0-alpha", "1-alpha", "1.0alpha"},
	{"1.0.0-alpha.1"},
	{"1.0.0-alpha.beta"},
	{"1.0.0-beta.2"},
	{"1.0.0-beta.11"},
	{"1.0.0-gke.100"},
	{"1.0.0-rc.1", "1.0.0-rc.1+k3s1"},
	{"1", "1.0", "v1.0.0", "V1.0.0", " 1.0.0\n", "\u00a01.0.0", "1.0.0+k3s1", "1.0+"},
	{"1.8.0"},
	{"1.8.0_40"},
	{"1.8.0_292", "1.8.0.292"},
	{"1.8.0_292-b10"},
	{"1.8.1"},
	{"3.9"},
	{"3.10"},
	{"4.2.rc3", "4.2rc3", "4.2.0-rc3", "4.2_rc3"},
	{"4.2"},
	{"24.04", "24.4.0"},
	{"24.10"},
	{"18446744073709551615.0.0"},
	{"18446744073709551616.0.0"},
}

var nonsense = []string{
	"latest", "v", "vv1", "v 1", "-1", "+1", ".1", "1.", "1..2", "1.2.", "1.2.3.", "1.2.3-", "1.2.3_", "1.2.3-a..b",
	"1.2.3-a.", "1.2.3-+b", "1.2.3-a+", "1.2.3+a+b", "1.2.3++", "1 2", "1,2", "1.2.3 beta", "1.2.3-é", "１.２", "1.x",
	"1.2.x", "1.2.3.X", "1.*", "1.two.3", "1.2abc", "1.2.3foo", "1e3", "1b2", "0x10", "7e3a1f0", ">=1.2", "w:1.2.3",
	"sha256:" + strings.Repeat("3f", 32), strings.Repeat("3f", 32), "1.2\x00",
}

func TestCompareAllPairs(t *testing.T) {
	for i, row := range byPrecedence {
		for j, other := range byPrecedence {
			for _, a := range row {
				for _, b := range other {
					if got, err := semver.Compare(a, b); err != nil || got != cmp.Compare(i, j) {
						t.Errorf("Compare(%q, %q) = %d, %v; want %d", a, b, got, err, cmp.Compare(i, j))
					}
				}
			}
		}
	}
}

func TestUnknownIsNeverOlder(t *testing.T) {
	check := func(text string, want, other error) {
		for _, args := range [][2]string{{text, "1"}, {"1", text}, {text, text}} {
			c, compareErr := semver.Compare(args[0], args[1])
			ok, atLeastErr := semver.AtLeast(args[0], args[1])
			for _, err := range []error{compareErr, atLeastErr} {
				if c != 0 || ok || !errors.Is(err, want) || errors.Is(err, other) {
					t.Errorf("%q: got %d, %t, %v; want only %v", args, c, ok, err, want)
				}
			}
		}
	}
	for _, text := range []string{"", " ", "\t\r\n"} {
		check(text, semver.ErrUnset, semver.ErrInvalid)
	}
	for _, text := range nonsense {
		check(text, semver.ErrInvalid, semver.ErrUnset)
	}
}

const seed = 1

func newRand() *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func pick(rng *rand.Rand, choices ...string) string { return choices[rng.IntN(len(choices))] }

// randomSemVer draws from few enough values that numbers often tie.
func randomSemVer(rng *rand.Rand) string {
	v := fmt.Sprintf("%s.%s.%s", pick(rng, "0", "1"), pick(rng, "9", "10"), pick(rng, "0", "0", "99999999999999999999"))
	separator := "-"
	for range rng.IntN(4) {
		v += separator + pick(rng, "0", "2", "10", "-", "-1", "0a", "rc", "RC", "rc2", "rc10", "alpha", "gke", "a-b")
		separator = "."
	}
	return v + pick(rng, "", "", "+001", "+k3s1.a-b")
}

func TestCompareAgreesWithXMod(t *testing.T) {
	rng := newRand()
	for range 50000 {
		a, b := randomSemVer(rng), randomSemVer(rng)
		want := xmod.Compare("v"+a, "v"+b)
		if got, err := semver.Compare(pick(rng, "", "v")+a, pick(rng, "", "v")+b); err != nil || got != want {
			t.Fatalf("seed %d: Compare(%q, %q) = %d, %v; x/mod says %d", seed, a, b, got, err, want)
		}
	}
}

// pairs are the inputs of the benchmarks, by what decides between them.
var pairs = [][3]string{
	{"numbers", "v1.29.3", "v1.30.0"},
	{"equal", "v1.29.3", "v1.29.3"},
	{"vendor", "v1.29.0-gke.100", "v1.29.0"},
	{"builds", "v1.29.0-gke.100", "v1.29.0-gke.99"},
	{"prereleases", "v1.30.0-rc.1", "v1.30.0-rc.2"},
}

func TestNoAllocation(t *testing.T) {
	for _, p := range append(pairs, [3]string{"loose", " 4.2.RC3 ", "V4.2"}, [3]string{"long", "0.0.0-20250710124328-f3f2b991d03b", "0.0.0-20250604170112-4c0f3b243397"}) {
		var compareErr, atLeastErr error
		n := testing.AllocsPerRun(10, func() {
			_, compareErr = semver.Compare(p[1], p[2])
			_, atLeastErr = semver.AtLeast(p[1], p[2])
		})
		if err := errors.Join(compareErr, atLeastErr); n != 0 || err != nil {
			t.Errorf("%s: %v allocations, error %v", p[0], n, err)
		}
	}
}

func BenchmarkCompare(b *testing.B) {
	for _, p := range pairs {
		b.Run("input="+p[0]+"/func=xmod", func(b *testing.B) {
			for b.Loop() {
				xmod.Compare(p[1], p[2])
			}
		})
		b.Run("input="+p[0]+"/func=Compare", func(b *testing.B) {
			for b.Loop() {
				_, _ = semver.Compare(p[1], p[2])
			}
		})
		b.Run("input="+p[0]+"/func=AtLeast", func(b *testing.B) {
			for b.Loop() {
				_, _ = semver.AtLeast(p[1], p[2])
			}
		})
	}
}

func FuzzCompare(f *testing.F) {
	for i, row := range byPrecedence {
		f.Add(row[0], row[len(row)-1], nonsense[i])
	}
	f.Add("v1.0.0-rc.1", "v1.0.0-rc1", "1.0.0_2")
	f.Fuzz(func(t *testing.T, a, b, c string) {
		ab, err := semver.Compare(a, b)
		if xmod.IsValid(a) && xmod.IsValid(b) && (err != nil || ab != xmod.Compare(a, b)) {
			t.Fatalf("Compare = %d, %v; x/mod says %d", ab, err, xmod.Compare(a, b))
		}
		if err != nil {
			if errors.Is(err, semver.ErrUnset) == errors.Is(err, semver.ErrInvalid) {
				t.Fatalf("the error must be either unset or invalid: %v", err)
			}
			return
		}
		if ba, _ := semver.Compare(b, a); ba != -ab {
			t.Fatalf("Compare gives %d, and %d when reversed", ab, ba)
		}
		x, _ := semver.AtLeast(a, b)
		if y, _ := semver.AtLeast(b, a); !x && !y {
			t.Fatal("neither version is at least the other")
		}
		bc, err := semver.Compare(b, c)
		if ac, _ := semver.Compare(a, c); err == nil && ab <= 0 && bc <= 0 && ac != min(ab, bc) {
			t.Fatalf("not transitive: %d and %d, but %d", ab, bc, ac)
		}
	})
}
