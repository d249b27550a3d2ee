package podmeta

import (
	"fmt"
	"strings"
)

// An Option changes which of the parents' keys [Merge] inherits. It never
// touches the template's keys or the controller's.
//
// A pattern is a key, or a prefix followed by "*", and applies to labels and
// annotations alike. Of those that match a key, the most specific decides; if
// an Allow and a Deny are equally so, the Deny does.
type Option func(*filter)

// Deny keeps the keys that match from being inherited.
func Deny(patterns ...string) Option { return addRules(patterns, false) }

// Allow makes exceptions to a [Deny]: with Deny("*"), only what is allowed is
// inherited. A bookkeeping key is inherited only if it is allowed by its full
// name, never by a prefix.
func Allow(patterns ...string) Option { return addRules(patterns, true) }

type filter []rule

type rule struct {
	pattern string
	allow   bool
}

func addRules(patterns []string, allow bool) Option {
	var rules []rule
	for _, pattern := range patterns {
		rules = append(rules, rule{pattern, allow})
	}
	return func(f *filter) { *f = append(*f, rules...) }
}

// validate finds patterns that could never match, and so hide a mistake.
func (f filter) validate() (errs []error) {
	for _, r := range f {
		if text, isPrefix := strings.CutSuffix(r.pattern, "*"); strings.Contains(text, "*") || !isPrefix && !validAnnotationKey(text) {
			errs = append(errs, fmt.Errorf(`pattern %q matches no key: write a key, or a prefix and "*" as in "example.com/*"`, r.pattern))
		}
	}
	return errs
}

func (f filter) inherits(key, value string) bool {
	// A rule is as specific as it is long, and a full name beats every prefix.
	exact := len(key) + 1
	best, allow := -1, true
	for _, r := range f {
		text, isPrefix := strings.CutSuffix(r.pattern, "*")
		rank := len(text)
		switch {
		case !isPrefix && text == key:
			rank = exact
		case !isPrefix || !strings.HasPrefix(key, text):
			continue
		}
		if rank > best || rank == best && !r.allow {
			best, allow = rank, r.allow
		}
	}
	return allow && (best == exact || !isBookkeeping(key, value))
}
