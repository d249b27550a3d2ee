package snapshot

import (
	"cmp"
	"context"
	"slices"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/fixture"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// readAdmission keeps the webhook configurations and policies that the release ships by name, or
// that have a rule for its CRDs or their objects, whoever installed them. It adds what they look up.
func (r *reading) readAdmission(ctx context.Context) {
	live, err := release.ParseAdmission(r.listAdmission(ctx))
	if err != nil {
		r.fail("read", schema.GroupResource{Group: registrationv1.GroupName}, err)
		return
	}
	var kept release.Admission
	for _, c := range live.Configurations {
		if r.isShipped(c.Document) || r.guardsObjects(release.Admission{Configurations: []*release.Configuration{c}}) {
			kept.Configurations, r.fixture.Shipped = append(kept.Configurations, c), append(r.fixture.Shipped, c.Document)
		}
	}
	for _, p := range live.Policies {
		alone := release.Admission{Policies: []*release.Policy{p}}
		guardsCRDs := alone.Guards(schema.GroupResource{Group: release.CRDKind.Group, Resource: "customresourcedefinitions"})
		if isRelevant := guardsCRDs || r.guardsObjects(alone) || r.isShipped(p.Document); !isRelevant || !r.readParameters(ctx, p) {
			continue
		}
		kept.Policies, r.fixture.Shipped, r.fixture.KeepsCRDMetadata = append(kept.Policies, p), append(r.fixture.Shipped, p.Document), true
		for _, b := range p.Bindings {
			r.fixture.Shipped = append(r.fixture.Shipped, b.Document)
		}
	}
	for _, p := range r.shipped.Policies {
		r.readParameters(ctx, p)
	}
	if readsNamespaces(kept) || readsNamespaces(r.shipped.Admission) {
		r.readNamespaces(ctx)
	}
}

// listAdmission returns each kind at the newest version that the server has, as it would be shipped.
func (r *reading) listAdmission(ctx context.Context) []manifest.Document {
	var docs []manifest.Document
	for _, kind := range release.AdmissionKinds {
		for _, version := range []string{"v1", "v1beta1", "v1alpha1"} {
			resource, _ := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Group: registrationv1.GroupName, Version: version, Kind: kind})
			// RBAC answers before the server says that it lacks a resource, so a role need not name those.
			if !r.serves(ctx, resource) {
				continue
			}
			r.list(ctx, query{resource: resource}, func(obj *unstructured.Unstructured) {
				r.disown(obj)
				docs = append(docs, fixture.Outline(documentOf(obj), true))
			})
			break
		}
	}
	return docs
}

func (r *reading) isShipped(live manifest.Document) bool {
	return slices.ContainsFunc(r.shipped.Documents, func(doc manifest.Document) bool {
		return doc.Kind.GroupKind() == live.Kind.GroupKind() && doc.Name == live.Name
	})
}

func (r *reading) guardsObjects(a release.Admission) bool {
	return slices.ContainsFunc(r.crds, func(crd *release.Resource) bool { return a.Guards(crd.GroupResource()) })
}

// readParameters adds the parameters of a policy's bindings, and reports whether the policy can be run.
func (r *reading) readParameters(ctx context.Context, p *release.Policy) bool {
	params := p.Validating.Spec.ParamKind
	if params == nil || len(p.Bindings) == 0 {
		return true
	}
	gvk := schema.FromAPIVersionAndKind(params.APIVersion, params.Kind)
	kind := builtin.ByKind(gvk)
	if i := slices.IndexFunc(r.crds, func(crd *release.Resource) bool { return crd.Kind == gvk.GroupKind() }); i >= 0 {
		// They are among the objects, unless they are in a namespace that was left out.
		for _, b := range p.Bindings {
			if ref := b.Spec.ParamRef; ref != nil && ref.Namespace != "" && r.namespaceFor(r.crds[i]) != "" {
				r.readObjects(ctx, r.crds[i], query{namespace: ref.Namespace, name: ref.Name})
			}
		}
	}
	if r.shipped.Defines(gvk.Group) {
		return true
	}
	if kind == nil || gvk.Kind == "Secret" {
		r.notef("left out the %s, since its parameters are of the kind %s", p, gvk.Kind)
		return false
	}
	for _, b := range p.Bindings {
		if ref := b.Spec.ParamRef; ref != nil {
			q := query{resource: kind.GroupResource().WithVersion(gvk.Version), namespace: cmp.Or(ref.Namespace, r.namespaceFor(kind.Resource)), name: ref.Name}
			selector, err := metav1.LabelSelectorAsSelector(cmp.Or(ref.Selector, &metav1.LabelSelector{}))
			r.list(ctx, q, func(obj *unstructured.Unstructured) {
				if err == nil && selector.Matches(labels.Set(obj.GetLabels())) {
					r.add(obj)
				}
			})
		}
	}
	return true
}

// readsNamespaces reports whether a namespace's labels can matter. Any policy may ask for them.
func readsNamespaces(a release.Admission) bool {
	for _, c := range a.Configurations {
		for _, w := range c.Webhooks {
			if len(w.NamespaceSelector.MatchLabels)+len(w.NamespaceSelector.MatchExpressions) > 0 {
				return true
			}
		}
	}
	return len(a.Policies) > 0
}

func (r *reading) readNamespaces(ctx context.Context) {
	isUsed := map[string]bool{}
	for _, doc := range r.objects {
		isUsed[doc.Namespace] = true
	}
	q := query{resource: release.NamespaceKind.GroupVersion().WithResource("namespaces"), name: r.Namespace}
	r.list(ctx, q, func(obj *unstructured.Unstructured) {
		if isUsed[obj.GetName()] {
			r.add(obj)
		}
	})
}
