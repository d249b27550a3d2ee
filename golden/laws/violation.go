package laws

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// law has the id by which Options.Ignore names it.
type law struct{ id, text string }

var (
	lawNoPanic = law{"panic", "no object causes a panic"}

	lawInputUntouched = law{"input-changed", "the input is untouched"}
	lawDeterministic  = law{"unsteady", "the output is deterministic"}
	lawRoundTrip      = law{"round-trip", "there and back is identity"}
	lawEditWins       = law{"edit", "an edit in between wins, and the rest survives"}
	lawDeleted        = law{"edit", "nothing deleted returns"}
	lawPartial        = law{"partial", "partial objects convert"}

	lawPatchApplies  = law{"patch", "the patch applies to the raw request"}
	lawCreate        = law{"create", "create agrees with the plain defaulter"}
	lawIdempotent    = law{"idempotent", "create is idempotent"}
	lawUnknownFields = law{"unknown-fields", "unknown fields survive"}
	lawMetadataEdit  = law{"metadata-edit", "an update that changes only metadata changes nothing else"}
	lawReplace       = law{"replace", "replacing with the original manifest gives the stored object"}

	lawSameAsPlain    = law{"same-as-plain", "the ratchet stores what the plain defaulter does"}
	lawNoNewViolation = law{"new-violation", "no new violation is admitted"}
	lawPlainRefusal   = law{"new-violation", "what the plain defaulter and validator refuse is refused"}
)

func lawIDs() (ids []string) {
	for _, l := range []law{
		lawNoPanic, lawInputUntouched, lawDeterministic, lawRoundTrip, lawEditWins, lawPartial,
		lawPatchApplies, lawCreate, lawIdempotent, lawUnknownFields, lawMetadataEdit, lawReplace, lawSameAsPlain, lawNoNewViolation,
	} {
		ids = append(ids, l.id)
	}
	return ids
}

// violation is a broken law.
type violation struct {
	law    law
	path   jsontree.Path
	detail string
	// scope is where the cause lies: a pattern of fields, or the function that panicked.
	scope string
	// line is the place in the user's code of a panic.
	line string
}

// cause is the same for two violations that one change would mend.
func (v *violation) cause() string { return v.law.id + " " + cmp.Or(v.line, v.scope) }

func (v *violation) String() string {
	text := fmt.Sprintf("broken law: %s\nfield: %s\n%s\n", v.law.text, cmp.Or(v.path.String(), "(the whole object)"), v.detail)
	if v.line != "" {
		text += "at " + v.line + "\n"
	}
	return text + fmt.Sprintf("to accept it, add %q to Options.Ignore", strings.TrimSuffix(v.law.id+"="+v.scope, "="))
}

// judge makes the violations of one fuzz target. Its methods return nil for one
// that is accepted or has been reported, so that the checks go on to find others.
type judge struct {
	gate     *finding.Gate
	reported map[string]bool // by cause
}

func newJudge(patterns []string) (*judge, error) {
	for _, pattern := range patterns {
		if id, _, _ := strings.Cut(pattern, "="); !slices.Contains(lawIDs(), id) {
			return nil, fmt.Errorf("Options.Ignore: no law has the id %q; use one of %s", id, strings.Join(lawIDs(), ", "))
		}
	}
	gate, err := finding.NewGate(patterns, false)
	return &judge{gate, map[string]bool{}}, err
}

func (j *judge) unlessKnown(v *violation, ignorable jsontree.Path) *violation {
	if j.reported[v.cause()] || j.gate.Ignores(finding.Observation{ID: v.law.id, Path: ignorable}) {
		return nil
	}
	return v
}

// broken returns a violation at a path of an object whose shape is s.
func (j *judge) broken(l law, s *fieldtype.Shape, path jsontree.Path, format string, args ...any) *violation {
	return j.unlessKnown(&violation{law: l, path: path, detail: fmt.Sprintf(format, args...), scope: schemas.Pattern(s, path).String()}, path)
}

// differ returns a violation for the first of the changes that makes one.
func (j *judge) differ(l law, s *fieldtype.Shape, when string, changes []jsontree.Change) *violation {
	for _, c := range changes {
		if v := j.broken(l, s, c.Path, "%s: want %s, got %s", when, show(c.From), show(c.To)); v != nil {
			return v
		}
	}
	return nil
}

// failed returns the violation for an error of the code under test. A panic breaks
// a law of its own, whichever was being checked.
func (j *judge) failed(l law, s *fieldtype.Shape, path jsontree.Path, when string, err error) *violation {
	var p *hook.Panic
	if !errors.As(err, &p) {
		return j.broken(l, s, path, "%s: %v", when, err)
	}
	function, _ := jsontree.ParsePath(p.Function) // so that a package stands for its functions
	return j.unlessKnown(&violation{law: lawNoPanic, path: path, detail: when + ": " + err.Error(), scope: p.Function, line: p.Line}, function)
}

func show(v *jsontree.Value) string {
	if v == nil {
		return "nothing"
	}
	return fmt.Sprintf("%.300s", v)
}
