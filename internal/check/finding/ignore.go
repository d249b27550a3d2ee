package finding

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check/spelling"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Ignore holds the patterns of findings that a user has accepted, and remembers which
// of them have matched. The zero value matches nothing. A *Ignore is a flag.Value.
type Ignore struct{ patterns []pattern }

// pattern is ID[@CRD[/VERSION]][=PATH]. A part that is left out matches anything.
type pattern struct {
	text, id, resource, version string
	path                        jsontree.Path
	used                        bool
}

const lowerCase = "abcdefghijklmnopqrstuvwxyz-"

// Set adds a pattern.
func (l *Ignore) Set(text string) error {
	head, field, hasField := strings.Cut(text, "=")
	id, scope, hasScope := strings.Cut(head, "@")
	if id == "" || strings.Trim(id, lowerCase) != "" {
		return fmt.Errorf("%q is not an id: give one at a time, as ID or ID=PATH, or as ID@CRD/VERSION=PATH", id)
	}
	resource, version, hasVersion := strings.Cut(scope, "/")
	if resource == "*" {
		resource = ""
	} else if hasScope && !isName(resource) {
		return fmt.Errorf("%q is not the name of a CRD: write it like %s@widgets.example.com, or %[2]s@*/v1 for a version of any", resource, id)
	}
	if hasVersion && !isName(version) {
		return fmt.Errorf("%q is not an API version: write it like %s@widgets.example.com/v1", version, id)
	}
	p := pattern{text: text, id: id, resource: resource, version: version}
	if hasField {
		var err error
		if p.path, err = jsontree.ParsePath(field); err != nil {
			return err
		}
	}
	l.patterns = append(l.patterns, p)
	return nil
}

func isName(text string) bool { return text != "" && strings.Trim(text, lowerCase+"0123456789.") == "" }

// String returns the patterns as they were given.
func (l *Ignore) String() string {
	var texts []string
	for _, p := range l.patterns {
		texts = append(texts, p.text)
	}
	return strings.Join(texts, " ")
}

// Match reports whether a finding is ignored. One that showed at several versions
// is ignored only if it is at each.
func (l *Ignore) Match(f Observation) bool {
	versions := f.Versions
	if len(versions) == 0 {
		versions = []string{""}
	}
	everywhere := true
	for _, version := range versions {
		here := false
		for i, p := range l.patterns {
			if p.matches(f, version) {
				l.patterns[i].used, here = true, true
			}
		}
		everywhere = everywhere && here
	}
	return everywhere
}

func (p pattern) matches(f Observation, version string) bool {
	inScope := (p.resource == "" || p.resource == f.Resource) && (p.version == "" || p.version == version)
	// The unknown fields of the root have no path, and "[*]" stands for them too.
	isRoot := len(f.Path) == 0 && slices.Equal(p.path, jsontree.Path{jsontree.Each()})
	return p.id == f.ID && inScope && (isRoot || f.Path.HasPrefix(p.path))
}

// Unused is a pattern that has matched nothing.
type Unused struct {
	Pattern string
	// Hint is empty, or goes on from "matched nothing" to name the id that was likely meant.
	Hint string
}

// Unused returns the patterns that have matched nothing.
func (l *Ignore) Unused() []Unused {
	var unused []Unused
	for _, p := range l.patterns {
		if p.used {
			continue
		}
		u := Unused{Pattern: p.text}
		if !slices.Contains(IDs(), p.id) {
			closest, _ := spelling.Closest(p.id, IDs())
			u.Hint = fmt.Sprintf(": no check has the id %q; the closest is %q", p.id, closest)
		}
		unused = append(unused, u)
	}
	return unused
}
