package controllers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/managedfields"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/fixture"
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
	// recording is empty unless Record wrote the fixture.
	recording  recording
	isRecorded bool
	sources    map[types.UID]manifest.Source

	// The rest leads from any object that has been seen, stored or not, to its parent.
	byUID  map[types.UID]*unstructured.Unstructured
	byName map[types.NamespacedName][]*unstructured.Unstructured
	// madeFor has each object that no user made, with the object that it was made for, if that is known.
	madeFor map[types.UID]types.UID
}

func newFamily() *family {
	return &family{
		sources: map[types.UID]manifest.Source{}, madeFor: map[types.UID]types.UID{},
		byUID: map[types.UID]*unstructured.Unstructured{}, byName: map[types.NamespacedName][]*unstructured.Unstructured{},
	}
}

// read takes in the fixture that is upgraded to next.
func (f *family) read(from, next *release.Release) error {
	for _, doc := range from.Documents {
		switch {
		case doc.Kind == fixture.RecordingKind && !f.isRecorded:
			f.isRecorded = true
			if err := f.recording.parse(doc); err != nil {
				return fmt.Errorf("%s: %w: restore the fixture as it was recorded", doc.Source, err)
			}
		case release.IsAdmission(doc.Kind):
		case doc.Stored() && (from.Defines(doc.Kind.Group) || builtin.ByKind(doc.Kind) != nil):
			f.stored, f.sources[types.UID(doc.UID)] = append(f.stored, doc.Object()), doc.Source
		case !doc.Stored() && from.Defines(doc.Kind.Group) && next.Defines(doc.Kind.Group) && !next.Reads(doc.Kind):
			f.manifests = append(f.manifests, doc.Object())
		}
	}
	f.stored = inThePresent(f.stored, !f.isRecorded)
	claimsOf := map[types.NamespacedName]types.UID{} // by how their names start
	for _, obj := range f.stored {
		f.add(obj)
		for _, prefix := range standin.ClaimPrefixes(obj) {
			claimsOf[types.NamespacedName{Namespace: obj.GetNamespace(), Name: prefix}] = obj.GetUID()
		}
	}
	for _, obj := range f.stored {
		owner := f.ownerOf(obj)
		recorded, isChild := f.recording.Children[obj.GetUID()]
		set := claimsOf[types.NamespacedName{Namespace: obj.GetNamespace(), Name: strings.TrimRight(obj.GetName(), "0123456789")}]
		switch {
		case isChild:
			f.children, f.madeFor[obj.GetUID()] = append(f.children, obj), recorded.Parent
		case set != "" && kindOf(obj) == "PersistentVolumeClaim":
			f.madeFor[obj.GetUID()] = set
		case owner != nil && madeByKubernetes(owner, obj):
			f.madeFor[obj.GetUID()] = owner.GetUID()
		case owner != nil && !f.isRecorded && !isAdopted(obj):
			f.children, f.madeFor[obj.GetUID()] = append(f.children, obj), owner.GetUID()
		}
	}
	return nil
}

// madeByKubernetes reports whether a controller of Kubernetes makes such an object for such an owner.
func madeByKubernetes(owner, obj *unstructured.Unstructured) bool {
	makes := map[string][]string{
		"Deployment.apps": {"ReplicaSet"}, "ReplicaSet.apps": {"Pod"}, "ReplicationController": {"Pod"},
		"StatefulSet.apps": {"Pod", "ControllerRevision", "PersistentVolumeClaim"}, "DaemonSet.apps": {"Pod", "ControllerRevision"},
		"CronJob.batch": {"Job"}, "Job.batch": {"Pod"}, "Service": {"EndpointSlice", "Endpoints"}, "Pod": {"PersistentVolumeClaim", "ResourceClaim"},
	}
	return slices.Contains(makes[kindOf(owner)], obj.GetKind())
}

// isAdopted reports whether a user's tool made an object, which an operator has since given an owner.
func isAdopted(obj *unstructured.Unstructured) bool {
	return slices.ContainsFunc(managedfields.Of(tree(obj)), func(e managedfields.Entry) bool { return e.IsInstallers() || e.Manager() == "kubectl-create" })
}

func kindOf(obj *unstructured.Unstructured) string {
	return obj.GroupVersionKind().GroupKind().String()
}

func (f *family) add(obj *unstructured.Unstructured) {
	name := client.ObjectKeyFromObject(obj)
	f.byUID[obj.GetUID()], f.byName[name] = obj, append(f.byName[name], obj)
}

// learn adds the objects that some writes have created.
func (f *family) learn(writes []driver.Write) {
	for _, w := range writes {
		if !w.Created() || f.byUID[w.After.GetUID()] != nil {
			continue
		}
		if w.Actor == driver.Manager || w.Actor == standin.Actor {
			f.madeFor[w.After.GetUID()] = ""
			if source := cmp.Or(f.ownerOf(w.After), f.reconciled(w.Step)); source != nil {
				f.madeFor[w.After.GetUID()] = source.GetUID()
			}
		}
		f.add(w.After)
	}
}

// ownerOf returns the controller of obj, or else another of its owners, or nil.
func (f *family) ownerOf(obj *unstructured.Unstructured) *unstructured.Unstructured {
	owners := obj.GetOwnerReferences()
	if controller := metav1.GetControllerOf(obj); controller != nil {
		owners = slices.Insert(owners, 0, *controller)
	}
	for _, owner := range owners {
		if known := f.byUID[owner.UID]; known != nil {
			return known
		}
	}
	return nil
}

// isUsers reports whether an object is no controller's work.
func (f *family) isUsers(obj *unstructured.Unstructured) bool {
	_, isMade := f.madeFor[obj.GetUID()]
	return !isMade
}

// ancestors returns what obj was made for, and so on up to its parent.
func (f *family) ancestors(obj *unstructured.Unstructured) []*unstructured.Unstructured {
	var line []*unstructured.Unstructured
	for next := f.byUID[f.madeFor[obj.GetUID()]]; next != nil && !slices.Contains(line, next); next = f.byUID[f.madeFor[next.GetUID()]] {
		line = append(line, next)
	}
	return line
}

// parentOf returns the top of obj's line, which may be obj itself. It returns nil for nil.
func (f *family) parentOf(obj *unstructured.Unstructured) *unstructured.Unstructured {
	if obj == nil {
		return nil
	}
	if line := f.ancestors(obj); len(line) > 0 {
		return line[len(line)-1]
	}
	return cmp.Or(f.byUID[obj.GetUID()], obj)
}

// workloadOf returns what Kubernetes has made obj for, such as a Pod's Deployment, or else obj.
func (f *family) workloadOf(obj *unstructured.Unstructured) *unstructured.Unstructured {
	workload := cmp.Or(f.byUID[obj.GetUID()], obj)
	for _, owner := range f.ancestors(obj) {
		if !madeByKubernetes(owner, workload) {
			break
		}
		workload = owner
	}
	return workload
}

// parents returns the stored objects that have children.
func (f *family) parents() map[*unstructured.Unstructured]bool {
	isParent := map[*unstructured.Unstructured]bool{}
	for _, child := range f.children {
		isParent[f.parentOf(child)] = true
	}
	return isParent
}

// reconciled returns the object that a request most likely names, or nil. A request has no
// kind, and a child often has its parent's name.
func (f *family) reconciled(step driver.Step) *unstructured.Unstructured {
	namesakes := f.byName[step.Request.NamespacedName]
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
