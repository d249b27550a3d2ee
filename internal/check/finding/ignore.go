package finding

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check/spelling"
	"github.com/kubeskew/skew/internal/jsontree"
)

// pattern is ID[@CRD[/VERSION]][:KIND[/NAME]][=PATH]. A part that is left out matches anything.
type pattern struct {
	text, id, resource, version string
	// child is a pattern for a kind and a name, as in Pod/web-*.
	child string
	path  jsontree.Path
	used  bool
}

var childPattern = regexp.MustCompile(`^[A-Z]\w*(/[\w.:*-]+)?$`)

const lowerCase = "abcdefghijklmnopqrstuvwxyz-"

// Ignore accepts the findings that match a pattern.
func (g *Gate) Ignore(text string) error {
	head, field, hasField := strings.Cut(text, "=")
	head, child, hasChild := strings.Cut(head, ":")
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
	if hasChild && !childPattern.MatchString(child) {
		return fmt.Errorf("%q names no child: write it like %s:Pod, or %[2]s:Pod/web-*", child, id)
	} else if hasChild && !strings.Contains(child, "/") {
		child += "/*"
	}
	p := pattern{text: text, id: id, resource: resource, version: version, child: child}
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
// One that showed at several versions, or on several children, is ignored only if it is on each.
func (g *Gate) Ignores(f Observation, instances ...Instance) bool {
	versions, children := f.Versions, map[string]bool{f.Harm.Child: true}
	if len(versions) == 0 {
		versions = []string{""}
	}
	for _, instance := range instances {
		children[instance.Child] = true
	}
	everywhere := true
	for _, version := range versions {
		for child := range children {
			here := false
			for i, p := range g.ignored {
				if p.matches(f, version) && p.matchesChild(child) {
					g.ignored[i].used, here = true, true
				}
			}
			everywhere = everywhere && here
		}
	}
	return everywhere
}

// matchesChild takes a child as a message names it: "Pod default/web-0".
func (p pattern) matchesChild(child string) bool {
	kind, name, _ := strings.Cut(child, " ")
	matches, _ := path.Match(p.child, kind+"/"+path.Base(name)) // Ignore has checked the pattern.
	return p.child == "" || matches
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
