package spelling_test

import (
	"testing"

	"github.com/kubeskew/skew/internal/check/spelling"
)

func TestClosest(t *testing.T) {
	candidates := []string{"lost", "host", "field-removed", "field-required", "Policy"}
	for _, tc := range []struct{ why, word, want string }{
		{"a letter is missing", "field-remved", "field-removed"},
		{"a letter is added in front, which shifts the rest", "xfield-required", "field-required"},
		{"case costs nothing, and the candidate keeps its own", "POLICY", "Policy"},
		{"the first of two wins", "most", "lost"},
		{"there is always an answer", "", "lost"},
	} {
		if got := spelling.Closest(tc.word, candidates); got != tc.want {
			t.Errorf("%s: got %q for %q, want %q", tc.why, got, tc.word, tc.want)
		}
	}
}
