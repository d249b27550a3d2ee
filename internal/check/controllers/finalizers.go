package controllers

import (
	"context"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/managedfields"
	"github.com/kubeskew/skew/internal/release"
)

// This file observes whether what the earlier release held with a finalizer can still be deleted.

var finalizersPath = jsontree.Fields("metadata", "finalizers")

func (r *run) deleteParents(ctx context.Context, b Bench) error {
	r.action = finding.ActionDeleteParents
	held, isParent := r.heldByOperator(), r.parents()
	// The parents go first. Only then is it fair to delete what they use, such as a Secret.
	for _, isDoomed := range []func(stored *unstructured.Unstructured) bool{
		func(obj *unstructured.Unstructured) bool { return r.isUsers(obj) && (isCustom(obj) || isParent[obj]) },
		func(obj *unstructured.Unstructured) bool { return len(held[obj]) > 0 },
	} {
		deleted, err := r.delete(ctx, b, held, isDoomed)
		if err != nil || !deleted {
			return err
		}
		outcome, err := r.await(ctx, b)
		if err != nil {
			return err
		}
		if r.observeStranded(b.Journal, outcome) {
			break
		}
	}
	return nil
}

// delete deletes some objects as a user, and reports whether there were any. It first does
// the part of the other parties that have a finalizer on any.
func (r *run) delete(ctx context.Context, b Bench, held map[*unstructured.Unstructured][]string, isDoomed func(*unstructured.Unstructured) bool) (bool, error) {
	deleted, first := false, len(b.Journal.Writes())
	for _, live := range b.Journal.Objects() {
		stored := r.byUID[live.GetUID()]
		if stored == nil {
			continue
		}
		released := live.DeepCopy()
		released.SetFinalizers(slices.DeleteFunc(live.GetFinalizers(), func(name string) bool {
			return slices.Contains(stored.GetFinalizers(), name) && !slices.Contains(held[stored], name) && !standin.Removes(name)
		}))
		var err error
		if len(released.GetFinalizers()) < len(live.GetFinalizers()) {
			err = b.User.Patch(ctx, released, client.MergeFrom(live))
		}
		if err == nil && isDoomed(stored) {
			deleted, err = true, b.User.Delete(ctx, released, client.PropagationPolicy(metav1.DeletePropagationBackground))
		}
		if unlessRefused(err) != nil {
			return false, err
		}
	}
	r.observeRefusals(driver.Refused(b.Journal.Writes()[first:]))
	return deleted, nil
}

// observeStranded reports the finalizers that still hold a deleted object, and whether there are
// any. Those that other parties had put on it are gone by now.
func (r *run) observeStranded(journal *driver.Journal, outcome *driver.Outcome) (isStranded bool) {
	isWaiting := map[*unstructured.Unstructured]bool{}
	for _, step := range outcome.Delayed {
		isWaiting[r.parentOf(r.reconciled(step))] = true
	}
	for _, live := range journal.Objects() {
		if _, isStored := r.sources[live.GetUID()]; !isStored || live.GetDeletionTimestamp() == nil {
			continue
		}
		stored := r.byUID[live.GetUID()]
		for _, name := range live.GetFinalizers() {
			if slices.Contains(managersOf(live, name), worldActor) || standin.Removes(name) {
				continue
			}
			isStranded = true
			if parent := r.parentOf(stored); isWaiting[parent] {
				r.warnUnchecked(parent,
					fmt.Sprintf("The finalizer %q is still there, and the controller asks to be called again after a delay", name),
					finding.ForDelayedFinalizer)
				continue
			}
			r.report(symptom{
				id: finding.Finalizer, child: stored,
				path: finalizersPath, key: name, problem: fmt.Sprintf("Nothing removes %q from %s, so it can never be deleted", name, driver.RefOf(stored)),
				remedy: finding.ForStrandedFinalizer,
			})
		}
	}
	return isStranded
}

// heldByOperator returns, for each stored object, the finalizers that may be the earlier release's.
func (r *run) heldByOperator() map[*unstructured.Unstructured][]string {
	// On a real cluster, the operator is the field manager that writes the status of its kinds.
	isOperator := map[string]bool{}
	for _, obj := range r.stored {
		for _, entry := range obj.GetManagedFields() {
			isOperator[entry.Manager] = isOperator[entry.Manager] || (isCustom(obj) && entry.Subresource == "status")
		}
	}
	isOthers := func(finalizer, manager string) bool {
		if r.isRecorded && !r.isCopied {
			return manager == UserActor || manager == worldActor
		}
		inOwnGroup := slices.ContainsFunc(r.from.CRDs, func(crd *release.CRD) bool { return strings.Contains(finalizer, crd.Kind.Group) })
		return !isOperator[manager] && !inOwnGroup
	}
	held := map[*unstructured.Unstructured][]string{}
	for _, obj := range r.stored {
		for _, name := range obj.GetFinalizers() {
			isOwnedByOthers := slices.ContainsFunc(managersOf(obj, name), func(manager string) bool { return isOthers(name, manager) })
			if !isOwnedByOthers && !standin.Removes(name) {
				held[obj] = append(held[obj], name)
			}
		}
	}
	return held
}

// managersOf returns the field managers that have put a finalizer on obj.
func managersOf(obj *unstructured.Unstructured, finalizer string) (managers []string) {
	for _, entry := range managedfields.Of(tree(obj)) {
		if entry.OwnsFinalizer(finalizer) {
			managers = append(managers, entry.Manager())
		}
	}
	return managers
}
