package controllers

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// This file observes the changes to stored children that stop no Pod. Some pull away what the
// Pods rely on, and the rest are worth a line in the release notes.

var quantity = fieldtype.FromType(reflect.TypeFor[resource.Quantity]())

// changesOf returns the changes outside status and the server's own metadata. One of a whole map is given key by key.
func changesOf(was, now *unstructured.Unstructured) (changes []jsontree.Change) {
	from := tree(was).With("status", nil)
	for _, c := range jsontree.Diff(from, tree(now).With("status", nil).WithSystemFieldsOf(from)) {
		switch isSameAmount := slices.Contains(c.Path, jsontree.Field("resources")) && quantity.SameQuantity(c.From, c.To); {
		case c.OnlyEmptyObjects(), isSameAmount, isKubernetesCounter(c.Path[len(c.Path)-1].Key):
		case slices.Contains([]string{"labels", "annotations", "data", "binaryData"}, c.Path[len(c.Path)-1].Key) && cmp.Or(c.From, c.To).Kind() == jsontree.Object:
			jsontree.Join(c.From, c.To, func(key string, from, to *jsontree.Value) {
				if !isKubernetesCounter(key) {
					changes = append(changes, jsontree.Change{Path: c.Path.Child(jsontree.Field(key)), From: from, To: to})
				}
			})
		default:
			changes = append(changes, c)
		}
	}
	return changes
}

// isKubernetesCounter reports whether an annotation counts a workload's templates.
func isKubernetesCounter(key string) bool {
	return key == appsv1.DeprecatedTemplateGeneration || key == "deployment.kubernetes.io/revision"
}

func (r *run) observeChild(h *history, running []*unstructured.Unstructured) {
	child, changes := h.stored, changesOf(h.first(), h.last())
	if kind := builtin.ByKind(child.GroupVersionKind()); !r.isLive && kind != nil && !kind.HasRules() && slices.ContainsFunc(changes, func(c jsontree.Change) bool { return jsontree.IsBody(c.Path[0].Key) }) {
		r.leaveFor(r.parentOf(child), fmt.Sprintf("A %s is updated, and Kubernetes' rules for that kind are not modelled", child.GetKind()), finding.ForKindWithoutRules)
	}
	for _, change := range changes {
		if r.isReported(child, change.Path) {
			continue
		}
		s := symptom{id: finding.Disrupted, child: child, key: kindOf(child), path: change.Path, value: change.To}
		var harm string
		if harm, s.remedy = harmOf(h, change, running); harm != "" {
			if s.remedy == finding.ForChangedSecret && r.hasMadeUpValues(child) {
				harm, s.remedy, s.isDoubtful = ", which may only put right the value that a snapshot makes up", finding.ForMadeUpSecret, true
			}
		} else if r.isUsers(child) && isCustom(child) && change.Path[0].Key == "spec" && change.To == nil && !holdsOnlyZeros(change.From) {
			s.id, s.remedy, s.before = finding.Lost, finding.ForErasedValue, finding.OnlyIfNew
			harm = ", which the operator erases"
		} else if r.isUsers(child) {
			continue // An operator writes to its parents as a matter of course.
		} else {
			s.id, s.remedy, s.before = finding.Changed, finding.ForChange, finding.OnlyIfNew
			partition, _ := tree(h.last()).At(jsontree.Fields("spec", "updateStrategy", "rollingUpdate", "partition")).Int()
			if partition > 0 && change.Path.HasPrefix(jsontree.Fields("spec", "template")) {
				harm = ", so its pods will restart once its partition is lowered"
			}
		}
		s.problem = fmt.Sprintf("%s %s%s", driver.RefOf(child), r.describe(child, change), harm)
		r.report(s)
	}
}

// harmOf returns the end of a sentence that says what a change does to a workload, or "".
func harmOf(h *history, change jsontree.Change, running []*unstructured.Unstructured) (string, finding.Remedy) {
	kind, at := kindOf(h.stored), func(keys ...string) bool { return change.Path.HasPrefix(jsontree.Fields(keys...)) }
	isKey := isConfiguration(h.stored) && len(change.Path) == 2 && (at("data") || at("binaryData"))
	switch {
	case isKey && change.To == nil && slices.ContainsFunc(running, func(pod *unstructured.Unstructured) bool { return uses(pod, h.stored, change.Path[1].Key) }):
		return ", which a running Pod reads", finding.ForRemovedKey
	case isKey && kind == "Secret" && change.From != nil && change.To != nil:
		return ", so whoever has the old value is locked out", finding.ForChangedSecret
	case kind == "StatefulSet.apps" && at("spec", "persistentVolumeClaimRetentionPolicy") && change.To.Text() == "Delete":
		return ", so its claims would now be deleted", finding.ForDoomedClaims
	case kind == "PersistentVolumeClaim" && at("metadata", "ownerReferences") && len(h.first().GetOwnerReferences()) == 0:
		return ", so it would now be deleted with its owner", finding.ForDoomedClaims
	case at("metadata", "ownerReferences") && losesAnOwner(h.first(), h.last()):
		return ", so it would outlive its owner", finding.ForLostOwner
	}
	return "", finding.Remedy{}
}

func losesAnOwner(was, now *unstructured.Unstructured) bool {
	return slices.ContainsFunc(was.GetOwnerReferences(), func(owner metav1.OwnerReference) bool {
		return !slices.ContainsFunc(now.GetOwnerReferences(), func(kept metav1.OwnerReference) bool { return kept.UID == owner.UID })
	})
}

func (r *run) hasMadeUpValues(obj *unstructured.Unstructured) bool {
	return kindOf(obj) == "Secret" && !r.isRecorded
}

func isConfiguration(obj *unstructured.Unstructured) bool {
	return kindOf(obj) == "ConfigMap" || kindOf(obj) == "Secret"
}

// uses reports whether a Pod or a workload mounts or reads a key of a ConfigMap or a Secret, or any for "".
func uses(workload, configuration *unstructured.Unstructured, key string) (isUsed bool) {
	if workload.GetNamespace() != configuration.GetNamespace() {
		return false
	}
	fields := []string{"configMap", "configMapRef", "configMapKeyRef"}
	if kindOf(configuration) == "Secret" {
		fields = []string{"secret", "secretRef", "secretKeyRef"}
	}
	tree(workload).Get("spec").Walk(nil, func(path jsontree.Path, source *jsontree.Value) {
		if len(path) == 0 || !slices.Contains(fields, path[len(path)-1].Key) || cmp.Or(source.Get("name"), source.Get("secretName")).Text() != configuration.GetName() {
			return
		}
		picked := source.Get("items").Items()
		if source.Get("key") != nil {
			picked = []*jsontree.Value{source}
		}
		isUsed = isUsed || key == "" || len(picked) == 0 || slices.ContainsFunc(picked, func(item *jsontree.Value) bool { return item.Get("key").Text() == key })
	})
	return isUsed
}
