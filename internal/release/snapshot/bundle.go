package snapshot

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/rbac"
)

// This file reads the operator itself: its workloads, Services and roles. The check is of use without
// them, so a reader who may not list one kind gets none of them, and the report says so.

// bundleKinds are read where the release ships an object of that name.
var bundleKinds = []string{"Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "Service", "ServiceAccount"}

// bundleReading is the part of a reading that gathers them.
type bundleReading struct {
	*reading
	found map[release.ID]*unstructured.Unstructured
	// denied are the resources that may not be listed.
	denied []string
}

func (r *reading) readBundle(ctx context.Context) {
	if !r.shipped.Bundle.HasOperator() {
		return
	}
	b := &bundleReading{reading: r, found: map[release.ID]*unstructured.Unstructured{}}
	for _, o := range r.shipped.Bundle {
		wanted := []release.ID{o.ID}
		for _, ref := range o.References() {
			wanted = append(wanted, ref.To)
		}
		for _, id := range wanted {
			if b.found[id] == nil && slices.Contains(bundleKinds, id.Kind.String()) {
				b.readKind(ctx, id, b.found)
			}
		}
	}
	if r.Runnable {
		b.readReferences(ctx)
	}
	b.readRoles(ctx)
	hasWorkload := slices.ContainsFunc(r.shipped.Bundle.Workloads(), func(w *release.Object) bool { return b.found[w.ID] != nil })
	if !hasWorkload && len(b.denied) == 0 && len(r.shipped.Bundle.Workloads()) > 0 {
		r.notef("found none of the operator's own workloads: render the release with the name and the namespace that it is installed under")
	}
	if len(b.denied) > 0 {
		r.notef("left out the operator's own objects and roles, since you may not list %s", strings.Join(b.denied, ", "))
		return
	}
	for _, id := range slices.SortedFunc(maps.Keys(b.found), release.ID.Compare) {
		r.bundle = append(r.bundle, b.found[id])
	}
}

// readReferences adds the accounts and the ConfigMaps of the workloads as they run.
func (b *bundleReading) readReferences(ctx context.Context) {
	for id, obj := range maps.Clone(b.found) {
		for _, ref := range (&release.Object{ID: id, Value: jsontree.FromDecoded(obj.Object)}).References() {
			if kind := ref.To.Kind.Kind; kind == "ConfigMap" || kind == rbacv1.ServiceAccountKind {
				b.readKind(ctx, ref.To, b.found)
			}
		}
	}
}

// asManifest returns an object without what the server has given it.
func asManifest(live *unstructured.Unstructured) *unstructured.Unstructured {
	obj := jsontree.FromDecoded(live.Object).With("metadata", nil).With("status", nil).Unstructured()
	obj.SetName(live.GetName())
	obj.SetNamespace(live.GetNamespace())
	obj.SetLabels(live.GetLabels())
	obj.SetAnnotations(live.GetAnnotations())
	if address, _, _ := unstructured.NestedString(obj.Object, "spec", "clusterIP"); address != corev1.ClusterIPNone {
		for _, field := range []string{"clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"} {
			unstructured.RemoveNestedField(obj.Object, "spec", field)
		}
	}
	return obj
}

// readKind lists the objects of a kind, with the namespace and the name of id if it has them.
func (b *bundleReading) readKind(ctx context.Context, id release.ID, into map[release.ID]*unstructured.Unstructured) {
	kind := builtin.ByKind(id.Kind.WithVersion("v1"))
	if slices.Contains(b.denied, kind.Name) {
		return
	}
	q := query{resource: kind.GroupResource().WithVersion("v1"), namespace: id.Namespace, name: id.Name, ifForbidden: func() { b.denied = append(b.denied, kind.Name) }}
	b.list(ctx, q, func(obj *unstructured.Unstructured) {
		into[release.ID{Kind: id.Kind, Namespace: obj.GetNamespace(), Name: obj.GetName()}] = obj
	})
}

// readRoles keeps the roles and bindings that the release ships, and those that its accounts hold, whoever made them.
func (b *bundleReading) readRoles(ctx context.Context) {
	all := map[release.ID]*unstructured.Unstructured{}
	for _, kind := range []string{"ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"} {
		b.readKind(ctx, release.ID{Kind: schema.GroupKind{Group: rbacv1.GroupName, Kind: kind}}, all)
	}
	accounts := rbac.Accounts(b.shipped.Bundle)
	for id, obj := range b.found {
		if live := (&release.Object{ID: id, Value: jsontree.FromDecoded(obj.Object)}); live.PodTemplate() != nil {
			accounts = append(accounts, rbac.AccountOf(live))
		}
	}
	policy, _ := rbac.New(nil) // It fails only on a role.
	var needed []release.ID
	for id, obj := range all {
		value := jsontree.FromDecoded(obj.Object)
		_ = policy.Put(id, value) // One past the limit on rules fails the check if it is needed.
		namesAccount := slices.ContainsFunc(value.Get("subjects").Items(), func(s *jsontree.Value) bool {
			return slices.Contains(accounts, release.ID{Kind: schema.GroupKind{Kind: s.Get("kind").Text()}, Namespace: cmp.Or(s.Get("namespace").Text(), id.Namespace), Name: s.Get("name").Text()})
		})
		if namesAccount || b.shipped.Bundle.Get(id) != nil {
			needed = append(needed, id)
		}
	}
	for ; len(needed) > 0; needed = needed[1:] {
		if id := needed[0]; b.found[id] == nil && all[id] != nil {
			b.found[id] = all[id]
			role := jsontree.FromDecoded(all[id].Object).Get("roleRef")
			needed = append(append(needed, policy.Members(id)...), release.RoleOf(id, role.Get("kind").Text(), role.Get("name").Text()))
		}
	}
}

// findOwners notes the Helm releases that the manifests are the next version of: those that own what the manifests name.
func (r *reading) findOwners() {
	note := func(id release.ID, annotations map[string]string, placements ...release.Placement) {
		if shipped, owner := r.shipped.Bundle.Get(id), release.HelmReleaseOf(annotations); shipped != nil && owner.Name != "" && slices.Contains(placements, shipped.Placement()) {
			r.isOwner[owner] = true
		}
	}
	for _, obj := range r.bundle {
		note(release.ID{Kind: obj.GroupVersionKind().GroupKind(), Namespace: obj.GetNamespace(), Name: obj.GetName()}, obj.GetAnnotations(), release.Plain, release.Template)
	}
	// A CRD that the chart has under crds/ may be another release's, which only the operator's own objects can show.
	placements := []release.Placement{release.Plain, release.Template}
	if len(r.bundle) == 0 {
		placements = append(placements, release.CRDFolder, release.Hook)
	}
	for _, crd := range r.fixture.CRDs {
		note(release.CRDID(crd.Name), crd.Annotations, placements...)
	}
}

// readData adds the namespaces and the claims of the Helm release, which go with all that they hold if they leave its chart.
func (r *reading) readData(ctx context.Context) {
	if len(r.isOwner) == 0 || len(r.bundle) == 0 {
		return
	}
	for _, kind := range []string{"Namespace", "PersistentVolumeClaim"} {
		resource := builtin.ByKind(corev1.SchemeGroupVersion.WithKind(kind)).GroupResource().WithVersion("v1")
		q := query{resource: resource, selector: "app.kubernetes.io/managed-by=Helm", ifForbidden: func() {
			r.server.Unread = append(r.server.Unread, release.UnreadOfHelm(resource.Resource))
		}}
		r.list(ctx, q, func(obj *unstructured.Unstructured) {
			if r.isOwner[release.HelmReleaseOf(obj.GetAnnotations())] {
				r.bundle = append(r.bundle, obj)
			}
		})
	}
}

// disown takes off an object the marks of another Helm release, which this upgrade does not touch.
func (r *reading) disown(obj metav1.Object) {
	if annotations := obj.GetAnnotations(); !r.isOwner[release.HelmReleaseOf(annotations)] {
		delete(annotations, release.HelmName)
		delete(annotations, release.HelmNamespace)
		obj.SetAnnotations(annotations)
	}
}
