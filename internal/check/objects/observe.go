package objects

import (
	"time"

	"github.com/kubeskew/skew/internal/check/finding"
)

// observe reports the symptoms of an attempt, each with how the same attempt went before the upgrade.
func (r *run) observe(p *phase, s *subject, a attempt, o outcome) {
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
	for _, sym := range o.symptoms {
		sym.before = r.precedent(s, a, o, sym)
		wasAlike := sym.before != finding.Worked && (sym.before != finding.Unknown || s.before(a).unknown != "")
		// A replace drops what its manifest omits, under either release. For a loaded object, that
		// includes all that other clients have set. After a rollback it includes a new schema default.
		isOmitted := a.fromManifest() && ((wasAlike && !o.refused && s.loaded) || (p == r.rollback && s.newlyDefaulted(sym.path)))
		isStrictApply := sym.before == finding.WasRefused && a.action == finding.ActionApply &&
			!s.before(attempt{action: finding.ActionReplace, version: a.version}).refused
		switch {
		case s.isStamp(sym, a, p == r.before) || isOmitted:
		case !isStrictApply:
			r.report(sym, s, p, a, finding.Certain)
		case p == r.after && !s.guessed:
			r.leave(s, a, "strict", "Server-side apply is stricter than a create, and refuses the manifest under both releases: "+sym.problem, finding.ForStrictApply)
		}
	}
}

// precedent looks up a symptom in the same attempt under the earlier release.
func (r *run) precedent(s *subject, a attempt, o outcome, sym symptom) finding.Precedent {
	base := s.before(a)
	wasAlike := (o.refused && base.refused) || (!o.refused && base.has(sym))
	switch {
	case !wasAlike && !r.mayBeOld(s, a, sym, base):
		return finding.Worked
	case !wasAlike || base.unknown != "":
		return finding.Unknown
	case a.action == finding.ActionTypedUpdate || a.action == finding.ActionUnforcedApply:
		return finding.AlikeWithNewType
	case o.refused:
		return finding.WasRefused
	default:
		return finding.Alike
	}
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
		r.observe(r.before, s, a, trial(r.before))
		r.observe(r.after, s, a, o)
	}
}

func (r *run) report(sym symptom, s *subject, p *phase, a attempt, certainty finding.Certainty) {
	r.seen = append(r.seen, s.observation(sym, p, a, certainty))
}

func (s *subject) observation(sym symptom, p *phase, a attempt, certainty finding.Certainty) finding.Observation {
	f := sym.at(finding.Place{Resource: s.resource, Object: s.label, Source: s.source, Phase: p.name, Action: a.action}, certainty)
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
	base, tried := s.exactlyBefore(a)
	if get := s.baseline[attempt{action: finding.ActionGet, version: a.version}]; get.refused {
		base, tried = get, true
	}
	if tried && base.unknown == "" {
		return base
	}
	if own, tried := s.exactlyBefore(attempt{action: a.action, version: s.version}); tried {
		return own
	}
	return base
}

func (s *subject) exactlyBefore(a attempt) (_ outcome, tried bool) {
	if try := s.putOff[a]; try != nil {
		delete(s.putOff, a)
		try()
	}
	base, tried := s.baseline[a]
	return base, tried
}
