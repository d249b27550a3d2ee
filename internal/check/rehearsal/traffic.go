package rehearsal

import (
	"cmp"
	"crypto/sha256"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"

	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/rbac"
)

// This file reads the audit log: who did what, what was refused, and when the last real change was.

// traffic is what the requests so far have shown.
type traffic struct {
	mapper meta.RESTMapper
	// kinds are those that have been written, each with the version to read it at.
	kinds  map[schema.GroupKind]string
	makers map[types.UID]string
	// prints tell a write that changes something from one that changes nothing, or only a time.
	prints map[types.UID]string

	lastChange, lastNews time.Time
	// changes counts those of each object since the last news, which is the first change of any other.
	changes map[driver.Ref]int
	// loops are the objects that the operator never stops changing.
	loops map[driver.Ref]driver.Write
	// writtenFor has the names of what the operator has written and of their owners, each with the last time.
	writtenFor map[string]time.Time
	// canaryWriters are the operator's Pods that have written for a canary.
	canaryWriters map[types.UID]bool
	// callsPods is set once it has tried to reach into one.
	callsPods bool
	denials   map[deniedRequest]*denial

	// The rest is since the journal was last brought up to date.
	touched  map[types.UID]bool
	removals map[driver.Ref]removal
	refusals map[driver.Ref]driver.Write
}

// removal is the first request to delete an object. Its Ref has no name for a whole collection.
type removal struct {
	actor, subresource string
	orphans            bool
}

type deniedRequest struct {
	account driver.Ref
	rbac.Request
}

type denial struct {
	driver.Denial
	count int
}

// forget starts afresh, for another release.
func (t *traffic) forget() {
	t.changes, t.loops, t.writtenFor, t.denials = map[driver.Ref]int{}, map[driver.Ref]driver.Write{}, map[string]time.Time{}, map[deniedRequest]*denial{}
	t.canaryWriters = map[types.UID]bool{}
	if t.refusals = map[driver.Ref]driver.Write{}; t.touched == nil {
		t.touched, t.removals = map[types.UID]bool{}, map[driver.Ref]removal{}
	}
}

// actorOf goes by the user, which a client cannot choose. Only the operator has a service account.
func actorOf(e *auditv1.Event) (actor string, account driver.Ref) {
	if namespace, name, err := serviceaccount.SplitUsername(e.User.Username); err == nil {
		return driver.Manager, driver.Ref{Kind: schema.GroupKind{Kind: rbacv1.ServiceAccountKind}, Namespace: namespace, Name: name}
	} else if e.UserAgent == controllers.UserActor || e.UserAgent == installerActor {
		return e.UserAgent, driver.Ref{}
	}
	return standin.Actor, driver.Ref{}
}

// isBookkeeping matches the resources that no workload depends on, and those that configure the API server.
var isBookkeeping = regexp.MustCompile(`^(events|nodes|bindings)$|\.(events|coordination|authorization|authentication|apiextensions|admissionregistration|apiregistration)\.k8s\.io$`)

func parsed(body *runtime.Unknown) *jsontree.Value {
	if body == nil {
		return nil
	}
	v, _ := jsontree.Parse(body.Raw) // One that is too deep has no fields.
	return v
}

func (t *traffic) note(e *auditv1.Event) {
	actor, account := actorOf(e)
	if actor == driver.Manager && t.noteDenial(e, account) {
		return
	}
	if slices.Contains([]string{"exec", "attach", "portforward", "proxy", "log"}, e.ObjectRef.Subresource) {
		t.callsPods = true
		return
	}
	resource := schema.GroupVersionResource{Group: e.ObjectRef.APIGroup, Version: e.ObjectRef.APIVersion, Resource: e.ObjectRef.Resource}
	isRead := slices.Contains([]string{"get", "list", "watch"}, e.Verb) || strings.Contains(e.RequestURI, "dryRun=")
	if isRead || (resource.Group != rbacv1.GroupName && isBookkeeping.MatchString(resource.GroupResource().String())) {
		return
	}
	kind, err := t.mapper.KindFor(resource)
	if err != nil {
		return // The server has no such resource either.
	}
	request, response := parsed(e.RequestObject), parsed(e.ResponseObject)
	w := driver.Write{Ref: driver.Ref{Kind: kind.GroupKind(), Namespace: e.ObjectRef.Namespace, Name: e.ObjectRef.Name}, Actor: actor, Verb: e.Verb, Subresource: e.ObjectRef.Subresource}
	if kind.Kind == "Namespace" {
		w.Namespace = ""
	}
	names := []string{w.Name}
	for _, owner := range cmp.Or(response.Get("metadata").Get("ownerReferences"), request.Get("metadata").Get("ownerReferences")).Items() {
		w.Owner, names = types.UID(owner.Get("uid").Text()), append(names, owner.Get("name").Text())
	}
	for _, name := range names {
		if actor == driver.Manager {
			t.writtenFor[name] = e.RequestReceivedTimestamp.Time
		}
		for _, pod := range e.User.Extra[serviceaccount.PodUIDKey] {
			t.canaryWriters[types.UID(pod)] = t.canaryWriters[types.UID(pod)] || strings.Contains(name, canaryPrefix)
		}
	}
	if prefix := request.Get("metadata").Get("generateName").Text(); w.Verb == "create" && w.Subresource == "" && prefix != "" {
		w.Name = prefix // The next try has another name.
	}
	if e.ResponseStatus.Code >= http.StatusBadRequest {
		w.Refusal = e.ResponseStatus
		t.noteRefusal(w)
		return
	}
	if t.refusals[w.Ref].Subresource == w.Subresource && t.refusals[w.Ref].Actor == actor {
		delete(t.refusals, w.Ref)
	}
	t.kinds[w.Kind] = cmp.Or(t.kinds[w.Kind], kind.Version)
	t.noteWrite(w, e.ResponseStatus.Code, request, response)
}

// noteRefusal keeps one until a later try passes. Of a user's requests, an edit is the replay's to judge.
func (t *traffic) noteRefusal(w driver.Write) {
	matters := w.Actor == driver.Manager || (w.Actor == standin.Actor && w.Verb == "create" && w.Subresource == "") || (w.Actor == controllers.UserActor && w.Verb == "delete")
	if matters && len(driver.Refused([]driver.Write{w})) > 0 {
		t.refusals[w.Ref] = w
	}
}

// volatile matches what may differ between two states of an object that has not changed.
var volatile = regexp.MustCompile(`"resourceVersion":"\d+"|\d{4}-\d\d-\d\dT[\d:.]+`)

func (t *traffic) noteWrite(w driver.Write, code int32, request, response *jsontree.Value) {
	uid := types.UID(response.Get("metadata").Get("uid").Text())
	if strings.HasPrefix(w.Verb, "delete") || w.Subresource == "eviction" {
		if _, isKnown := t.removals[w.Ref]; !isKnown {
			t.removals[w.Ref] = removal{w.Actor, w.Subresource, request.Get("propagationPolicy").Text() == string(metav1.DeletePropagationOrphan)}
		}
		// A collection may be empty, and an object may be on its way out already.
		uid, response = cmp.Or(uid, types.UID(w.Verb+w.String())), cmp.Or(response, jsontree.NewObject(nil)).With("metadata", nil)
	} else if uid == "" {
		return
	}
	if code == http.StatusCreated && w.Subresource == "" {
		t.makers[uid] = w.Actor
	}
	t.touched[uid] = t.touched[uid] || w.Actor == driver.Manager
	sum := sha256.Sum256(volatile.ReplaceAll(response.JSON(), nil))
	if w.Subresource == "scale" { // Its answer is not the object.
		uid += "/scale"
	}
	if t.prints[uid] != string(sum[:]) {
		t.prints[uid] = string(sum[:])
		t.noteChange(w)
	}
}

// noteChange moves the time of the last change, unless it is one more of a loop.
func (t *traffic) noteChange(w driver.Write) {
	const slowRounds, slowTime = 5, 20 * time.Second
	if _, isKnown := t.changes[w.Ref]; !isKnown {
		for ref := range t.changes {
			t.changes[ref] = 0
		}
		t.lastNews = time.Now()
	}
	t.changes[w.Ref]++
	if count := t.changes[w.Ref]; count >= driver.LoopRounds || (count >= slowRounds && time.Since(t.lastNews) > slowTime) {
		if t.loops[w.Ref].Actor != driver.Manager {
			t.loops[w.Ref] = w
		}
	}
	// Kubernetes updates endpoints in batches, for seconds after the last Pod has changed.
	if _, loops := t.loops[w.Ref]; !loops && (w.Actor != standin.Actor || !strings.HasPrefix(w.Kind.Kind, "Endpoint")) {
		t.lastChange = time.Now()
	}
}

// hasWrittenFor reports whether the operator has written an object of some name, or a child of it.
func (t *traffic) hasWrittenFor(parent string) bool {
	for name := range t.writtenFor {
		if name == parent || (strings.HasPrefix(parent, canaryPrefix) && strings.Contains(name, parent)) {
			return true
		}
	}
	return false
}

var (
	escalation = regexp.MustCompile(`\{APIGroups:\["([^"]*)"\], Resources:\["([^"]*)"\],.*? Verbs:\[(.*?)\]\}`)
	quotedWord = regexp.MustCompile(`[\w*]+`)
)

// noteDenial reports whether the operator's roles have refused a request. One that passes later was refused
// only since the authorizer had yet to see a role.
func (t *traffic) noteDenial(e *auditv1.Event, account driver.Ref) bool {
	ref := e.ObjectRef
	key := deniedRequest{account, rbac.Request{Verb: e.Verb, Group: ref.APIGroup, Resource: strings.TrimSuffix(ref.Resource+"/"+ref.Subresource, "/"), Namespace: ref.Namespace}}
	d := driver.Denial{Account: account, Namespace: ref.Namespace}
	switch granted := escalation.FindAllStringSubmatch(e.ResponseStatus.Message, -1); {
	case e.Annotations["authorization.k8s.io/decision"] == "forbid":
		d.Missing = []rbacv1.PolicyRule{key.Rule()}
		if d.Need = map[string]driver.Need{"leases": driver.ForLeaderElection, "events": driver.ForEvent}[ref.Resource]; isOfCache(e) {
			d.Need, d.Missing[0].Verbs = driver.ForCache, []string{"list", "watch"}
		}
	case granted != nil && ref.APIGroup == rbacv1.GroupName:
		kind, _ := t.mapper.KindFor(rbacv1.SchemeGroupVersion.WithResource(ref.Resource)) // It is built in.
		d.Need, d.Role = driver.ForGrant, driver.Ref{Kind: kind.GroupKind(), Namespace: ref.Namespace, Name: ref.Name}
		for _, m := range granted {
			d.Missing = append(d.Missing, rbacv1.PolicyRule{APIGroups: m[1:2], Resources: m[2:3], Verbs: quotedWord.FindAllString(m[3], -1)})
		}
	default:
		delete(t.denials, key)
		return false
	}
	t.denials[key] = &denial{d, cmp.Or(t.denials[key], &denial{}).count + 1}
	return true
}

func isOfCache(e *auditv1.Event) bool {
	return e.Verb == "watch" || (e.Verb == "list" && strings.Contains(e.RequestURI, "resourceVersion=0"))
}

// isLockedOut reports whether the operator is refused, try after try, what it cannot start without.
func (t *traffic) isLockedOut() bool {
	const tries = 3
	for key, d := range t.denials {
		if d.count >= tries && (key.Verb == "list" && d.Need == driver.ForCache || d.Need == driver.ForLeaderElection) {
			return true
		}
	}
	return false
}
