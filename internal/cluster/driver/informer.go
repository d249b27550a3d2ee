package driver

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	"github.com/kubeskew/skew/internal/admission/hook"
)

// informers are all that the operator's cache has asked for.
type informers struct {
	mu  sync.Mutex
	all []*informer // by kind
}

// maker returns the cache's NewInformer.
func (s *informers) maker(scheme *runtime.Scheme) func(toolscache.ListerWatcher, runtime.Object, time.Duration, toolscache.Indexers) toolscache.SharedIndexInformer {
	return func(source toolscache.ListerWatcher, example runtime.Object, _ time.Duration, indexers toolscache.Indexers) toolscache.SharedIndexInformer {
		kind, _ := apiutil.GVKForObject(example, scheme) // The cache has just looked it up.
		i := &informer{
			SharedIndexInformer: toolscache.NewSharedIndexInformer(source, example, 0, indexers),
			kind:                kind.GroupKind(), lister: toolscache.ToListerWatcherWithContext(source),
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.all = append(s.all, i)
		slices.SortStableFunc(s.all, func(a, b *informer) int { return cmp.Compare(a.kind.String(), b.kind.String()) })
		return i
	}
}

func (s *informers) list() []*informer {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.all)
}

// informer has no watch. It lists once, and after that reads an object when told to.
type informer struct {
	// This one never runs. It holds the indexer, and has the methods that later versions of client-go add.
	toolscache.SharedIndexInformer
	kind   schema.GroupKind
	lister toolscache.ListerWithContext

	mu        sync.Mutex
	transform toolscache.TransformFunc
	hasListed bool
	err       error // the first: a list has failed, or an index or a transform has panicked
	handlers  []*registration
	pending   []event
}

// event is a change that some handlers have not been told of. Old or new may be nil.
type event struct {
	key       string
	old, new  any
	isInitial bool
	handlers  []*registration
}

type registration struct {
	toolscache.ResourceEventHandlerRegistration
	handler toolscache.ResourceEventHandler
}

func (*registration) HasSynced() bool { return true }

func (i *informer) Run(stop <-chan struct{})           { <-stop }
func (i *informer) RunWithContext(ctx context.Context) { <-ctx.Done() }

func (i *informer) SetTransform(transform toolscache.TransformFunc) error {
	i.transform = transform
	return nil
}

// HasSynced lists before it answers, since its callers sleep between two questions.
func (i *informer) HasSynced() bool {
	i.mu.Lock()
	defer i.mu.Unlock()
	if !i.hasListed {
		i.err = i.read(context.WithValue(context.Background(), cacheKey{}, true), "")
		i.hasListed = true
	}
	return true
}

// refresh reads one object again. It does so by the informer's own list, narrowed by the
// transport, which keeps the cache's selectors and its choice of Go type.
func (i *informer) refresh(ctx context.Context, name toolscache.ObjectName) {
	i.mu.Lock()
	defer i.mu.Unlock()
	if i.hasListed && i.err == nil {
		i.err = i.read(context.WithValue(ctx, onlyKey{}, name), name.String())
	}
}

// read brings the object with a key up to date, or all for the key "".
func (i *informer) read(ctx context.Context, only string) (err error) {
	defer hook.Recover(ctx, "an index or a transform", &err)
	list, err := i.lister.ListWithContext(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	found := false
	err = meta.EachListItemWithAlloc(list, func(item runtime.Object) error {
		key := toolscache.MetaObjectToName(item.(metav1.Object)).String()
		found = found || key == only
		return i.put(key, item)
	})
	if old, had, _ := i.GetIndexer().GetByKey(only); err == nil && had && !found {
		i.pending = append(i.pending, event{key: only, old: old, handlers: i.handlers})
		return i.GetIndexer().Delete(old)
	}
	return err
}

func (i *informer) put(key string, obj any) (err error) {
	old, had, _ := i.GetIndexer().GetByKey(key)
	if had && old.(metav1.Object).GetResourceVersion() == obj.(metav1.Object).GetResourceVersion() {
		return nil
	}
	if i.transform != nil {
		if obj, err = i.transform(obj); err != nil {
			return fmt.Errorf("transforming %s: %w", key, err)
		}
	}
	i.pending = append(i.pending, event{key: key, old: old, new: obj, isInitial: !i.hasListed, handlers: i.handlers})
	return i.GetIndexer().Update(obj)
}

func (i *informer) AddEventHandler(handler toolscache.ResourceEventHandler) (toolscache.ResourceEventHandlerRegistration, error) {
	inner, err := i.SharedIndexInformer.AddEventHandler(handler)
	if err != nil {
		return nil, err
	}
	r := &registration{inner, handler}
	i.mu.Lock()
	defer i.mu.Unlock()
	i.handlers = append(slices.Clone(i.handlers), r) // Pending events keep the handlers of their time.
	for _, key := range i.GetIndexer().ListKeys() {
		obj, _, _ := i.GetIndexer().GetByKey(key)
		i.pending = append(i.pending, event{key: key, new: obj, isInitial: true, handlers: []*registration{r}})
	}
	return r, nil
}

func (i *informer) AddEventHandlerWithResyncPeriod(handler toolscache.ResourceEventHandler, _ time.Duration) (toolscache.ResourceEventHandlerRegistration, error) {
	return i.AddEventHandler(handler)
}

func (i *informer) AddEventHandlerWithOptions(handler toolscache.ResourceEventHandler, _ toolscache.HandlerOptions) (toolscache.ResourceEventHandlerRegistration, error) {
	return i.AddEventHandler(handler)
}

func (i *informer) RemoveEventHandler(handle toolscache.ResourceEventHandlerRegistration) error {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.handlers = slices.DeleteFunc(slices.Clone(i.handlers), func(r *registration) bool { return r == handle })
	return nil
}

// take returns the pending events by key, since a reconcile may write in parallel.
func (i *informer) take() []event {
	i.mu.Lock()
	defer i.mu.Unlock()
	events := i.pending
	i.pending = nil
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.key, b.key) })
	return events
}

func (i *informer) failure() error {
	i.mu.Lock()
	defer i.mu.Unlock()
	return i.err
}

// tell calls one handler, and with it the operator's predicates and map functions.
func (e event) tell(ctx context.Context, handler toolscache.ResourceEventHandler) (err error) {
	defer hook.Recover(ctx, "an event handler", &err)
	switch {
	case e.old == nil:
		handler.OnAdd(e.new, e.isInitial)
	case e.new == nil:
		handler.OnDelete(e.old)
	default:
		handler.OnUpdate(e.old, e.new)
	}
	return nil
}
