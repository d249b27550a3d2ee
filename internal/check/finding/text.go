package finding

import (
	"slices"
	"strings"
)

// Gist returns the reason at the end of a refusal of the named object, without the words
// that are likely to differ from one object to the next.
func Gist(message, name string) string {
	reason := message[strings.LastIndex(message, ": ")+1:]
	return strings.Join(slices.DeleteFunc(strings.Fields(reason), func(word string) bool {
		return strings.ContainsAny(word, `0123456789"/[`) || strings.Trim(word, "'.,;()") == name
	}), " ")
}
