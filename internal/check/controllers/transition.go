package controllers

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
)

// transition is what became of a cluster while the new release's controllers came to rest on it.
// It is all that the observers need, however the controllers were run.
type transition struct {
	before, after []*unstructured.Unstructured
	writes        []driver.Write
}

// history is what the operator did to one object that was there before.
type history struct {
	// stored is the object as the family knows it.
	stored *unstructured.Unstructured
	// states start with the object as it was first read, which has the defaults of the server
	// and of the new CRD. Each write adds one, since a change that is taken back has had its effect.
	states []*unstructured.Unstructured
	// removal is the request that deleted or evicted it, if any.
	removal *driver.Write
}

func (h *history) first() *unstructured.Unstructured { return h.states[0] }
func (h *history) last() *unstructured.Unstructured  { return h.states[len(h.states)-1] }

// isRemoval reports whether a write deletes or evicts. A finalizer or a grace period may leave the object for now.
func isRemoval(w driver.Write) bool {
	return w.Changed() && (w.Verb == "delete" || w.Verb == "deletecollection" || w.Subresource == "eviction")
}

// observeUpgrade looks at the Pods first, then at what they rely on, and last at the parents.
func (r *run) observeUpgrade(t transition) {
	histories, stopped := r.historiesOf(t), r.stoppedPods(t)
	for _, h := range histories {
		r.observeWorkload(h, stopped)
	}
	r.observeStoppedPods(histories, stopped)
	running := slices.DeleteFunc(slices.Clone(t.before), func(obj *unstructured.Unstructured) bool { return !standin.IsRunning(obj) })
	r.observeServices(t)
	for _, h := range histories {
		if h.removal == nil {
			r.observeChild(h, running)
		}
	}
	r.nameConfigurations(histories)
	r.observeHealth(t, nil)
}

func (r *run) historiesOf(t transition) (histories []*history) {
	wasThere, byUID, now := map[types.UID]bool{}, map[types.UID]*history{}, map[driver.Ref]*unstructured.Unstructured{}
	for _, obj := range t.before {
		wasThere[obj.GetUID()] = obj.GetDeletionTimestamp() == nil
	}
	for _, obj := range t.after {
		now[driver.RefOf(obj)] = obj
	}
	for _, w := range t.writes {
		if w.Before == nil || !w.Changed() || !wasThere[w.Before.GetUID()] {
			continue
		}
		h := byUID[w.Before.GetUID()]
		if isCollected := w.Actor == standin.Actor && isRemoval(w) && h != nil && losesAnOwner(h.first(), h.last()); w.Actor != driver.Manager && !isCollected {
			continue
		}
		if h == nil {
			h = &history{stored: cmp.Or(r.byUID[w.Before.GetUID()], w.Before), states: []*unstructured.Unstructured{w.Before}}
			histories, byUID[w.Before.GetUID()] = append(histories, h), h
		}
		// To orphan a workload's Pods and make it again is the usual way past an immutable field.
		orphans := w.After != nil && slices.Contains(w.After.GetFinalizers(), metav1.FinalizerOrphanDependents)
		switch successor := now[w.Ref]; {
		case isRemoval(w) && orphans && successor != nil && successor.GetUID() != w.Before.GetUID():
			h.states = append(h.states, successor)
		case isRemoval(w):
			h.removal = &w
		case w.After != nil && w.After.GetDeletionTimestamp() == nil:
			h.states = append(h.states, w.After)
		}
	}
	return histories
}
