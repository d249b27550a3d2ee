package main

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/release/manifest"
)

func kubeconfigFor(t *testing.T, handler http.Handler) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	path := filepath.Join(t.TempDir(), "config")
	config := fmt.Sprintf("{current-context: test, contexts: [{name: test, context: {cluster: test}}], clusters: [{name: test, cluster: {server: %q}}]}", server.URL)
	if err := os.WriteFile(path, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// liveCase is a cluster that has testdata/v1.yaml and its webhooks installed.
type liveCase struct {
	Args string `json:"args"`
	// Objects are created in order. An owner's uid is given as its name.
	Objects []*unstructured.Unstructured `json:"objects"`
	// Fail gives a status to the requests whose path has some end, and Says its message.
	Fail map[string]int `json:"fail"`
	Says string         `json:"says"`
	// Kubernetes is the server's version, if not 1.34.
	Kubernetes string `json:"kubernetes"`
	// Installed has pairs of an old and a new text, for the CRD as the server returns it. Next does for
	// testdata/v1.yaml as standard input, which More follows.
	Installed []string `json:"installed"`
	Next      []string `json:"next"`
	More      string   `json:"more"`
	// OtherCRDs are the metadata of further CRDs, each of which is served as the first but for its names.
	OtherCRDs []metav1.ObjectMeta `json:"otherCRDs"`
	// Served has the answer to the requests whose path has some end.
	Served map[string]json.RawMessage `json:"served"`
}

func (c liveCase) crds(t *testing.T) (all []*apiextensionsv1.CustomResourceDefinition) {
	for _, meta := range append([]metav1.ObjectMeta{{}}, c.OtherCRDs...) {
		crd := &apiextensionsv1.CustomResourceDefinition{}
		if err := yaml.Unmarshal([]byte(edited(t, v1, c.Installed...)+"status: {storedVersions: [v1]}"), crd); err != nil {
			t.Fatal(err)
		}
		if plural, group, isOther := strings.Cut(meta.Name, "."); isOther {
			crd.ObjectMeta, crd.Spec.Group, crd.Spec.Names = meta, group, apiextensionsv1.CustomResourceDefinitionNames{Plural: plural, Kind: "Gadget"}
		}
		all = append(all, crd)
	}
	return all
}

func (c liveCase) serve(t *testing.T) (http.Handler, error) {
	cluster, err := replay.NewCluster(replay.Release{Manifests: []byte(edited(t, v1) + "---\n" + edited(t, webhooks))})
	if err != nil {
		return nil, err
	}
	writer, err := client.New(cluster.Config(), client.Options{})
	created := map[string]*unstructured.Unstructured{}
	for _, given := range c.Objects {
		obj := given.DeepCopy()
		owners := obj.GetOwnerReferences()
		for i, owner := range owners {
			owners[i].APIVersion, owners[i].Kind, owners[i].UID = created[owner.Name].GetAPIVersion(), created[owner.Name].GetKind(), created[owner.Name].GetUID()
		}
		obj.SetOwnerReferences(owners)
		if err == nil {
			err, created[obj.GetName()] = writer.Create(t.Context(), obj), obj
		}
	}
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: "replay.invalid"})
	proxy.Transport = cluster.Config().Transport
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			t.Errorf("%s %s is no read", r.Method, r.URL)
		}
		if !strings.HasPrefix(r.UserAgent(), "skew/") {
			t.Errorf("the User-Agent is %q", r.UserAgent())
		}
		answer := func(status int, body any) {
			w.Header().Set("Content-Type", "application/json")
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(status)
			_ = json.NewEncoder(w).Encode(body)
		}
		for end, status := range c.Fail {
			if strings.HasSuffix(r.URL.Path, end) {
				says := cmp.Or(c.Says, fmt.Sprintf("User %q cannot list resource %q", cmp.Or(r.Header.Get("Impersonate-User"), "reader"), end))
				answer(status, metav1.Status{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}, Status: metav1.StatusFailure, Code: int32(status), Message: says})
				return
			}
		}
		for end, body := range c.Served {
			if strings.HasSuffix(r.URL.Path, end) {
				answer(http.StatusOK, body)
				return
			}
		}
		// The cluster in memory takes no CRD from the past, and has no alpha or beta versions.
		crds := c.crds(t)
		i := slices.IndexFunc(crds, func(crd *apiextensionsv1.CustomResourceDefinition) bool { return path.Base(r.URL.Path) == crd.Name })
		switch {
		case r.URL.Path == "/version":
			answer(http.StatusOK, map[string]string{"gitVersion": "v" + cmp.Or(c.Kubernetes, "1.34") + ".2-eks-1"})
		case i >= 0:
			answer(http.StatusOK, crds[i])
		case strings.HasSuffix(r.URL.Path, "/customresourcedefinitions"):
			answer(http.StatusOK, map[string]any{"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinitionList", "items": crds})
		case strings.HasSuffix(r.URL.Path, "1alpha1"), strings.HasSuffix(r.URL.Path, "1beta1"):
			http.NotFound(w, r)
		default:
			proxy.ServeHTTP(w, r)
		}
	}), err
}

func TestLiveClusters(t *testing.T) {
	golden.Run(t, "testdata/clusters", golden.Typed(func(c liveCase) (outcome, error) {
		handler, err := c.serve(t)
		if err != nil {
			return outcome{}, err
		}
		t.Setenv("KUBECONFIG", kubeconfigFor(t, handler))
		got := skew(edited(t, v1, c.Next...)+c.More, strings.Fields(c.Args)...)
		got.Stdout = withoutVersions(got.Stdout)
		if !strings.HasPrefix(got.Stdout, "# Stored") {
			got.Stderr = loopback.ReplaceAllString(got.Stderr, "SERVER")
			return got, nil
		}
		if strings.Contains(got.Stdout, "hunter2") || strings.Contains(got.Stdout, "aHVudGVyMg") {
			t.Errorf("a Secret's data was written:\n%s", got.Stdout)
		}
		// The defaults of built-in kinds differ between releases of k8s.io, so the names stand for a snapshot.
		docs, err := manifest.Read("the snapshot", []byte(got.Stdout))
		got.Stdout = ""
		for _, doc := range docs {
			got.Stdout += strings.TrimSpace(doc.Kind.Kind+" "+path.Join(doc.Namespace, doc.Name)) + "\n"
		}
		return got, err
	}))
}

var loopback = regexp.MustCompile(`127\.0\.0\.1:\d+`)

func TestAListOutlivesItsContinueToken(t *testing.T) {
	for name, fresh := range map[string]string{"with a new token": "fresh", "with none": ""} {
		t.Run(name, func(t *testing.T) {
			others, err := liveCase{}.serve(t)
			if err != nil {
				t.Fatal(err)
			}
			var hasExpired atomic.Bool
			config := kubeconfigFor(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				const page = `{"apiVersion":"example.com/v1","kind":"WidgetList","metadata":{"continue":%q},"items":[{"metadata":{"namespace":"a","name":%q,"uid":%[2]q}}]}`
				w.Header().Set("Content-Type", "application/json")
				switch token := r.URL.Query().Get("continue"); {
				case !strings.HasSuffix(r.URL.Path, "/widgets"):
					others.ServeHTTP(w, r)
				case token == "":
					_, _ = fmt.Fprintf(w, page, "next", "first")
				case !hasExpired.Swap(true):
					w.WriteHeader(http.StatusGone)
					_, _ = fmt.Fprintf(w, `{"apiVersion":"v1","kind":"Status","status":"Failure","reason":"Expired","code":410,"metadata":{"continue":%q}}`, fresh)
				case token == cmp.Or(fresh, "next"):
					_, _ = fmt.Fprintf(w, page, "", "second")
				}
			}))
			if got := skew("", "upgrade", "--cluster", "--kubeconfig", config, "--to", v1, "--schema-only"); got.Status != 0 || !strings.Contains(got.Stdout, "checked 2 objects") {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestKubectlsWaysToConnect(t *testing.T) {
	others, err := liveCase{}.serve(t)
	if err != nil {
		t.Fatal(err)
	}
	token := "e30." + base64.RawURLEncoding.EncodeToString([]byte(`{"exp":32503680000}`)) + ".e30"
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		got := []string{r.Header.Get("Authorization"), r.Header.Get("Impersonate-User"), r.Header.Get("Impersonate-Group")}
		switch {
		case got[1] == "sleeper":
			<-r.Context().Done()
		case !slices.Equal(got, []string{"Bearer " + token, "auditor", "readers"}):
			t.Errorf("%s came with %q", r.URL, got)
		default:
			others.ServeHTTP(w, r)
		}
	}))
	defer server.Close()
	config := filepath.Join(t.TempDir(), "config")
	if err := os.WriteFile(config, fmt.Appendf(nil, `{current-context: test, contexts: [{name: test, context: {cluster: test, user: test}}],
  clusters: [{name: test, cluster: {server: %q, insecure-skip-tls-verify: true}}],
  users: [{name: test, user: {auth-provider: {name: oidc, config: {client-id: skew, idp-issuer-url: %[1]q, id-token: %q}}}}]}`, server.URL, token), 0o600); err != nil {
		t.Fatal(err)
	}
	check := []string{"upgrade", "--cluster", "--kubeconfig", config, "--to", v1, "-A"}
	if got := skew("", append(check, "--as", "auditor", "--as-group", "readers")...); got.Status != 0 {
		t.Errorf("got %+v", got)
	}
	if got := skew("", append(check, "--as", "sleeper", "--request-timeout", "10ms")...); got.Status != 2 || !strings.Contains(got.Stderr, "could not read the cluster test") {
		t.Errorf("from a server that never answers: %+v", got)
	}
}
