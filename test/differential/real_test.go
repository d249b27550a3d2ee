package differential_test

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/kubeskew/skew/golden/replay"
)

// apiServer is a running kube-apiserver, and the loopback server that it calls
// for every scenario's webhooks.
type apiServer struct {
	config   *rest.Config
	client   client.Client
	minor    int
	webhooks *httptest.Server
	handlers sync.Map // by API group
}

func startAPIServer(t *testing.T) *apiServer {
	t.Helper()
	if os.Getenv("KUBEBUILDER_ASSETS") == "" {
		t.Skip("KUBEBUILDER_ASSETS is not set")
	}
	env := &envtest.Environment{ControlPlaneStartTimeout: 3 * time.Minute, ControlPlaneStopTimeout: time.Minute}
	// The watch cache converts in the background and repeats requests, so with it
	// the webhooks of two runs would not see the same calls.
	env.ControlPlane.GetAPIServer().Configure().Set("watch-cache", "false")
	if version, _ := exec.CommandContext(t.Context(), filepath.Join(os.Getenv("KUBEBUILDER_ASSETS"), "kube-apiserver"), "--version").Output(); bytes.Contains(version, []byte("v1.34.")) {
		env.ControlPlane.GetAPIServer().Configure().Set("feature-gates", "MutatingAdmissionPolicy=true").Set("runtime-config", "admissionregistration.k8s.io/v1beta1=true")
	}
	config, err := env.Start()
	must(t, err)
	t.Cleanup(func() { must(t, env.Stop()) })
	config.QPS, config.WarningHandler = -1, rest.NoWarnings{}

	s := &apiServer{config: config}
	s.client, err = client.New(config, client.Options{})
	must(t, err)
	info, err := discovery.NewDiscoveryClientForConfigOrDie(config).ServerVersion()
	must(t, err)
	s.minor, err = strconv.Atoi(strings.TrimSuffix(info.Minor, "+"))
	must(t, err)

	s.webhooks = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if handler, ok := s.handlers.Load(strings.Split(r.URL.Path, "/")[1]); ok {
			handler.(http.Handler).ServeHTTP(w, r)
		} else {
			http.NotFound(w, r)
		}
	}))
	s.webhooks.Config.ErrorLog = log.New(io.Discard, "", 0) // Some handlers panic on purpose.
	s.webhooks.StartTLS()
	t.Cleanup(s.webhooks.Close)
	s.keepWatchingConfigMaps(t)
	return s
}

// keepWatchingConfigMaps installs a policy that takes ConfigMaps as parameters, and
// matches nothing. The server stops watching a built-in kind when the last such policy
// goes, even for a moment, and never starts again: later ones see its stale cache.
func (s *apiServer) keepWatchingConfigMaps(t *testing.T) {
	const header = `apiVersion: admissionregistration.k8s.io/v1, metadata: {name: keep.skew.test}, kind: ValidatingAdmissionPolicy`
	for _, doc := range []string{
		`{` + header + `, spec: {paramKind: {apiVersion: v1, kind: ConfigMap}, validations: [{expression: "true"}],
			matchConstraints: {resourceRules: [{apiGroups: [none.skew.test], apiVersions: [v1], resources: [none], operations: [CREATE]}]}}}`,
		`{` + header + `Binding, spec: {policyName: keep.skew.test, validationActions: [Deny]}}`,
	} {
		must(t, s.client.Create(t.Context(), &unstructured.Unstructured{Object: parse(doc)}))
	}
}

func (s *apiServer) caBundle() string {
	return base64.StdEncoding.EncodeToString(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.webhooks.Certificate().Raw}))
}

// realCluster is one scenario's share of the API server.
type realCluster struct {
	*apiServer
	t        *testing.T
	group    string
	installs int
	configs  []*unstructured.Unstructured
	others   []*unstructured.Unstructured
}

func (c *realCluster) Config() *rest.Config { return rest.CopyConfig(c.config) }

// Install applies a release, and returns once the server acts on it.
func (c *realCluster) Install(r replay.Release) error {
	c.installs++
	mark := fmt.Sprintf("install-%d", c.installs)
	var crds, configs, others []*unstructured.Unstructured
	for doc := range strings.SplitSeq(string(r.Manifests), "\n---\n") {
		obj := &unstructured.Unstructured{}
		must(c.t, obj.UnmarshalJSON([]byte(doc)))
		switch obj.GetKind() {
		case "Namespace":
			must(c.t, client.IgnoreAlreadyExists(c.client.Create(c.t.Context(), obj)))
		case "CustomResourceDefinition":
			crds = append(crds, obj)
		case "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration":
			if err := c.client.Create(c.t.Context(), obj.DeepCopy(), client.DryRunAll); client.IgnoreAlreadyExists(err) != nil {
				return err
			}
			configs = append(configs, obj)
		default:
			others = append(others, obj)
		}
	}
	for _, crd := range crds {
		if err := c.putCRD(crd, mark); err != nil {
			return err
		}
	}
	c.handlers.Store(c.group, r.Webhooks)
	for _, old := range c.configs {
		must(c.t, c.client.Delete(c.t.Context(), old))
		c.awaitConfig(old, false)
	}
	c.configs = configs
	for _, config := range configs {
		c.addCanary(config)
		must(c.t, c.client.Create(c.t.Context(), config))
		c.awaitConfig(config, true)
	}
	c.replaceOthers(others, mark)
	return nil
}

// replaceOthers installs policies, bindings and parameters. The server loads each kind
// in order, so once a policy that was created last takes effect, so have the rest.
func (c *realCluster) replaceOthers(others []*unstructured.Unstructured, mark string) {
	for _, old := range c.others {
		must(c.t, client.IgnoreNotFound(c.client.Delete(c.t.Context(), old)))
	}
	changed := slices.Concat(c.others, others)
	c.others = others
	for _, obj := range others {
		must(c.t, c.client.Create(c.t.Context(), obj))
	}
	for kind, effect := range map[string]string{
		"ValidatingAdmissionPolicy": `validations: [{expression: "false"}]`,
		"MutatingAdmissionPolicy":   `reinvocationPolicy: Never, mutations: [{patchType: JSONPatch, jsonPatch: {expression: "[JSONPatch{op: 'remove', path: '/absent'}]"}}]`,
	} {
		i := slices.IndexFunc(changed, func(obj *unstructured.Unstructured) bool { return obj.GetKind() == kind })
		if i < 0 {
			continue
		}
		name := strings.ToLower(kind[:1]) + "-" + mark + "." + c.group
		header := fmt.Sprintf(`apiVersion: %s, metadata: {name: %s}, kind: %s`, changed[i].GetAPIVersion(), name, kind)
		for _, doc := range []string{
			fmt.Sprintf(`{%s, spec: {%s, matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [CREATE], resourceNames: [%s]}]}}}`, header, effect, name),
			fmt.Sprintf(`{%sBinding, spec: {policyName: %s, validationActions: [Deny]}}`, header, name),
		} {
			must(c.t, c.client.Create(c.t.Context(), &unstructured.Unstructured{Object: parse(doc)}))
		}
		c.await("loading policies", func(ctx context.Context) bool {
			err := c.client.Create(ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: "default"}}, client.DryRunAll)
			return err != nil && strings.Contains(err.Error(), "denied request")
		})
	}
}

// putCRD writes a CRD with a printer column named mark, and waits to see that
// column served.
func (c *realCluster) putCRD(crd *unstructured.Unstructured, mark string) error {
	spec := crd.Object["spec"].(map[string]any)
	var served string
	for _, v := range spec["versions"].([]any) {
		version := v.(map[string]any)
		version["additionalPrinterColumns"] = []any{map[string]any{"name": mark, "type": "string", "jsonPath": ".metadata.name"}}
		if version["served"] == true {
			served = version["name"].(string)
		}
	}
	var err error
	c.await("writing the CRD", func(ctx context.Context) bool {
		live := crd.DeepCopy()
		if err = c.client.Get(ctx, client.ObjectKeyFromObject(crd), live); apierrors.IsNotFound(err) {
			err = c.client.Create(ctx, crd)
		} else if err == nil {
			crd.SetResourceVersion(live.GetResourceVersion())
			err = c.client.Update(ctx, crd)
		}
		return !apierrors.IsConflict(err)
	})
	if err != nil {
		return err
	}
	raw := discovery.NewDiscoveryClientForConfigOrDie(c.config).RESTClient()
	c.await("serving the CRD", func(ctx context.Context) bool {
		// Asking for one name in one namespace reads, and so converts, no object.
		req := raw.Get().AbsPath("/apis", c.group, served).Resource("things").Param("fieldSelector", "metadata.name=none")
		if spec["scope"] == "Namespaced" {
			req = req.Namespace("none")
		}
		table, _ := req.SetHeader("Accept", "application/json;as=Table;g=meta.k8s.io;v=v1").DoRaw(ctx)
		return strings.Contains(string(table), `"`+mark+`"`)
	})
	return nil
}

// addCanary adds a webhook that fails for one labelled ConfigMap, which tells
// whether the server has loaded the configuration.
func (c *realCluster) addCanary(config *unstructured.Unstructured) {
	config.Object["webhooks"] = append(config.Object["webhooks"].([]any), parse(fmt.Sprintf(`{
		name: canary.skew.test, sideEffects: None, admissionReviewVersions: [v1],
		clientConfig: {url: "%s/canary", caBundle: %s}, objectSelector: {matchLabels: {%s: %s}},
		rules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [CREATE]}]}`,
		c.webhooks.URL, c.caBundle(), config.GetKind(), config.GetName())))
}

func (c *realCluster) awaitConfig(config *unstructured.Unstructured, loaded bool) {
	c.await("loading "+config.GetName(), func(ctx context.Context) bool {
		err := c.client.Create(ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{
			Name: "canary", Namespace: "default", Labels: map[string]string{config.GetKind(): config.GetName()},
		}}, client.DryRunAll)
		return loaded && err != nil && strings.Contains(err.Error(), "canary.skew.test") || !loaded && err == nil
	})
}

func (c *realCluster) await(what string, done func(context.Context) bool) {
	c.t.Helper()
	err := wait.PollUntilContextTimeout(c.t.Context(), 20*time.Millisecond, 2*time.Minute, true,
		func(ctx context.Context) (bool, error) { return done(ctx), nil })
	if err != nil {
		c.t.Fatalf("%s: %v", what, err)
	}
}

func (c *realCluster) TrimStoredVersions(name string) error {
	crd := &unstructured.Unstructured{Object: parse(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition}`)}
	must(c.t, c.client.Get(c.t.Context(), client.ObjectKey{Name: name}, crd))
	for _, v := range crd.Object["spec"].(map[string]any)["versions"].([]any) {
		if version := v.(map[string]any); version["storage"] == true {
			patch := fmt.Appendf(nil, `{"status":{"storedVersions":[%q]}}`, version["name"])
			return c.client.Status().Patch(c.t.Context(), crd, client.RawPatch(types.MergePatchType, patch))
		}
	}
	return fmt.Errorf("%s has no storage version", name)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
