package schemas_test

import (
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/kubeskew/skew/internal/release/schemas"
)

func randomPattern(rng *rand.Rand, depth int) string {
	atoms := []string{"a", "b", "-", "[ab]", "[^a]", ".", "^", "$", `\b`, "(?i:A)"}
	if depth == 0 {
		return atoms[rng.IntN(len(atoms))]
	}
	a, b := randomPattern(rng, depth-1), randomPattern(rng, rng.IntN(depth))
	return []string{a + b, a + b, "(" + a + "|" + b + ")", "(" + a + ")*", "(" + a + "){1,2}", "^" + a + "$"}[rng.IntN(6)]
}

// Package regexp is the judge, over every short text.
func TestCounterexampleAgreesWithRegexp(t *testing.T) {
	const seed = 1
	rng := rand.New(rand.NewPCG(seed, 0))
	texts := []string{""}
	for i := 0; len(texts[i]) < 4; i++ {
		for _, letter := range "abA-\n" {
			texts = append(texts, texts[i]+string(letter))
		}
	}
	for range 300 {
		from, to := regexp.MustCompile(randomPattern(rng, 3)), regexp.MustCompile(randomPattern(rng, 2))
		differs := func(text string) bool { return from.MatchString(text) && !to.MatchString(text) }
		example, found, decided := schemas.Counterexample(from.String(), to.String())
		if !decided || (found && !differs(example)) {
			t.Fatalf("seed %d: %s to %s: got %q, decided %t", seed, from, to, example, decided)
		}
		for _, text := range texts {
			if !found && differs(text) {
				t.Fatalf("seed %d: %s to %s: missed %q", seed, from, to, text)
			}
		}
	}
}

func TestCounterexampleGivesUp(t *testing.T) {
	for _, to := range []string{"(", "^[ab]*a[ab]{20}$|^[ab]*$"} {
		if _, _, decided := schemas.Counterexample("^[ab]*$", to); decided {
			t.Errorf("%s is decided", to)
		}
	}
}
