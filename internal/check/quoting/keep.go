package quoting

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// keepOnly returns the names and phrases that text holds, in its order, with Hidden for
// whatever else is between them.
func keepOnly(text string, names, phrases []string) string {
	var present []string
	for _, list := range [][]string{names, phrases} {
		for _, phrase := range list {
			if phrase != "" && strings.Contains(text, phrase) {
				present = append(present, phrase)
			}
		}
	}
	slices.SortFunc(present, func(a, b string) int { return len(b) - len(a) })

	var out strings.Builder
	end := 0 // of the last phrase
	for at := 0; at < len(text); {
		if i := slices.IndexFunc(present, func(phrase string) bool { return standsAt(text, at, phrase) }); i >= 0 {
			out.WriteString(hide(text[end:at]) + present[i])
			at += len(present[i])
			end = at
		} else {
			at += skip(text[at:])
		}
	}
	return out.String() + hide(text[end:])
}

// skip returns how many bytes to pass over. A string in quotes is a value, even one that reads like a phrase.
func skip(text string) int {
	if text[0] == '"' {
		if quoted, err := strconv.QuotedPrefix(text); err == nil {
			return len(quoted)
		}
	}
	return 1
}

// standsAt reports whether text has phrase at an offset, and not as a part of a longer word.
func standsAt(text string, at int, phrase string) bool {
	return strings.HasPrefix(text[at:], phrase) && !splitsWord(text, at) && !splitsWord(text, at+len(phrase))
}

func splitsWord(text string, at int) bool {
	inWord := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	return inWord(utf8.DecodeLastRuneInString(text[:at])) && inWord(utf8.DecodeRuneInString(text[at:]))
}

// The punctuation that joins the parts of a message.
var (
	joint    = regexp.MustCompile(`^(?:'?[:,;]? ?['\[]?|[\].])$`)
	leading  = regexp.MustCompile(`^[:,;]? `)
	trailing = regexp.MustCompile(`[:,;]? $`)
)

// hide returns what stands for the text between two phrases.
func hide(gap string) string {
	if joint.MatchString(gap) {
		return gap
	}
	return leading.FindString(gap) + Hidden + trailing.FindString(gap)
}
