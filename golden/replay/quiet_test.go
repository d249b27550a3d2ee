package replay_test

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/golden/replay"
)

// TestLeavesNoTrace provokes, in a process of its own, all that makes the API
// server log.
func TestLeavesNoTrace(t *testing.T) {
	const child = "REPLAY_TEST_CHILD"
	if os.Getenv(child) == "" {
		t.Parallel()
		cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestLeavesNoTrace$")
		cmd.Env = append(os.Environ(), child+"=1")
		out, err := cmd.CombinedOutput()
		// Under -cover, more follows the verdict.
		if err != nil || !strings.HasPrefix(string(out), "PASS\n") {
			t.Errorf("got %v and the output:\n%s", err, out)
		}
		return
	}

	goroutines, sockets := runtime.NumGoroutine(), openSockets()
	broken := http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic("oops") })
	to := widgets(version("v1", true, sized), version("v2", false, sized)).convert(nil).
		hook("Mutating", "open", always, broken, "failurePolicy: Ignore").
		hook("Validating", "condition", always, broken, "matchConditions: [{name: a, expression: object.spec.size > 5}]").
		deny(always, "denied", "no").release("2")
	cluster, c := start(t, to)
	var unknown strings.Builder
	for i := range 500 {
		fmt.Fprintf(&unknown, "unknown%d: 1, ", i)
	}
	must(t, c.Create(t.Context(), object(`spec: {`+unknown.String()+`size: 1}`)))
	for _, refused := range []*unstructured.Unstructured{
		object(`{metadata: {name: mistyped}, spec: {size: big}}`),
		object(`{metadata: {name: denied}, spec: {size: 1}}`),
		object(`{metadata: {name: fails-closed}, spec: {size: 6}}`),
		object(`{metadata: {name: condition-fails}, spec: {}}`),
		object(`{apiVersion: example.com/v2, metadata: {name: unconvertible}, spec: {size: 1}}`),
	} {
		if c.Create(t.Context(), refused) == nil {
			t.Errorf("%s was accepted", refused.GetName())
		}
	}
	if c.Apply(t.Context(), client.ApplyConfigurationFromUnstructured(object(`spec: {odd: 1}`)), client.FieldOwner("m")) == nil {
		t.Error("an undeclared field was applied")
	}
	if _, err := dynamic.NewForConfigOrDie(cluster.Config()).Resource(widgetsV1).List(t.Context(), metav1.ListOptions{LabelSelector: "a==="}); err == nil {
		t.Error("a broken selector was accepted")
	}
	provokeMore(t)
	_, err := replay.Upgrade(t.Context(), v1(sized).release("1"), to, object(`spec: {size: 1}`))
	must(t, err)

	// A goroutine that has done its work may take a moment to be gone.
	for deadline := time.Now().Add(time.Minute); runtime.NumGoroutine() > goroutines; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			stacks := make([]byte, 1<<16)
			t.Fatalf("goroutines are left:\n%s", stacks[:runtime.Stack(stacks, true)])
		}
	}
	if now := openSockets(); now != sockets {
		t.Errorf("%d sockets are open, want %d", now, sockets)
	}
}

// provokeMore covers built-in kinds, policies, watches and clients that give up.
func provokeMore(t *testing.T) {
	ctx, giveUp := context.WithCancel(t.Context())
	cluster, c := start(t, v1(sized).mutate(`apiVersions: [v1], operations: [UPDATE]`, func(*unstructured.Unstructured) { giveUp() }).
		policy(onWidgets, `validations: [{expression: "false"}, {expression: "1 > 2"}]`, `validationActions: [Audit]`).mutatingPolicy("size: 1").release("1"))
	typed := kubernetes.NewForConfigOrDie(cluster.Config())
	maps := typed.CoreV1().ConfigMaps("default")
	stopped, err := maps.Watch(t.Context(), metav1.ListOptions{
		SendInitialEvents: ptr.To(true), ResourceVersionMatch: metav1.ResourceVersionMatchNotOlderThan, AllowWatchBookmarks: true,
	})
	must(t, err)
	<-stopped.ResultChan()
	abandoned, err := maps.Watch(ctx, metav1.ListOptions{})
	must(t, err)
	for _, name := range []string{"a", "b", "c"} {
		must(t, c.Create(t.Context(), &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: name}}))
	}
	stopped.Stop()
	must(t, c.Create(t.Context(), object(`spec: {}`)))
	for what, err := range map[string]error{
		"a client that gave up": c.Patch(ctx, object(``), mergePatch(`{"spec":{"size":2}}`)),
		"another version":       c.Patch(t.Context(), object(``), mergePatch(`{"apiVersion":"example.com/v9"}`)),
		"broken options":        typed.CoreV1().RESTClient().Delete().Namespace("default").Resource("configmaps").Name("a").Body([]byte("{")).Do(t.Context()).Error(),
		"a broken patch":        c.Patch(t.Context(), object(`{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}`), client.RawPatch(types.StrategicMergePatchType, []byte(`{"$patch":"odd"}`))),
	} {
		if err == nil {
			t.Errorf("%s was accepted", what)
		}
	}
	abandoned.Stop()
}

// openSockets counts this process's sockets, on a system that lists them.
func openSockets() (n int) {
	files, _ := filepath.Glob("/proc/self/fd/*")
	for _, file := range files {
		if target, _ := os.Readlink(file); strings.HasPrefix(target, "socket:") {
			n++
		}
	}
	return n
}
