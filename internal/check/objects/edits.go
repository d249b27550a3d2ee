package objects

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// This file edits spec and status. The edits are made up from the schemas, so a refusal
// counts only if the old release takes the edit, and the made-up value is not to blame.

const (
	// maxTries is how many edits are tried to find one that a release takes.
	maxTries = 12
	// maxBeside is how many are tried beside each value that the new release refuses.
	maxBeside = 4
	// maxSweep is how many of each sort are tried against new transition rules, and against admission.
	maxSweep = 32
)

// editing is the edits of one object at one version.
type editing struct {
	*run
	s        *subject
	version  string
	from, to *fieldtype.Shape
	// read is the object under the old release, and readAfter under the new.
	read, readAfter *jsontree.Value
	flaws           flaws
	judged          map[string]bool // by edit: whether it showed anything
	// asksOldFirst only saves requests. It changes no verdict.
	asksOldFirst bool
}

// edit tries edits of spec and status at a version that both releases serve.
func (r *run) edit(ctx context.Context, s *subject, version string, flaws flaws) {
	update := attempt{action: finding.ActionUpdate, version: version}
	before := s.baseline[update] // It is there if admission has a say.
	if s.reads[reading{finding.PhaseBefore, version}] == nil || before.refused || s.afterwards[update].refused {
		return // The object takes no update at all, and that has been reported.
	}
	e := &editing{
		run: r, s: s, version: version, flaws: flaws, judged: map[string]bool{},
		from: r.before.Resource(s.resource).Version(version).Shape, to: r.after.Resource(s.resource).Version(version).Shape,
		read: tree(s.reads[reading{finding.PhaseBefore, version}].Object), readAfter: tree(s.reads[reading{finding.PhaseAfter, version}].Object),
	}
	spec, status := e.parts()
	e.tryAny(ctx, finding.ActionSpecEdit, spec)
	e.tryAny(ctx, finding.ActionStatusEdit, status)
	for _, sym := range flaws.refused {
		e.tryBeside(ctx, sym.path)
	}
	for _, path := range flaws.repaired {
		e.tryBeside(ctx, path)
	}
	// Only a rule that sees the old object can refuse an edit to a value that it would create.
	if frozen := r.newTransitionRules(e.from, e.to); len(frozen) > 0 {
		e.sweep(ctx, slices.Concat(spec, status), func(edit schemas.Edit) bool { return slices.ContainsFunc(frozen, edit.Path.HasPrefix) })
		for _, place := range frozen {
			e.leaveTransitionRule(place)
		}
	}
	guarded := r.to.Guards(r.after.Resource(s.resource).GroupResource())
	if guarded && !before.skipped && !s.afterwards[update].skipped {
		e.sweep(ctx, spec, func(edit schemas.Edit) bool { return !edit.AddsField })
		e.try(ctx, schemas.Edit{Path: jsontree.Fields("metadata", "annotations", marker), Value: jsontree.NewString("edited")})
	}
}

// parts returns the places to edit. Not every kind calls its spec "spec".
func (e *editing) parts() (spec, status []jsontree.Path) {
	names := e.from.Names()
	for _, m := range e.read.Members() {
		names = append(names, m.Key)
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if name == "status" {
			status = append(status, jsontree.Fields(name))
		} else if jsontree.IsBody(name) {
			spec = append(spec, jsontree.Fields(name))
		}
	}
	// One more condition is what a controller writes most.
	if conditions := jsontree.Fields("status", "conditions"); e.read.At(conditions) != nil {
		status = slices.Insert(status, 0, conditions)
	}
	return spec, status
}

// edits returns the first edits in the places that are wanted.
func (e *editing) edits(places []jsontree.Path, limit int, wanted func(schemas.Edit) bool) iter.Seq[schemas.Edit] {
	return e.editsFrom(schemas.Edits, places, limit, wanted)
}

// editSource is a function of package schemas that makes up edits.
type editSource func(obj *jsontree.Value, at jsontree.Path, from, to *fieldtype.Shape) iter.Seq[schemas.Edit]

func (e *editing) editsFrom(source editSource, places []jsontree.Path, limit int, wanted func(schemas.Edit) bool) iter.Seq[schemas.Edit] {
	return func(yield func(schemas.Edit) bool) {
		left := limit
		for _, place := range places {
			for edit := range source(e.read, place, e.from, e.to) {
				if !wanted(edit) {
					continue
				}
				if left--; !yield(edit) || left == 0 {
					return
				}
			}
		}
	}
}

// tryAny tries edits until one shows whether the places can still be edited.
func (e *editing) tryAny(ctx context.Context, action string, places []jsontree.Path) {
	tried := false
	for edit := range e.edits(places, maxTries, func(schemas.Edit) bool { return true }) {
		if tried = true; e.try(ctx, edit) {
			return
		}
	}
	// What is immutable as a whole has no edit to lose. Nor has a status that no controller has begun.
	hasNone := func(place jsontree.Path) bool {
		return len(transitionRules(e.from.At(place))) > 0 || (action == finding.ActionStatusEdit && e.read.At(place) == nil)
	}
	if tried && !slices.ContainsFunc(places, hasNone) {
		e.leave(e.s, attempt{action: action, version: e.version}, "no edit",
			fmt.Sprintf("None of the edits that were made up at %s is known to have passed before the upgrade", e.version),
			finding.ForNoEditThatPasses)
	}
}

// tryBeside edits what lies next to a value that the new release would refuse. The API
// server forgives the value only while the object or the atomic list that holds it is unchanged.
func (e *editing) tryBeside(ctx context.Context, path jsontree.Path) {
	if len(path) == 0 || !jsontree.IsBody(path[0].Key) {
		return
	}
	holder := path
	if !e.read.At(path).IsContainer() {
		holder = path[:len(path)-1]
	}
	if len(holder) == 0 {
		return
	}
	for edit := range e.edits([]jsontree.Path{holder}, maxBeside, func(edit schemas.Edit) bool { return !slices.Equal(edit.Path, path) }) {
		e.try(ctx, edit)
	}
	for i := range holder {
		if holder[i].IsField() {
			continue
		}
		for edit := range e.edits([]jsontree.Path{holder[:i]}, 1, func(schemas.Edit) bool { return true }) {
			e.try(ctx, edit) // It is one more item.
		}
	}
}

// sweep tries the wanted edits in turn. One that the old release refuses needs no second request,
// so that release is asked first where it has refused the like: on an earlier object, or else just now.
func (e *editing) sweep(ctx context.Context, places []jsontree.Path, wanted func(schemas.Edit) bool) {
	for _, source := range []editSource{schemas.Edits, schemas.FurtherEdits} {
		for edit := range e.editsFrom(source, places, maxSweep, wanted) {
			like := editOf{e.to, edit.Path.String(), edit.Value == nil}
			if wasRefused, isKnown := e.refusedEdits[like]; isKnown {
				e.asksOldFirst = wasRefused
			}
			e.asksOldFirst = !e.try(ctx, edit) && e.From.Handler != nil
			e.refusedEdits[like] = e.asksOldFirst
		}
	}
	e.asksOldFirst = false
}

// editOf stands for the like edits of all objects.
type editOf struct {
	schema    *fieldtype.Shape
	path      string
	isRemoval bool
}

// try makes one edit, and reports whether it showed anything: that the new release
// takes it, or that it refuses what used to work.
func (e *editing) try(ctx context.Context, edit schemas.Edit) bool {
	key := edit.String()
	if _, done := e.judged[key]; !done {
		e.judged[key] = e.stopped(ctx) || e.attempt(ctx, edit)
	}
	return e.judged[key]
}

func (e *editing) attempt(ctx context.Context, edit schemas.Edit) bool {
	a := attempt{action: finding.ActionSpecEdit, version: e.version}
	if isUnder(edit.Path, "status") {
		a.action = finding.ActionStatusEdit
	} else if isUnder(edit.Path, "metadata") {
		a.action = finding.ActionLabel
	}
	edited := edit.Apply(e.read)
	underOld := sync.OnceValues(func() (outcome, []byte) {
		return e.update(ctx, e.before, e.s, a, e.s.stored, edited), e.before.get(e.s.key)
	})
	wasRefused := func() bool {
		base, _ := underOld()
		return base.refused && base.unknown == ""
	}
	if e.asksOldFirst && wasRefused() {
		return false
	}
	o := e.update(ctx, e.after, e.s, a, e.s.stored, edit.Apply(e.readAfter))
	if !o.refused {
		return true
	}
	if o.unknown != "" && !wasRefused() {
		e.leaveUnknown(e.s, a, o)
		return true
	}
	base, editedBytes := underOld()
	// An edit that the old release defaulted away again never worked.
	isPutBack := base.response != nil && jsontree.Equal(tree(base.response.Object).At(edit.Path), e.read.At(edit.Path))
	if base.refused || isPutBack {
		return false
	}

	ofStored := slices.DeleteFunc(slices.Clone(o.symptoms), func(sym symptom) bool {
		return sym.path.HasPrefix(edit.Path) || !e.isFlaw(ctx, sym, object(edited))
	})
	for _, sym := range ofStored {
		sym.problem += fmt.Sprintf(", though the edit was to %s", edit.Path)
		if a.action == finding.ActionStatusEdit && sym.id == finding.Refused {
			sym = e.asInvalid(e.s, a, sym)
		} else if mayBeOld := base.skipped && sym.byAdmission && e.flaws.isRepaired(sym) && !e.KnowsOldFaults; mayBeOld {
			sym.before = finding.Unknown
		}
		e.report(sym, e.s, e.after, a, finding.Certain)
	}
	if len(ofStored) > 0 {
		return true
	}
	// A webhook of the old release that was skipped may have refused the edit as well.
	byWebhook := slices.ContainsFunc(o.symptoms, func(sym symptom) bool { return sym.id != finding.Refused || sym.byAdmission || sym.Mutator != "" })
	if (base.skipped && byWebhook) || e.valueIsToBlame(ctx, a, o, object(edited), editedBytes) {
		return false
	}
	for _, sym := range o.symptoms {
		sym.problem += ", when " + e.describe(edit)
		if sym.id == finding.Refused && sym.Mutator == "" {
			sym.remedy = finding.ForRefusedEdit
		}
		e.report(sym, e.s, e.after, a, finding.Certain)
	}
	return true
}

// describe quotes the value too, since most are made up from the stored one.
func (e *editing) describe(edit schemas.Edit) string {
	if edit.Value == nil {
		return fmt.Sprintf("%s is removed", edit.Path)
	}
	return fmt.Sprintf("%s is set to %s", edit.Path, e.s.quote.Value(edit.Value))
}

// isFlaw reports whether an edited object is refused for something that the stored one holds or lacks.
func (e *editing) isFlaw(ctx context.Context, sym symptom, edited *unstructured.Unstructured) bool {
	if e.flaws.isRepaired(sym) {
		// If it is refused with the repair too, the made-up value does not go with that field.
		return !e.createAgain(ctx, e.after, e.s, edited).has(sym)
	}
	return outcome{symptoms: e.flaws.refused}.has(sym)
}

// valueIsToBlame reports whether the new release refuses the made-up value as such,
// and not the change to it. That is a tighter rule, but it harms no stored object.
func (e *editing) valueIsToBlame(ctx context.Context, a attempt, o outcome, edited *unstructured.Unstructured, editedBytes []byte) bool {
	again := e.createAgain
	if a.action == finding.ActionStatusEdit && e.after.Resource(e.s.resource).HasStatus(e.version) {
		again = e.writeStatusAgain
	}
	created := again(ctx, e.after, e.s, edited)
	if !created.refused || slices.ContainsFunc(o.symptoms, created.has) {
		return created.refused
	}
	// Another error hides what the create would say of the value, so the edit is taken back.
	return !e.update(ctx, e.after, e.s, a, editedBytes, e.readAfter).refused
}
