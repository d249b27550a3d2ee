package controllers

import (
	"context"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// This file lends the observers to a cluster that someone else runs.

// Scene is some objects on a real control plane.
type Scene struct {
	// History has a write that creates each object, after those of its owners. That of a copied object has no actor.
	History []driver.Write
	// Sources say where the user's objects came from.
	Sources map[driver.Ref]manifest.Source
}

// Objects returns those of the scene.
func (s Scene) Objects() (objects []*unstructured.Unstructured) {
	for _, w := range s.History {
		objects = append(objects, w.After)
	}
	return objects
}

// InThePresent returns the objects of a snapshot as if it had been taken a moment ago.
func InThePresent(objects []*unstructured.Unstructured) []*unstructured.Unstructured {
	return inThePresent(objects, true)
}

// IsInTransit reports whether an object looks as if more were about to happen to it.
func IsInTransit(obj *unstructured.Unstructured) bool {
	_, isUnhealthy := healthOf(obj)
	return obj.GetDeletionTimestamp() != nil || (isCustom(obj) && isUnhealthy)
}

// Live observes what a release does to the objects of a scene.
type Live struct {
	r      *run
	makers map[types.UID]string
}

// NewLive takes a scene that the release from has left, and that the release to now runs on.
func NewLive(from, to *release.Release, scene Scene, quote *quoting.Quoter, observe finding.Observer) *Live {
	r := (&Check{Release: to}).newRun(from, observe)
	r.quote, r.isLive, r.isRecorded, r.stored = quote, true, true, scene.Objects()
	r.guard, _ = r.newGuard(nil, nil) // It only tells which file has a role, and the audit reports one that is broken.
	// The caller has seen the earlier release take the same steps.
	r.recording = recording{Edited: true, Children: map[types.UID]recordedChild{}}
	l := &Live{r, map[types.UID]string{}}
	for _, w := range scene.History {
		obj, owner := w.After, r.ownerOf(w.After)
		if w.Actor == "" {
			r.isCopied = true
			if owner != nil && madeByKubernetes(owner, obj) {
				w.Actor = standin.Actor
			} else if owner != nil && !isAdopted(obj) {
				w.Actor = driver.Manager
			}
		}
		r.learn([]driver.Write{w})
		quote.Learn(obj)
		if r.sources[obj.GetUID()], l.makers[obj.GetUID()] = scene.Sources[w.Ref], w.Actor; w.Actor == driver.Manager {
			r.children = append(r.children, obj)
		}
	}
	return l
}

// Children counts the objects that the operator has made.
func (l *Live) Children() int { return len(l.r.children) }

// Meet observes what has changed by the time that the cluster is at rest.
func (l *Live) Meet(ctx context.Context, b Bench) error {
	before := b.Journal.Objects()
	if _, err := l.r.await(ctx, b); err != nil {
		return err
	}
	before = slices.DeleteFunc(before, func(obj *unstructured.Unstructured) bool { return !l.has(obj) })
	l.r.observeUpgrade(transition{before: before, after: b.Journal.Objects(), writes: b.Journal.Writes()})
	l.r.observeDuplicates(b.Journal)
	return nil
}

func (l *Live) has(obj *unstructured.Unstructured) bool {
	_, isStored := l.r.sources[obj.GetUID()]
	return isStored
}

// Edit edits and scales each parent, and then takes a Pod away from it.
func (l *Live) Edit(ctx context.Context, b Bench) error { return l.r.edit(ctx, b) }

// Delete deletes the parents.
func (l *Live) Delete(ctx context.Context, b Bench) error { return l.r.deleteParents(ctx, b) }

// Remade compares the scene with what the release has made of parents of the same names.
// isRandom says whether a child gets another name each time.
func (l *Live) Remade(again Scene, isRandom func(*unstructured.Unstructured) bool) {
	r, journal := l.r, driver.NewJournal()
	// Which values are drawn anew each time is not known.
	r.action, r.recording.Edited, r.storedPods = finding.ActionRecreate, false, standin.NewPods(r.stored)
	for _, child := range r.children {
		r.recording.Children[child.GetUID()] = recordedChild{RandomName: isRandom(child)}
	}
	var sameParents []string
	for _, w := range again.History {
		for _, stored := range r.stored {
			if r.isUsers(stored) && driver.RefOf(stored) == w.Ref {
				sameParents = append(sameParents, string(w.After.GetUID()), string(stored.GetUID()))
			}
		}
	}
	for _, w := range again.History {
		obj, _ := jsontree.ParseString(strings.NewReplacer(sameParents...).Replace(tree(w.After).String())) // Only the inside of strings has changed.
		w.After = obj.Unstructured()
		journal.Add(w)
	}
	r.learn(journal.Writes())
	pairs := r.observeMade(journal)
	for _, child := range r.children {
		was, now := r.firstPodOf(child, r.stored), r.firstPodOf(pairs[child], journal.Objects())
		if was == nil || now == nil || was == child {
			continue
		}
		given := identities(partsOf(templatesOf(child)[0].value.Unstructured(), nil))
		injected := slices.DeleteFunc(partsOf(was, given), func(p part) bool { return given[p.identity()] })
		r.observeInjected(symptom{child: child}, child, injected, identities(partsOf(now, nil)))
	}
}

// firstPodOf takes a workload, or nil.
func (r *run) firstPodOf(workload *unstructured.Unstructured, among []*unstructured.Unstructured) *unstructured.Unstructured {
	for _, obj := range among {
		if workload != nil && len(templatesOf(workload)) > 0 && standin.IsRunning(obj) && r.workloadOf(obj).GetUID() == workload.GetUID() {
			return obj
		}
	}
	return nil
}

// HandOver gives the observer all that has been seen.
func (l *Live) HandOver() {
	l.r.handOver()
	l.r.observeDenials()
}

// Draft returns the scene as a fixture in the making. Its objects have all been made since some time.
func (l *Live) Draft(ctx context.Context, began time.Time, isRandom func(*unstructured.Unstructured) bool) (*Draft, error) {
	cluster := &memory.Cluster{}
	if err := load(ctx, cluster, l.r.from, l.r.stored); err != nil {
		return nil, err
	}
	f, err := cluster.Server().Fixture()
	if err != nil {
		return nil, err
	}
	d := l.r.draft(f, l.r.stored, l.makers, began)
	for _, child := range l.r.children {
		d.notes.Children[child.GetUID()] = recordedChild{Parent: l.r.madeFor[child.GetUID()], RandomName: isRandom(child)}
	}
	return d, nil
}
