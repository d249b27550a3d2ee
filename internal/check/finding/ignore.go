package finding

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check/spelling"
	"github.com/kubeskew/skew/internal/jsontree"
)

// pattern is ID[@CRD[/VERSION]][=PATH]. A part that is left out matches anything.
type pattern struct {
	text, id, resource, version string
	path                        jsontree.Path
	used                        bool
}

const lowerCase = "abcdefghijklmnopqrstuvwxyz-"

// Ignore accepts the findings that match a pattern.
func (g *Gate) Ignore(text string) error {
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
	g.ignored = append(g.ignored, p)
	return nil
}

func isName(text string) bool { return text != "" && strings.Trim(text, lowerCase+"0123456789.") == "" }

// Ignores reports whether a finding is ignored, and remembers the patterns that match it.
// One that showed at several versions is ignored only if it is at each.
func (g *Gate) Ignores(f Observation) bool {
	versions := f.Versions
	if len(versions) == 0 {
		versions = []string{""}
	}
	everywhere := true
	for _, version := range versions {
		here := false
		for i, p := range g.ignored {
			if p.matches(f, version) {
				g.ignored[i].used, here = true, true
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

// Unused returns a line for each pattern that has matched nothing. The format names
// a pattern as its user gave it, as "--ignore %s" does.
func (g *Gate) Unused(format string) []string {
	var lines []string
	for _, p := range g.ignored {
		if p.used {
			continue
		}
		line := fmt.Sprintf(format, p.text) + " matched nothing"
		if !slices.Contains(IDs(), p.id) {
			line += fmt.Sprintf(": no check has the id %q; the closest is %q", p.id, spelling.Closest(p.id, IDs()))
		}
		lines = append(lines, line)
	}
	return lines
}
