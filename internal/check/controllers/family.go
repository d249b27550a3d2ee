package controllers

import (
	"cmp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// family is the objects of a fixture, and who made which.
//
// A user made the parents, and the operator the children. Kubernetes made the rest of what
// they own, such as a StatefulSet's Pods: those are neither.
type family struct {
	// stored are all objects with a uid, with their times moved to the present.
	stored []*unstructured.Unstructured
	// manifests have no uid, and are created in each run.
	manifests []*unstructured.Unstructured
	children  []*unstructured.Unstructured
	// recording is nil for a fixture that Record did not write.
	recording *recording
	sources   map[types.UID]manifest.Source

	lineage
}

// lineage leads from any object that has been seen to its parent.
type lineage struct {
	byUID  map[types.UID]*unstructured.Unstructured
	byName map[types.NamespacedName][]*unstructured.Unstructured
	// madeFor has each object that no user made, with the object that it was made for, if that is known.
	madeFor map[types.UID]types.UID
}

func newLineage() lineage {
	return lineage{map[types.UID]*unstructured.Unstructured{}, map[types.NamespacedName][]*unstructured.Unstructured{}, map[types.UID]types.UID{}}
}

func newFamily(fixture, next *release.Release) (*family, error) {
	f := &family{lineage: newLineage(), sources: map[types.UID]manifest.Source{}}
	var err error
	if f.recording, err = recordingIn(fixture); err != nil {
		return nil, err
	}
	for _, doc := range fixture.Documents {
		switch {
		case release.IsAdmission(doc.Kind):
		case doc.Stored() && (fixture.Defines(doc.Kind.Group) || builtin.ByKind(doc.Kind) != nil):
			f.stored, f.sources[types.UID(doc.UID)] = append(f.stored, doc.Object()), doc.Source
		case !doc.Stored() && fixture.Defines(doc.Kind.Group) && next.Defines(doc.Kind.Group) && !next.Reads(doc.Kind):
			f.manifests = append(f.manifests, doc.Object())
		}
	}
	f.stored = inThePresent(f.stored, f.recording == nil)
	for _, obj := range f.stored {
		f.add(obj)
	}
	for _, obj := range f.stored {
		owner := f.ownerOf(obj)
		isByKubernetes := owner != nil && madeByKubernetes(owner, obj)
		recorded, isRecorded := f.recording.child(obj.GetUID())
		switch {
		case isRecorded:
			f.children, f.madeFor[obj.GetUID()] = append(f.children, obj), recorded.Parent
		case isByKubernetes:
			f.madeFor[obj.GetUID()] = owner.GetUID()
		case owner != nil && f.recording == nil && !isAdopted(obj):
			f.children, f.madeFor[obj.GetUID()] = append(f.children, obj), owner.GetUID()
		}
	}
	return f, nil
}

// madeByKubernetes reports whether a controller of Kubernetes makes such an object for such an owner.
func madeByKubernetes(owner, obj *unstructured.Unstructured) bool {
	makes := map[string][]string{
		"Deployment.apps": {"ReplicaSet"}, "ReplicaSet.apps": {"Pod"}, "ReplicationController": {"Pod"},
		"StatefulSet.apps": {"Pod", "ControllerRevision", "PersistentVolumeClaim"}, "DaemonSet.apps": {"Pod", "ControllerRevision"},
		"CronJob.batch": {"Job"}, "Job.batch": {"Pod"}, "Service": {"EndpointSlice"}, "Pod": {"PersistentVolumeClaim", "ResourceClaim"},
	}
	return slices.Contains(makes[kindOf(owner)], obj.GetKind())
}

// isAdopted reports whether a user's tool made an object, which an operator has since given an owner.
func isAdopted(obj *unstructured.Unstructured) bool {
	installers := []string{"kubectl-create", "kubectl-client-side-apply", "helm", "helm-controller", "kustomize-controller", "argocd-controller"}
	return slices.ContainsFunc(obj.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
		return slices.Contains(installers, entry.Manager) || (entry.Manager == "kubectl" && entry.Operation == metav1.ManagedFieldsOperationApply)
	})
}

func kindOf(obj *unstructured.Unstructured) string {
	return obj.GroupVersionKind().GroupKind().String()
}

func nameOf(obj *unstructured.Unstructured) types.NamespacedName {
	return types.NamespacedName{Namespace: obj.GetNamespace(), Name: obj.GetName()}
}

func (l lineage) add(obj *unstructured.Unstructured) {
	l.byUID[obj.GetUID()], l.byName[nameOf(obj)] = obj, append(l.byName[nameOf(obj)], obj)
}

// learn adds the objects that some writes have created.
func (l lineage) learn(writes []driver.Write) {
	for _, w := range writes {
		if !w.Created() || l.byUID[w.After.GetUID()] != nil {
			continue
		}
		if w.Actor == driver.Manager || w.Actor == standin.Actor {
			l.madeFor[w.After.GetUID()] = ""
			if source := cmp.Or(l.ownerOf(w.After), l.reconciled(w.Step)); source != nil {
				l.madeFor[w.After.GetUID()] = source.GetUID()
			}
		}
		l.add(w.After)
	}
}

// ownerOf returns the controller of obj, or else another of its owners, or nil.
func (l lineage) ownerOf(obj *unstructured.Unstructured) *unstructured.Unstructured {
	owners := obj.GetOwnerReferences()
	if controller := metav1.GetControllerOf(obj); controller != nil {
		owners = slices.Insert(owners, 0, *controller)
	}
	for _, owner := range owners {
		if known := l.byUID[owner.UID]; known != nil {
			return known
		}
	}
	return nil
}

// isUsers reports whether an object is no controller's work.
func (l lineage) isUsers(obj *unstructured.Unstructured) bool {
	_, isMade := l.madeFor[obj.GetUID()]
	return !isMade
}

// ancestors returns what obj was made for, and so on up to its parent.
func (l lineage) ancestors(obj *unstructured.Unstructured) []*unstructured.Unstructured {
	var line []*unstructured.Unstructured
	for next := l.byUID[l.madeFor[obj.GetUID()]]; next != nil && !slices.Contains(line, next); next = l.byUID[l.madeFor[next.GetUID()]] {
		line = append(line, next)
	}
	return line
}

// parentOf returns the top of obj's line, which may be obj itself. It returns nil for nil.
func (l lineage) parentOf(obj *unstructured.Unstructured) *unstructured.Unstructured {
	if obj == nil {
		return nil
	}
	if line := l.ancestors(obj); len(line) > 0 {
		return line[len(line)-1]
	}
	return cmp.Or(l.byUID[obj.GetUID()], obj)
}

// reconciled returns the object that a request most likely names, or nil. A request has no
// kind, and a child often has its parent's name.
func (l lineage) reconciled(step driver.Step) *unstructured.Unstructured {
	namesakes := l.byName[step.Request.NamespacedName]
	for _, isLikely := range []func(*unstructured.Unstructured) bool{
		// A controller is named after its kind, unless its author says otherwise.
		func(obj *unstructured.Unstructured) bool { return strings.EqualFold(obj.GetKind(), step.Controller) },
		isCustom,
		func(*unstructured.Unstructured) bool { return true },
	} {
		if i := slices.IndexFunc(namesakes, isLikely); i >= 0 {
			return namesakes[i]
		}
	}
	return nil
}

func isCustom(obj *unstructured.Unstructured) bool {
	return builtin.ByKind(obj.GroupVersionKind()) == nil
}
