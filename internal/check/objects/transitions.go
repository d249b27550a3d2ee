package objects

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// This file is about transition rules: CEL rules with oldSelf, which judge a change and not a value.

// newTransitionRules returns the places where to has a rule with oldSelf that from lacks.
func (r *run) newTransitionRules(from, to *fieldtype.Shape) []jsontree.Path {
	if places, known := r.transitions[to]; known {
		return places
	}
	var places []jsontree.Path
	schemas.Compare(to, from, func(path jsontree.Path, to, from *fieldtype.Shape) bool {
		old := transitionRules(from)
		if from != nil && slices.ContainsFunc(transitionRules(to), func(rule string) bool { return !slices.Contains(old, rule) }) {
			places = append(places, path)
		}
		return to.Schema != nil && from != nil
	})
	r.transitions[to] = places
	return places
}

func transitionRules(s *fieldtype.Shape) []string {
	if s == nil || s.Schema == nil {
		return nil
	}
	var rules []string
	for _, validation := range s.Schema.XValidations {
		if strings.Contains(validation.Rule, "oldSelf") {
			rules = append(rules, validation.Rule)
		}
	}
	return rules
}

// leaveTransitionRule records that a new rule applies to the object. It is there to
// refuse some edit, so if none of those that were tried is refused, that proves nothing.
func (e *editing) leaveTransitionRule(place jsontree.Path) {
	isStored := false
	e.read.Leaves(nil, func(path jsontree.Path, _ *jsontree.Value) { isStored = isStored || path.Overlaps(place) })
	// A rule with optionalOldSelf is how a value is ratcheted, and the restore has judged that.
	judgesChange := false
	for _, validation := range e.to.At(place).Schema.XValidations {
		judgesChange = judgesChange || (strings.Contains(validation.Rule, "oldSelf") && !ptr.Deref(validation.OptionalOldSelf, false))
	}
	hasGivenEdits := len(e.Edits)+len(e.Edited) > 0
	if isStored && judgesChange && !hasGivenEdits {
		e.leaveAt(place, e.s, attempt{action: finding.ActionSpecEdit, version: e.version}, "transition rule",
			fmt.Sprintf("A rule with oldSelf is new or changed at %s, and none of the edits that were made up breaks it", e.version), finding.ForUntriedTransitionRule)
	}
}
