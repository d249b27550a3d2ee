package podmeta

import (
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// NewChildrenOnly returns r without those of the keys that a live child lacks, as labels and
// as annotations. A release that adds a key to its pod templates can so leave the running pods
// alone. A child that has the key follows r, as before.
//
// The result also has the keys that [Result.ApplyTo] would leave on live. A controller that
// applies or hashes a fresh template calls it for that, with no keys.
//
// live is the child's pod template. If it is nil, or has no label and no annotation, as before
// the child is created, the result is a copy of r.
func (r Result) NewChildrenOnly(live metav1.Object, keys ...string) Result {
	live = orEmpty(live)
	next := r.sparing(live)
	if len(live.GetLabels())+len(live.GetAnnotations()) == 0 {
		return next
	}
	for _, key := range keys {
		if _, has := live.GetLabels()[key]; !has {
			delete(next.Labels, key)
		}
		if _, has := live.GetAnnotations()[key]; !has {
			delete(next.Annotations, key)
		}
	}
	return next
}

// KeepSelector returns the metadata of a child's pod template, and its selector, for a release
// whose selector is now want. A workload's selector can never change, so a live child keeps
// liveSelector, with the labels that it selects by, and gains no label for want's sake.
//
// live is the child's pod template. If liveSelector is nil, as before the child is created, the
// results are copies of r and want.
func (r Result) KeepSelector(live metav1.Object, liveSelector, want *metav1.LabelSelector) (Result, *metav1.LabelSelector) {
	next := r.clone()
	if liveSelector == nil {
		return next, want.DeepCopy()
	}
	has := orEmpty(live).GetLabels()
	for _, key := range slices.Concat(selectorKeys(liveSelector), selectorKeys(want)) {
		delete(next.Labels, key)
		if value, ok := has[key]; ok {
			next.Labels[key] = value
		}
	}
	maps.Copy(next.Labels, liveSelector.MatchLabels)
	return next, liveSelector.DeepCopy()
}

func selectorKeys(selector *metav1.LabelSelector) []string {
	if selector == nil {
		return nil
	}
	keys := sortedKeys(selector.MatchLabels)
	for _, requirement := range selector.MatchExpressions {
		keys = append(keys, requirement.Key)
	}
	return keys
}

func (r Result) clone() Result {
	next := Result{Labels: map[string]string{}, Annotations: map[string]string{}, Conflicts: slices.Clone(r.Conflicts)}
	maps.Copy(next.Labels, r.Labels)
	maps.Copy(next.Annotations, r.Annotations)
	return next
}
