package replay_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// eventually waits for something that a running controller does.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	if err := wait.PollUntilContextTimeout(t.Context(), 5*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) { return done(), nil }); err != nil {
		t.Fatalf("%s: %v", what, err)
	}
}

func TestStartedManagerRunsAController(t *testing.T) {
	t.Parallel()
	cluster, c := start(t, v1(sized).release("1"))
	options := manager.Options{Logger: logr.Discard(), LeaderElection: true, LeaderElectionID: "leader", LeaderElectionNamespace: "default"}
	options.Metrics.BindAddress, options.Controller.SkipNameValidation = "0", ptr.To(true)
	mgr, err := manager.New(cluster.Config(), options)
	must(t, err)
	must(t, builder.ControllerManagedBy(mgr).For(object(``)).Owns(&corev1.ConfigMap{}).
		Complete(reconcile.Func(func(ctx context.Context, req reconcile.Request) (reconcile.Result, error) {
			w, child := object(``), &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: req.Namespace, Name: req.Name}}
			if err := mgr.GetClient().Get(ctx, req.NamespacedName, w); err != nil {
				return reconcile.Result{}, client.IgnoreNotFound(err)
			}
			_, err := controllerutil.CreateOrUpdate(ctx, mgr.GetClient(), child, func() error {
				child.Data = map[string]string{"spec": fmt.Sprint(w.Object["spec"])}
				return controllerutil.SetControllerReference(w, child, mgr.GetScheme())
			})
			return reconcile.Result{}, err
		})))
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- mgr.Start(ctx) }()

	child := &corev1.ConfigMap{}
	shows := func(text string) func() bool {
		return func() bool {
			return c.Get(ctx, client.ObjectKey{Namespace: "default", Name: "w"}, child) == nil && strings.Contains(child.Data["spec"], text)
		}
	}
	must(t, c.Create(ctx, object(`spec: {size: 1}`)))
	eventually(t, "making the child", shows("size:1"))
	must(t, c.Delete(ctx, child))
	eventually(t, "making it again", shows("size:1"))
	must(t, cluster.Install(v1(sizedMore).release("2")))
	must(t, c.Patch(ctx, object(``), mergePatch(`{"spec":{"fresh":"x"}}`)))
	eventually(t, "following an upgrade", shows("fresh:x"))
	stop()
	must(t, <-stopped)
}

func TestWatchSendsABookmarkBeforeItTimesOut(t *testing.T) {
	t.Parallel()
	cluster, c := start(t, v1(sized).release("1"))
	maps := kubernetes.NewForConfigOrDie(cluster.Config()).CoreV1().ConfigMaps("default")
	w := object(`spec: {}`)
	must(t, c.Create(t.Context(), w))
	watcher, err := maps.Watch(t.Context(), metav1.ListOptions{ResourceVersion: "1", AllowWatchBookmarks: true, TimeoutSeconds: ptr.To[int64](3)})
	must(t, err)
	defer watcher.Stop()
	event := <-watcher.ResultChan()
	if marked, ok := event.Object.(*corev1.ConfigMap); event.Type != watch.Bookmark || !ok || marked.ResourceVersion != w.GetResourceVersion() {
		t.Errorf("got %+v, want a bookmark at %s, past the write to another kind", event, w.GetResourceVersion())
	}
}

func TestWatchFromAForgottenRevisionExpires(t *testing.T) {
	t.Parallel()
	cluster, c := start(t, v1(sized).release("1"))
	big := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "big"}, Data: map[string][]byte{"a": make([]byte, 1<<20)}}
	must(t, c.Create(t.Context(), big))
	for i := range byte(40) {
		big.Data["a"][0] = i + 1
		must(t, c.Update(t.Context(), big))
	}
	widgets := dynamic.NewForConfigOrDie(cluster.Config()).Resource(widgetsV1)
	watcher, err := widgets.Watch(t.Context(), metav1.ListOptions{ResourceVersion: "1"})
	must(t, err)
	defer watcher.Stop()
	if event := <-watcher.ResultChan(); event.Type != watch.Error || !apierrors.IsResourceExpired(apierrors.FromObject(event.Object)) {
		t.Errorf("got %+v, want the error on which an informer lists again", event)
	}
	if _, err := widgets.List(t.Context(), metav1.ListOptions{ResourceVersion: "1", ResourceVersionMatch: metav1.ResourceVersionMatchExact}); !apierrors.IsResourceExpired(err) {
		t.Errorf("a list at that revision: got %v, want it expired", err)
	}
}

func TestWatchThatNobodyReadsHoldsUpNoWrite(t *testing.T) {
	t.Parallel()
	cluster, c := start(t, v1(sized).release("1"))
	watcher, err := dynamic.NewForConfigOrDie(cluster.Config()).Resource(widgetsV1).Watch(t.Context(), metav1.ListOptions{})
	must(t, err)
	defer watcher.Stop()
	const writes = 300
	for i := range writes {
		must(t, c.Create(t.Context(), object(fmt.Sprintf(`metadata: {name: w%d}`, i))))
	}
	for i := range writes {
		if event := <-watcher.ResultChan(); event.Type != watch.Added || event.Object.(*unstructured.Unstructured).GetName() != fmt.Sprint("w", i) {
			t.Fatalf("event %d is %+v", i, event)
		}
	}
}

func TestIdentitiesFollowFromTheSteps(t *testing.T) {
	t.Parallel()
	steps := func() (identities []string) {
		_, c := start(t, v1(sized).release("1"))
		for _, obj := range []client.Object{
			object(``), object(``), object(`metadata: {generateName: w-}`), object(`metadata: {generateName: w-}`),
			&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "w"}},
		} {
			must(t, c.Create(t.Context(), obj))
			identities = append(identities, string(obj.GetUID()))
			must(t, c.Delete(t.Context(), obj))
		}
		return identities
	}
	first := steps()
	if second := steps(); !slices.Equal(first, second) {
		t.Errorf("the same steps gave %q and then %q", first, second)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(first)))) != len(first) {
		t.Errorf("two objects share a uid: %q", first)
	}
}
