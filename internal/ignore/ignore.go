// Package ignore matches findings against the ones that a user has accepted.
package ignore

import (
	"fmt"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
)

// List holds patterns, and remembers which of them have matched. The zero value
// matches nothing. A *List is a flag.Value.
type List struct{ patterns []pattern }

type pattern struct {
	text, id string
	path     jsontree.Path
	used     bool
}

// Parse returns the list of the patterns in an Options.Ignore.
func Parse(patterns []string) (*List, error) {
	var l List
	for _, text := range patterns {
		if err := l.Set(text); err != nil {
			return nil, fmt.Errorf("Options.Ignore: %w", err)
		}
	}
	return &l, nil
}

// Set adds a pattern: an id, or ID=PATH for that id at or below one field.
func (l *List) Set(text string) error {
	id, field, narrowed := strings.Cut(text, "=")
	if id == "" || strings.Trim(id, "abcdefghijklmnopqrstuvwxyz-") != "" {
		return fmt.Errorf("%q is not an id: give one at a time, as ID or ID=PATH", id)
	}
	p := pattern{text: text, id: id}
	if narrowed {
		var err error
		if p.path, err = jsontree.ParsePath(field); err != nil {
			return err
		}
	}
	l.patterns = append(l.patterns, p)
	return nil
}

// String returns the patterns as they were given.
func (l *List) String() string {
	var texts []string
	for _, p := range l.patterns {
		texts = append(texts, p.text)
	}
	return strings.Join(texts, " ")
}

// Match reports whether the finding with this id and path is ignored.
func (l *List) Match(id, path string) bool {
	// A finding with no path does not parse, and matches only a bare id.
	at, _ := jsontree.ParsePath(path)
	matched := false
	for i, p := range l.patterns {
		if p.id == id && at.HasPrefix(p.path) {
			l.patterns[i].used, matched = true, true
		}
	}
	return matched
}

// Unused returns the patterns that have matched nothing.
func (l *List) Unused() []string {
	var unused []string
	for _, p := range l.patterns {
		if !p.used {
			unused = append(unused, p.text)
		}
	}
	return unused
}
