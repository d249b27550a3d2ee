package semver

import (
	"cmp"
	"fmt"
	"strings"
)

// Compare returns -1, 0 or +1 as a is older than, as new as, or newer than b in
// SemVer 2.0.0 precedence. On valid SemVer it agrees with golang.org/x/mod/semver:
// any suffix after "-" comes before the release, and a build does not count.
//
// Of the suffixes that SemVer lacks, a pre-release (4.2.rc3) is read as if it
// followed "-". Any other (1.8.0_292) comes after the release, and its digits
// compare as numbers.
//
// The error wraps [ErrUnset] or [ErrInvalid]. To ask whether a release has a
// feature use [AtLeast]: here, 1.29.0-gke.100 is older than 1.29.0.
func Compare(a, b string) (int, error) {
	var p, q parts
	if err := p.parse(a); err != nil {
		return 0, fmt.Errorf("first argument: %w", err)
	}
	if err := q.parse(b); err != nil {
		return 0, fmt.Errorf("second argument: %w", err)
	}
	if c := p.compareNumbers(&q, len(p.numbers)); c != 0 || p.suffix == q.suffix {
		return c, nil
	}
	switch side, other := p.side(), q.side(); {
	case side != other:
		return cmp.Compare(side, other), nil
	case side < 0:
		x, y := identifiers(p.suffix), identifiers(q.suffix)
		n := sharedIdentifiers(x, y)
		return comparePrereleases(x[n:], y[n:]), nil
	}
	return compareNaturally(p.suffix, q.suffix), nil
}

// compareNumbers compares the first n numbers.
func (p *parts) compareNumbers(q *parts, n int) int {
	for i := range n {
		if c := compareDigits(p.numbers[i], q.numbers[i]); c != 0 {
			return c
		}
	}
	return 0
}

// side says whether Compare puts p before (-1), at (0) or after (+1) its release.
func (p *parts) side() int {
	switch {
	case p.suffix == "":
		return 0
	case p.suffix[0] == '-' || p.stage() != released:
		return -1
	}
	return +1
}

// identifiers returns a suffix, which is not empty, without its separator.
func identifiers(suffix string) string {
	if isLetter(suffix[0]) {
		return suffix
	}
	return suffix[1:]
}

// sharedIdentifiers returns the length of the identifiers that a and b both
// start with, each with its closing dot: 3 for rc.1 and rc.2.
func sharedIdentifiers(a, b string) int {
	n := 0
	for i := 0; i < len(a) && i < len(b) && a[i] == b[i]; i++ {
		if a[i] == '.' && i > 0 {
			n = i + 1
		}
	}
	return n
}

// comparePrereleases applies SemVer's rule 11.4. Handing the job to x/mod would
// mean parsing twice, and building a string for each version that lacks a "v".
func comparePrereleases(a, b string) int {
	for a != "" && b != "" {
		var x, y string
		x, a = cutIdentifier(a)
		y, b = cutIdentifier(b)
		if x == y {
			continue
		}
		switch xNumber, yNumber := skipDigits(x, 0) == len(x), skipDigits(y, 0) == len(y); {
		case xNumber && yNumber:
			if c := compareDigits(trimZeros(x), trimZeros(y)); c != 0 {
				return c
			}
		case xNumber:
			return -1
		case yNumber:
			return +1
		default:
			return strings.Compare(x, y)
		}
	}
	return cmp.Compare(len(a), len(b))
}

func cutIdentifier(s string) (identifier, rest string) {
	for i := range len(s) {
		if s[i] == '.' {
			return s[:i], s[i+1:]
		}
	}
	return s, ""
}

// compareDigits compares two numbers that have no leading zeros.
func compareDigits(a, b string) int {
	if len(a) != len(b) {
		return sign(len(a) < len(b))
	}
	for i := range len(a) {
		if a[i] != b[i] {
			return sign(a[i] < b[i])
		}
	}
	return 0
}

// sign orders two things that differ. Unlike cmp.Compare it is cheap enough for
// compareDigits to be inlined.
func sign(less bool) int {
	if less {
		return -1
	}
	return +1
}

// compareNaturally compares runs of digits as numbers and runs of letters
// without case, and ignores separators: rc9 < RC.10. Numbers come before words.
func compareNaturally(a, b string) int {
	for {
		var x, y string
		x, a = cutRun(a)
		y, b = cutRun(b)
		var c int
		switch {
		case x == "" || y == "":
			return cmp.Compare(len(x), len(y))
		case isDigit(x[0]) && isDigit(y[0]):
			c = compareDigits(trimZeros(x), trimZeros(y))
		default:
			c = compareFolded(x, y)
		}
		if c != 0 {
			return c
		}
	}
}

// cutRun returns the first run of digits or of letters in s, and what follows.
func cutRun(s string) (run, rest string) {
	for i := range len(s) {
		if isDigit(s[i]) {
			end := skipDigits(s, i)
			return s[i:end], s[end:]
		}
		if isLetter(s[i]) {
			end := skipLetters(s, i)
			return s[i:end], s[end:]
		}
	}
	return "", ""
}

func compareFolded(a, b string) int {
	for i := range min(len(a), len(b)) {
		if x, y := lower(a[i]), lower(b[i]); x != y {
			return cmp.Compare(x, y)
		}
	}
	return cmp.Compare(len(a), len(b))
}
