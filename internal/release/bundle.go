package release

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/fixture"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// ID names an object, at whatever version.
type ID struct {
	Kind            schema.GroupKind
	Namespace, Name string
}

// String is like "Job default/train".
func (id ID) String() string {
	if id.Namespace == "" {
		return id.Kind.Kind + " " + id.Name
	}
	return id.Kind.Kind + " " + id.Namespace + "/" + id.Name
}

// Compare orders by kind, namespace and name.
func (id ID) Compare(other ID) int {
	return cmp.Or(cmp.Compare(id.Kind.Kind, other.Kind.Kind), cmp.Compare(id.Kind.Group, other.Kind.Group),
		cmp.Compare(id.Namespace, other.Namespace), cmp.Compare(id.Name, other.Name))
}

// Object is something that a release installs.
type Object struct {
	// ID has the namespace that the object is installed in, whether or not its manifest names one.
	ID       ID
	Document manifest.Document
	// Value is the document, parsed. That of a CRD has only its metadata and its conversion.
	Value *jsontree.Value
	// IsPatched is set if the release has a second, different document for it, so that neither is what is installed.
	IsPatched bool
}

// Bundle is some objects, in the order of their ids.
type Bundle []*Object

// Get returns an object, or nil.
func (b Bundle) Get(id ID) *Object {
	if i, found := slices.BinarySearchFunc(b, id, func(o *Object, id ID) int { return o.ID.Compare(id) }); found {
		return b[i]
	}
	return nil
}

func (b Bundle) sorted() Bundle {
	slices.SortStableFunc(b, func(x, y *Object) int { return x.ID.Compare(y.ID) })
	return b
}

// Workloads returns the objects that keep Pods running. A Helm hook is none of the operator's.
func (b Bundle) Workloads() Bundle {
	return slices.DeleteFunc(slices.Clone(b), func(o *Object) bool {
		return o.ID.Kind.Group != "apps" || o.PodTemplate() == nil || o.Placement() == Hook
	})
}

// HasOperator reports whether there is more than an API: a workload, or roles that are bound.
func (b Bundle) HasOperator() bool {
	return len(b.Workloads()) > 0 || slices.ContainsFunc(b, func(o *Object) bool { return o.Value.Get("roleRef") != nil })
}

// PodTemplate returns that of a workload or a Job, or nil.
func (o *Object) PodTemplate() *jsontree.Value {
	if group := o.ID.Kind.Group; group != "apps" && group != "batch" {
		return nil
	}
	return o.Value.Get("spec").Get("template")
}

// clusterScoped are the built-in kinds that have no namespace. A Go type does not tell.
var clusterScoped = sets.New(strings.Fields(`CustomResourceDefinition APIService Namespace Node PersistentVolume ClusterRole ClusterRoleBinding
	PriorityClass RuntimeClass StorageClass VolumeAttachment VolumeAttributesClass CSIDriver CSINode IngressClass IPAddress ServiceCIDR
	CertificateSigningRequest ClusterTrustBundle FlowSchema PriorityLevelConfiguration StorageVersionMigration PodSecurityPolicy
	DeviceClass DeviceTaintRule ResourceSlice`)...).Insert(AdmissionKinds...)

// IsClusterScoped reports whether a built-in kind has no namespace.
func IsClusterScoped(kind string) bool { return clusterScoped.Has(kind) }

// readBundle fills r.Bundle. The stored objects of a fixture are no part of it, unless its Helm release has made them.
func (r *Release) readBundle(docs []manifest.Document) {
	var all Bundle
	for _, doc := range docs {
		isStored := doc.Stored() && doc.Kind != CRDKind && !IsAdmission(doc.Kind) && !r.Server.hasInstalled(doc)
		if isStored || doc.Name == "" || doc.Kind.Group == fixture.RecordingKind.Group || doc.Kind.Group == "kustomize.config.k8s.io" {
			continue
		}
		o := &Object{ID: ID{doc.Kind.GroupKind(), doc.Namespace, doc.Name}, Document: doc}
		if doc.Kind == CRDKind {
			o.Value = r.CRD(doc.Name).outline()
		} else {
			o.Value, _ = jsontree.Parse(doc.JSON) // One that is too deep has no fields.
		}
		all = append(all, o)
	}
	home := all.sorted().home()
	for _, o := range all {
		isCustom := func(crd *CRD) bool { return crd.Kind == o.ID.Kind && !crd.Namespaced }
		if o.ID.Namespace = cmp.Or(o.ID.Namespace, home); IsClusterScoped(o.ID.Kind.Kind) || slices.ContainsFunc(r.CRDs, isCustom) {
			o.ID.Namespace = ""
		}
	}
	for _, o := range all.sorted() {
		if last := len(r.Bundle) - 1; last >= 0 && r.Bundle[last].ID == o.ID {
			r.Bundle[last].IsPatched = r.Bundle[last].IsPatched || !jsontree.Equal(r.Bundle[last].Value, o.Value)
		} else {
			r.Bundle = append(r.Bundle, o)
		}
	}
}

// home returns the namespace of the objects that name none. An installer is told that, so it shows
// only where a manifest must spell it out, as the subject of a binding and a webhook's Service do.
func (b Bundle) home() string {
	var ofOwn, ofOwnSubject, ofService, ofAnySubject string
	has := func(kind, name string) bool {
		return slices.ContainsFunc(b, func(o *Object) bool { return o.ID.Kind.Kind == kind && o.ID.Name == name })
	}
	for _, o := range b {
		if o.ID.Kind.Kind == rbacv1.ServiceAccountKind || o.PodTemplate() != nil {
			ofOwn = cmp.Or(ofOwn, o.ID.Namespace)
		}
		for _, subject := range o.Value.Get("subjects").Items() {
			if ofAnySubject = cmp.Or(ofAnySubject, subject.Get("namespace").Text()); has(rbacv1.ServiceAccountKind, subject.Get("name").Text()) {
				ofOwnSubject = cmp.Or(ofOwnSubject, subject.Get("namespace").Text())
			}
		}
		for _, ref := range o.References() {
			if ref.Port != 0 && has("Service", ref.To.Name) {
				ofService = cmp.Or(ofService, ref.To.Namespace)
			}
		}
	}
	return cmp.Or(ofOwn, ofOwnSubject, ofService, ofAnySubject, metav1.NamespaceDefault)
}

// outline saves parsing the schemas once more.
func (c *CRD) outline() *jsontree.Value {
	data, _ := json.Marshal(map[string]any{"metadata": c.Object.ObjectMeta, "spec": map[string]any{"conversion": c.Object.Spec.Conversion}})
	value, _ := jsontree.Parse(data) // These types always encode.
	return value
}
