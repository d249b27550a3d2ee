package rollout_test

import (
	"context"
	_ "embed"
	"strings"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/kubeskew/skew/golden/rollout"
)

// This file has the toy's quirks that are about its roles and its CRDs.

//go:embed testdata/roles.yaml
var toyRoles string

// manifestQuirks has, for a quirk, a text in the manifests and what takes its place.
var manifestQuirks = map[string][]string{
	"may-read-slices":  {"rules:\n", "rules:\n  - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}\n"},
	"may-read-secrets": {"rules:\n", "rules:\n  - {apiGroups: [\"\"], resources: [secrets], verbs: [get]}\n"},
	"may-escalate":     {"rules:\n", "rules:\n  - {apiGroups: [rbac.authorization.k8s.io], resources: [roles], verbs: [escalate, bind]}\n"},
	"may-lead":         {"rules:\n", "rules:\n  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}\n"},
	"no-create":        {"[services], verbs: [list, watch, create, update, patch]", "[services], verbs: [list, watch, update, patch]"},
	"no-status":        {"[apps, apps/status]", "[apps]"},
	"foreign-role":     {"kind: ClusterRole, name: operator}", "kind: ClusterRole, name: edit}"},
	"hooked-role":      {"labels: {part-of: operator}", "labels: {part-of: operator}\n  annotations: {helm.sh/hook: pre-install}"},
	"new-default":      {"spec: {type: object, x-k", "spec: {type: object, properties: {strategy: {type: object, default: {}}}, x-k"},
}

func (r *toy) installation(manifests []byte) []byte {
	text := string(manifests)
	if r.has("gadgets") {
		text += "---\n" + strings.NewReplacer("App", "Gadget", "apps", "gadgets").Replace(appCRD)
	}
	if r.has("under-crds") {
		text = "# Source: toy/crds/all.yaml\n" + text
	}
	if r.has("roles") {
		text += toyRoles
	}
	for _, quirk := range r.quirks {
		text = strings.NewReplacer(manifestQuirks[quirk]...).Replace(text)
	}
	return []byte(text)
}

func (r *toy) setUpInstallation(mgr manager.Manager, b *builder.Builder) error {
	r.events = mgr.GetEventRecorderFor("toy") //nolint:staticcheck,nolintlint // A later controller-runtime has another besides.
	if r.has("watches-slices") {
		b.Owns(&discoveryv1.EndpointSlice{})
	}
	if r.has("gadgets") {
		b.Owns(parse("{apiVersion: example.com/v1, kind: Gadget}"))
	}
	if r.has("lists-nodes-first") {
		return mgr.GetAPIReader().List(context.Background(), &corev1.NodeList{})
	}
	return nil
}

func (r *toy) usePermissions(ctx context.Context, app *unstructured.Unstructured) error {
	meta := metav1.ObjectMeta{Namespace: app.GetNamespace(), Name: app.GetName()}
	switch {
	case r.has("records-events"):
		r.events.Event(app, corev1.EventTypeNormal, "Seen", "It was seen.")
	case r.has("tries-to-delete"):
		_ = r.Delete(ctx, &corev1.ConfigMap{ObjectMeta: meta})
	case r.has("asks-first"):
		review := &authorizationv1.SelfSubjectAccessReview{}
		review.Spec.ResourceAttributes = &authorizationv1.ResourceAttributes{Verb: "delete", Resource: "configmaps", Namespace: meta.Namespace}
		if err := r.Create(ctx, review); err != nil || !review.Status.Allowed {
			return err
		}
		return r.Delete(ctx, &corev1.ConfigMap{ObjectMeta: meta})
	case r.has("binds-admin"):
		return client.IgnoreAlreadyExists(r.Create(ctx, &rbacv1.RoleBinding{ObjectMeta: meta, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: "cluster-admin"}}))
	case r.has("child-role"):
		role := &rbacv1.Role{ObjectMeta: meta}
		_, err := controllerutil.CreateOrPatch(ctx, r, role, func() error {
			if role.Rules = []rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{"services"}, Verbs: []string{"list"}}}; r.has("grants-secrets") {
				role.Rules = append(role.Rules, rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{"secrets"}, Verbs: []string{"get"}})
			}
			return controllerutil.SetControllerReference(app, role, r.Scheme())
		})
		if err != nil {
			return err
		}
		return client.IgnoreAlreadyExists(r.Create(ctx, &rbacv1.RoleBinding{ObjectMeta: meta, RoleRef: rbacv1.RoleRef{Kind: "Role", Name: meta.Name}}))
	}
	return nil
}

func TestAReleaseThatLacksAPermissionIsNotRecorded(t *testing.T) {
	t.Parallel()
	for want, quirk := range map[string]string{"resources: [endpointslices], verbs: [list, watch]}": "watches-slices", "resources: [services], verbs: [create]}": "no-create"} {
		if _, err := rollout.Record(t.Context(), release("roles", quirk), parse(sampleApp)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want the rule %s", err, want)
		}
	}
}

func TestTheReportSaysWhetherRolesWereChecked(t *testing.T) {
	t.Parallel()
	fixture := record(t)
	for _, quirks := range [][]string{nil, {"roles"}} {
		report, err := rollout.Upgrade(t.Context(), fixture, release(quirks...))
		must(t, err)
		if says := strings.Contains(strings.Join(report.NotLookedAt, ","), "permissions"); says != (quirks == nil) || report.Verdict != "passed" {
			t.Errorf("with %q: %+v", quirks, report)
		}
	}
}

func TestASetUpThatIsForbidden(t *testing.T) {
	t.Parallel()
	report, err := rollout.Upgrade(t.Context(), record(t, "roles"), release("roles", "lists-nodes-first"))
	must(t, err)
	if len(report.Findings) != 1 || report.Findings[0].ID != rollout.IDForbidden || len(report.Unjudged) != 1 {
		t.Errorf("got %+v", report)
	}
}
