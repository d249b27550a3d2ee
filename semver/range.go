package semver

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Range is a set of versions, such as ">=1.29 <1.33 || 1.27". The zero Range
// is unset.
type Range struct {
	text         string
	alternatives [][]condition
}

// A condition admits the versions below, among or above those of its bound.
type condition struct {
	below, among, above bool
	bound               parts
}

// ParseRange reads alternatives separated by "||". Each is one or more
// conditions, separated by blanks or commas, that must all hold. A condition is
// a version after >=, >, <=, <, != or =, which is the default.
//
// Versions are read as [AtLeast] reads a floor. So 1.29 stands for its whole
// line: "<=1.29" includes 1.29.9, and "<1.29" excludes 1.29.0-rc.1. And 1.29.3
// stands for its vendor builds too: ">1.29.3" excludes 1.29.3-gke.100.
//
// The error wraps [ErrUnset] or [ErrInvalid], and gives the bad part's column.
func ParseRange(text string) (Range, error) {
	if strings.TrimSpace(text) == "" {
		return Range{}, errNoRange()
	}
	r := Range{text: strings.TrimSpace(text)}
	offset := 0
	for alternative := range strings.SplitSeq(text, "||") {
		conditions, rest, err := parseConditions(alternative)
		if err != nil {
			column := 1 + utf8.RuneCountInString(text[:offset+len(alternative)-len(rest)])
			return Range{}, fmt.Errorf("range %.200q, column %d: %w", text, column, err)
		}
		r.alternatives = append(r.alternatives, conditions)
		offset += len(alternative) + len("||")
	}
	return r, nil
}

func errNoRange() error {
	return fmt.Errorf(`range: %w; write one such as ">=1.29 <1.33"`, ErrUnset)
}

// parseConditions reads one alternative. With an error, rest starts at the bad part.
func parseConditions(text string) (conditions []condition, rest string, err error) {
	for rest = strings.TrimLeftFunc(text, isSeparator); rest != ""; rest = strings.TrimLeftFunc(rest, isSeparator) {
		operand := strings.TrimLeft(rest, "<>=!~^")
		operator := rest[:len(rest)-len(operand)]
		c, ok := newCondition(operator)
		if !ok {
			return nil, rest, fmt.Errorf(`%w: unknown operator %.20q; use >=, >, <=, <, = or !=, as in ">=1.2 <2"`, ErrInvalid, operator)
		}
		operand = strings.TrimLeftFunc(operand, unicode.IsSpace)
		version := operand
		if end := strings.IndexFunc(operand, isSeparator); end >= 0 {
			version = operand[:end]
		}
		if version == "" {
			return nil, rest, fmt.Errorf("%w: nothing follows %q; add a version", ErrInvalid, operator)
		}
		if err := c.bound.parse(version); err != nil {
			return nil, operand, err
		}
		// These two would parse, and mean something other than what was meant.
		if c.isEquality() && strings.HasSuffix(version, "+") {
			return nil, rest, fmt.Errorf("%w: %.80q is ambiguous in a range; drop the +, or write >= before it", ErrInvalid, version)
		}
		if c.isEquality() && slices.ContainsFunc(conditions, condition.isEquality) {
			return nil, rest, fmt.Errorf(`%w: %.80q is a second exact version; put "||" before it`, ErrInvalid, version)
		}
		conditions, rest = append(conditions, c), operand[len(version):]
	}
	if len(conditions) == 0 {
		return nil, text, fmt.Errorf(`%w: a condition is missing; add one, or remove the separator`, ErrInvalid)
	}
	return conditions, "", nil
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }

func newCondition(operator string) (condition, bool) {
	switch operator {
	case "", "=", "==":
		return condition{among: true}, true
	case "!=":
		return condition{below: true, above: true}, true
	case "<", "<=":
		return condition{below: true, among: operator == "<="}, true
	case ">", ">=":
		return condition{above: true, among: operator == ">="}, true
	}
	return condition{}, false
}

func (c condition) isEquality() bool { return !c.below && !c.above }

func (c condition) admits(p *parts) bool {
	place := p.locate(&c.bound)
	return place < 0 && c.below || place == 0 && c.among || place > 0 && c.above
}

// Contains reports whether version is in r. The error wraps [ErrUnset] or
// [ErrInvalid]: an unknown version is neither inside a range nor outside it.
func (r Range) Contains(version string) (bool, error) {
	if r.text == "" {
		return false, errNoRange()
	}
	var p parts
	if err := p.parse(version); err != nil {
		return false, err
	}
	for _, conditions := range r.alternatives {
		if !slices.ContainsFunc(conditions, func(c condition) bool { return !c.admits(&p) }) {
			return true, nil
		}
	}
	return false, nil
}

// String returns the range as it was written.
func (r Range) String() string { return r.text }
