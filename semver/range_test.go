package semver_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/kubeskew/skew/semver"
)

func contains(t *testing.T, text, version string) bool {
	t.Helper()
	r, err := semver.ParseRange(text)
	if err != nil {
		t.Fatal(err)
	}
	ok, err := r.Contains(version)
	if err != nil {
		t.Fatal(err)
	}
	return ok
}

func TestRangeAgreesWithAtLeast(t *testing.T) {
	rng := newRand()
	for range 2000 {
		v, bound := randomSemVer(rng), pick(rng, randomSemVer(rng), "1", "1.9", "0.10.0")
		blank := pick(rng, "", " ", "\t")
		is := func(operator string) bool { return contains(t, blank+operator+blank+bound+blank, v) }
		atLeast, _ := semver.AtLeast(v, bound)
		between := contains(t, fmt.Sprintf(">=%s%s<=%[1]s", bound, pick(rng, " ", ",", ", ")), v)
		outside := contains(t, fmt.Sprintf("<%s%s||%[2]s>%[1]s", bound, blank), v)
		if is(">=") != atLeast || is("<") == atLeast || is(">") == is("<=") ||
			is("") != between || is("=") != between || is("==") != between || is("!=") != outside || between == outside {
			t.Fatalf("seed %d: the operators disagree on %s against %s", seed, v, bound)
		}
	}
}

func TestZeroRange(t *testing.T) {
	if ok, err := (semver.Range{}).Contains("1"); ok || !errors.Is(err, semver.ErrUnset) {
		t.Errorf("got %t, %v; want ErrUnset", ok, err)
	}
}

func FuzzParseRange(f *testing.F) {
	for _, text := range []string{">=1.29 <1.33", "1.27 || > 1.30.0-rc.1, !=1.31", "^1.2", "1 ||", "1.2 - 1.4", "é <"} {
		f.Add(text, "v1.30.2-gke.100")
	}
	f.Fuzz(func(t *testing.T, text, version string) {
		r, err := semver.ParseRange(text)
		if err != nil {
			if !errors.Is(err, semver.ErrUnset) && (!errors.Is(err, semver.ErrInvalid) || !strings.Contains(err.Error(), ", column ")) {
				t.Fatalf("the error is not unset, and does not point at an invalid part: %v", err)
			}
			return
		}
		got, err := r.Contains(version)
		if err != nil {
			return
		}
		want := false
		for alternative := range strings.SplitSeq(r.String(), "||") {
			want = want || contains(t, alternative, version)
		}
		if got != want {
			t.Fatalf("the range says %t, and its alternatives %t", got, want)
		}
	})
}
