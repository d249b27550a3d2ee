package driver

import (
	"cmp"
	"sync"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/rbac"
)

// Guard holds the operator's requests to its roles. A nil one allows everything.
type Guard struct {
	// Accounts are those of the operator's workloads. One manager may stand for several, so a
	// request is allowed if any of them may make it.
	Accounts []Ref
	// Policy is kept up to date with the roles and bindings that are written.
	Policy *rbac.Policy

	mu      sync.Mutex
	denials []Denial
}

// Denial is something that the roles do not allow.
type Denial struct {
	rbac.Decision
	Account   Ref
	Namespace string
	Need      Need
	// Role is the role or the binding that would have given the missing rules to another.
	Role Ref
}

// Need says what the operator needed a permission for.
type Need int

// The needs. Only the first two are refused; the rest go through, so that one run finds all that they lack.
const (
	ForRequest Need = iota
	ForGrant
	ForCache
	ForLeaderElection
	ForEvent
)

// Take returns the denials since the last call.
func (g *Guard) Take() []Denial {
	if g == nil {
		return nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	denials := g.denials
	g.denials = nil
	return denials
}

// decide returns the first account that is allowed, or else the one that comes closest.
func (g *Guard) decide(ask func(account Ref) rbac.Decision) (closest Denial) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for i, account := range g.Accounts {
		if d := ask(account); i == 0 || len(d.Missing) < len(closest.Missing) || (!closest.IsAllowed() && d.Unknown != Ref{}) {
			closest = Denial{Decision: d, Account: account}
		}
	}
	return closest
}

// note keeps a denial, and reports whether it is sure to be one.
func (g *Guard) note(d Denial) (isRefused bool) {
	if !d.IsAllowed() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.denials = append(g.denials, d)
	}
	return !d.IsAllowed() && d.Unknown == Ref{}
}

// require asks for some verbs on the object of a request.
func (g *Guard) require(need Need, r rbac.Request, verbs ...string) (account Ref, isRefused bool) {
	if g == nil {
		return Ref{}, false
	}
	for _, r.Verb = range verbs {
		d := g.decide(func(account Ref) rbac.Decision { return g.Policy.Decide(account, r) })
		d.Need, d.Namespace = need, r.Namespace
		account, isRefused = d.Account, g.note(d) || isRefused
	}
	return account, isRefused
}

// track tells the policy of a write. The server has taken it, so only one past the limit on rules fails.
func (g *Guard) track(ref Ref, obj *unstructured.Unstructured) {
	if g == nil || ref.Kind.Group != rbacv1.GroupName {
		return
	}
	var value *jsontree.Value
	if obj != nil {
		value = jsontree.FromDecoded(obj.Object)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	_ = g.Policy.Put(ref, value)
}

// eventRecorder drops events, which a real one sends from a goroutine of its own.
type eventRecorder struct{ guard *Guard }

func (e eventRecorder) Event(obj runtime.Object, _, _, _ string) {
	namespace := metav1.NamespaceDefault // That is where the events of a cluster-scoped object go.
	if about, ok := obj.(metav1.Object); ok {
		namespace = cmp.Or(about.GetNamespace(), namespace)
	}
	e.guard.require(ForEvent, rbac.Request{Resource: "events", Namespace: namespace}, "create")
}

func (e eventRecorder) Eventf(obj runtime.Object, _, _, _ string, _ ...any) { e.Event(obj, "", "", "") }

func (e eventRecorder) AnnotatedEventf(obj runtime.Object, _ map[string]string, _, _, _ string, _ ...any) {
	e.Event(obj, "", "", "")
}

// requireLease asks for what the leader election would, which is turned off here.
func (g *Guard) requireLease(o manager.Options) {
	if g == nil || !o.LeaderElection || o.LeaderElectionResourceLockInterface != nil {
		return
	}
	lease := rbac.Request{Group: "coordination.k8s.io", Resource: "leases", Namespace: cmp.Or(o.LeaderElectionNamespace, g.Accounts[0].Namespace)}
	g.require(ForLeaderElection, lease, "create")
	lease.Name = o.LeaderElectionID
	g.require(ForLeaderElection, lease, "get", "update")
}
