package replay_test

import (
	"context"
	"fmt"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/golden/replay"
)

// The verdicts themselves are compared with a real server's in the test module.

var widgetsV1 = schema.GroupVersionResource{Group: "example.com", Version: "v1", Resource: "widgets"}

func start(t *testing.T, r replay.Release) (*replay.Cluster, client.Client) {
	t.Helper()
	cluster, err := replay.NewCluster(r)
	must(t, err)
	c, err := client.New(cluster.Config(), client.Options{})
	must(t, err)
	return cluster, c
}

func mergePatch(text string) client.Patch { return client.RawPatch(types.MergePatchType, []byte(text)) }

func TestControllerRuntimeClient(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	_, c := start(t, v1(sizedMore).mutate(always, fill("x", "fresh")).release("1"))
	w := object(`{metadata: {finalizers: [example.com/f]}, spec: {size: 1}}`)
	must(t, c.Create(ctx, w))
	stale := w.DeepCopy()
	must(t, c.Patch(ctx, w, mergePatch(`{"spec":{"size":2}}`)))
	must(t, c.Patch(ctx, w, client.RawPatch(types.JSONPatchType, []byte(`[{"op":"add","path":"/metadata/labels","value":{"a":"b"}}]`))))
	must(t, c.Status().Patch(ctx, w, mergePatch(`{"status":{"phase":"Up"}}`)))
	must(t, c.Patch(ctx, w, mergePatch(`{"spec":{"size":9}}`), client.DryRunAll))

	if err := c.Update(ctx, stale); !apierrors.IsConflict(err) {
		t.Errorf("stale update: got %v, want a conflict", err)
	}
	apply := func(options ...client.ApplyOption) error {
		return c.Apply(ctx, client.ApplyConfigurationFromUnstructured(object(`spec: {size: 3}`)), append(options, client.FieldOwner("other"))...)
	}
	if err := apply(); !apierrors.IsConflict(err) {
		t.Errorf("apply over another's field: got %v, want a conflict", err)
	}
	must(t, apply(client.ForceOwnership))
	if err := c.Create(ctx, object(`{metadata: {name: odd}, spec: {odd: 1}}`), client.FieldValidation("Strict")); !apierrors.IsBadRequest(err) {
		t.Errorf("strict create: got %v, want a bad request", err)
	}

	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(widgetsV1.GroupVersion().WithKind("WidgetList"))
	must(t, c.List(ctx, list, client.MatchingLabels{"a": "b"}))
	var got []any
	for _, item := range list.Items {
		got = append(got, item.GetGeneration(), item.Object["spec"], item.Object["status"])
	}
	if diff := cmp.Diff([]any{int64(3), map[string]any{"size": int64(3), "fresh": "x"}, map[string]any{"phase": "Up"}}, got); diff != "" {
		t.Errorf("generation, spec and status (-want +got):\n%s", diff)
	}

	partial := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "example.com/v1", Kind: "Widget"}}
	must(t, c.Get(ctx, client.ObjectKeyFromObject(w), partial))
	must(t, c.Delete(ctx, partial))
	must(t, c.Patch(ctx, w, mergePatch(`{"metadata":{"finalizers":null}}`)))
	if err := c.Get(ctx, client.ObjectKeyFromObject(w), w); !apierrors.IsNotFound(err) {
		t.Errorf("after the last finalizer: got %v, want not found", err)
	}
}

func TestDiscovery(t *testing.T) {
	t.Parallel()
	cluster, c := start(t, widgets(version("v1", true, sized), version("v2", false, sized), unserved(version("v3", false, sized))).release("1"))
	_, lists, err := discovery.NewDiscoveryClientForConfigOrDie(cluster.Config()).ServerGroupsAndResources()
	must(t, err)
	var got []string
	for _, list := range lists {
		for _, r := range list.APIResources {
			if strings.HasPrefix(list.GroupVersion, "example.com/") || r.Name == "deployments/scale" {
				got = append(got, list.GroupVersion+" "+r.Name)
			}
		}
	}
	want := []string{"apps/v1 deployments/scale", "example.com/v2 widgets", "example.com/v2 widgets/status", "example.com/v1 widgets", "example.com/v1 widgets/status"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("resources (-want +got):\n%s", diff)
	}
	if err := c.Create(t.Context(), object(`apiVersion: example.com/v3`)); !meta.IsNoMatchError(err) {
		t.Errorf("an unserved version: got %v, want no match", err)
	}
}

func TestPagesCoverTheList(t *testing.T) {
	t.Parallel()
	cluster, c := start(t, v1(sized).release("1"))
	want := []string{"a", "b", "c", "d", "e"}
	for _, name := range want {
		must(t, c.Create(t.Context(), object(`metadata: {name: `+name+`}`)))
	}
	var got []string
	pages := 0
	for options := (metav1.ListOptions{Limit: 2}); pages == 0 || options.Continue != ""; pages++ {
		page, err := dynamic.NewForConfigOrDie(cluster.Config()).Resource(widgetsV1).List(t.Context(), options)
		must(t, err)
		for _, item := range page.Items {
			got = append(got, item.GetName())
		}
		options.Continue = page.GetContinue()
	}
	if diff := cmp.Diff(want, got); diff != "" || pages != 3 {
		t.Errorf("%d pages, want 3; names (-want +got):\n%s", pages, diff)
	}
}

func TestNotModelled(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	cluster, c := start(t, v1(sized).release("1"))
	typed := kubernetes.NewForConfigOrDie(cluster.Config())
	crd := object(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition}`)
	second := func(_ any, err error) error { return err }
	for what, err := range map[string]error{
		"a write of a CRD": c.Create(ctx, crd),
		"an older version": second(typed.AutoscalingV1().HorizontalPodAutoscalers("default").List(ctx, metav1.ListOptions{})),
		"a subresource":    typed.CoreV1().Pods("default").GetLogs("p", &corev1.PodLogOptions{}).Do(ctx).Error(),
		"a table":          typed.CoreV1().RESTClient().Get().Resource("pods").SetHeader("Accept", "application/json;as=Table;g=meta.k8s.io;v=v1").Do(ctx).Error(),
	} {
		if err == nil || !strings.Contains(err.Error(), "not modelled") {
			t.Errorf("%s: got %v, want not modelled", what, err)
		}
	}
}

func TestInstallRefusalChangesNothing(t *testing.T) {
	t.Parallel()
	old := v1(sized).deny(always, "size", "old webhook").release("1")
	cluster, c := start(t, old)
	must(t, cluster.Install(widgets(version("v1", false, sized), version("v2", true, sized)).release("2")))
	if err := cluster.Install(old); !apierrors.IsInvalid(err) || !strings.Contains(err.Error(), "status.storedVersions[1]") {
		t.Fatalf("rollback: got %v, want the server's refusal", err)
	}
	must(t, c.Create(t.Context(), object(`{apiVersion: example.com/v2, spec: {size: 1}}`)))

	last := widgets(version("v2", true, sized)).release("3")
	if err := cluster.Install(last); !apierrors.IsInvalid(err) {
		t.Errorf("dropping v1: got %v, want the server's refusal", err)
	}
	if err := cluster.TrimStoredVersions("widgets"); err == nil || !strings.Contains(err.Error(), "widgets.example.com") {
		t.Errorf("trimming an unknown CRD: got %v, want the names that exist", err)
	}
	must(t, cluster.TrimStoredVersions("widgets.example.com"))
	must(t, cluster.Install(last))
}

func TestBadManifests(t *testing.T) {
	t.Parallel()
	good := string(v1(sized).mutate(always, same).release("").Manifests)
	for name, tc := range map[string]struct{ manifests, want string }{
		"nothing":              {"", "no CustomResourceDefinition"},
		"an old CRD":           {strings.Replace(good, "apiextensions.k8s.io/v1", "apiextensions.k8s.io/v1beta1", 1), "use apiextensions.k8s.io/v1"},
		"old webhooks":         {strings.Replace(good, "admissionregistration.k8s.io/v1", "admissionregistration.k8s.io/v1beta1", 1), "use admissionregistration.k8s.io/v1"},
		"an empty CRD":         {"{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition}", "spec.group"},
		"a mistyped field":     {strings.Replace(good, "served: true", "served: []", 1), "served"},
		"no side effects":      {strings.Replace(good, "sideEffects: None,", "", 1), "webhooks[0].sideEffects"},
		"one kind, twice":      {good + "---\n" + strings.ReplaceAll(v1(sized).docs[0], "widgets", "others"), "already defines"},
		"a version, no schema": {string(widgets("{name: v1, served: true, storage: true}").release("").Manifests), "openAPIV3Schema"},
	} {
		if _, err := replay.NewCluster(replay.Release{Manifests: []byte(tc.manifests)}); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s: got %v, want an error with %q", name, err, tc.want)
		}
	}
}

func TestNoHandler(t *testing.T) {
	t.Parallel()
	cluster, c := start(t, widgets(version("v1", true, sized), version("v2", false, sized)).convert(nil).
		hook("Mutating", "default", always, nil).hook("Validating", "unmatched", `apiVersions: [v1], operations: [DELETE]`, nil).schemaOnly().release("1"))
	must(t, c.Create(t.Context(), object(`spec: {}`)))
	if err := c.Create(t.Context(), object(`{apiVersion: example.com/v2, metadata: {name: b}}`)); err == nil || !strings.Contains(err.Error(), "Release.Webhooks") {
		t.Errorf("a write that needs conversion: got %v, want to be told of the missing handler", err)
	}
	if diff := cmp.Diff([]string{"conversion webhook of widgets.example.com", "default.example.com"}, cluster.Skipped()); diff != "" {
		t.Errorf("skipped (-want +got):\n%s", diff)
	}
}

func TestHandlerThatDoesNotAnswer(t *testing.T) {
	t.Parallel()
	for want, handler := range map[string]func(){
		"panicked: oops":    func() { panic("oops") },
		"exited":            runtime.Goexit,
		"deadline exceeded": func() { <-t.Context().Done() },
	} {
		h := http.HandlerFunc(func(http.ResponseWriter, *http.Request) { handler() })
		_, c := start(t, v1(sized).hook("Mutating", "default", always, h, "timeoutSeconds: 1").release("1"))
		if err := c.Create(t.Context(), object(`spec: {}`)); !apierrors.IsInternalError(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a failed call with %q", err, want)
		}
	}
}

func TestHandlerSeesNoHostInURL(t *testing.T) {
	t.Parallel()
	var got string
	h := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		got = r.URL.String()
		mutator(same).ServeHTTP(w, r)
	})
	_, c := start(t, v1(sized).hook("Mutating", "default", always, h).release("1"))
	must(t, c.Create(t.Context(), object(`spec: {}`)))
	if want := "/default?timeout=10s"; got != want {
		t.Errorf("got the URL %q, want %q", got, want)
	}
}

func TestWebhookMayUseTheCluster(t *testing.T) {
	t.Parallel()
	var c client.Client
	_, c = start(t, v1(sizedMore).mutate(`apiVersions: [v1], operations: [UPDATE]`, func(obj *unstructured.Unstructured) {
		stored := object(``)
		if err := c.Get(context.Background(), client.ObjectKeyFromObject(obj), stored); err != nil {
			panic(err)
		}
		fill(fmt.Sprint("was ", stored.Object["spec"]), "fresh")(obj)
	}).release("1"))
	w := object(`spec: {size: 1}`)
	must(t, c.Create(t.Context(), w))
	must(t, c.Patch(t.Context(), w, mergePatch(`{"spec":{"size":2}}`)))
	if diff := cmp.Diff(map[string]any{"size": int64(2), "fresh": "was map[size:1]"}, w.Object["spec"]); diff != "" {
		t.Errorf("spec (-want +got):\n%s", diff)
	}
}

func TestConcurrentPatchesAllLand(t *testing.T) {
	t.Parallel()
	const writers = 16
	release := v1(sized).mutate(always, same).release("1")
	cluster, c := start(t, release)
	w := object(`spec: {}`)
	must(t, c.Create(t.Context(), w))
	var wg sync.WaitGroup
	for i := range writers {
		wg.Add(1)
		go func() {
			defer wg.Done()
			if err := cluster.Install(release); err != nil {
				t.Error(err)
			}
			if err := c.Patch(t.Context(), object(``), mergePatch(fmt.Sprintf(`{"metadata":{"labels":{"l%d":""}}}`, i))); err != nil {
				t.Error(err)
			}
		}()
	}
	wg.Wait()
	must(t, c.Get(t.Context(), client.ObjectKeyFromObject(w), w))
	if got := w.GetLabels(); len(got) != writers {
		t.Errorf("got the labels %v, want %d", got, writers)
	}
}
