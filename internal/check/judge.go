package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check/finding"
)

// How a verdict comes about
//
// Say that a release drops spec.color from its schema, and that the Widgets a and b have a color.
//
// The replay observes a lost value on each Widget, with each action, in two phases: under the
// new CRD with the old webhooks, and after the upgrade. The same requests lost nothing before
// it. It also observes that a's generation rises. The audit observes that the field is removed.
// None of them says how bad that is. The judge does, in four steps.
//
//  1. New or old. Had the earlier release lost the value too, that would be said once, as a
//     warning, and not again for each later phase. It has not.
//  2. Level. The table lets "lost" fail a check, if it is certain and it lasts. So what
//     was observed halfway is a warning, and what was observed afterwards is a failure.
//  3. One cause, one finding. All of those have one id, field and key, and become one
//     finding, at its worst, which lists both Widgets.
//  4. Cause or effect. The generation rises because of that loss, so it goes. So does the
//     audit's "field-removed", which the Widgets have shown better. See effects.go.
//
// One finding is left, with the remedy of its cause. Without a and b it would be the audit's.

// judge alone decides what is new, how bad it is, and what only follows from something else.
type judge struct {
	earlierRelease string
	// replayed is set if stored objects are checked, and onlyTheseObjects if no others matter.
	replayed, onlyTheseObjects bool
	// newerKubernetes is the cluster's version, if that is later than the linked one.
	newerKubernetes string
	// known is what the earlier release did to its own fixture.
	known []finding.Known

	audit, earlierAudit, replay finding.Set
	// ofControllers are graded last, since one that is an effect must not join a finding.
	ofControllers []finding.Observation
}

func (j *judge) observeAudit(o finding.Observation) {
	if o.Phase == finding.PhaseBefore {
		o.Phase = "" // It is graded as it would have been in its own day.
		j.earlierAudit.Add(j.grade(o))
	} else {
		j.audit.Add(j.grade(o))
	}
}

func (j *judge) observeReplay(o finding.Observation) {
	if !isOld(o) || o.Phase == finding.PhaseBefore {
		j.replay.Add(j.grade(o))
	}
}

func (j *judge) observeControllers(o finding.Observation) {
	j.ofControllers = append(j.ofControllers, o)
}

func isOld(o finding.Observation) bool {
	return o.Before == finding.Alike || o.Before == finding.AlikeWithNewType || o.Before == finding.WasRefused
}

const soBeforeToo = ". It is so before the upgrade too"

// grade gives an observation its level. Only what is new, certain and lasting can fail a check.
func (j *judge) grade(o finding.Observation) finding.Finding {
	f := finding.Finding{Observation: o, Level: finding.ClassOf(o.ID).Level}
	// The stage knows whether the installer stays on the old CRDs, and is certain only then.
	lasts := o.Phase == "" || o.Phase == finding.PhaseAfter || o.Phase == finding.PhaseOldCRDs
	if isOld(o) || o.Before == finding.Unknown || o.Certainty == finding.Doubtful || !lasts {
		f.Level = finding.Warning
	}
	if o.ID == finding.CRDRefused && j.newerKubernetes != "" && strings.Contains(o.Path.String(), "x-kubernetes-validations") {
		f.ID, f.Unjudged, f.IsBlindSpot, f.Remedy = finding.Unchecked, true, o.Phase == finding.PhaseAfter, finding.ForOtherKubernetes
		f.Problem += ". But Kubernetes " + j.newerKubernetes + " may know more of CEL"
	}
	if f.Unjudged {
		f.Level = finding.Unjudged
	}
	switch o.Before {
	case finding.Unknown:
		f.Problem += fmt.Sprintf(". Without the webhooks of %s, there is no telling whether that is new", j.earlierRelease)
	case finding.Alike:
		f.Problem += soBeforeToo
	case finding.AlikeWithNewType:
		f.Problem += soBeforeToo + ", unless the Go type has changed"
	case finding.WasRefused:
		f.Problem += ". It is so before the upgrade, so this action is not checked"
	case finding.Worked, finding.Immaterial, finding.OnlyIfNew:
	}
	return f
}

// verdict returns the findings of all stages: those of objects, of controllers, and of manifests.
func (j *judge) verdict() []finding.Finding {
	replayed := withoutEffects(j.replay.All)
	controlled := j.gradeControllers(replayed)
	for i, f := range replayed {
		// The replay cannot tell this by itself, since it lacks the earlier release's webhooks.
		if f.Level == finding.Failure && !slices.ContainsFunc(knownOfReplay(f), func(k finding.Known) bool { return !slices.Contains(j.known, k) }) {
			replayed[i] = asOld(f)
		}
	}
	audited := markExisting(j.audit.All, j.earlierAudit.All)
	if j.replayed {
		replayed, audited = eachOnce(replayed, j.besideObjects(audited))
		audited = withoutNeededPermissions(audited, controlled)
	}
	return slices.Concat(inStage(finding.OfObjects, replayed), inStage(finding.OfControllers, controlled), inStage(finding.OfManifests, audited))
}

func inStage(stage finding.Stage, found []finding.Finding) []finding.Finding {
	for i := range found {
		found[i].Stage = stage
	}
	return found
}

// gradeControllers returns each cause once, apart from those that the replay has found.
func (j *judge) gradeControllers(replayed []finding.Finding) []finding.Finding {
	// Only what fails the check may hide something else.
	causes, isDenied := map[string][]finding.Observation{}, false
	for _, o := range j.ofControllers {
		if j.grade(o).Level == finding.Failure && !slices.Contains(j.known, knownOf(o)) {
			causes[o.Object] = append(causes[o.Object], o)
			isDenied = isDenied || o.ID == finding.Forbidden
		}
	}
	var found finding.Set
	followsFromReplay := effectsOfReplay(replayed)
	for _, o := range j.ofControllers {
		switch {
		case isDenied && mayFollowFromDenial(o):
		case followsFromReplay(o), slices.ContainsFunc(causes[o.Object], func(cause finding.Observation) bool { return leadsTo(cause, o) }):
		case o.Before == finding.OnlyIfNew && slices.Contains(j.known, knownOf(o)):
		case o.Before != finding.Immaterial && slices.Contains(j.known, knownOf(o)):
			found.Add(asOld(j.grade(o)))
		default:
			found.Add(j.grade(o))
		}
	}
	return found.All
}

func asOld(f finding.Finding) finding.Finding {
	f.Level, f.Phase, f.Phases = finding.Warning, finding.PhaseBefore, nil
	f.Problem += soBeforeToo
	return f
}

// markExisting marks the audit's findings that the earlier release has too, at the same level
// or worse. The message plays no part, so renaming a webhook makes nothing new.
func markExisting(found, earlier []finding.Finding) []finding.Finding {
	type cause struct{ resource, id, against string }
	known := map[cause][]finding.Finding{}
	for _, f := range earlier {
		key := cause{f.Resource, f.ID, f.Cause.Against}
		known[key] = append(known[key], f)
	}
	for i, f := range found {
		found[i].Existing = slices.ContainsFunc(known[cause{f.Resource, f.ID, f.Cause.Against}], func(was finding.Finding) bool {
			// A new version that copies a fault of one version harms nobody who was safe.
			isCopied := f.InNewVersion && (f.ID == finding.MetadataPruned || f.ID == finding.CreateOnlyWebhook)
			isWithin := f.Path.HasPrefix(was.Path) && (len(was.Path) > 0 || len(f.Path) == 0)
			return (was.Version == f.Version || isCopied) && isWithin && f.Level <= was.Level
		})
	}
	return found
}

// besideObjects returns what the audit has to add to a replay: what is new, and does not just ask for one.
func (j *judge) besideObjects(audited []finding.Finding) []finding.Finding {
	audited = slices.DeleteFunc(audited, func(f finding.Finding) bool {
		return f.Existing || f.Remedy == finding.ForUntriedRule || f.Remedy == finding.ForRuleThatExcusesItself
	})
	for i, f := range audited {
		if j.onlyTheseObjects && f.Level == finding.Failure && !f.NeedsNoObject {
			audited[i].Level = finding.Warning
			audited[i].Problem += ". None of these objects shows it"
		}
	}
	return audited
}
