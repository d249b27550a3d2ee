package rollout_test

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	eventrecord "k8s.io/client-go/tools/record"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/defaulting/podmeta"
	"github.com/kubeskew/skew/golden/rollout"
)

//go:embed testdata/app.yaml
var appCRD string

const sampleApp = `
apiVersion: example.com/v1
kind: App
metadata: {name: web}
spec:
  template:
    metadata:
      labels: {team: vision}
      annotations: {example.com/mount: "true"}
    spec:
      containers: [{name: web, image: "example.com/web:1"}]
`

func parse(manifest string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(manifest), obj); err != nil {
		panic(err)
	}
	return obj
}

func emptyApp() *unstructured.Unstructured { return parse("{apiVersion: example.com/v1, kind: App}") }

func webhookFor(group, resource string) string {
	return fmt.Sprintf(`
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: %[2]s}
webhooks:
- name: %[2]s.example.com
  sideEffects: None
  admissionReviewVersions: [v1]
  clientConfig: {service: {namespace: system, name: webhook, path: /%[2]s}}
  rules: [{apiGroups: [%[1]q], apiVersions: [v1], resources: [%[2]s], operations: [CREATE, UPDATE]}]
`, group, resource)
}

// toy is an operator that makes a Deployment and a Service for each App. A release of it is
// a list of quirks, which the code below asks for by name.
type toy struct {
	client.Client
	config  *rest.Config
	second  cache.Cache
	events  eventrecord.EventRecorder
	quirks  []string
	calls   int
	started time.Time
	// wake is the channel source, and isWoken says that something has been sent to it.
	wake    chan event.GenericEvent
	isWoken bool
	// settings is the resourceVersion of a ConfigMap.
	settings string
}

func (r *toy) has(quirk string) bool { return slices.Contains(r.quirks, quirk) }

func release(quirks ...string) rollout.Operator {
	op, r := rollout.Operator{Manifests: []byte(appCRD)}, toy{quirks: quirks}
	if r.has("cache-by-label") {
		op.Options.Cache.ByObject = map[client.Object]cache.ByObject{&corev1.Service{}: {Label: labels.SelectorFromSet(labels.Set{"managed": "true"})}}
	}
	if r.has("pod-webhook") {
		op.Manifests = append(op.Manifests, webhookFor("", "pods")...)
	}
	if r.has("injects") {
		op.Manifests = append(op.Manifests, strings.Replace(webhookFor("", "pods"), "Validating", "Mutating", 1)...)
	}
	if r.has("app-webhook") {
		op.Manifests = append(op.Manifests, webhookFor("example.com", "apps")...)
	}
	op.Manifests, op.Options.LeaderElection = r.installation(op.Manifests), r.has("elects")
	if r.has("reads-its-writes") {
		op.Options.Client.Cache = &client.CacheOptions{}
		// make compat has a controller-runtime with this option.
		if field := reflect.ValueOf(op.Options.Client.Cache).Elem().FieldByName("EnableReadYourWritesConsistency"); field.IsValid() {
			field.Set(reflect.ValueOf(ptr.To(true)))
		}
	}
	if r.has("base-context") {
		op.Options.BaseContext = func() context.Context { return context.WithValue(context.Background(), regionKey{}, "north") }
	}
	op.Setup = func(mgr manager.Manager) error {
		return (&toy{Client: mgr.GetClient(), quirks: quirks, started: time.Now()}).setUp(mgr)
	}
	return op
}

type regionKey struct{}

func (r *toy) setUp(mgr manager.Manager) error {
	r.config = mgr.GetConfig()
	if r.has("second-cache") {
		second, err := cache.New(r.config, cache.Options{})
		if r.second = second; err != nil {
			return err
		}
		if err := mgr.Add(second); err != nil {
			return err
		}
	}
	if r.has("pod-webhook") {
		mgr.GetWebhookServer().Register("/pods", &admission.Webhook{Handler: admission.HandlerFunc(r.validatePod)})
	}
	if r.has("injects") {
		mgr.GetWebhookServer().Register("/pods", &admission.Webhook{Handler: admission.HandlerFunc(r.inject)})
	}
	if r.has("app-webhook") && !r.has("unserved") {
		mgr.GetWebhookServer().Register("/apps", &admission.Webhook{Handler: admission.HandlerFunc(r.validateApp)})
	}
	if r.has("runnable") {
		if err := mgr.Add(manager.RunnableFunc(func(context.Context) error { return errors.New("it was run") })); err != nil {
			return err
		}
	}
	b := builder.ControllerManagedBy(mgr).For(emptyApp()).Owns(&appsv1.Deployment{}).Owns(&appsv1.StatefulSet{}, builder.OnlyMetadata)
	if err := r.setUpInstallation(mgr, b); err != nil {
		return err
	}
	if r.has("handler-panics") {
		b.Watches(&corev1.Service{}, handler.EnqueueRequestsFromMapFunc(func(_ context.Context, obj client.Object) []reconcile.Request {
			return []reconcile.Request{{NamespacedName: client.ObjectKey{Name: obj.GetOwnerReferences()[1].Name}}}
		}))
	}
	if r.has("channel") {
		b.WatchesRawSource(r.channel())
	}
	if r.has("own-source") {
		b.WatchesRawSource(ownSource{r.channel()})
	}
	return b.Complete(r)
}

type ownSource struct{ source.Source }

func (r *toy) channel() source.Source {
	r.wake = make(chan event.GenericEvent, 1)
	if r.has("unbuffered") {
		r.wake = make(chan event.GenericEvent)
	}
	enqueue := handler.EnqueueRequestsFromMapFunc(func(_ context.Context, obj client.Object) []reconcile.Request {
		if r.has("channel-panics") {
			panic("no such event")
		}
		return []reconcile.Request{{NamespacedName: client.ObjectKeyFromObject(obj)}}
	})
	passes := predicate.NewPredicateFuncs(func(client.Object) bool { return !r.has("drops-events") })
	return source.Channel(r.wake, enqueue, source.WithPredicates[client.Object, reconcile.Request](passes))
}

func (r *toy) validatePod(_ context.Context, req admission.Request) admission.Response {
	if r.has("pods-need-tier") && parse(string(req.Object.Raw)).GetLabels()["tier"] == "" {
		return admission.Denied("the label tier is required")
	}
	return admission.Allowed("")
}

// inject gives a new Pod a variable, and a sidecar if the release has one.
func (r *toy) inject(_ context.Context, req admission.Request) admission.Response {
	var pod corev1.Pod
	if err := json.Unmarshal(req.Object.Raw, &pod); err != nil || req.Operation != "CREATE" {
		return admission.Allowed("")
	}
	if web := &pod.Spec.Containers[0]; !r.has("no-variable") {
		web.Env = append(web.Env, corev1.EnvVar{Name: "LEADER", Value: rand.String(5)})
	}
	if r.has("tolerates") && len(pod.OwnerReferences) > 0 && pod.OwnerReferences[0].Kind == "App" {
		pod.Spec.Tolerations = append(pod.Spec.Tolerations, corev1.Toleration{Key: "gpu", Operator: corev1.TolerationOpExists})
	}
	if r.has("sidecar") {
		pod.Spec.Containers = slices.Insert(pod.Spec.Containers, 0, corev1.Container{Name: "proxy", Image: "example.com/proxy:1"})
	}
	injected, _ := json.Marshal(pod) // It was decoded from JSON.
	return admission.PatchResponseFromRaw(req.Object.Raw, injected)
}

// validateApp reads another object through the manager's cache.
func (r *toy) validateApp(ctx context.Context, req admission.Request) admission.Response {
	name := "settings"
	if r.has("other-settings") {
		name = "settings-v2"
	}
	if err := r.Get(ctx, client.ObjectKey{Namespace: req.Namespace, Name: name}, &corev1.ConfigMap{}); err != nil {
		return admission.Errored(http.StatusForbidden, err)
	}
	return admission.Allowed("")
}

func (r *toy) Reconcile(ctx context.Context, req reconcile.Request) (reconcile.Result, error) {
	app := emptyApp()
	if err := r.Get(ctx, req.NamespacedName, app); err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	if r.has("drains") && app.GetDeletionTimestamp() != nil {
		return reconcile.Result{RequeueAfter: time.Minute}, nil
	}
	if changed := r.setFinalizer(app); changed {
		return reconcile.Result{}, r.Update(ctx, app)
	}
	if app.GetDeletionTimestamp() != nil {
		return reconcile.Result{}, nil
	}
	switch r.calls++; {
	case r.has("fails-at-first") && r.calls <= 2:
		return reconcile.Result{}, errors.New("not yet")
	case r.has("channel") && !r.isWoken:
		r.isWoken = true
		r.wake <- event.GenericEvent{Object: app}
		if r.has("closes-channel") {
			close(r.wake)
		}
		if !r.has("channel-panics") { // Then only the event asks for the reconcile that does the work.
			return reconcile.Result{}, nil
		}
	case r.has("stamps-settings"):
		var settings corev1.ConfigMap
		if err := r.Get(ctx, client.ObjectKey{Namespace: app.GetNamespace(), Name: "settings"}, &settings); err != nil {
			return reconcile.Result{}, err
		}
		r.settings = settings.ResourceVersion
	case r.has("needs-class") && app.GetLabels()["class"] == "":
		return reconcile.Result{}, reconcile.TerminalError(errors.New("the App has no class"))
	case r.has("needs-token"):
		if err := r.Get(ctx, client.ObjectKey{Namespace: app.GetNamespace(), Name: "token"}, &corev1.Secret{}); err != nil {
			return reconcile.Result{}, err
		}
	case r.has("asks-for-access"):
		if err := r.Create(ctx, &authorizationv1.SelfSubjectAccessReview{}); err != nil {
			return reconcile.Result{}, err
		}
	case r.has("execs"):
		// The transport of exec asks for a proxy before it dials.
		_, err := r.config.Proxy(nil)
		return reconcile.Result{}, err
	case r.has("base-context"):
		_ = ctx.Value(regionKey{}).(string)
	case r.has("second-cache"):
		r.second.WaitForCacheSync(ctx)
		if err := r.second.Get(ctx, req.NamespacedName, emptyApp()); err != nil {
			return reconcile.Result{}, err
		}
	case r.has("fears-canary") && app.GetLabels()["canary"] != "":
		panic("a canary")
	case r.has("fails-when-edited") && app.GetGeneration() > 1:
		return reconcile.Result{}, errors.New("the App has changed")
	case r.has("dereferences"):
		_ = app.Object["spec"].(map[string]any)["strategy"].(map[string]any)
	}
	for _, step := range []func(context.Context, *unstructured.Unstructured) error{r.usePermissions, r.workload, r.service, r.head, r.status} {
		if err := step(ctx, app); err != nil {
			return reconcile.Result{}, err
		}
	}
	switch {
	case r.has("reads-log"):
		err := kubernetes.NewForConfigOrDie(r.config).CoreV1().Pods(app.GetNamespace()).GetLogs("web", &corev1.PodLogOptions{}).Do(ctx).Error()
		if !r.has("shrugs") {
			return reconcile.Result{}, err
		}
	case r.has("fails-at-last"):
		return reconcile.Result{}, errors.New("the last step fails")
	case r.has("polls"):
		return reconcile.Result{RequeueAfter: time.Hour}, nil
	}
	return reconcile.Result{}, nil
}

func (r *toy) setFinalizer(app *unstructured.Unstructured) (changed bool) {
	name := "example.com/cleanup"
	if r.has("new-finalizer") {
		name = "example.com/protection"
	}
	if app.GetDeletionTimestamp() == nil {
		changed = r.has("second-finalizer") && controllerutil.AddFinalizer(app, "example.com/second")
		return controllerutil.AddFinalizer(app, name) || changed
	}
	changed = r.has("removes-old-finalizer") && controllerutil.RemoveFinalizer(app, "example.com/cleanup")
	return controllerutil.RemoveFinalizer(app, name) || changed
}

func (r *toy) workload(ctx context.Context, app *unstructured.Unstructured) error {
	meta := metav1.ObjectMeta{Namespace: app.GetNamespace(), Name: app.GetName()}
	if r.has("stateful") {
		set := &appsv1.StatefulSet{ObjectMeta: meta}
		_, err := controllerutil.CreateOrUpdate(ctx, r, set, func() error {
			return errors.Join(r.render(app, &set.Spec.Template, &set.Spec.Selector), controllerutil.SetControllerReference(app, set, r.Scheme()))
		})
		return err
	}
	for quirk, hash := range map[string]string{"hashes-name": "-7d9f8b6c54", "hashes-name-anew": "-5c6b4d8f79"} {
		if r.has(quirk) {
			meta.Name += hash
		}
	}
	d := &appsv1.Deployment{ObjectMeta: meta}
	if r.has("renames") {
		if err := r.Delete(ctx, d, client.PropagationPolicy(metav1.DeletePropagationForeground)); client.IgnoreNotFound(err) != nil {
			return err
		}
		d = &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: meta.Namespace, Name: meta.Name + "-server"}}
	}
	_, err := controllerutil.CreateOrUpdate(ctx, r, d, func() error {
		if r.has("never-updates") && d.UID != "" {
			return nil
		}
		d.Spec.Replicas = ptr.To[int32](2)
		for quirk, n := range map[string]int32{"one-replica": 1, "three-replicas": 3} {
			if r.has(quirk) {
				d.Spec.Replicas = &n
			}
		}
		if r.has("labels-deployment") {
			metav1.SetMetaDataLabel(&d.ObjectMeta, "tier", "web")
		}
		if r.has("counts") {
			metav1.SetMetaDataAnnotation(&d.ObjectMeta, "example.com/pass", fmt.Sprint(r.calls))
		}
		return errors.Join(r.render(app, &d.Spec.Template, &d.Spec.Selector), controllerutil.SetControllerReference(app, d, r.Scheme()))
	})
	return err
}

// render replaces a live template and selector, which are empty for a new child.
func (r *toy) render(app *unstructured.Unstructured, live *corev1.PodTemplateSpec, selector **metav1.LabelSelector) error {
	var template corev1.PodTemplateSpec
	content, _, _ := unstructured.NestedMap(app.Object, "spec", "template")
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(content, &template); err != nil {
		return err
	}
	want := &metav1.LabelSelector{MatchLabels: map[string]string{"app": app.GetName()}}
	if r.has("new-selector") {
		want.MatchLabels["app.kubernetes.io/name"] = app.GetName()
	}
	owned := metav1.ObjectMeta{Labels: want.DeepCopy().MatchLabels}
	switch container := &template.Spec.Containers[0]; {
	case r.has("new-label"), r.has("label-for-a-moment") && r.calls == 1:
		owned.Labels["tier"] = "web"
	case r.has("overrides-label"):
		owned.Labels["team"] = "platform"
	case r.has("drops-annotations"):
		template.Annotations = nil
	case r.has("new-env"):
		container.Env = append(container.Env, corev1.EnvVar{Name: "MODE", Value: "fast"})
	case r.has("spells-out-default"):
		container.ImagePullPolicy, template.Spec.DNSPolicy = corev1.PullIfNotPresent, corev1.DNSClusterFirst
	case r.has("stamps-once"):
		metav1.SetMetaDataAnnotation(&owned, "example.com/made", cmp.Or(live.Annotations["example.com/made"], time.Now().Format(time.RFC3339)))
	case r.has("stamps-settings"):
		metav1.SetMetaDataAnnotation(&owned, "example.com/settings", r.settings)
	case r.has("stamps-each-start"):
		metav1.SetMetaDataAnnotation(&owned, "example.com/started", r.started.Format(time.RFC3339))
	}
	merged, err := podmeta.Merge(podmeta.Input{Template: template.ObjectMeta, Owned: owned})
	if r.has("new-children-only") {
		merged = merged.NewChildrenOnly(live, "tier")
	}
	if r.has("keeps-selector") {
		merged, want = merged.KeepSelector(live, *selector, want)
	}
	merged.ApplyTo(&template)
	*live, *selector = template, want
	return err
}

func (r *toy) service(ctx context.Context, app *unstructured.Unstructured) error {
	svc := &corev1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: app.GetNamespace(), Name: app.GetName()}}
	switch {
	case r.has("no-service"):
		return nil
	case r.has("random-suffix"):
		var all corev1.ServiceList
		if err := r.List(ctx, &all); err != nil || len(all.Items) > 0 {
			return err
		}
		svc.Name += rand.String(5)
	case r.has("applies"):
		config := parse(fmt.Sprintf("{apiVersion: v1, kind: Service, metadata: {namespace: %s, name: %s}, spec: {ports: [{port: 80}]}}", svc.Namespace, svc.Name))
		return r.Apply(ctx, client.ApplyConfigurationFromUnstructured(config), client.FieldOwner("toy"), client.ForceOwnership)
	}
	_, err := controllerutil.CreateOrUpdate(ctx, r, svc, func() error {
		if svc.UID == "" {
			svc.Spec.Ports = []corev1.ServicePort{{Port: 80}}
		}
		if r.has("cache-by-label") {
			metav1.SetMetaDataLabel(&svc.ObjectMeta, "managed", "true")
		}
		if r.has("owns-no-service") {
			return nil
		}
		return controllerutil.SetControllerReference(app, svc, r.Scheme())
	})
	return err
}

// head makes a bare Pod if there is none, or if it looks for one by a label that the stored one lacks.
func (r *toy) head(ctx context.Context, app *unstructured.Unstructured) error {
	pod := &corev1.Pod{Spec: corev1.PodSpec{Containers: []corev1.Container{{Name: "head", Image: "example.com/head:1"}}}}
	switch pod.Namespace = app.GetNamespace(); {
	case r.has("head"):
		pod.Name = app.GetName() + "-head"
	case r.has("generated-head"):
		pod.GenerateName = app.GetName() + "-head-"
	default:
		return nil
	}
	if r.has("labels-head") {
		pod.Labels = map[string]string{"role": "head"}
	}
	var all corev1.PodList
	if err := r.List(ctx, &all, client.MatchingLabels(pod.Labels)); err != nil || slices.ContainsFunc(all.Items, isBare) {
		return err
	}
	return cmp.Or(controllerutil.SetControllerReference(app, pod, r.Scheme()), r.Create(ctx, pod))
}

func isBare(pod corev1.Pod) bool { return pod.OwnerReferences[0].Kind == "App" }

func (r *toy) status(ctx context.Context, app *unstructured.Unstructured) error {
	status := map[string]any{"phase": "Running"}
	if r.has("stamps-status") {
		status["lastSeen"] = time.Now().Format(time.RFC3339)
	}
	app.Object["status"] = status
	return r.Status().Update(ctx, app)
}
