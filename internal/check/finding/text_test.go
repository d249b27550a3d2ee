package finding_test

import (
	"testing"

	"github.com/kubeskew/skew/internal/check/finding"
)

func TestGist(t *testing.T) {
	for _, tc := range []struct{ why, message, want string }{
		{"what leads up to the reason differs", `Widget "red" is invalid: spec.size: too big`, "too big"},
		{"a message may be all reason", "too big", "too big"},
		{"numbers, strings, paths and lists are values", `size 7 of "x" in a/b or [c] is bad`, "size of in or is bad"},
		{"the object's name goes, with its punctuation", "cannot resize 'red'.", "cannot resize"},
		{"a word that only holds the name stays", "it is required", "it is required"},
	} {
		if got := finding.Gist(tc.message, "red"); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.why, got, tc.want)
		}
	}
}
