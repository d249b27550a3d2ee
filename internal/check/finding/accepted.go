package finding

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/release/manifest"
)

// The list of accepted changes has a line for each object that a finding shows on:
//
//	controllers: restart: App default/web: Deployment default/web: spec.template.metadata.labels.tier = "web"
//
// That is the stage, the id, the object, the child, the field and its new value, as far as the finding
// has them. Lines are compared whole, but a digest may stand for a value. It is a stored format, so no part may change its spelling.

// Stage is the part of a check that has made a finding.
type Stage string

// The stages.
const (
	OfManifests   Stage = "manifests"
	OfObjects     Stage = "objects"
	OfControllers Stage = "controllers"
)

const (
	acceptedHeaderStart = "# The changes that this upgrade is meant to make, for skew, in format "
	acceptedHeader      = acceptedHeaderStart + "1."
)

// Instance is one object, or one child of it, that a finding showed on.
type Instance struct{ Object, Child, Value string }

func (f Finding) lines() []string {
	lines := make([]string, len(f.Instances))
	for i, at := range f.Instances {
		parts := []string{string(f.Stage), f.ID, strings.TrimSpace(at.Object + " " + f.Version), at.Child, f.Path.EveryItem().String()}
		if lines[i] = strings.Join(without(parts, ""), ": "); at.Value != "" {
			lines[i] += " = " + at.Value
		}
		lines[i] = manifest.Printable(lines[i])
	}
	return lines
}

// Accepted is a list of accepted changes. Its zero value is empty.
type Accepted struct {
	// Everything has the list take in whatever is found.
	Everything bool
	// isUsed has each line, and whether a finding has it.
	isUsed map[string]bool
	// byDigest has the lines that were read, as digested returns them.
	byDigest map[string]string
}

// WithDigest returns how the list holds a value that is not shown whole.
func WithDigest(shown, whole string) string {
	return fmt.Sprintf("%s (sha256 %.6x)", shown, sha256.Sum256([]byte(whole)))
}

var digest = regexp.MustCompile(` \(sha256 [0-9a-f]+\)$`)

// digested returns a line with only the digest of its value, so that one list serves checks that show values and those that hide them.
func digested(line string) string {
	place, value, _ := strings.Cut(line, " = ")
	return place + cmp.Or(digest.FindString(value), WithDigest("", value))
}

// Read adds the lines of a file.
func (a *Accepted) Read(name string, data []byte) error {
	lines := strings.Split(strings.TrimSpace(string(manifest.Text(data))), "\n")
	header := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, acceptedHeaderStart) })
	if header < 0 {
		return fmt.Errorf("%s is no list of accepted changes, for it lacks the line %q: name another file", name, acceptedHeader)
	} else if strings.TrimSpace(lines[header]) != acceptedHeader {
		return fmt.Errorf("%s: a later release of skew wrote this list, in a format that this one cannot read: upgrade skew", name)
	}
	a.isUsed, a.byDigest = map[string]bool{}, map[string]string{}
	for _, line := range lines {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			a.isUsed[line], a.byDigest[digested(line)] = false, line
		}
	}
	return nil
}

// accepts reports whether the list has all the lines of a finding. What was not judged cannot be accepted.
func (a *Accepted) accepts(f Finding) bool {
	if f.Level == Unjudged || (len(a.isUsed) == 0 && !a.Everything) {
		return false
	}
	if a.isUsed == nil {
		a.isUsed = map[string]bool{}
	}
	hasAll := true
	for _, line := range f.lines() {
		if _, has := a.isUsed[line]; !has {
			line = cmp.Or(a.byDigest[digested(line)], line)
		}
		if _, has := a.isUsed[line]; has || a.Everything {
			a.isUsed[line] = true
		} else {
			hasAll = false
		}
	}
	return hasAll
}

// Split sorts the lines into those that still hold, and those of the stages that have run and no longer find them.
func (a *Accepted) Split(ran []Stage) (kept, stale []string) {
	for _, line := range slices.Sorted(maps.Keys(a.isUsed)) {
		if stage, _, _ := strings.Cut(line, ":"); a.isUsed[line] || !slices.Contains(ran, Stage(stage)) {
			kept = append(kept, line)
		} else {
			stale = append(stale, line)
		}
	}
	return kept, stale
}

// MarshalAccepted returns the file for some lines.
func MarshalAccepted(lines []string) []byte {
	return []byte(strings.Join(append([]string{acceptedHeader}, lines...), "\n") + "\n")
}
