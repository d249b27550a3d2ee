package snapshot

import (
	"context"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
)

// childResources are the built-in kinds that operators create. To look at every kind would
// take the right to list everything.
var childResources = []string{
	"configmaps", "persistentvolumeclaims", "pods", "secrets", "serviceaccounts", "services",
	"controllerrevisions.apps", "daemonsets.apps", "deployments.apps", "replicasets.apps", "statefulsets.apps",
	"horizontalpodautoscalers.autoscaling", "cronjobs.batch", "jobs.batch",
	"ingresses.networking.k8s.io", "networkpolicies.networking.k8s.io", "poddisruptionbudgets.policy",
	"rolebindings.rbac.authorization.k8s.io", "roles.rbac.authorization.k8s.io",
}

// owned is an object that has an owner.
type owned struct {
	uid                       types.UID
	resource, namespace, name string
}

// readChildren adds what the custom resources own, directly or not. It finds them by
// metadata, so that it fetches no Secret but theirs.
func (r *reading) readChildren(ctx context.Context) {
	isChild, lists := map[types.UID]bool{}, map[string]map[owned]bool{}
	dependents, owners := r.readOwned(ctx), slices.Collect(maps.Keys(r.uids))
	for ; len(owners) > 0; owners = owners[1:] {
		for _, child := range dependents[owners[0]] {
			if isChild[child.uid] {
				continue
			}
			isChild[child.uid], owners = true, append(owners, child.uid)
			list := owned{namespace: child.namespace}
			if child.resource == "secrets" {
				list.name = child.name
			}
			if lists[child.resource] == nil {
				lists[child.resource] = map[owned]bool{}
			}
			lists[child.resource][list] = true
		}
	}
	for _, resource := range childResources {
		for _, list := range slices.SortedFunc(maps.Keys(lists[resource]), func(a, b owned) int {
			return slices.Compare([]string{a.namespace, a.name}, []string{b.namespace, b.name})
		}) {
			q := r.queryFor(resource, list.namespace)
			q.name = list.name
			r.listBuiltin(ctx, q, func(obj *unstructured.Unstructured) {
				if isChild[obj.GetUID()] {
					r.add(obj)
				}
			})
		}
	}
}

// queryFor returns the list of one of the childResources. The right to list Secrets is the right
// to read them all, which is too much to ask for the sake of their names.
func (r *reading) queryFor(resource, namespace string) query {
	kind := builtin.ByName(resource)
	q := query{resource: kind.GroupResource().WithVersion(kind.Storage), namespace: namespace, isOptional: true}
	if resource == "secrets" {
		q.ifForbidden = func() {
			r.notef("left out Secrets and what they own, since you are not allowed to list them: controllers that are checked on this fixture find theirs missing")
		}
	}
	return q
}

// readOwned returns the objects that have an owner, by its uid.
func (r *reading) readOwned(ctx context.Context) map[types.UID][]owned {
	dependents := map[types.UID][]owned{}
	for _, resource := range childResources {
		q, count := r.queryFor(resource, r.Namespace), 0
		r.listMetadata(ctx, q, func(obj *metav1.PartialObjectMetadata) {
			for _, owner := range obj.OwnerReferences {
				dependents[owner.UID] = append(dependents[owner.UID], owned{obj.UID, resource, obj.Namespace, obj.Name})
			}
			if count++; r.Progress != nil {
				r.Progress(resource, count)
			}
		})
	}
	return dependents
}

// listBuiltin is list, except that a ControllerRevision keeps the bytes of its data, which controllers compare.
func (r *reading) listBuiltin(ctx context.Context, q query, visit func(*unstructured.Unstructured)) {
	if q.resource.Resource != "controllerrevisions" {
		r.list(ctx, q, visit)
		return
	}
	kind := builtin.ByKind(appsv1.SchemeGroupVersion.WithKind("ControllerRevision"))
	r.page(ctx, q, func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return r.apps.ControllerRevisions(q.namespace).List(ctx, options)
	}, func(revision runtime.Object) {
		obj, err := kind.Export(revision)
		if err != nil {
			r.fail("list", q.resource.GroupResource(), err)
			return
		}
		visit(obj)
	})
}
