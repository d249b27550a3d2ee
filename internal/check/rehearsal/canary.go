package rehearsal

import (
	"context"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// canaryPrefix is how all that belongs to a canary is known, so it is a word that no user's object has in its name.
const canaryPrefix = "skewcopy"

// canary is a copy of one of the user's objects. It stands beside it, where all that it refers to is.
type canary struct {
	*unstructured.Unstructured
	original string
	// wasAnswered is set if the old release wrote for it, and exists while the running one has taken it.
	wasAnswered, exists bool
}

func canariesOf(from *release.Release, objects []manifest.Document) (canaries []*canary) {
	for _, doc := range slices.Concat(objects, from.CustomResources()) {
		given := doc.Object()
		hasOne := slices.ContainsFunc(canaries, func(c *canary) bool { return c.GroupVersionKind().GroupKind() == doc.Kind.GroupKind() })
		if hasOne || !from.Defines(doc.Kind.Group) || metav1.GetControllerOf(given) != nil || given.GetDeletionTimestamp() != nil {
			continue
		}
		c := &canary{Unstructured: jsontree.FromDecoded(given.Object).With("metadata", nil).With("status", nil).Unstructured(), original: doc.Name}
		c.SetName(fmt.Sprintf("%s%02d", canaryPrefix, len(canaries)))
		c.SetNamespace(doc.Namespace)
		c.SetLabels(given.GetLabels())
		c.SetAnnotations(given.GetAnnotations())
		canaries = append(canaries, c)
	}
	return canaries
}

// awaitAnswer creates the canaries, and waits until the operator has written for them. With none
// that can stand beside its original, as for a kind with one allowed name, it waits for the others.
func (r *performance) awaitAnswer(ctx context.Context, running *release.Release) error {
	isOld := running == r.from
	var awaited []*canary
	for _, c := range r.canaries {
		// The replay says so if the new release refuses what the old one took.
		if c.exists = r.create(ctx, []*unstructured.Unstructured{c.Unstructured}) == nil; c.exists && c.wasAnswered {
			awaited = append(awaited, c)
		}
	}
	isAnswered := func(c *canary) bool { return r.hasWrittenFor(c.GetName()) }
	hasAnswered := func() bool {
		if atWork := r.workloadsAtWork(); len(awaited) > 0 {
			isLate := func(w *release.Object) bool { return r.writers[w.ID.String()] && !atWork[w.ID.String()] }
			return !slices.ContainsFunc(awaited, func(c *canary) bool { return !isAnswered(c) }) && !slices.ContainsFunc(r.to.Bundle.Workloads(), isLate)
		}
		return slices.ContainsFunc(r.canaries, func(c *canary) bool { return isAnswered(c) || r.hasWrittenFor(c.original) })
	}
	if err := r.until(ctx, patience+r.Watch, func() bool { return hasAnswered() || r.cannotWork() }); err != nil {
		return err
	}
	switch {
	case !hasAnswered() && r.cannotWork() && !isOld: // The reason is reported.
	case !hasAnswered():
		r.leave("the operator", fmt.Sprintf("In %s, a workload of %s wrote nothing for a new object, so it may not have begun its work", patience+r.Watch, running.Name), finding.ForSilentOperator)
	case !isOld:
		r.result.Controllers = 1
	}
	return nil
}

// workloadsAtWork returns those of the operator that have written for a canary.
func (r *performance) workloadsAtWork() map[string]bool {
	atWork := map[string]bool{}
	for pod, hasWritten := range r.canaryWriters {
		atWork[r.node.WorkloadOf(pod)] = atWork[r.node.WorkloadOf(pod)] || hasWritten
	}
	return atWork
}

// scenes returns the user's objects with all that was made for them, and the same of the canaries.
func (r *performance) scenes(ctx context.Context) (users, canaries controllers.Scene, _ error) {
	history, err := r.history(ctx)
	isOfCanary := map[types.UID]bool{}
	for _, w := range history {
		owners := w.After.GetOwnerReferences()
		hasOtherOwner := slices.ContainsFunc(owners, func(o metav1.OwnerReference) bool { return !isOfCanary[o.UID] })
		if strings.Contains(w.Name+" "+w.Step.Request.Name, canaryPrefix) || (len(owners) > 0 && !hasOtherOwner) {
			isOfCanary[w.After.GetUID()], canaries.History = true, append(canaries.History, w)
		} else {
			users.History = append(users.History, w)
		}
	}
	return users, canaries, err
}

// sweepCanaries deletes what is left of them, such as claims, and returns the rest.
func (r *performance) sweepCanaries(ctx context.Context) (controllers.Scene, error) {
	for _, c := range r.canaries {
		c.wasAnswered = r.hasWrittenFor(c.GetName())
	}
	users, left, err := r.scenes(ctx)
	if err != nil || len(left.History) == 0 {
		return users, err
	}
	for _, obj := range left.Objects() {
		// What stays is in the way of the next canary, which is then done without.
		_ = r.installer.Delete(ctx, obj.DeepCopy(), client.GracePeriodSeconds(0), client.PropagationPolicy(metav1.DeletePropagationBackground))
		_ = r.installer.Patch(ctx, obj.DeepCopy(), client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`)))
	}
	return users, nil
}

// ofCreated returns a scene of the canaries, provided that the new release has taken them all.
func (r *performance) ofCreated(old controllers.Scene) controllers.Scene {
	if slices.ContainsFunc(r.canaries, func(c *canary) bool { return c.wasAnswered && !c.exists }) {
		return controllers.Scene{}
	}
	return old
}

func (r *performance) toOriginals() *strings.Replacer {
	var pairs []string
	for _, c := range r.canaries {
		pairs = append(pairs, c.GetName(), c.original)
	}
	return strings.NewReplacer(pairs...)
}

// withoutCanaries says of the originals what was seen on their copies.
func (r *performance) withoutCanaries(o finding.Observation) finding.Observation {
	for i := range o.Harm.Ancestors {
		o.Harm.Ancestors[i] = r.toOriginals().Replace(o.Harm.Ancestors[i])
	}
	for _, text := range []*string{&o.Object, &o.Problem, &o.Value, &o.Cause.Key, &o.Harm.Child, &o.Harm.Target} {
		*text = r.toOriginals().Replace(*text)
	}
	for ref, source := range r.sources {
		if ref.String() == o.Object {
			o.Source = source
		}
	}
	return o
}

// hasRandomName returns a test for the children whose names do not follow from their parents': those of an original or of
// its canary that have no namesake in the other's scene.
func (r *performance) hasRandomName(other controllers.Scene) func(*unstructured.Unstructured) bool {
	names := r.toOriginals()
	return func(child *unstructured.Unstructured) bool {
		name := names.Replace(child.GetName())
		hasCounterpart := slices.ContainsFunc(r.canaries, func(c *canary) bool { return c.wasAnswered && strings.Contains(name, c.original) })
		hasNamesake := slices.ContainsFunc(other.History, func(w driver.Write) bool { return names.Replace(w.Name) == name })
		return child.GetGenerateName() != "" || (hasCounterpart && !hasNamesake)
	}
}
