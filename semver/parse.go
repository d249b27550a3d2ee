package semver

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// parts is a version taken apart. Each string is a slice of the original, so
// parsing allocates nothing.
type parts struct {
	// numbers are major, minor and patch without leading zeros: 0 is "".
	numbers [3]string
	// written is how many of the numbers the text has.
	written int
	// tail is all that follows the numbers, but for a lone "+".
	tail string
	// suffix is the tail without its build. It starts with its separator, if any.
	suffix string
}

// parse fills p, which must be zero, from text.
func (p *parts) parse(text string) error {
	// Most versions have no blanks, and the call is a tenth of the work.
	if text == "" || mayBeBlank(text[0]) || mayBeBlank(text[len(text)-1]) {
		if text = strings.TrimSpace(text); text == "" {
			return ErrUnset
		}
	}
	i := 0
	if lower(text[0]) == 'v' {
		i++
	}
	if i == len(text) || !isDigit(text[i]) {
		return invalid(text, "it does not start with a number")
	}
	for n := 0; ; n++ {
		for i < len(text) && text[i] == '0' {
			i++
		}
		start := i
		i = skipDigits(text, i)
		p.numbers[n], p.written = text[start:i], n+1
		if i == len(text) {
			return nil
		}
		if n == len(p.numbers)-1 || text[i] != '.' || i+1 == len(text) || !isDigit(text[i+1]) {
			return p.parseTail(text, text[i:])
		}
		i++
	}
}

func (p *parts) parseTail(text, tail string) error {
	if tail == "+" {
		return nil
	}
	p.tail, p.suffix = tail, tail
	// start is where the current identifier begins.
	start := 0
	if !isLetter(tail[0]) {
		if c := tail[0]; c != '-' && c != '+' && c != '.' && c != '_' {
			return unexpected(text, tail)
		}
		start = 1
	}
	if tail[0] == '+' {
		p.suffix = ""
	}
	for i := start; i < len(tail); i++ {
		switch c := tail[i]; {
		case isLetter(c) || isDigit(c) || c == '-' || c == '_':
		case c == '.' && i > start:
			start = i + 1
		case c == '+' && i > start && len(p.suffix) == len(tail):
			p.suffix, start = tail[:i], i+1
		default:
			return unexpected(text, tail[i:])
		}
	}
	if start == len(tail) {
		return invalid(text, fmt.Sprintf("nothing follows %q", tail[start-1:]))
	}

	// Without these limits 1.x would be a build of 1.0.0, and the commit 7e3a1f0
	// one of 7.0.0.
	switch {
	case tail[0] != '.' && !isLetter(tail[0]):
	case p.written > 1 && p.stage() != released:
	case p.written == 3 && tail[0] == '.' && !strings.EqualFold(p.suffix, ".x"):
	default:
		return unexpected(text, tail)
	}
	return nil
}

func unexpected(text, rest string) error {
	return invalid(text, fmt.Sprintf("unexpected %.20q", rest))
}

func invalid(text, problem string) error {
	switch {
	case strings.EqualFold(text, "latest"):
		problem = "it is a tag that moves"
	case isDigest(text):
		problem = "it is a digest"
	}
	return fmt.Errorf("%w %.80q: %s; write a release number such as 1.2.3", ErrInvalid, text, problem)
}

// isDigest reports whether text looks like an image digest or a commit.
func isDigest(text string) bool {
	text = strings.TrimPrefix(text, "@")
	return strings.HasPrefix(text, "sha256:") || strings.HasPrefix(text, "sha512:") ||
		len(text) >= 7 && strings.Trim(text, "0123456789abcdef") == ""
}

func skipDigits(s string, i int) int {
	for i < len(s) && isDigit(s[i]) {
		i++
	}
	return i
}

func skipLetters(s string, i int) int {
	for i < len(s) && isLetter(s[i]) {
		i++
	}
	return i
}

func trimZeros(digits string) string {
	for digits != "" && digits[0] == '0' {
		digits = digits[1:]
	}
	return digits
}

func mayBeBlank(c byte) bool { return c <= ' ' || c >= utf8.RuneSelf }

func isDigit(c byte) bool { return c-'0' < 10 }

func isLetter(c byte) bool { return lower(c)-'a' < 26 }

// lower folds the case of a letter. It turns no other byte into a letter.
func lower(c byte) byte { return c | 0x20 }
