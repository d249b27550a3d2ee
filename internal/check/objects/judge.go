package objects

import (
	"fmt"
	"time"

	"github.com/kubeskew/skew/internal/check/finding"
)

// judge files the symptoms of an attempt, by the phase and by how the same
// attempt went before the upgrade. Only what is new after it is a finding.
func (r *run) judge(p *phase, s *subject, a attempt, o outcome) {
	switch p {
	case r.before:
		s.baseline[a] = o
	case r.after:
		s.afterwards[a] = o
	}
	if o.unknown != "" {
		if p == r.after && len(o.symptoms) > 0 {
			r.leaveUnknown(s, a, o)
		}
		return
	}
	base := s.before(a)
	isStrictApply := o.refused && a.action == finding.ActionApply && !s.before(attempt{action: finding.ActionReplace, version: a.version}).refused
	for _, sym := range o.symptoms {
		level := finding.FailureIf(p == r.after)
		isOld := (o.refused && base.refused) || (!o.refused && base.has(sym))
		switch {
		case s.isStamp(sym, a, p == r.before):
			continue
		case p == r.rollback && a.fromManifest() && s.newlyDefaulted(sym.path):
			continue // A new schema default was stored, and the manifest omits it.
		case !isOld && r.mayBeOld(s, a, sym, base):
			level = finding.Warning
			sym.problem += r.noTelling()
		case !isOld:
		case !o.refused && s.loaded && a.fromManifest():
			// A replace drops what its manifest omits, under either release. For
			// a loaded object, that includes all that other clients have set.
			continue
		case base.unknown != "":
			level = finding.Warning
			sym.problem += r.noTelling()
		case isStrictApply:
			if p == r.after && !s.guessed {
				r.leave(s, a, "strict", "Server-side apply is stricter than a create, and refuses the manifest under both releases: "+sym.problem,
					"remove unknown fields and duplicate items from the manifest")
			}
			continue
		case p != r.before:
			continue
		case a.action == finding.ActionTypedUpdate || a.action == finding.ActionUnforcedApply:
			sym.problem += ". It is so before the upgrade too, unless the Go type has changed"
		case !o.refused:
			sym.problem += ". It is so before the upgrade too"
		default:
			sym.problem += ". It is so before the upgrade, so this action is not checked"
		}
		r.report(sym, s, p, a, level)
	}
}

// noTelling ends the problem of a warning that would be a finding if it were known to be new.
func (r *run) noTelling() string {
	return fmt.Sprintf(". Without the webhooks of %s, there is no telling whether that is new", r.from.Name)
}

// mayBeOld reports whether a webhook refuses a manifest for what it omits, where the old release
// had a validator that was skipped, and no mutating webhook to put the value back.
func (r *run) mayBeOld(s *subject, a attempt, sym symptom, base outcome) bool {
	onlyValidatorSkipped := base.skipped && base.unknown == "" && s.mutated
	return !r.KnowsOldFaults && onlyValidatorSkipped && sym.byAdmission && sym.Mutator == "" && s.omitted(a, sym.path) != nil
}

// compare makes a trial after the upgrade. Only if that shows something is it made before it too.
func (r *run) compare(s *subject, a attempt, trial func(*phase) outcome) {
	if o := trial(r.after); len(o.symptoms) > 0 {
		r.judge(r.before, s, a, trial(r.before))
		r.judge(r.after, s, a, o)
	}
}

func (r *run) report(sym symptom, s *subject, p *phase, a attempt, level finding.Level) {
	r.found = append(r.found, s.finding(sym, p, a, level))
}

func (s *subject) finding(sym symptom, p *phase, a attempt, level finding.Level) finding.Finding {
	f := sym.at(finding.Place{Resource: s.resource, Object: s.label, Source: s.source, Phase: p.name, Action: a.action}, level)
	f.Versions = []string{a.version}
	if a.version == s.version && !a.fromManifest() && sym.id != finding.VersionUnserved && sym.id != finding.ManagedFields {
		f.Versions = append(f.Versions, s.twins...)
	}
	return f
}

// isStamp reports whether a symptom is the renewal of a label or annotation
// that every write renews. One is known by changing before the upgrade too, or
// by being a time, which need not change within a second.
func (s *subject) isStamp(sym symptom, a attempt, before bool) bool {
	if sym.becomes == nil || sym.path[0].Key != "metadata" {
		return false
	}
	if _, err := time.Parse(time.RFC3339, sym.becomes.Text()); !a.fromManifest() && (before || err == nil) {
		s.stamps[sym.path.String()] = true
	}
	return s.stamps[sym.path.String()]
}

// before returns how an attempt went before the upgrade. At a version that is
// new, or that could not be tried, the object's own version stands in.
func (s *subject) before(a attempt) outcome {
	base, tried := s.baseline[a]
	if get := s.baseline[attempt{action: finding.ActionGet, version: a.version}]; get.refused {
		base, tried = get, true
	}
	if own, ok := s.baseline[attempt{action: a.action, version: s.version}]; ok && (!tried || base.unknown != "") {
		return own
	}
	return base
}
