package controllers

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
)

// This file observes what the new release makes of a parent that has no children yet. A
// controller that never updates a child shows only there what it has stopped rendering,
// and that is what the next restart, scale-up or restore gets.

func (r *run) onParentsAlone(ctx context.Context) error {
	r.action = finding.ActionRecreate
	isParent := r.parents()
	var alone []*unstructured.Unstructured
	for _, obj := range r.stored {
		if !r.isUsers(obj) {
			continue
		}
		if isParent[obj] { // Its status would say that the work is done.
			obj = tree(obj).With("status", nil).Unstructured()
		}
		alone = append(alone, obj)
	}
	s, err := r.start(ctx, alone)
	if err != nil {
		return err
	}
	defer r.stop(s)
	// A child that waited for a Job to finish is made again only if that Job finishes again.
	for _, child := range r.children {
		if standin.HasFinished(child) {
			s.standIn.Finished[client.ObjectKeyFromObject(child)], _ = child.Object["status"].(map[string]any)
		}
	}
	if _, err := r.settle(ctx, s); err != nil {
		return err
	}
	r.observeMade(s.Journal)
	return nil
}

// observeMade compares the stored children with those that a journal has in their place.
func (r *run) observeMade(journal *driver.Journal) map[*unstructured.Unstructured]*unstructured.Unstructured {
	made := madeIn(journal.Writes())
	pairs, pods := r.pair(made), standin.NewPods(journal.Objects())
	for _, child := range r.children {
		if r.parentOf(child).GetDeletionTimestamp() == nil && child.GetDeletionTimestamp() == nil {
			r.observeRemade(child, pairs[child], pods)
		}
	}
	r.observeParentTemplates(made)
	return pairs
}

// madeIn returns each object that the operator created, as it last was.
func madeIn(writes []driver.Write) []*unstructured.Unstructured {
	var made []*unstructured.Unstructured
	index := map[driver.Ref]int{}
	for _, w := range writes {
		if i, isMade := index[w.Ref]; isMade && w.After != nil {
			made[i] = w.After
		} else if w.Created() && w.Actor == driver.Manager {
			index[w.Ref], made = len(made), append(made, w.After)
		}
	}
	return made
}

func (r *run) observeRemade(child, again *unstructured.Unstructured, pods standin.Pods) {
	lost := symptom{id: finding.Lost, parent: r.parentOf(child), child: child, key: kindOf(child)}
	if again == nil {
		if !r.isRecorded && isHistory(child) {
			return
		}
		lost.key += strings.Replace(withoutGenerated(child.GetName()), lost.parent.GetName(), "", 1)
		lost.problem = fmt.Sprintf("%s is not made again", driver.RefOf(child))
		lost.remedy = finding.ForChildNotMade
		r.report(lost)
		return
	}
	if kindOf(child) == "Service" {
		r.observeService(child, again, pods, whenRemade)
	}
	r.observeTemplateKeys(lost, again)
	if child.GetAPIVersion() == again.GetAPIVersion() { // Or its fields may have other names.
		r.observeFields(lost, again)
	}
}

const whenRemade = " when it is made again"

// observeTemplateKeys reports the labels and annotations that a child's pod templates no longer get.
func (r *run) observeTemplateKeys(lost symptom, again *unstructured.Unstructured) {
	child, templates := lost.child, templatesOf(again)
	for _, stored := range templatesOf(child) {
		// At another API version, the template may lie elsewhere.
		candidates := templates
		if i := slices.IndexFunc(templates, stored.hasSamePath); i >= 0 {
			candidates = templates[i : i+1]
		}
		for _, e := range stored.entries() {
			isUsers := r.declares(lost.parent, e)
			// kubectl writes to templates, and on a real cluster many parties write to Pods.
			isOthers := strings.HasPrefix(e.key, "kubectl.kubernetes.io/") || (!r.isRecorded && len(stored.path) == 0)
			// On a real cluster, a time tells of something that once happened, such as a restart.
			isOthers = isOthers || (!r.isRecorded && timestamp.MatchString(e.value))
			// The controller's own values may be hashes or times.
			isKept := slices.ContainsFunc(candidates, func(t template) bool { return t.get(e) != nil && (!isUsers || t.get(e).Text() == e.value) })
			if isKept && !isUsers {
				r.observeDisplacedKey(child, stored, candidates[0], e)
			}
			if isKept || (isOthers && !isUsers) {
				continue
			}
			lost.path, lost.remedy = stored.pathOf(e), finding.ForKeyNotSet
			lost.problem = fmt.Sprintf("%s has the value %q, and lacks the key when it is made again", driver.RefOf(child), r.quote.Message(e.value))
			if len(candidates) > 0 && candidates[0].get(e) != nil {
				lost.problem = fmt.Sprintf("%s has the value %q, and %s when it is made again", driver.RefOf(child), r.quote.Message(e.value), r.show(candidates[0].get(e)))
			}
			if slices.ContainsFunc(r.byParent[lost.parent], func(s symptom) bool {
				return s.id == finding.Restart && s.child == child && slices.Equal(s.path, lost.path)
			}) {
				lost.problem += ". The running one changes too, so its pods restart"
			}
			if isUsers {
				lost.remedy = finding.ForKeyNotPassedOn
			}
			r.report(lost)
		}
	}
}

// observeDisplacedKey reports a key of the controller's own that now gets the parent's value.
func (r *run) observeDisplacedKey(child *unstructured.Unstructured, stored, again template, e entry) {
	now := again.get(e)
	if now != nil && now.Text() != e.value && r.declares(r.parentOf(child), entry{e.field, e.key, now.Text()}) && !r.isReported(child, stored.pathOf(e)) {
		r.report(symptom{
			id: finding.Changed, child: child, key: kindOf(child), path: stored.pathOf(e), value: now, remedy: finding.ForDisplacedKey,
			problem: fmt.Sprintf("%s has the value %s, and the parent's %s%s", driver.RefOf(child), r.show(stored.get(e)), r.show(now), whenRemade),
		})
	}
}

// isHistory reports whether a child on a real cluster may be left from an earlier state of its parent.
func isHistory(child *unstructured.Unstructured) bool {
	return standin.HasEnded(child) || kindOf(child) == "ControllerRevision.apps"
}

// declares reports whether a parent has an entry, in a pod template or in its own metadata.
func (r *run) declares(parent *unstructured.Unstructured, e entry) bool {
	if r.declared[parent] == nil {
		r.declared[parent] = template{value: tree(parent)}.entries()
		for _, t := range templatesOf(parent) {
			r.declared[parent] = append(r.declared[parent], t.entries()...)
		}
	}
	return r.isUsers(parent) && slices.Contains(r.declared[parent], e)
}

// observeParentTemplates reports the labels and annotations of a parent's pod template that
// reach none of its workloads. That takes no earlier release to tell.
func (r *run) observeParentTemplates(made []*unstructured.Unstructured) {
	var parents []*unstructured.Unstructured
	workloads := map[*unstructured.Unstructured][]template{}
	for _, child := range made {
		parent, templates := r.parentOf(child), templatesOf(child)
		// A built-in parent, such as a Job that a queue admits, runs its template itself.
		if len(templates) > 0 && workloads[parent] == nil && r.isUsers(parent) && isCustom(parent) {
			parents = append(parents, parent)
		}
		workloads[parent] = append(workloads[parent], templates...)
	}
	for _, parent := range parents {
		own := templatesOf(parent)
		for _, t := range own {
			if !isInUse(t, own, workloads[parent]) {
				continue
			}
			for _, e := range t.entries() {
				if slices.ContainsFunc(workloads[parent], func(w template) bool { return w.get(e) != nil }) {
					continue
				}
				r.report(symptom{
					id: finding.Lost, parent: parent, path: t.pathOf(e), before: finding.Immaterial,
					problem: fmt.Sprintf("The pod template has the value %q, and the key reaches none of the parent's workloads", r.quote.Message(e.value)), remedy: finding.ForKeyNotPassedOn,
				})
			}
		}
	}
}

// isInUse reports whether one of a parent's templates is sure to have become a workload.
// Another may be waiting for its turn, and look the same.
func isInUse(t template, own, workloads []template) bool {
	count := func(among []template) int {
		return len(slices.DeleteFunc(slices.Clone(among), func(other template) bool { return !t.resembles(other) }))
	}
	if len(t.containers()) == 0 {
		return len(workloads) >= len(own)
	}
	// The replicas of one template may outnumber the templates. If some workload has the keys
	// of one that looks the same, the controller does pass keys on, and t is only waiting.
	isPassedOn := func(other template) bool {
		return t.resembles(other) && slices.ContainsFunc(other.entries(), func(e entry) bool {
			return t.get(e) == nil && slices.ContainsFunc(workloads, func(w template) bool { return w.get(e) != nil })
		})
	}
	return count(workloads) >= count(own) && !slices.ContainsFunc(own, isPassedOn)
}
