package cli_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/testing/charttest"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

// helmRelease is one case on the real server, under a name of its own.
type helmRelease struct {
	*testing.T
	client.Client
	name, kubeconfig string
}

// helm returns what went wrong, if anything did.
func (r helmRelease) helm(args ...string) error {
	cmd := exec.CommandContext(r.Context(), "helm", append(args, "--kubeconfig", r.kubeconfig, "--namespace", r.name)...)
	cmd.Env = []string{"HOME=" + r.TempDir()}
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", cmd, err, out)
	}
	return nil
}

func needHelm(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("helm"); err != nil {
		t.Fatal("make e2e needs helm on the PATH")
	}
}

// harmsIn returns the ids of a report that say that something will have happened.
func harmsIn(t *testing.T, skew string, args ...string) (harms []string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), skew, append(args, "-o", "json")...)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, _ := cmd.Output()
	var report replay.Report
	if err := json.Unmarshal(out, &report); err != nil || cmd.ProcessState.ExitCode() != min(len(report.Findings), 1) {
		t.Fatalf("%s: %v: %v\n%s\n%s", cmd, cmd.ProcessState, err, out, &stderr)
	}
	for _, f := range slices.Concat(report.Findings, report.Warnings) {
		if f.ID == "install-refused" {
			return []string{f.ID} // What else would have happened cannot be seen.
		}
		if f.Level == "finding" || f.ID == "crd-not-upgraded" || f.ID == "permission-lost" {
			harms = append(harms, f.ID)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(harms)))
}

// The charts are those of golden/audit's cases, harmless ones included.
func TestTheVerdictAgreesWithHelm(t *testing.T) {
	server, skew := apiserver.Shared(t), build(t)
	needHelm(t)
	c, err := client.New(server.Config(), client.Options{})
	must(t, err)
	kubeconfig := server.Kubeconfig(t, "admin", "system:masters")
	helmVersion, _ := run(t, 0, "helm", "version", "--short")
	files, _ := filepath.Glob("../../golden/audit/testdata/installers/*/before.yaml")
	if len(files) == 0 {
		t.Fatal("there is no case")
	}
	for i, file := range files {
		var in charttest.Case
		data, err := os.ReadFile(file)
		must(t, err)
		must(t, yaml.UnmarshalStrict(data, &in))
		if in.Plain || (strings.Contains(file, "strategy") && strings.HasPrefix(helmVersion, "v3")) { // Helm 3 applies client-side.
			continue
		}
		t.Run(filepath.Base(filepath.Dir(file)), func(t *testing.T) {
			t.Parallel()
			r, dir := helmRelease{t, c, fmt.Sprint("chart", i), kubeconfig}, t.TempDir()
			from, to := in.Charts(r.name)
			oldDir, newDir := filepath.Join(dir, "old"), filepath.Join(dir, "new")
			must(t, from.Write(oldDir, r.name))
			must(t, to.Write(newDir, r.name))
			must(t, r.helm("install", "operator", oldDir, "--create-namespace"))
			widget := r.create("Widget")

			verdicts := map[string][]string{"the charts": harmsIn(t, skew, "audit", "--release-namespace", r.name, "--from", oldDir, newDir)}
			if !in.FilesOnly {
				verdicts["the cluster"] = harmsIn(t, skew, "upgrade", "--cluster", "--kubeconfig", kubeconfig, "--schema-only", "--to", newDir)
			}
			happened, err := []string{"install-refused"}, r.helm("upgrade", "operator", newDir)
			if err == nil {
				happened = r.inspect(from, to, widget)
			}
			for source, harms := range verdicts {
				if diff := cmp.Diff(happened, harms); diff != "" {
					t.Errorf("from %s (-Helm +skew):\n%s\n%v", source, diff, err)
				}
			}
		})
	}
}

func (r helmRelease) create(kind string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{Object: map[string]any{"apiVersion": r.name + ".example.com/v1", "kind": kind}}
	obj.SetNamespace(r.name)
	obj.SetName("stored")
	must(r.T, wait.PollUntilContextTimeout(r.Context(), 50*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
		return r.Create(ctx, obj) == nil, nil
	}))
	return obj
}

func (r helmRelease) has(namespace, name string, obj client.Object) bool {
	err := r.Get(r.Context(), client.ObjectKey{Namespace: namespace, Name: name}, obj)
	if !apierrors.IsNotFound(err) {
		must(r.T, err)
	}
	return err == nil && obj.GetDeletionTimestamp() == nil
}

// inspect asks the server what the upgrade has done, and answers in the ids for that.
func (r helmRelease) inspect(from, to charttest.Chart, widget *unstructured.Unstructured) (happened []string) {
	noteIf := func(condition bool, id string) {
		if condition {
			happened = append(happened, id)
		}
	}
	liveCRD := func(plural string) (crd *unstructured.Unstructured, isThere bool) {
		crd = &unstructured.Unstructured{Object: map[string]any{"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition"}}
		return crd, r.has("", plural+"."+r.name+".example.com", crd)
	}
	widgets, isKept := liveCRD("widgets")
	noteIf(!isKept || !r.has(r.name, "stored", widget), "crd-dropped")
	_, hasGadgets := liveCRD("gadgets")
	lacksField := isKept && strings.Contains(string(to.Rendered(true)), "color") && !strings.Contains(fmt.Sprint(widgets.Object["spec"]), "color")
	noteIf(lacksField || (!hasGadgets && to["crds/gadgets.yaml"] != ""), "crd-not-upgraded")

	var deployment appsv1.Deployment
	var config registrationv1.ValidatingWebhookConfiguration
	var service corev1.Service
	if !r.has(r.name, "manager", &deployment) || !r.has("", r.name+"-validator", &config) {
		r.Fatal("the operator is gone")
	}
	pod, called := deployment.Spec.Template, config.Webhooks[0].ClientConfig.Service
	answers := r.has(called.Namespace, called.Name, &service) && service.Spec.Ports[0].Port == *called.Port && service.Spec.Selector["app"] == pod.Labels["app"]
	starts := r.has(r.name, pod.Spec.ServiceAccountName, &corev1.ServiceAccount{}) && r.has(r.name, "certificates", &corev1.Secret{})
	noteIf(!answers || !starts, "dangling")

	r.awaitRoles()
	noteIf(!r.may("system:serviceaccount:"+r.name+":"+pod.Spec.ServiceAccountName), "permission-lost")
	noteIf(from["templates/claim.yaml"] != "" && !r.has(r.name, "data", &corev1.PersistentVolumeClaim{}), "pruned")
	return happened
}

func (r helmRelease) may(user string) bool {
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: user, ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: "list", Resource: "pods"},
	}}
	must(r.T, r.Create(r.Context(), review))
	return review.Status.Allowed
}

// awaitRoles waits until the authorizer, which reads from caches, has seen a later role and a later binding.
func (r helmRelease) awaitRoles() {
	meta := metav1.ObjectMeta{Name: r.name + "-marker"}
	must(r.T, r.Create(r.Context(), &rbacv1.ClusterRole{ObjectMeta: meta, Rules: []rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{"pods"}, Verbs: []string{"list"}}}}))
	must(r.T, r.Create(r.Context(), &rbacv1.ClusterRoleBinding{
		ObjectMeta: meta, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: meta.Name}, Subjects: []rbacv1.Subject{{Kind: "User", Name: meta.Name}},
	}))
	must(r.T, wait.PollUntilContextTimeout(r.Context(), 10*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) { return r.may(meta.Name), nil }))
}

func TestChartsAndKustomizationsAreRendered(t *testing.T) {
	apiserver.Shared(t) // For its kubectl.
	needHelm(t)
	skew, dir := build(t), t.TempDir()
	chart, _ := charttest.Case{}.Charts("acme")
	must(t, chart.Write(filepath.Join(dir, "old"), "operator"))
	chart["templates/widgets.yaml"] = "{{ if .Values.crds }}\n" + chart["templates/widgets.yaml"] + "{{ end }}"
	must(t, chart.Write(filepath.Join(dir, "-new"), "operator"))
	t.Chdir(dir)
	run(t, 0, "helm", "package", "./-new")
	values := write(t, "it's values.yaml", []byte("crds: true"))

	for _, next := range []string{"./-new", "operator-1.0.0.tgz"} {
		if out, _ := run(t, 1, skew, "audit", "-o", "github", "--from", "old", next); !strings.Contains(out, "::error file=old/templates/widgets.yaml,line=4,title=skew%3A crd-dropped") {
			t.Errorf("%s, with no values:\n%s", next, out)
		}
		run(t, 0, skew, "audit", "--from", "old", next, "--values", values)
		run(t, 1, skew, "audit", "--from", "old", next, "--values", values, "--set", "crds=false")
	}

	for name, extra := range map[string]string{"base": "", "labelled": "labels: [{pairs: {team: a}, includeSelectors: true}]"} {
		must(t, os.CopyFS(name, os.DirFS("old/templates")))
		must(t, os.WriteFile(filepath.Join(name, "kustomization.yaml"), []byte("resources: [deployment.yaml, widgets.yaml]\nnamespace: acme\n"+extra), 0o600))
	}
	if out, _ := run(t, 1, skew, "audit", "--from", "base", "labelled"); !strings.Contains(out, "field: spec.selector") {
		t.Errorf("with a label in the selector:\n%s", out)
	}
	if _, errOut := run(t, 2, skew, "audit", "old", "--set", "novalue"); !strings.Contains(errOut, "old: helm template failed") {
		t.Errorf("with a broken value: %s", errOut)
	}
}

func TestTemplatesThatAskTheCluster(t *testing.T) {
	apiserver.Shared(t)
	needHelm(t)
	skew := build(t)
	base, _ := charttest.Case{}.Charts("acme")
	for name, tc := range map[string]struct {
		file, text, want string
		status           int
	}{
		"a CRD that is left out once it is there": {
			"widgets", `{{ if not (lookup "apiextensions.k8s.io/v1" "CustomResourceDefinition" "" "x") }}` + "\n" + base["templates/widgets.yaml"] + "{{ end }}",
			"looks the CRD up", 2,
		},
		"a password that is kept": {
			"key", `{{ $_ := lookup "v1" "Secret" "" "key" }}{apiVersion: v1, kind: Secret, metadata: {name: key}, immutable: true, data: {key: {{ randAlphaNum 9 | b64enc }} }}`,
			"may give another result", 0,
		},
		"a kind that every cluster has": {
			"budget", `{apiVersion: policy/v1{{ if not (.Capabilities.APIVersions.Has "policy/v1/PodDisruptionBudget") }}beta1{{ end }}, kind: PodDisruptionBudget, metadata: {name: a}}`,
			"0 findings, 0 warnings", 0,
		},
		"an error that quotes a value": {"broken", `{{ fail (print "no " .Values.password) }}`, "no <hidden>", 2},
	} {
		t.Run(name, func(t *testing.T) {
			chart := maps.Clone(base)
			chart["templates/"+tc.file+".yaml"] = tc.text
			t.Chdir(t.TempDir())
			must(t, chart.Write("chart", "operator"))
			run(t, 0, "helm", "package", "chart")
			for _, path := range []string{"chart", "operator-1.0.0.tgz"} {
				if out, errOut := run(t, tc.status, skew, "audit", "--from", path, path, "--set", "password=hunter2"); !strings.Contains(out+errOut, tc.want) {
					t.Errorf("%s: want %q in:\n%s%s", path, tc.want, out, errOut)
				}
			}
		})
	}
}

func TestTheHelmReleaseIsFoundAndKeptInASnapshot(t *testing.T) {
	server, skew := apiserver.Shared(t), build(t)
	needHelm(t)
	c, err := client.New(server.Config(), client.Options{})
	must(t, err)
	r := helmRelease{t, c, "found", server.Kubeconfig(t, "admin", "system:masters")}
	// Only its CRDs say whose it is.
	chart, _ := charttest.Case{Both: []charttest.Edit{{File: "deployment", Replace: []string{"helm.sh/chart", "team"}}}}.Charts(r.name)
	t.Chdir(t.TempDir())
	kubeconfig := "--kubeconfig=" + r.kubeconfig
	must(t, chart.Write("without", r.name))
	must(t, r.helm("install", "operator", "without", "--create-namespace"))
	r.create("Widget")
	chart["templates/widget.yaml"] = "{apiVersion: found.example.com/v1, kind: Widget, metadata: {name: default}}"
	must(t, chart.Write("with", r.name))
	must(t, r.helm("upgrade", "operator", "with"))

	snapshot, _ := run(t, 0, skew, "snapshot", kubeconfig, "with")
	if strings.Contains(snapshot, "hunter2") {
		t.Errorf("the snapshot holds a credential:\n%s", snapshot)
	}
	for _, from := range [][2]string{{"--cluster", kubeconfig}, {"--from", write(t, "snapshot.yaml", []byte(snapshot))}} {
		run(t, 0, skew, "upgrade", from[0], from[1], "--schema-only", "--strict", "--to", "with")
		if got := harmsIn(t, skew, "upgrade", from[0], from[1], "--schema-only", "--to", "without"); !slices.Equal(got, []string{"pruned"}) {
			t.Errorf("%s: got %v, want that Helm deletes the chart's Widget", from, got)
		}
	}
	if _, errOut := run(t, 2, skew, "upgrade", "--cluster", kubeconfig, "--to", "with", "--release-name", "misspelt"); !strings.Contains(errOut, "as operator in found") {
		t.Errorf("with a name that no release has: %s", errOut)
	}
}
