package check

import (
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check/finding"
)

// This file is the judge's last step. It tells a cause from its effects, and from the same cause seen twice.

// withoutEffects drops the findings of the replay that another of them explains.
func withoutEffects(replayed []finding.Finding) []finding.Finding {
	return slices.DeleteFunc(slices.Clone(replayed), func(effect finding.Finding) bool {
		mayFollow := effect.ID == finding.Generation || effect.Remedy == finding.ForUntriedTransitionRule
		return mayFollow && slices.ContainsFunc(replayed, func(cause finding.Finding) bool { return explains(cause, effect) })
	})
}

// explains reports whether a rise in generation follows from a loss, or from a webhook that is
// blamed already; or whether a transition rule that was left unjudged did refuse an edit.
func explains(cause, effect finding.Finding) bool {
	switch sameMutator := cause.Cause.Mutator != "" && cause.Cause.Mutator == effect.Cause.Mutator; {
	case effect.Level > cause.Level, cause.Resource != effect.Resource:
		return false
	case effect.Level == finding.Unjudged:
		return cause.ID == finding.Refused && cause.Path.Overlaps(effect.Path)
	case cause.ID == finding.Generation:
		return sameMutator && effect.Cause.Converted && !cause.Cause.Converted
	default:
		return (sameMutator || cause.ID == finding.Lost) && cause.Path.Overlaps(effect.Path)
	}
}

// eachOnce keeps one of two findings that the replay and the audit have for one cause: the
// worse, or else the replay's, which names the objects.
func eachOnce(replayed, audited []finding.Finding) (_, _ []finding.Finding) {
	audited = slices.DeleteFunc(audited, func(a finding.Finding) bool {
		return slices.ContainsFunc(replayed, func(r finding.Finding) bool { return shows(r, a) && a.Level <= r.Level })
	})
	return slices.DeleteFunc(replayed, func(r finding.Finding) bool {
		return r.Level == finding.Warning && slices.ContainsFunc(audited, func(a finding.Finding) bool { return shows(r, a) })
	}), audited
}

// shows reports whether a finding of the replay is what objects make of one of the audit.
func shows(replayed, audited finding.Finding) bool {
	switch {
	case replayed.Resource != audited.Resource || replayed.Phase == finding.PhaseBefore || replayed.Phase == finding.PhaseRollback:
		return false
	case audited.Level == finding.Unjudged:
		return false // Each stage has its own reasons.
	case replayed.ID == audited.ID:
		return audited.Version == "" || slices.Contains(replayed.Versions, audited.Version)
	case !slices.Contains(finding.ClassOf(audited.ID).ShowsAs, replayed.ID):
		return false
	case len(audited.Path) == 0:
		return len(replayed.Path) == 0
	default:
		return replayed.Path.HasPrefix(audited.Path)
	}
}

// effectsOfReplay returns a test for what the controllers run into only because of a finding of the replay.
func effectsOfReplay(replayed []finding.Finding) func(finding.Observation) bool {
	isRefused, conversionFails := map[string]bool{}, false
	for _, f := range replayed {
		conversionFails = conversionFails || (f.ID == finding.Conversion && f.Level == finding.Failure)
		for _, object := range f.Objects {
			isRefused[object] = isRefused[object] || (f.ID == finding.Refused && f.Level == finding.Failure)
		}
	}
	return func(o finding.Observation) bool {
		hasNoParent := o.Resource == ""
		return (o.ID == finding.Stuck && hasNoParent && conversionFails) || (o.ID == finding.Refused && isRefused[o.Harm.Target])
	}
}

// leadsTo reports whether one thing that the controllers do to a parent follows from another.
func leadsTo(cause, effect finding.Observation) bool {
	isHalted := slices.Contains([]string{finding.Panic, finding.Stuck, finding.Refused, finding.WriteLoop}, cause.ID)
	isBelow := slices.Contains(effect.Harm.Ancestors, cause.Harm.Child)
	sameChild := cause.Harm.Child != "" && cause.Harm.Child == effect.Harm.Child
	switch {
	case cause.Phase != effect.Phase:
		return false
	case isHalted:
		// A reconcile that is tried again and again repeats the writes that precede its failure.
		isRetried := effect.ID == finding.WriteLoop && cause.ID != finding.WriteLoop
		return cause.Action == effect.Action && (effect.IsLeftUndone() || isRetried || effect.Remedy == finding.ForEndlessRequeue && cause.ID != finding.Stuck)
	case effect.ID == finding.Unhealthy, effect.ID == finding.Disrupted && len(effect.Path) == 0:
		return cause.ID == finding.Deleted && cause.Action == effect.Action
	case effect.ID == finding.Changed:
		return (sameChild && len(cause.Path) > 0 && cause.Path.Overlaps(effect.Path)) || (cause.ID == finding.Restart && isBelow)
	case effect.ID == finding.Restart:
		// What the release no longer renders, it takes off the running child too.
		return (cause.ID == finding.Lost && sameChild && slices.Equal(cause.Path, effect.Path)) ||
			((cause.ID == finding.Restart || cause.ID == finding.Deleted) && isBelow)
	case effect.ID == finding.Deleted && cause.ID == finding.Restart:
		return isBelow || strings.HasPrefix(effect.Harm.Child, "ControllerRevision ") // That is how a rollout goes.
	case effect.ID == finding.Deleted:
		return cause.ID == finding.Deleted && isBelow
	case effect.IsMissingChild():
		return len(cause.Path) == 0 && ((cause.ID == finding.Deleted && (sameChild || isBelow)) || (cause.ID == finding.Lost && isBelow))
	case effect.ID == finding.Lost && effect.Before == finding.Immaterial:
		// A stored child has shown the loss of this key already.
		const fieldAndKey = 2
		return cause.ID == finding.Lost && cause.Harm.Child != "" && len(cause.Path) >= fieldAndKey &&
			slices.Equal(cause.Path[len(cause.Path)-fieldAndKey:], effect.Path[len(effect.Path)-fieldAndKey:])
	}
	return false
}

// mayFollowFromDenial reports whether a controller that is refused a request is likely to do this, to whatever parent.
func mayFollowFromDenial(o finding.Observation) bool {
	return o.ID == finding.Stuck || o.IsLeftUndone()
}

// withoutNeededPermissions drops the audit's warning of a lost permission, where the controllers have shown that they need it.
func withoutNeededPermissions(audited, controlled []finding.Finding) []finding.Finding {
	return slices.DeleteFunc(audited, func(a finding.Finding) bool {
		return a.ID == finding.PermissionLost && slices.ContainsFunc(controlled, func(c finding.Finding) bool {
			return c.ID == finding.Forbidden && c.Cause.Against == a.Cause.Against
		})
	})
}
