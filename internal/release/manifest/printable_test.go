package manifest_test

import (
	"testing"

	"github.com/kubeskew/skew/internal/release/manifest"
)

func TestPrintable(t *testing.T) {
	for text, want := range map[string]string{
		`é "a" \ 'b'`:   `é "a" \ 'b'`,
		"\x1b[2J\r\n":   `\x1b[2J\r\n`,
		"\u009b\u202e":  `\u009b\u202e`,
		"raw \x9b byte": "raw \ufffd byte",
	} {
		if got := manifest.Printable(text); got != want {
			t.Errorf("Printable(%q) = %q, want %q", text, got, want)
		}
	}
}
