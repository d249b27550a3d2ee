package driver

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// queue is a controller's work queue. It has no clock: a request is due, or it waits
// until nothing else is left to do.
type queue struct {
	mu sync.Mutex
	// isDue is false for a request that asked for a delay.
	isDue map[reconcile.Request]bool
}

func newQueue() *queue { return &queue{isDue: map[reconcile.Request]bool{}} }

func (q *queue) Add(req reconcile.Request)            { q.AddAfter(req, 0) }
func (q *queue) AddRateLimited(req reconcile.Request) { q.AddAfter(req, 0) }

func (q *queue) AddAfter(req reconcile.Request, delay time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.isDue[req] = q.isDue[req] || delay <= 0
}

func (q *queue) Len() int { return len(q.due()) }

// No worker runs, so the rest of a work queue has nothing to do.

func (*queue) Get() (_ reconcile.Request, shutdown bool) { return reconcile.Request{}, true }
func (*queue) Done(reconcile.Request)                    {}
func (*queue) Forget(reconcile.Request)                  {}
func (*queue) NumRequeues(reconcile.Request) int         { return 0 }
func (*queue) ShutDown()                                 {}
func (*queue) ShutDownWithDrain()                        {}
func (*queue) ShuttingDown() bool                        { return false }

func (q *queue) due() []reconcile.Request     { return q.sorted(true) }
func (q *queue) delayed() []reconcile.Request { return q.sorted(false) }

func (q *queue) sorted(isDue bool) []reconcile.Request {
	q.mu.Lock()
	defer q.mu.Unlock()
	all := slices.SortedFunc(maps.Keys(q.isDue), compareRequests)
	return slices.DeleteFunc(all, func(req reconcile.Request) bool { return q.isDue[req] != isDue })
}

func (q *queue) remove(req reconcile.Request) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.isDue, req)
}

func compareRequests(a, b reconcile.Request) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
}
