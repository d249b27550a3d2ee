package controllers

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/jsontree"
)

// This file observes what the new release does to the objects that are running. It looks at
// each write, since a template that is changed and changed back has restarted its pods too.

func (r *run) observeChanges(writes []driver.Write) {
	// An object as it was first read has the defaults of the server, and of the new CRD.
	asStored := map[types.UID]*unstructured.Unstructured{}
	for _, w := range writes {
		if w.Before == nil {
			continue
		}
		uid := w.Before.GetUID()
		if asStored[uid] == nil {
			asStored[uid] = w.Before
		}
		_, isStored := r.sources[uid]
		stored := r.byUID[uid]
		if !isStored || stored.GetDeletionTimestamp() != nil || w.Actor != driver.Manager || !w.Changed() {
			continue
		}
		// A foreground deletion leaves the object, so it is the request that counts.
		if w.Verb == "delete" || w.Verb == "deletecollection" {
			s := symptom{id: finding.Deleted, child: stored, key: kindOf(stored), isDoubtful: hasEnded(stored)}
			s.problem, s.remedy = fmt.Sprintf("%s is deleted", w.Ref), finding.ForDeletedChild
			if s.isDoubtful {
				s.problem, s.remedy = fmt.Sprintf("%s has finished, and is now deleted with its logs", w.Ref), finding.ForDeletedFinishedChild
			}
			r.report(s)
		} else if w.After != nil {
			r.observeSize(stored, tree(asStored[uid]), tree(w.After))
			r.observeTemplates(stored, asStored[uid], w.After)
		}
	}
}

// observeDuplicates reports a workload that is made beside a stored one, under a name that
// differs only by a hash or a random suffix.
func (r *run) observeDuplicates(journal *driver.Journal) {
	alive := map[group]*unstructured.Unstructured{}
	for _, child := range r.children {
		// On a real cluster, a controller may have been about to replace one that has ended.
		if !journal.IsGone(child.GetUID()) && (r.isRecorded || !hasEnded(child)) {
			alive[r.byPattern(child)] = child
		}
	}
	for _, made := range madeIn(journal.Writes()) {
		if stored := alive[r.byPattern(made)]; stored != nil && len(templatesOf(made)) > 0 {
			r.report(symptom{
				id: finding.Restart, child: stored, key: kindOf(stored), remedy: finding.ForDuplicateChild,
				problem: fmt.Sprintf("Another %s is made beside %s, so the same pods are started again", made.GetKind(), driver.RefOf(stored)),
			})
		}
	}
}

func isSuspended(v *jsontree.Value) bool { return v.Get("spec").Get("suspend").True() }

// observeSize reports a workload that is left with fewer pods.
func (r *run) observeSize(child *unstructured.Unstructured, was, now *jsontree.Value) {
	for _, field := range []string{"replicas", "parallelism", "suspend"} {
		path := jsontree.Fields("spec", field)
		from, hadCount := was.At(path).Int()
		to, hasCount := now.At(path).Int()
		falls := hadCount && hasCount && to < from
		if field == "suspend" {
			falls = kindOf(child) == "Job.batch" && !isSuspended(was) && isSuspended(now)
		}
		if falls {
			r.report(symptom{
				id: finding.Deleted, child: child, key: kindOf(child), path: path, remedy: finding.ForFewerPods,
				problem: fmt.Sprintf("%s goes from %s to %s, so it loses pods", driver.RefOf(child), r.show(was.At(path)), r.show(now.At(path))),
			})
		}
	}
}

func (r *run) observeTemplates(child, was, now *unstructured.Unstructured) {
	if kindOf(child) == "Job.batch" && isSuspended(tree(was)) {
		return // It has no pods.
	}
	isDoubtful, effect := false, "so its pods restart"
	switch {
	case kindOf(child) == "CronJob.batch":
		isDoubtful, effect = true, "so its next Jobs differ"
	case kindOf(child) == "Pod":
		effect = "so its container restarts"
	case isCustom(child):
		isDoubtful, effect = true, "so its own controller may restart its pods"
	}
	after := templatesOf(now)
	for _, from := range templatesOf(was) {
		i := slices.IndexFunc(after, from.hasSamePath)
		if i < 0 {
			continue
		}
		for _, whole := range jsontree.Diff(from.withDefaults(), after[i].withDefaults()) {
			for _, change := range whole.ByKey() {
				// Of all that can change in a live Pod, only an image restarts anything.
				if isPod := len(from.path) == 0; isPod && change.Path[len(change.Path)-1].Key != "image" {
					continue
				}
				r.report(symptom{
					id: finding.Restart, child: child, key: kindOf(child), path: from.path.Child(change.Path...), isDoubtful: isDoubtful,
					problem: fmt.Sprintf("%s %s, %s", driver.RefOf(child), r.describe(change), effect), remedy: remedyForRestart(change),
				})
			}
		}
	}
}

func (r *run) describe(change jsontree.Change) string {
	switch {
	case change.From == nil:
		return "lacks the field, and gets the value " + r.show(change.To)
	case change.To == nil:
		return "loses the value " + r.show(change.From)
	}
	return fmt.Sprintf("goes from %s to %s", r.show(change.From), r.show(change.To))
}

func remedyForRestart(change jsontree.Change) finding.Remedy {
	const labelOrAnnotation = 3 // metadata, the map and the key
	switch isMetadata := change.Path[0].Key == "metadata" && len(change.Path) == labelOrAnnotation; {
	case isMetadata && change.From == nil:
		return finding.ForNewTemplateKey.With(change.Path[2].Key)
	case isMetadata && change.To == nil:
		return finding.ForLostTemplateKey
	case isMetadata:
		return finding.ForChangedTemplateKey
	}
	return finding.ForChangedTemplate
}
