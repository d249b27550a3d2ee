package finding

import (
	"cmp"
	"slices"
	"strings"
)

// Shorten puts text on one line and cuts out the middle of a long one: a
// refusal may quote a whole pod template before it gives the reason.
func Shorten(text string) string {
	const head, tail = 140, 160
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) <= head+tail {
		return cmp.Or(string(runes), "no reason given")
	}
	return string(runes[:head]) + " ... " + string(runes[len(runes)-tail:])
}

// Gist returns the reason at the end of a refusal of the named object, without the words
// that are likely to differ from one object to the next.
func Gist(message, name string) string {
	reason := message[strings.LastIndex(message, ": ")+1:]
	return strings.Join(slices.DeleteFunc(strings.Fields(reason), func(word string) bool {
		return strings.ContainsAny(word, `0123456789"/[`) || strings.Trim(word, "'.,;()") == name
	}), " ")
}
