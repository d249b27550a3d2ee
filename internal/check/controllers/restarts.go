package controllers

import (
	"fmt"
	"maps"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/jsontree"
)

// This file observes the running Pods that stop, and finds the cause of each.
//
// Say that a release adds a label to the template of a StatefulSet. If Kubernetes then replaces
// the Pods, that is a restart, and the label is to blame. Under OnDelete it replaces none, and
// the label is just a change. And if the operator deletes the Pods itself, it is a restart again.

// stops has, for each workload or bare Pod, the first request that stopped a Pod of it which was running.
type stops map[*unstructured.Unstructured]driver.Write

func (r *run) stoppedPods(t transition) stops {
	wasRunning, stopped := map[types.UID]bool{}, stops{}
	for _, obj := range t.before {
		// One that stands for a Pod which the fixture left out may still wait at a scheduling gate.
		_, isStored := r.sources[obj.GetUID()]
		wasRunning[obj.GetUID()] = standin.IsRunning(obj) || (kindOf(obj) == "Pod" && !isStored)
	}
	for _, w := range slices.Backward(t.writes) {
		if isRemoval(w) && wasRunning[w.Before.GetUID()] && (w.Actor == driver.Manager || w.Actor == standin.Actor) {
			stopped[r.workloadOf(w.Before)] = w
		}
	}
	return stopped
}

// observeWorkload reports an object that is deleted, shrinks, or has a change that stops its Pods.
func (r *run) observeWorkload(h *history, stopped stops) {
	child := h.stored
	_, hasStopped := stopped[r.workloadOf(child)]
	if h.removal != nil {
		if isPodOfWorkload := r.workloadOf(child) != child; hasStopped && (isPodOfWorkload || h.removal.Subresource == "eviction") {
			return // It is a restart.
		}
		s := symptom{id: finding.Deleted, child: child, key: kindOf(child), isDoubtful: standin.HasEnded(child)}
		s.problem, s.remedy = fmt.Sprintf("%s is deleted", h.removal.Ref), finding.ForDeletedChild
		if h.removal.Actor != driver.Manager {
			s.problem, s.remedy = fmt.Sprintf("%s is collected as garbage, since its new owner is gone or in another namespace", h.removal.Ref), finding.ForLostOwner
		} else if s.isDoubtful {
			s.problem, s.remedy = fmt.Sprintf("%s has finished, and is now deleted with its logs", h.removal.Ref), finding.ForDeletedFinishedChild
		}
		r.report(s)
		return
	}
	for _, state := range h.states[1:] {
		r.observeSize(child, tree(h.first()), tree(state))
		if hasStopped || isCustom(child) || standin.IsRunning(h.first()) {
			r.observeTemplates(child, h.first(), state)
		}
	}
}

// observeStoppedPods reports the Pods whose end neither a template nor a size accounts for.
func (r *run) observeStoppedPods(histories []*history, stopped stops) {
	for _, workload := range slices.SortedFunc(maps.Keys(stopped), func(a, b *unstructured.Unstructured) int { return driver.RefOf(a).Compare(driver.RefOf(b)) }) {
		if slices.ContainsFunc(r.byParent[r.parentOf(workload)], func(s symptom) bool { return s.child == workload }) {
			continue
		}
		s := symptom{id: finding.Restart, child: workload, key: kindOf(workload), remedy: finding.ForStoppedPods}
		pod := "a running Pod of " + driver.RefOf(workload).String()
		if kindOf(workload) == "Pod" {
			pod = driver.RefOf(workload).String()
		}
		switch w := stopped[workload]; {
		case w.Subresource == "eviction":
			s.problem = "The operator evicts " + pod
		case w.Actor == driver.Manager:
			s.problem = "The operator deletes " + pod
		default:
			s.problem = "Kubernetes deletes " + pod
			if i := slices.IndexFunc(histories, func(h *history) bool { return h.stored == workload }); i >= 0 {
				changes := changesOf(histories[i].first(), histories[i].last())
				// A label or an annotation is the least likely cause, and sorts first.
				if last := len(changes) - 1; last >= 0 {
					s.path, s.value = changes[last].Path, changes[last].To
					s.problem += ", which " + r.describe(workload, changes[last])
				}
			}
		}
		r.report(s)
	}
}

// observeDuplicates reports a workload that is made beside a stored one, under a name that
// differs only by a hash or a random suffix.
func (r *run) observeDuplicates(journal *driver.Journal) {
	alive := map[group]*unstructured.Unstructured{}
	for _, child := range r.children {
		// On a real cluster, a controller may have been about to replace one that has ended.
		if !journal.IsGone(child.GetUID()) && (r.isRecorded || !standin.HasEnded(child)) {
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

// observeSize reports a workload that is left with fewer pods, at once or when a new deadline has passed.
func (r *run) observeSize(child *unstructured.Unstructured, was, now *jsontree.Value) {
	isRunningJob := kindOf(child) == "Job.batch" && !was.Get("spec").Get("suspend").True() && !standin.HasEnded(child)
	for _, field := range []string{"replicas", "parallelism", "suspend", "activeDeadlineSeconds"} {
		path := jsontree.Fields("spec", field)
		change := jsontree.Change{Path: path, From: was.At(path), To: now.At(path)}
		from, hadCount := change.From.Int()
		to, hasCount := change.To.Int()
		falls, effect, remedy := hadCount && hasCount && to < from, "so it loses pods", finding.ForFewerPods
		switch field {
		case "suspend":
			falls = isRunningJob && change.To.True()
		case "activeDeadlineSeconds":
			falls = (isRunningJob || standin.IsRunning(child)) && hasCount && (falls || !hadCount)
			effect, remedy = "so its pods are stopped once it has run that long", finding.ForNewDeadline
		}
		if falls {
			r.report(symptom{
				id: finding.Deleted, child: child, key: kindOf(child), path: path, value: change.To, remedy: remedy,
				problem: fmt.Sprintf("%s %s, %s", driver.RefOf(child), r.describe(child, change), effect),
			})
		}
	}
}

// observeTemplates blames a restart on each change to a pod template.
func (r *run) observeTemplates(child, was, now *unstructured.Unstructured) {
	effect := "so its pods restart"
	switch {
	case kindOf(child) == "Pod":
		effect = "so its container restarts"
	case isCustom(child):
		effect = "so its own controller may restart its pods"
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
					id: finding.Restart, child: child, key: kindOf(child), path: from.path.Child(change.Path...), value: change.To, isDoubtful: isCustom(child),
					problem: fmt.Sprintf("%s %s, %s", driver.RefOf(child), r.describe(child, change), effect), remedy: remedyForRestart(change),
				})
			}
		}
	}
}

// nameConfigurations finds the cause of a restart by an annotation, which is mostly the hash or
// the version of a ConfigMap or a Secret. To hold the annotation back would leave the Pods on the old one.
func (r *run) nameConfigurations(histories []*history) {
	var suspects []*unstructured.Unstructured
	for _, h := range histories {
		if r.hasMadeUpValues(h.stored) || (isConfiguration(h.stored) && !jsontree.Equal(tree(h.first()).Get("data"), tree(h.last()).Get("data"))) {
			suspects = append(suspects, h.stored)
		}
	}
	for i := range r.symptoms {
		s := &r.symptoms[i]
		if isByAnnotation := s.id == finding.Restart && len(s.path) > 1 && s.path[len(s.path)-2].Key == "annotations"; !isByAnnotation {
			continue
		}
		var madeUp *unstructured.Unstructured
		for _, configuration := range suspects {
			switch {
			case !uses(s.child, configuration, ""):
			case r.hasMadeUpValues(configuration):
				madeUp = configuration
			default:
				s.problem += fmt.Sprintf(". It uses %s, which has changed", driver.RefOf(configuration))
				s.remedy = finding.ForChangedConfiguration
			}
		}
		// No release would find the stored hash in a Secret with other values.
		if madeUp != nil && s.remedy == finding.ForChangedTemplateKey && hashLike.MatchString(s.path.String()+" "+s.value.Text()) {
			s.problem += fmt.Sprintf(". That may only be the hash of %s, whose values a snapshot makes up", driver.RefOf(madeUp))
			s.isDoubtful, s.remedy = true, finding.ForMadeUpSecret
		}
	}
}

// hashLike matches the key and the value of an annotation that holds a hash.
var hashLike = regexp.MustCompile(`(?i)hash|checksum|digest|[ :][0-9a-f]{8,}$`)

// describe says what becomes of a field of a child.
func (r *run) describe(child *unstructured.Unstructured, change jsontree.Change) string {
	quote := r.quote.About(child.GroupVersionKind().GroupKind())
	switch {
	case change.From == nil:
		return "lacks the field, and gets the value " + quote.Value(change.To)
	case change.To == nil:
		return "loses the value " + quote.Value(change.From)
	}
	return fmt.Sprintf("goes from %s to %s", quote.Value(change.From), quote.Value(change.To))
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
