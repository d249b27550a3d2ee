package driver

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/kubeskew/skew/internal/release"
)

// Ref names an object, at whatever version.
type Ref = release.ID

// RefOf returns the name of obj.
func RefOf(obj *unstructured.Unstructured) Ref {
	return Ref{Kind: obj.GroupVersionKind().GroupKind(), Namespace: obj.GetNamespace(), Name: obj.GetName()}
}

// Step is one reconcile. The zero value stands for what happens between two.
type Step struct {
	Controller string
	Request    reconcile.Request
}

// Write is a request to change one object.
type Write struct {
	Ref
	Actor, Verb, Subresource string
	// Step is the reconcile that was running.
	Step Step
	// Before and After are nil while the object does not exist. They are read-only.
	Before, After *unstructured.Unstructured
	// Owner is the controller that an object to be created names, if any.
	Owner types.UID
	// Refusal is nil if the API server took the request.
	Refusal *metav1.Status
	// unmodelled is the answer to a request, of any verb, that the server does not model. Such an entry has no object.
	unmodelled string
}

// Changed reports whether the API server stored or removed anything.
func (w Write) Changed() bool {
	if w.Before == nil || w.After == nil {
		return w.Refusal == nil && w.Before != w.After
	}
	return w.Before.GetResourceVersion() != w.After.GetResourceVersion()
}

// Created reports whether the write made the object.
func (w Write) Created() bool { return w.Before == nil && w.Changed() }

func (w Write) isUnmodelled() bool { return w.unmodelled != "" }

// Journal holds the writes of a run, and the objects as they are after them.
type Journal struct {
	mu      sync.Mutex
	step    Step
	writes  []Write
	objects map[Ref]*unstructured.Unstructured
	gone    map[types.UID]bool
}

// NewJournal returns an empty one.
func NewJournal() *Journal {
	return &Journal{objects: map[Ref]*unstructured.Unstructured{}, gone: map[types.UID]bool{}}
}

// Track adds objects that were there before the run.
func (j *Journal) Track(objects []*unstructured.Unstructured) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for _, obj := range objects {
		j.objects[RefOf(obj)] = obj
	}
}

// Objects returns what exists, in order. They are read-only.
func (j *Journal) Objects() []*unstructured.Unstructured {
	j.mu.Lock()
	defer j.mu.Unlock()
	objects := make([]*unstructured.Unstructured, 0, len(j.objects))
	for _, ref := range slices.SortedFunc(maps.Keys(j.objects), Ref.Compare) {
		objects = append(objects, j.objects[ref])
	}
	return objects
}

// IsGone reports whether an object has been removed during the run.
func (j *Journal) IsGone(uid types.UID) bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.gone[uid]
}

// Writes returns all so far. Those of one reconcile are in the order of their objects.
func (j *Journal) Writes() []Write { return slices.DeleteFunc(j.since(0), Write.isUnmodelled) }

func (j *Journal) now() int {
	j.mu.Lock()
	defer j.mu.Unlock()
	return len(j.writes)
}

func (j *Journal) since(start int) []Write {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.Clone(j.writes[start:])
}

// during runs a reconcile, and returns what it did.
func (j *Journal) during(step Step, run func()) []Write {
	j.mu.Lock()
	j.step = step
	start := len(j.writes)
	j.mu.Unlock()
	run()
	j.mu.Lock()
	defer j.mu.Unlock()
	j.step = Step{}
	slices.SortStableFunc(j.writes[start:], func(a, b Write) int { return a.Compare(b.Ref) })
	return slices.Clone(j.writes[start:])
}

// Add notes a write, as one of the reconcile that is running unless it names another.
func (j *Journal) Add(w Write) {
	j.mu.Lock()
	defer j.mu.Unlock()
	w.Step = cmp.Or(w.Step, j.step)
	j.writes = append(j.writes, w)
	if w.After != nil {
		j.objects[w.Ref] = w.After
	} else if w.Changed() {
		j.gone[w.Before.GetUID()] = true
		delete(j.objects, w.Ref)
	}
}
