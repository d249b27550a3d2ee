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

// transitionKey marks the unjudged entry for such a rule.
const transitionKey = "transition rule"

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
	e.read.Leaves(nil, func(path jsontree.Path, _ *jsontree.Value) { isStored = isStored || overlap(path, place) })
	// A rule with optionalOldSelf is how a value is ratcheted, and the restore has judged that.
	judgesChange := false
	for _, validation := range e.to.At(place).Schema.XValidations {
		judgesChange = judgesChange || (strings.Contains(validation.Rule, "oldSelf") && !ptr.Deref(validation.OptionalOldSelf, false))
	}
	if !isStored || !judgesChange {
		return
	}
	sym := symptom{
		id: finding.Unchecked, path: place, Cause: finding.Cause{Key: transitionKey},
		problem: fmt.Sprintf("A rule with oldSelf is new or changed at %s, and none of the edits that were made up breaks it", e.version),
		remedy:  "give the edits that your users make there, with Options.Edits or --edited",
	}
	e.unjudged = append(e.unjudged, e.s.finding(sym, e.after, attempt{action: finding.ActionSpecEdit, version: e.version}, finding.Warning))
}

// withoutTriedRules drops the unjudged entries for the rules that did refuse an edit, or
// that the caller has given edits for.
func (r *run) withoutTriedRules(unjudged, found []finding.Finding) []finding.Finding {
	return slices.DeleteFunc(unjudged, func(rule finding.Finding) bool {
		refuses := func(f finding.Finding) bool {
			return f.ID == finding.Refused && f.Resource == rule.Resource && overlap(f.Path, rule.Path)
		}
		return rule.Cause.Key == transitionKey && (len(r.Edits)+len(r.Edited) > 0 || slices.ContainsFunc(found, refuses))
	})
}
