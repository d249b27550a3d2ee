package release

import (
	"cmp"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Reference is a field that names another object, without which this one does not work.
type Reference struct {
	Path jsontree.Path
	To   ID
	// Port is set for a Service.
	Port int64
}

// podNeeds has, for a field of a pod template, the kind that it refers to and the key of the name.
var podNeeds = map[string]struct{ kind, name string }{
	"configMap": {"ConfigMap", "name"}, "configMapRef": {"ConfigMap", "name"}, "configMapKeyRef": {"ConfigMap", "name"},
	"secret": {"Secret", "secretName"}, "secretRef": {"Secret", "name"}, "secretKeyRef": {"Secret", "name"},
	"persistentVolumeClaim": {"PersistentVolumeClaim", "claimName"},
}

// References returns the Services that the API server calls for the object, the role of a binding, and what Pods need to start.
func (o *Object) References() (refs []Reference) {
	add := func(path jsontree.Path, kind schema.GroupKind, namespace, name string, port int64) {
		if name != "" {
			refs = append(refs, Reference{path.Child(), ID{kind, namespace, name}, port})
		}
	}
	if role := o.Value.Get("roleRef"); o.ID.Kind.Group == rbacv1.GroupName {
		id := RoleOf(o.ID, role.Get("kind").Text(), role.Get("name").Text())
		add(jsontree.Fields("roleRef"), id.Kind, id.Namespace, id.Name, 0)
	}
	isCalled := IsAdmission(o.Document.Kind) || o.Document.Kind == CRDKind || o.ID.Kind.Kind == "APIService"
	hasPods := o.PodTemplate() != nil
	if !isCalled && !hasPods {
		return refs
	}
	o.Value.With("metadata", nil).Walk(nil, func(path jsontree.Path, v *jsontree.Value) {
		if len(path) == 0 {
			return
		}
		key := path[len(path)-1].Key
		switch need, isNeed := podNeeds[key]; {
		case isCalled && key == "service":
			port, _ := v.Get("port").Int()
			add(path, schema.GroupKind{Kind: "Service"}, v.Get("namespace").Text(), v.Get("name").Text(), cmp.Or(port, 443))
		case hasPods && key == "serviceAccountName" && v.Text() != "default":
			add(path, schema.GroupKind{Kind: rbacv1.ServiceAccountKind}, o.ID.Namespace, v.Text(), 0)
		case hasPods && isNeed && !v.Get("optional").True():
			add(path, schema.GroupKind{Kind: need.kind}, o.ID.Namespace, cmp.Or(v.Get(need.name).Text(), v.Get("name").Text()), 0)
		}
	})
	return refs
}

// RoleOf returns the role that a binding refers to by a kind and a name.
func RoleOf(binding ID, kind, name string) ID {
	role := ID{Kind: schema.GroupKind{Group: rbacv1.GroupName, Kind: kind}, Name: name}
	if kind == "Role" {
		role.Namespace = binding.Namespace
	}
	return role
}
