package semver_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/kubeskew/skew/semver"
)

func TestFromImageFindsOnlyTheTag(t *testing.T) {
	rng := newRand()
	for range 2000 {
		name := pick(rng, "", "reg.test/", "Reg.test:5000/", "localhost:1/", "[2001:db8::1]:5000/") + pick(rng, "w", "1.2", "a/b_c/d--e")
		digest := pick(rng, "", "@sha256:"+strings.Repeat("12", 32))
		tag, _, _ := strings.Cut(randomSemVer(rng), "+")
		if v, err := semver.FromImage(name + ":" + tag + digest); err != nil || v.String() != tag {
			t.Fatalf("seed %d: %s:%s%s gives %q, %v", seed, name, tag, digest, v, err)
		}
		if v, err := semver.FromImage(name + digest); !errors.Is(err, semver.ErrUnset) {
			t.Fatalf("seed %d: %s%s gives %q, %v; want ErrUnset", seed, name, digest, v, err)
		}
	}
}

func FuzzFromImage(f *testing.F) {
	for _, reference := range []string{"reg.test:5000/w:1.2.3@sha256:3f2a", "w", "w:latest", "sha256:3f2a", "[::1]/a/b:v1", "a//b:", "@"} {
		f.Add(reference)
	}
	f.Fuzz(func(t *testing.T, reference string) {
		v, err := semver.FromImage(reference)
		if err != nil {
			if !v.IsZero() || errors.Is(err, semver.ErrUnset) == errors.Is(err, semver.ErrInvalid) {
				t.Fatalf("got %q, %v; want no version, and either unset or invalid", v, err)
			}
			return
		}
		if name, _, _ := strings.Cut(strings.TrimSpace(reference), "@"); !strings.HasSuffix(name, ":"+v.String()) {
			t.Fatalf("%q is not the tag", v)
		}
	})
}
