package replay_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/golden/replay"
)

const (
	onWidgets = `apiGroups: [example.com], resources: [widgets]`
	onCRDs    = `apiGroups: [apiextensions.k8s.io], resources: ["*"]`
)

// unbound adds a ValidatingAdmissionPolicy. Its rule and spec are flow YAML without braces.
func (o *operator) unbound(rule, spec string) *operator {
	return o.with(fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: guard},
  spec: {matchConstraints: {resourceRules: [{%s, apiVersions: [v1], operations: [CREATE, UPDATE]}]}, %s}}`, rule, spec))
}

func (o *operator) policy(rule, spec string, binding ...string) *operator {
	return o.unbound(rule, spec).with(fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding,
  metadata: {name: guard}, spec: {policyName: guard, validationActions: [Deny], %s}}`, strings.Join(binding, ", ")))
}

// mutatingPolicy adds a bound policy that sets a field of spec on every write.
func (o *operator) mutatingPolicy(field string) *operator {
	const header = `apiVersion: admissionregistration.k8s.io/v1beta1, metadata: {name: fill}, kind: MutatingAdmissionPolicy`
	return o.with(`{` + header + `, spec: {matchConstraints: {resourceRules: [{` + onWidgets + `, apiVersions: [v1], operations: [CREATE, UPDATE]}]},
  reinvocationPolicy: Never, mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: "Object{spec: Object.spec{` + field + `}}"}}]}}`).
		with(`{` + header + `Binding, spec: {policyName: fill}}`)
}

func (o *operator) with(doc string) *operator {
	o.docs = append(o.docs, doc+"\n")
	return o
}

func (o *operator) numbered(release string) *operator {
	o.docs[0] = strings.Replace(o.docs[0], "metadata: {", "metadata: {annotations: {release: r"+release+"}, ", 1)
	return o
}

const (
	small      = `validations: [{expression: object.spec.size < 5, message: spec.size is too big}]`
	limited    = `paramKind: {apiVersion: v1, kind: ConfigMap}, validations: [{expression: object.spec.size <= int(params.data.most), message: over the limit}]`
	byLimit    = `paramRef: {name: limit, namespace: default, parameterNotFoundAction: Deny}`
	noRollback = `validations: [{expression: "object.metadata.annotations.release >= 'r2'", message: no rollback}]`
)

func limit(most string) string {
	return `{apiVersion: v1, kind: ConfigMap, metadata: {name: limit}, data: {most: "` + most + `"}}`
}

// pinnedWithPolicy has all that a fixture can hold besides custom resources. Every
// later release must go on reading it.
const pinnedWithPolicy = "testdata/stored/policy-and-built-in.yaml"

// revisionData would come back from YAML with its keys in order.
const revisionData = `{"spec":{"z":1,"a":"<"}}`

func TestExportKeepsPoliciesAndBuiltInObjects(t *testing.T) {
	t.Parallel()
	cluster, c := start(t, v1(sized).numbered("1").policy(onWidgets, limited, byLimit).
		with(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: operator}}`).release("1"))
	meta := func(name string) metav1.ObjectMeta { return metav1.ObjectMeta{Namespace: "default", Name: name} }
	for _, obj := range []client.Object{
		&corev1.ConfigMap{ObjectMeta: meta("limit"), Data: map[string]string{"most": "3"}},
		&appsv1.ControllerRevision{ObjectMeta: meta("w-1"), Revision: 1, Data: runtime.RawExtension{Raw: []byte(revisionData)}},
		&corev1.Event{ObjectMeta: meta("left-out")},
		object(`spec: {size: 3}`),
	} {
		must(t, c.Create(t.Context(), obj, fieldOwner))
	}
	got, err := cluster.Export()
	must(t, err)
	want, err := os.ReadFile(pinnedWithPolicy)
	must(t, err)
	// The pinned file is from a release that kept nothing of the operator itself.
	const operator = "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: operator\n---\n"
	if diff := cmp.Diff(strings.Replace(string(want), "---\napiVersion: admission", "---\n"+operator+"apiVersion: admission", 1), string(got)); diff != "" {
		t.Errorf("the fixture (-want +got):\n%s", diff)
	}
}

func TestFixtureBringsItsPoliciesAndBuiltInObjects(t *testing.T) {
	t.Parallel()
	release, _, err := replay.Load(pinnedWithPolicy)
	must(t, err)
	_, c := start(t, release)
	if err := c.Create(t.Context(), object(`spec: {size: 4}`)); !apierrors.IsInvalid(err) || !strings.Contains(err.Error(), "over the limit") {
		t.Errorf("got %v, want the policy's refusal, by the stored parameter", err)
	}
	revision := &appsv1.ControllerRevision{}
	must(t, c.Get(t.Context(), client.ObjectKey{Namespace: "default", Name: "w-1"}, revision))
	if string(revision.Data.Raw) != revisionData || len(revision.Annotations) > 0 {
		t.Errorf("got the data %s and the annotations %v, want %s and none", revision.Data.Raw, revision.Annotations, revisionData)
	}

	// The parameter was a client's, so the next release finds it without shipping it.
	replay.Check(t, v1(sized).policy(onWidgets, limited, byLimit).release("2"), pinnedWithPolicy)
	r := &recorder{TB: t}
	replay.Check(r, v1(sized).policy(onWidgets, limited, byLimit).with(limit("2")).release("2"), pinnedWithPolicy)
	if len(r.failures) != 1 || !strings.Contains(r.failures[0], "over the limit") || !strings.HasPrefix(r.failures[0], pinnedWithPolicy+":") {
		t.Errorf("got %q, want one refusal, with the object's line", r.failures)
	}
}

func TestInstallAsksThePoliciesInEffect(t *testing.T) {
	t.Parallel()
	old := v1(sized).numbered("1").release("1")
	cluster, _ := start(t, old)
	must(t, cluster.Install(v1(sized).numbered("2").policy(onCRDs, noRollback).release("2")))
	if err := cluster.Install(old); !apierrors.IsInvalid(err) || !strings.Contains(err.Error(), "no rollback") {
		t.Errorf("got %v, want the policy's refusal", err)
	}
}

func TestPolicyThatAClientCreatesTakesEffect(t *testing.T) {
	t.Parallel()
	_, c := start(t, v1(sized).release("1"))
	docs := v1(sized).policy(onWidgets, small).docs[1:]
	for _, doc := range docs {
		must(t, c.Create(t.Context(), object(doc)))
	}
	if err := c.Create(t.Context(), object(`spec: {size: 9}`)); !apierrors.IsInvalid(err) {
		t.Errorf("got %v, want the policy's refusal", err)
	}
	must(t, c.Delete(t.Context(), object(docs[1])))
	must(t, c.Create(t.Context(), object(`spec: {size: 9}`)))

	broken := object(strings.Replace(v1(sized).mutate(always, same).docs[1], "sideEffects: None,", "", 1))
	if err := c.Create(t.Context(), broken); !apierrors.IsInvalid(err) || !strings.Contains(err.Error(), "sideEffects") {
		t.Errorf("got %v, want the configuration refused", err)
	}
}

func TestBadPolicies(t *testing.T) {
	t.Parallel()
	for want, o := range map[string]*operator{
		"spec.validations[1].expression": v1(sized).policy(onWidgets, `validations: [{expression: "true"}, {expression: "1 +"}]`),
		"spec.variables[0].expression":   v1(sized).policy(onWidgets, `variables: [{name: a, expression: nothing}]`),
		"spec.validationActions":         v1(sized).policy(onWidgets, small, `validationActions: []`),
		"spec.mutations[0].expression":   v1(sized).mutatingPolicy("size: "),
		"not a valid ConfigMap":          v1(sized).policy(onWidgets, limited, byLimit).with(`{apiVersion: v1, kind: ConfigMap, metadata: {name: limit}, data: {most: 1}}`),
	} {
		if _, err := replay.NewCluster(o.release("1")); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "release 1: document") {
			t.Errorf("got %v, want an error with its document and %q", err, want)
		}
	}
}

func TestLoadKeepsAParameterInBothParts(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "release.yaml")
	byWidget := v1(sized).policy(onWidgets, `paramKind: {apiVersion: example.com/v1, kind: Widget}, validations: [{expression: object.spec.size <= params.spec.size}]`, byLimit).
		with(`{apiVersion: example.com/v1, kind: Widget, metadata: {name: limit}, spec: {size: 2}}`)
	must(t, os.WriteFile(path, byWidget.release("").Manifests, 0o600))
	release, objects, err := replay.Load(path)
	must(t, err)
	_, c := start(t, release)
	if err := c.Create(t.Context(), object(`spec: {size: 3}`)); len(objects) != 1 || !apierrors.IsInvalid(err) {
		t.Errorf("got %d objects and %v, want the parameter among them, and in effect", len(objects), err)
	}
	must(t, c.Create(t.Context(), object(`spec: {size: 2}`)))
	report, err := replay.Upgrade(t.Context(), release, release, append(objects, object(`spec: {size: 2}`))...)
	if err != nil || len(report.Findings)+len(report.Warnings) > 0 {
		t.Errorf("got %+v and %v, want a clean report", report, err)
	}
}
