package controllers

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/jsontree"
)

// This file observes whether the controllers got their work done, whatever that was.

func (r *run) observeOutcome(o *driver.Outcome) {
	for _, p := range o.Panics {
		// The folder is enough to find a file by, and the rest differs from machine to machine.
		line := path.Join(path.Base(path.Dir(p.Line)), path.Base(p.Line))
		r.report(symptom{
			id: finding.Panic, parent: r.parentOf(r.reconciled(p.Step)), key: p.Line,
			problem: fmt.Sprintf("In %s, at %s, %s", p.Function, line, r.quote.Message(p.Error())),
			remedy:  finding.ForPanic,
		})
	}
	for _, err := range o.CacheErrors {
		r.neverStarted[r.action] = true
		r.report(symptom{
			id: finding.Stuck, key: err.Error(),
			problem: "The cache never fills, so no controller starts: " + r.quote.Message(err.Error()),
			remedy:  finding.ForCacheThatFails,
		})
	}
	for _, f := range o.Failures {
		if len(o.CacheErrors) == 0 { // A real controller would not have run.
			r.observeFailure(f)
		}
	}
	if !r.isStoring { // The fixture will say that Pods are refused.
		r.observeRefusals(o.Refused)
	}
	r.observeLoop(o.Loop)
	for _, message := range o.Unmodelled {
		if !slices.ContainsFunc(o.Failures, func(f driver.Failure) bool { return f.Unmodelled == message }) {
			r.warnUnchecked(nil, "A request was not answered: "+r.quote.Message(message), finding.ForUnmodelledRequest)
		}
	}
}

func (r *run) observeFailure(f driver.Failure) {
	r.observeRefusals(f.Refused)
	s := symptom{id: finding.Stuck, parent: r.parentOf(r.reconciled(f.Step))}
	switch {
	case r.isStoring && (f.Unmodelled != "" || f.Err == nil):
		return
	case f.Unmodelled != "":
		// What it would have done next was not seen, under this release or the last.
		s.key, s.before, s.remedy = f.Unmodelled, finding.Immaterial, finding.ForUnmodelledRequest
		s.problem = fmt.Sprintf("The controller %q cannot finish here: %s", f.Controller, r.quote.Message(f.Unmodelled))
	case len(f.Refused) > 0:
		return
	case f.Panicked:
		s.id, s.key, s.remedy = finding.Panic, f.Controller, finding.ForPanic
		s.problem = fmt.Sprintf("The controller %q panics: %s", f.Controller, r.quote.Message(f.Err.Error()))
	case f.RunsAgain:
		s.key, s.remedy = f.Controller, finding.ForEndlessRequeue
		s.problem = fmt.Sprintf("The controller %q asks to run again at once, for ever", f.Controller)
		s = r.onlyIfNew(s)
	default:
		s.key, s.remedy = f.Controller+finding.Gist(f.Err.Error(), f.Request.Name), finding.ForFailingReconcile
		s.problem = fmt.Sprintf("The controller %q keeps failing: %s", f.Controller, r.quote.Message(f.Err.Error()))
		if apierrors.IsAlreadyExists(f.Err) {
			s.remedy = finding.ForHiddenChild
		}
	}
	r.report(s)
}

func (r *run) observeRefusals(writes []driver.Write) {
	for _, w := range writes {
		r.report(r.refusal(w))
	}
}

// forbiddenFor precedes the field of a StatefulSet that may not change.
const forbiddenFor = "forbidden for spec."

func (r *run) refusal(w driver.Write) symptom {
	s := symptom{
		id: finding.Refused, target: w.Ref,
		parent: r.parentOf(cmp.Or(w.Before, r.reconciled(w.Step), r.byUID[w.Owner])),
		remedy: finding.ForRefusedWrite,
	}
	reason := w.Refusal.Message
	if details := w.Refusal.Details; details != nil && len(details.Causes) > 0 {
		cause := details.Causes[0]
		if !r.quote.Hides(cause.Field) {
			s.path = pathOfCause(cause.Field)
		}
		if reason = cause.Message; w.Kind.Kind == "StatefulSet" && strings.Contains(reason, forbiddenFor) {
			s.path, _ = jsontree.ParsePath(reason[strings.LastIndex(reason, " ")+1:])
		}
	}
	switch isImmutable := strings.Contains(reason, "immutable") || strings.Contains(reason, "updates to statefulset spec"); {
	case w.Refusal.Reason == metav1.StatusReasonConflict:
		s.remedy = finding.ForConflict
	case w.Actor == standin.Actor && w.Kind.Kind == "Pod":
		s.remedy = finding.ForRefusedPod
	case s.path.HasPrefix(jsontree.Fields("spec", "selector")) && w.Before != nil:
		s.remedy = finding.ForChangedSelector
		s.problem = fmt.Sprintf(", and the stored selector is %s", r.show(tree(w.Before).Get("spec").Get("selector")))
	case isImmutable:
		s.remedy = finding.ForChangedImmutableField
	}
	s.key = w.Kind.String() + finding.Gist(reason, w.Name)
	s.problem = fmt.Sprintf("The %s of %s%s is refused: %s%s", strings.TrimSpace(w.Subresource+" "+w.Verb), w.Ref, by(w), r.quote.About(w.Kind).Message(reason), s.problem)
	return s
}

// pathOfCause reads the field of a refusal. One that cannot be read names no field.
func pathOfCause(field string) jsontree.Path {
	// A conflict starts with a dot, and does not set off a key that has dots of its own.
	if m := conflictOnKey.FindStringSubmatch(field); m != nil {
		return pathOfCause(m[1]).Child(jsontree.Field(m[2]))
	}
	path, _ := jsontree.ParsePath(field)
	return path
}

var conflictOnKey = regexp.MustCompile(`^\.(.*?\b(?:labels|annotations|matchLabels|nodeSelector|data))\.(.+)$`)

func by(w driver.Write) string {
	if w.Actor == driver.Manager || w.Actor == UserActor {
		return ""
	}
	return " by " + w.Actor
}

// observeLoop blames the first write for each parent in a round that changed something yet again.
func (r *run) observeLoop(changes []driver.Write) {
	noRest := fmt.Sprintf("There is no rest after %d rounds", driver.LoopRounds)
	if r.isLive {
		noRest = "There is no rest, round after round"
	}
	blamed := map[*unstructured.Unstructured]bool{}
	for _, w := range changes {
		parent := r.parentOf(cmp.Or(w.After, w.Before))
		// The others only follow the operator, unless it has no part in the loop.
		if blamed[parent] || (w.Actor != driver.Manager && changes[0].Actor == driver.Manager) {
			continue
		}
		blamed[parent] = true
		s := symptom{
			id: finding.WriteLoop, parent: parent, target: w.Ref, key: w.Kind.String(),
			problem: fmt.Sprintf("%s: each has another %s of a %s%s", noRest, w.Verb, w.Kind.Kind, by(w)),
			remedy:  finding.ForWriteLoop,
		}
		if w.Before != nil && w.After != nil {
			s.problem = fmt.Sprintf("%s: %s is changed%s again and again", noRest, w.Ref, by(w))
			before := tree(w.Before)
			if changed := jsontree.Diff(before, tree(w.After).WithSystemFieldsOf(before)); len(changed) > 0 {
				s.path = changed[0].ByKey()[0].Path
			}
		}
		r.report(s)
	}
}

func statusOf(err error) (metav1.Status, bool) {
	var refusal apierrors.APIStatus
	if !errors.As(err, &refusal) {
		return metav1.Status{}, false
	}
	return refusal.Status(), true
}
