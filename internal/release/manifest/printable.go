package manifest

import (
	"strconv"
	"strings"
	"unicode"
)

// Printable returns text from a manifest as one line that is safe to show on a
// terminal. Control characters, line breaks among them, and marks that hide or
// reorder text are written as Go escapes. Invalid UTF-8 is replaced. So is a part of "##[",
// which starts a command to the runner of GitHub Actions wherever it stands in a line.
func Printable(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsPrint(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return strings.ReplaceAll(b.String(), "##[", `#\x23[`)
}
