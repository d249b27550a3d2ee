package cli_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/examples/jobset/jobsettest"
	"github.com/kubeskew/skew/golden/rollout"
	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

func TestMain(m *testing.M) {
	var err error
	if binaries, err = os.MkdirTemp("", "skew-"); err != nil {
		panic(err)
	}
	status := apiserver.Run(m)
	_ = os.RemoveAll(binaries) // It is a temporary folder.
	os.Exit(status)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run runs a program with the server's kubectl on its path, and requires an exit status.
func run(t *testing.T, status int, program string, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errOut strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Env = []string{"PATH=" + os.Getenv("KUBEBUILDER_ASSETS") + ":" + os.Getenv("PATH"), "HOME=" + t.TempDir()}
	cmd.Stdout, cmd.Stderr = &out, &errOut
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != status {
		t.Fatalf("%s: %v, want status %d\n%s\n%s", cmd, err, status, &out, &errOut)
	}
	return out.String(), errOut.String()
}

type report struct {
	Findings, Warnings []struct{ ID, Administrator string }
	Objects            int
}

func reportOf(t *testing.T, status int, skew string, args ...string) report {
	t.Helper()
	var r report
	out, _ := run(t, status, skew, append(args, "-o", "json")...)
	must(t, json.Unmarshal([]byte(out), &r))
	return r
}

// gadgets returns a CRD. Each version is written as "name, served, storage".
func gadgets(group string, versions ...string) []byte {
	crd := fmt.Appendf(nil, `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gadgets.%s}
spec:
  group: %[1]s
  scope: Namespaced
  names: {kind: Gadget, plural: gadgets}
  versions:
`, group)
	for _, v := range versions {
		parts := strings.Split(v, ", ")
		crd = fmt.Appendf(crd, "  - {name: %s, served: %s, storage: %s, schema: {openAPIV3Schema: {type: object, properties: {size: {type: integer}}}}}\n", parts[0], parts[1], parts[2])
	}
	return crd
}

// storeGadgets installs a CRD whose storage version is v1alpha1, and applies n objects at it.
func storeGadgets(t *testing.T, server *apiserver.Server, group string, n int) []*unstructured.Unstructured {
	t.Helper()
	server.Install(t, gadgets(group, "v1alpha1, true, true", "v1, true, false"), nil)
	var objects []*unstructured.Unstructured
	for i := range n {
		obj := &unstructured.Unstructured{}
		must(t, yaml.Unmarshal(fmt.Appendf(nil, "{apiVersion: %s/v1alpha1, kind: Gadget, metadata: {namespace: default, name: g%d}, size: 1}", group, i), obj))
		objects = append(objects, obj)
	}
	server.AwaitDiscovery(t, objects[0].GroupVersionKind())
	for _, obj := range objects {
		must(t, apply(t, server, obj))
	}
	return objects
}

func apply(t *testing.T, server *apiserver.Server, obj *unstructured.Unstructured) error {
	t.Helper()
	kind := obj.GroupVersionKind()
	api := dynamic.NewForConfigOrDie(server.Config()).Resource(kind.GroupVersion().WithResource("gadgets")).Namespace(obj.GetNamespace())
	_, err := api.Apply(t.Context(), obj.GetName(), obj, metav1.ApplyOptions{FieldManager: "gitops"})
	return err
}

func TestTheDocumentedStepsRetireAVersion(t *testing.T) {
	server, skew := apiserver.Shared(t), build(t)
	kubeconfig := server.Kubeconfig(t, "admin", "system:masters")
	for name, installed := range map[string][]string{
		"once-stored":  {"v1alpha1, false, false", "v1, true, true"},
		"still-stored": {"v1alpha1, true, true", "v1, true, false"},
	} {
		t.Run(name, func(t *testing.T) {
			group := name + ".example.com"
			objects := storeGadgets(t, server, group, 3)
			server.Install(t, gadgets(group, installed...), nil)
			next := gadgets(group, "v1, true, true")
			nextFile := write(t, "next.yaml", next)

			if name == "once-stored" {
				alone := reportOf(t, 0, skew, "audit", "--from", write(t, "installed.yaml", gadgets(group, installed...)), nextFile)
				if len(alone.Warnings) != 1 || alone.Warnings[0].ID != "stored-version" {
					t.Errorf("from the files alone: %+v", alone)
				}
			}
			check := []string{"upgrade", "--cluster", "--kubeconfig", kubeconfig, "--to", nextFile}
			live := reportOf(t, 1, skew, check...)
			if live.Findings[0].ID != "stored-version" || !strings.Contains(live.Findings[0].Administrator, "status.storedVersions") {
				t.Fatalf("from the cluster: %+v", live)
			}
			if err := server.TryInstall(t.Context(), next, nil); err == nil {
				t.Fatal("the server takes the CRD before the migration")
			}

			patch := func(args ...string) {
				run(t, 0, "kubectl", append([]string{"--kubeconfig", kubeconfig, "patch"}, args...)...)
			}
			server.Install(t, gadgets(group, strings.Replace(installed[0], "true, true", "true, false", 1), "v1, true, true"), nil)
			resource := "gadgets.v1." + group
			for _, obj := range objects {
				patch(resource, obj.GetName(), "--type", "merge", "-p", "{}")
			}
			// The field manager of g0 moves by itself. The entry of g1 is removed, and that of g2 relabelled.
			objects[0].SetAPIVersion(group + "/v1")
			must(t, apply(t, server, objects[0]))
			patch(resource, "g1", "--type", "merge", "-p", `{"metadata":{"labels":{"a":"b"}}}`) // The last entry cannot be removed.
			patch(resource, "g1", "--type", "json", "-p", `[{"op":"remove","path":"/metadata/managedFields/0"}]`)
			patch(resource, "g2", "--type", "json", "-p", `[{"op":"replace","path":"/metadata/managedFields/0/apiVersion","value":"`+group+`/v1"}]`)
			patch("crd", "gadgets."+group, "--subresource", "status", "--type", "merge", "-p", `{"status":{"storedVersions":["v1"]}}`)

			if after := reportOf(t, 0, skew, check...); after.Objects != len(objects) {
				t.Errorf("after the steps: %+v", after)
			}
			server.Install(t, next, nil)
			for _, obj := range objects {
				// That fails if the object is still stored as v1alpha1, or its managedFields name it.
				obj.SetAPIVersion(group + "/v1")
				obj.Object["size"] = int64(2)
				must(t, apply(t, server, obj))
			}
		})
	}
}

func TestItOnlyReadsAndInPages(t *testing.T) {
	const group, count = "paged.example.com", 501
	server, skew := apiserver.Shared(t), build(t)
	storeGadgets(t, server, group, count)
	target, err := url.Parse(server.Config().Host)
	must(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.Transport, err = rest.TransportFor(server.Config())
	must(t, err)
	var laterPages atomic.Int32
	recorder := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet || r.URL.Query().Has("watch") {
			t.Errorf("%s %s", r.Method, r.URL)
		}
		if r.URL.Query().Has("continue") {
			laterPages.Add(1)
		}
		proxy.ServeHTTP(w, r)
	}))
	defer recorder.Close()
	unused := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("the other context got %s", r.URL) }))
	defer unused.Close()
	kubeconfig := write(t, "config", fmt.Appendf(nil, `{current-context: other, contexts: [{name: other, context: {cluster: other}}, {name: chosen, context: {cluster: chosen}}],
  clusters: [{name: other, cluster: {server: %q}}, {name: chosen, cluster: {server: %q}}]}`, unused.URL, recorder.URL))
	manifests := write(t, "crd.yaml", gadgets(group, "v1alpha1, true, true", "v1, true, false"))
	flags := []string{"--kubeconfig", kubeconfig, "--context", "chosen"}

	fixture, _ := run(t, 0, skew, append([]string{"snapshot", "--children", manifests}, flags...)...)
	fromFile := reportOf(t, 0, skew, "upgrade", "--from", write(t, "snapshot.yaml", []byte(fixture)), "--to", manifests)
	live := reportOf(t, 0, skew, append([]string{"upgrade", "--cluster", "--to", manifests}, flags...)...)
	if fromFile.Objects != count || live.Objects != count || laterPages.Load() != 2 {
		t.Errorf("%d and %d objects, in %d later pages", fromFile.Objects, live.Objects, laterPages.Load())
	}
}

// The role is the one that docs/cluster.md gives.
func TestTheSmallestRole(t *testing.T) {
	server, skew := apiserver.Shared(t), build(t)
	storeGadgets(t, server, "example.com", 1)
	admin, reader := server.Kubeconfig(t, "admin", "system:masters"), server.Kubeconfig(t, "reader")
	docs, err := os.ReadFile("../../docs/cluster.md")
	must(t, err)
	role := regexp.MustCompile("(?s)```yaml\n(apiVersion: rbac.*?)```").FindSubmatch(docs)[1]
	grant := func(role []byte, resource string) {
		const script = `kubectl --kubeconfig "$0" apply -f "$1" &&
			{ kubectl --kubeconfig "$0" get clusterrolebinding skew || kubectl --kubeconfig "$0" create clusterrolebinding skew --clusterrole skew-reader --user reader; } &&
			until [ "$(kubectl --kubeconfig "$0" auth can-i list "$2" --as reader -A)" = yes ]; do sleep 0.1; done`
		run(t, 0, "sh", "-c", script, admin, write(t, "role.yaml", role), resource)
	}
	check := []string{"upgrade", "--cluster", "--kubeconfig", reader, "--to", write(t, "crd.yaml", gadgets("example.com", "v1alpha1, true, true"))}

	grant(role, "validatingwebhookconfigurations") // It is for widgets.
	const missing = `{apiGroups: ["example.com"], resources: [gadgets], verbs: [list]}`
	if out, errOut := run(t, 2, skew, check...); out != "" || !strings.Contains(errOut, missing) {
		t.Errorf("without the right to list:\n%s\n%s", out, errOut)
	}
	grant(bytes.ReplaceAll(role, []byte("widgets"), []byte("gadgets")), "gadgets.example.com")
	run(t, 0, skew, check...)
}

func TestASnapshotOfJobSetPassesTheRolloutCheck(t *testing.T) {
	server, skew := apiserver.Shared(t), build(t)
	op, err := jobsettest.Operator()
	must(t, err)
	js, webhooks := &unstructured.Unstructured{}, driver.NewWebhooks()
	must(t, yaml.Unmarshal([]byte(jobsettest.Ordered), js))
	server.Install(t, op.Manifests, webhooks)
	server.AwaitDiscovery(t, js.GroupVersionKind())
	session, err := controllers.Operator{Options: op.Options, Setup: op.Setup}.Start(t.Context(), server.Config(), webhooks, nil)
	must(t, err)
	defer session.Stop()
	must(t, session.Create(t.Context(), []*unstructured.Unstructured{js}))
	_, err = session.Settle(t.Context())
	must(t, err)

	fixture, _ := run(t, 0, skew, "snapshot", "--children", "--kubeconfig", server.Kubeconfig(t, "admin", "system:masters"), write(t, "jobset.yaml", op.Manifests))
	rollout.Check(t, op, write(t, "v0.10.1.yaml", []byte(fixture)))

	report, err := rollout.Upgrade(t.Context(), []byte(fixture), jobsettest.DropsAnnotations(op))
	must(t, err)
	const jobsAndService, annotations = 4, 2
	if report.Children != jobsAndService || len(report.Findings) != annotations {
		t.Errorf("with the annotations dropped, %d children and %v", report.Children, report.Findings)
	}
}
