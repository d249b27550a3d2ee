package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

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
	// Fail gives a status to the requests whose path has some end.
	Fail map[string]int `json:"fail"`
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
		for end, status := range c.Fail {
			if strings.HasSuffix(r.URL.Path, end) {
				w.Header().Set("Location", "/elsewhere")
				w.WriteHeader(status)
				return
			}
		}
		// The cluster in memory has no CRDs as objects, and no alpha or beta versions.
		switch {
		case strings.HasSuffix(r.URL.Path, "/customresourcedefinitions/widgets.example.com"):
			crd, _ := yaml.YAMLToJSON([]byte(edited(t, v1) + "status: {storedVersions: [v1]}"))
			w.Header().Set("Content-Type", "application/json")
			_, _ = w.Write(crd)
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
		got := skew("", strings.Fields(c.Args)...)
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
			got.Stdout += fmt.Sprintln(doc.Kind.Kind, path.Join(doc.Namespace, doc.Name))
		}
		return got, err
	}))
}

var loopback = regexp.MustCompile(`127\.0\.0\.1:\d+`)
