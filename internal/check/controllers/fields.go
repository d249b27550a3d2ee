package controllers

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/managedfields"
)

// This file compares the fields of a stored child with those of the one that is made in its place.

// observeFields reports each field that the new child lacks, and each that has another value. An addition harms nobody.
func (r *run) observeFields(lost symptom, again *unstructured.Unstructured) {
	child, stored, present := lost.child, tree(lost.child), identities(partsOf(again, nil))
	templates, isOperators := templatesOf(child), r.setByOperator(child)
	isTemplateKey := func(path jsontree.Path) bool {
		return slices.ContainsFunc(templates, func(t template) bool { return path.HasPrefix(t.path.Child(jsontree.Field("metadata"))) })
	}
	quote := r.quote.About(child.GroupVersionKind().GroupKind())
	for _, p := range partsOf(child, present) {
		path := p.path()
		// Of the texts in a list, only a flag is there or not. Any other has changed.
		isText := !path[len(path)-1].IsField() && !stored.At(path).IsContainer() && !strings.HasPrefix(stored.At(path).Text(), "-")
		if present[p.identity()] || isText || isKubernetesCounter(path[len(path)-1].Key) || isTemplateKey(path) || !isOperators(path) || r.isReported(child, path) {
			continue
		}
		// On a real cluster, it may be left from an earlier release, or an earlier state of the parent.
		lost.path, lost.remedy, lost.isDoubtful, lost.before = path, finding.ForKeyNotSet, !r.isRecorded, finding.OnlyIfNew
		lost.problem = fmt.Sprintf("%s lacks %s%s", driver.RefOf(child), p.describe(quote), whenRemade)
		r.report(lost)
	}
	if !r.recording.Edited || kindOf(child) == "Secret" { // There is no telling which values are drawn anew each time.
		return
	}
	for _, change := range changesOf(child, again) {
		isValue := change.From != nil && change.To != nil && !change.From.IsContainer()
		isOwnMetadata := change.Path[0].Key == "metadata" && change.Path[1].Key != "labels" && change.Path[1].Key != "annotations"
		if isValue && !isOwnMetadata && !r.isReported(child, change.Path) {
			r.report(symptom{
				id: finding.Changed, child: child, key: kindOf(child), path: change.Path, value: change.To, before: finding.OnlyIfNew,
				problem: fmt.Sprintf("%s %s%s", driver.RefOf(child), r.describe(child, change), whenRemade), remedy: finding.ForChange,
			})
		}
	}
}

// setByOperator returns a test for the fields of a child that the earlier release gave it. In a
// recording nobody else writes. On a real cluster they are those of the field manager that set its owner.
func (r *run) setByOperator(child *unstructured.Unstructured) func(jsontree.Path) bool {
	if r.isRecorded {
		return func(jsontree.Path) bool { return true }
	}
	obj := tree(child)
	own := managedfields.ManagersOf(obj.WithAt(managedfields.Path(), obj.At(managedfields.Path()).Map(func(_ jsontree.Step, entry *jsontree.Value) *jsontree.Value {
		if (managedfields.Entry{Value: entry}).Set().Get("f:metadata").Get("f:ownerReferences") == nil {
			return nil
		}
		return entry
	})))
	return func(path jsontree.Path) bool {
		managers := own
		for i, step := range path {
			if managers.OwnedWhole() {
				break
			} else if step.IsField() {
				managers = managers.Field(step.Key)
			} else {
				managers = managers.Items()(obj.At(path[:i+1]))
			}
		}
		return managers.Owned(false) && !timestamp.MatchString(obj.At(path).Text())
	}
}
