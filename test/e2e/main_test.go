package e2e_test

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/test/internal/apiserver"
)

func TestMain(m *testing.M) { os.Exit(apiserver.Run(m)) }

type object = unstructured.Unstructured

// A user works on one object through one API version, as kubectl would. Its
// writes return their error, for [must] or [refused]. Its reads fail the test.
type user struct {
	t       *testing.T
	api     dynamic.ResourceInterface
	name    string
	manager string
	// warnings are all that the API server has sent.
	warnings []string
}

func newUser(t *testing.T, resource schema.GroupVersionResource, namespace, name string) *user {
	t.Helper()
	u := &user{t: t, name: name, manager: resource.Version + "-user"}
	config := apiserver.Shared(t).Config()
	config.WarningHandler = u
	client, err := dynamic.NewForConfig(config)
	must(t, err)
	u.api = client.Resource(resource).Namespace(namespace)
	t.Cleanup(func() {
		// The test's context has ended by now.
		if err := u.api.Delete(context.Background(), name, metav1.DeleteOptions{}); err != nil && !apierrors.IsNotFound(err) {
			t.Errorf("cleaning up: %v", err)
		}
	})
	return u
}

func (u *user) HandleWarningHeader(_ int, _, text string) { u.warnings = append(u.warnings, text) }

func (u *user) get() *object {
	u.t.Helper()
	obj, err := u.api.Get(u.t.Context(), u.name, metav1.GetOptions{})
	must(u.t, err)
	return obj
}

// own returns a copy of manifest under the name of the user's object.
func (u *user) own(manifest *object) *object {
	obj := manifest.DeepCopy()
	obj.SetName(u.name)
	obj.SetNamespace("")
	return obj
}

func (u *user) create(manifest *object) error {
	_, err := u.api.Create(u.t.Context(), u.own(manifest), metav1.CreateOptions{FieldManager: u.manager})
	return err
}

// replace overwrites whatever is stored, as "kubectl replace" does.
func (u *user) replace(manifest *object, subresource ...string) error {
	u.t.Helper()
	obj := u.own(manifest)
	obj.SetResourceVersion(u.get().GetResourceVersion())
	_, err := u.api.Update(u.t.Context(), obj, metav1.UpdateOptions{FieldManager: u.manager}, subresource...)
	return err
}

// apply is a server-side apply that does not force.
func (u *user) apply(manifest *object) error {
	_, err := u.api.Apply(u.t.Context(), u.name, u.own(manifest), metav1.ApplyOptions{FieldManager: u.manager})
	return err
}

// patch sends a merge patch, which is written in YAML.
func (u *user) patch(patch string, subresource ...string) error {
	u.t.Helper()
	body, err := yaml.YAMLToJSON([]byte(patch))
	must(u.t, err)
	_, err = u.api.Patch(u.t.Context(), u.name, types.MergePatchType, body, metav1.PatchOptions{FieldManager: u.manager}, subresource...)
	return err
}

func (u *user) delete() error {
	return u.api.Delete(u.t.Context(), u.name, metav1.DeleteOptions{})
}

// want checks the value at a dotted path of the stored object. An absent one is "null".
func (u *user) want(path, wantYAML string) {
	u.t.Helper()
	obj := u.get()
	got, _, err := unstructured.NestedFieldNoCopy(obj.Object, strings.Split(path, ".")...)
	must(u.t, err)
	if diff := cmp.Diff(decode(u.t, wantYAML), got); diff != "" {
		u.t.Errorf("%s at %s (-want +got):\n%s", path, obj.GetAPIVersion(), diff)
	}
}

func (u *user) wantGone() {
	u.t.Helper()
	if _, err := u.api.Get(u.t.Context(), u.name, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
		u.t.Errorf("reading the object: got error %v, want not found", err)
	}
}

func decode(t *testing.T, text string) any {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	must(t, err)
	var value any
	must(t, json.Unmarshal(data, &value))
	return value
}

func parse(t *testing.T, manifest string) *object {
	t.Helper()
	return &object{Object: decode(t, manifest).(map[string]any)}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// refused checks that the API server turned a request down, and with which words.
func refused(t *testing.T, err error, words ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("the request passed, want a refusal with %q", words)
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("the refusal lacks %q: %v", word, err)
		}
	}
}
