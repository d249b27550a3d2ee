package rehearsal

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
)

// This file makes a journal of the states before and after. The audit log only says who acted.

// list returns the objects of a kind. A kind that cannot be read, as when its conversion fails, is not known to have any.
func (c *cluster) list(ctx context.Context, kind schema.GroupKind) (objects []*unstructured.Unstructured, isKnown bool, err error) {
	if kind.String() == "ControllerRevision.apps" { // Controllers compare the bytes of its data.
		var revisions appsv1.ControllerRevisionList
		err = c.installer.List(ctx, &revisions)
		for i := 0; i < len(revisions.Items) && err == nil; i++ {
			objects = append(objects, nil)
			objects[i], err = builtin.ByKind(kind.WithVersion("v1")).Export(&revisions.Items[i])
		}
		return objects, true, err
	}
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(kind.WithVersion(c.kinds[kind]))
	err = c.installer.List(ctx, list)
	if apierrors.ReasonForError(err) != metav1.StatusReasonUnknown || meta.IsNoMatchError(err) {
		return nil, false, nil
	}
	for i := range list.Items {
		objects = append(objects, &list.Items[i])
	}
	return objects, true, err
}

// history returns the user's objects and all that was made for them, owners first. The operator's own are left out.
func (c *cluster) history(ctx context.Context) ([]driver.Write, error) {
	var history, waiting []driver.Write
	c.unread = map[schema.GroupKind]bool{}
	for kind := range c.kinds {
		objects, isKnown, err := c.list(ctx, kind)
		if c.unread[kind] = !isKnown; err != nil {
			return nil, err
		}
		for _, obj := range objects {
			if maker, isMade := c.makers[obj.GetUID()]; isMade && maker != installerActor {
				waiting = append(waiting, driver.Write{Ref: driver.RefOf(obj), Actor: maker, Verb: "create", After: obj})
			}
		}
	}
	slices.SortFunc(waiting, func(a, b driver.Write) int { return a.Compare(b.Ref) })
	isIn := map[types.UID]bool{}
	take := func(belongs func(*driver.Write) bool) (tookAny bool) {
		count := len(history)
		waiting = slices.DeleteFunc(waiting, func(w driver.Write) bool {
			if belongs(&w) {
				history, isIn[w.After.GetUID()] = append(history, w), true
			}
			return isIn[w.After.GetUID()]
		})
		return len(history) > count
	}
	isUsers := func(w *driver.Write) bool { return w.Actor == controllers.UserActor || w.Actor == "" }
	take(func(w *driver.Write) bool { return isUsers(w) && len(w.After.GetOwnerReferences()) == 0 })
	parents := slices.Clone(history)
	take(func(w *driver.Write) bool {
		if len(w.After.GetOwnerReferences()) > 0 {
			return false
		}
		w.Step = stepFor(w.Name+" "+strings.Join(slices.Collect(maps.Values(w.After.GetLabels())), " "), parents)
		if w.Actor == standin.Actor {
			return w.Step.Request.Name != "" && (w.Kind.Kind == "PersistentVolumeClaim" || w.Kind.Kind == "Pod")
		}
		return w.Step.Request.Name != "" || !slices.Contains(c.homes, w.Namespace) // Its certificate is no child.
	})
	for take(func(w *driver.Write) bool {
		return slices.ContainsFunc(w.After.GetOwnerReferences(), func(o metav1.OwnerReference) bool { return isIn[o.UID] })
	}) {
	}
	// These have an owner that is gone, or that was not copied.
	take(func(w *driver.Write) bool { return isUsers(w) || !slices.Contains(c.homes, w.Namespace) })
	return history, nil
}

// stepFor names the parent that an object with no owner was most likely made for: the one with the longest name that it mentions.
func stepFor(mentions string, parents []driver.Write) (step driver.Step) {
	for _, p := range parents {
		if strings.Contains(mentions, p.Name) && len(p.Name) > len(step.Request.Name) && builtin.ByKind(p.After.GroupVersionKind()) == nil {
			step.Controller, step.Request.Namespace, step.Request.Name = p.Kind.Kind, p.Namespace, p.Name
		}
	}
	return step
}

// record brings a journal up to date.
func (c *cluster) record(ctx context.Context, journal *driver.Journal) error {
	history, err := c.history(ctx)
	if err != nil {
		return err
	}
	now, was := map[types.UID]*unstructured.Unstructured{}, map[types.UID]bool{}
	for _, w := range history {
		now[w.After.GetUID()] = w.After
	}
	for _, before := range journal.Objects() {
		uid := before.GetUID()
		w := driver.Write{Ref: driver.RefOf(before), Actor: standin.Actor, Verb: "update", Before: before, After: now[uid]}
		if was[uid] = true; c.unread[w.Kind] || !w.Changed() {
			continue
		}
		if isGoing := w.After == nil || w.After.GetDeletionTimestamp() != nil; isGoing && before.GetDeletionTimestamp() == nil {
			by := cmp.Or(c.removals[w.Ref], c.removals[driver.Ref{Kind: w.Kind, Namespace: w.Namespace}])
			if by.actor == "" && w.After == nil && c.isAlive(ctx, before) {
				continue // It has only lost its owner.
			}
			deleted := before.DeepCopy()
			if deleted.SetResourceVersion(""); by.orphans {
				deleted.SetFinalizers([]string{metav1.FinalizerOrphanDependents})
			}
			journal.Add(driver.Write{Ref: w.Ref, Actor: cmp.Or(by.actor, standin.Actor), Verb: "delete", Subresource: by.subresource, Before: before, After: deleted})
		} else if c.touched[uid] {
			w.Actor = driver.Manager
		}
		journal.Add(w)
	}
	for _, w := range history {
		if !was[w.After.GetUID()] {
			journal.Add(w)
		}
	}
	clear(c.touched)
	clear(c.removals)
	return nil
}

func (c *cluster) isAlive(ctx context.Context, obj *unstructured.Unstructured) bool {
	live := obj.DeepCopy()
	return c.installer.Get(ctx, types.NamespacedName{Namespace: obj.GetNamespace(), Name: obj.GetName()}, live) == nil && live.GetUID() == obj.GetUID()
}

// bench returns one with an empty journal, which is at rest when nothing has changed for some time.
func (c *cluster) bench(quiet time.Duration) controllers.Bench {
	journal := driver.NewJournal()
	return controllers.Bench{Journal: journal, User: c.user, Settle: func(ctx context.Context) (*driver.Outcome, error) {
		clear(c.changes)
		for _, quiet := range []time.Duration{quiet, c.watch} {
			if err := c.rest(ctx, quiet); err != nil {
				return nil, err
			}
			if err := c.record(ctx, journal); err != nil {
				return nil, err
			}
			// A finalizer and a rollout get the full time.
			if quiet == c.watch || !slices.ContainsFunc(journal.Objects(), controllers.IsInTransit) {
				break
			}
		}
		return c.outcome(journal), nil
	}}
}

// rest waits until nothing has changed for some time. On a busy machine, where a silence means less, that is up to
// three times as long. How often the node gets round shows that.
func (c *cluster) rest(ctx context.Context, quiet time.Duration) error {
	const usualRound, maxStretch = 125 * time.Millisecond, 3
	since, rounds := time.Now(), 0
	return c.until(ctx, math.MaxInt64, func() bool {
		if rounds++; c.lastChange.After(since) {
			since, rounds = c.lastChange, 0
		}
		silence := time.Since(since)
		return silence >= maxStretch*quiet || (silence >= quiet && rounds >= int(quiet/usualRound))
	})
}

// outcome takes what has gone wrong, and was not put right by a later try.
func (c *cluster) outcome(journal *driver.Journal) *driver.Outcome {
	o, live := &driver.Outcome{}, map[driver.Ref]*unstructured.Unstructured{}
	for _, obj := range journal.Objects() {
		live[driver.RefOf(obj)] = obj
	}
	for _, ref := range slices.SortedFunc(maps.Keys(c.refusals), driver.Ref.Compare) {
		w := c.refusals[ref]
		// Nobody tries again for what has gone.
		if w.Before = live[ref]; !journal.IsGone(w.Owner) && (w.Before != nil || w.Verb == "create" || w.Verb == "patch") {
			o.Refused = append(o.Refused, w)
		}
	}
	for _, ref := range slices.SortedFunc(maps.Keys(c.loops), driver.Ref.Compare) {
		if w := c.loops[ref]; live[ref] != nil && w.Actor == driver.Manager {
			w.Before, w.After = live[ref], live[ref]
			o.Loop = append(o.Loop, w)
		}
	}
	for _, d := range c.denials {
		o.Denials = append(o.Denials, d.Denial)
	}
	slices.SortFunc(o.Denials, func(a, b driver.Denial) int { return strings.Compare(a.Missing[0].String(), b.Missing[0].String()) })
	o.Failures = c.errors.take(func(name string, lastFailure time.Time) bool {
		isThere := name == "" || slices.ContainsFunc(journal.Objects(), func(obj *unstructured.Unstructured) bool { return obj.GetName() == name })
		return !isThere || c.writtenFor[name].After(lastFailure)
	})
	clear(c.refusals)
	return o
}
