package finding

import (
	"fmt"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Ignore holds the patterns of findings that a user has accepted, and
// remembers which of them have matched. The zero value
// matches nothing. A *Ignore is a flag.Value.
type Ignore struct{ patterns []pattern }

type pattern struct {
	text, id string
	path     jsontree.Path
	used     bool
}

// Set adds a pattern: an id, or ID=PATH for that id at or below one field.
func (l *Ignore) Set(text string) error {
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
func (l *Ignore) String() string {
	var texts []string
	for _, p := range l.patterns {
		texts = append(texts, p.text)
	}
	return strings.Join(texts, " ")
}

// Match reports whether the finding with this id and path is ignored.
func (l *Ignore) Match(id string, path jsontree.Path) bool {
	matched := false
	for i, p := range l.patterns {
		if p.id == id && path.HasPrefix(p.path) {
			l.patterns[i].used, matched = true, true
		}
	}
	return matched
}

// Unused returns the patterns that have matched nothing.
func (l *Ignore) Unused() []string {
	var unused []string
	for _, p := range l.patterns {
		if !p.used {
			unused = append(unused, p.text)
		}
	}
	return unused
}
