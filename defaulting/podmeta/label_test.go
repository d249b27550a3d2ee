package podmeta_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubeskew/skew/defaulting/podmeta"
	"github.com/kubeskew/skew/golden"
)

// These values are in selectors. Never regenerate the fixtures.
func TestLabelValue(t *testing.T) {
	golden.Run(t, "testdata/label", golden.Typed(func(inputs []string) (map[string]string, error) {
		values := map[string]string{}
		for _, s := range inputs {
			values[s] = podmeta.LabelValue(s)
		}
		return values, nil
	}))
}

func checkLabelValue(t *testing.T, s string) string {
	value := podmeta.LabelValue(s)
	if problems := validation.IsValidLabelValue(value); len(problems) > 0 || podmeta.LabelValue(value) != value {
		t.Errorf("LabelValue(%q) = %q, which is not valid or not final: %v", s, value, problems)
	}
	return value
}

func TestLabelValuesAreValidAndDistinct(t *testing.T) {
	const seed = 1
	rng := rand.New(rand.NewPCG(seed, 0))
	pieces := []string{"a", "Z", "-", ".", "_", "/", " ", "é", "\xff", strings.Repeat("x", 22)}
	sources := map[string]string{}
	for range 5000 {
		var s string
		for range rng.IntN(8) {
			s += pieces[rng.IntN(len(pieces))]
		}
		value := checkLabelValue(t, s)
		if other, ok := sources[value]; ok && other != s {
			t.Fatalf("seed %d: %q and %q both give %q", seed, s, other, value)
		}
		sources[value] = s
	}
}
