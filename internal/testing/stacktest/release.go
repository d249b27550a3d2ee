package stacktest

import (
	"context"
	"errors"
	"slices"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// Release is one release of the operator. It applies its children, and reads no cache.
type Release struct {
	client.Client
	name     string
	quirks   []string
	children []*unstructured.Unstructured
}

func (r Release) has(quirk string) bool { return slices.Contains(r.quirks, quirk) }

// Kinds returns those of the children.
func (r Release) Kinds() (kinds []schema.GroupVersionKind) {
	for _, child := range r.children {
		kinds = append(kinds, child.GroupVersionKind())
	}
	return kinds
}

// Setup adds the controller to a manager.
func (r Release) Setup(mgr manager.Manager) (err error) {
	if r.Client, err = client.New(mgr.GetConfig(), client.Options{Mapper: mgr.GetRESTMapper()}); err != nil {
		return err
	}
	b := builder.ControllerManagedBy(mgr).For(App(""))
	for _, child := range r.children {
		b.Owns(child.DeepCopy())
	}
	return b.Complete(r)
}

// Reconcile implements reconcile.Reconciler.
func (r Release) Reconcile(ctx context.Context, req reconcile.Request) (reconcile.Result, error) {
	app := App(req.Namespace)
	if err := r.Get(ctx, req.NamespacedName, app); err != nil || app.GetDeletionTimestamp() != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	status, _ := app.Object["status"].(map[string]any)
	var err error
	if r.has("erases-image") {
		unstructured.RemoveNestedField(app.Object, "spec", "image")
		err = r.Update(ctx, app)
	}
	if r.has("asks-around") {
		err = r.askAround(ctx, app)
	}
	if isEdited := status["observedGeneration"] != app.GetGeneration(); isEdited || !r.has("writes-on-edits") {
		for _, child := range r.children {
			err = errors.Join(err, r.write(ctx, app, child.DeepCopy()))
		}
	}
	if isUpgrade := status != nil && status["release"] != r.name; isUpgrade {
		err = errors.Join(err, r.stopPods(ctx, app.GetNamespace()))
	}
	if apierrors.IsConflict(err) && r.has("renames-manager") {
		return reconcile.Result{RequeueAfter: time.Second}, nil
	} else if err != nil {
		return reconcile.Result{}, err
	}
	ready := "True"
	if r.has("turns-unready") || (r.has("waits-for-pods") && !r.isServing(ctx, app.GetNamespace())) {
		ready = "False"
	}
	app.Object["status"] = map[string]any{
		"release": r.name, "observedGeneration": app.GetGeneration(), "conditions": []any{map[string]any{"type": "Ready", "status": ready}},
	}
	result := reconcile.Result{Requeue: r.has("requeues")}
	if r.has("waits-for-pods") {
		result.RequeueAfter = time.Second
	} else if r.has("negative-delay") {
		result.RequeueAfter = -time.Second
	}
	return result, r.Status().Update(ctx, app)
}

func (r Release) write(ctx context.Context, app, child *unstructured.Unstructured) error {
	if child.GetName() == "" { // It has no namespace, and each App has one of its own.
		child.SetName(app.GetNamespace())
	} else if child.SetNamespace(app.GetNamespace()); !r.has("drops-owner") {
		child.SetOwnerReferences([]metav1.OwnerReference{*metav1.NewControllerRef(app, app.GroupVersionKind())})
	}
	if r.has("owner-elsewhere") {
		owner := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: app.GetNamespace()}}
		if err := errors.Join(client.IgnoreAlreadyExists(r.Create(ctx, owner.DeepCopy())), r.Get(ctx, client.ObjectKeyFromObject(owner), owner)); err != nil {
			return err
		}
		// It would go on making the child, which would go on being collected.
		if r.Get(ctx, client.ObjectKeyFromObject(child), child.DeepCopy()) != nil {
			return nil
		}
		child.SetOwnerReferences([]metav1.OwnerReference{*metav1.NewControllerRef(owner, corev1.SchemeGroupVersion.WithKind("ConfigMap"))})
	}
	if r.has("creates-only") {
		return client.IgnoreAlreadyExists(r.Create(ctx, child))
	}
	options := []client.ApplyOption{client.FieldOwner("stack"), client.ForceOwnership}
	if r.has("renames-manager") {
		options = []client.ApplyOption{client.FieldOwner("stack-v2")}
	}
	err := r.Apply(ctx, client.ApplyConfigurationFromUnstructured(child), options...)
	switch {
	case apierrors.IsInvalid(err) && r.has("orphans-and-recreates"):
		return r.Delete(ctx, child, client.PropagationPolicy(metav1.DeletePropagationOrphan))
	case apierrors.IsInvalid(err) && r.has("recreates"):
		return r.Delete(ctx, child, client.PropagationPolicy(metav1.DeletePropagationBackground))
	}
	return err
}

// stopPods is what the new release does once, when it first meets a stored App.
func (r Release) stopPods(ctx context.Context, namespace string) error {
	var pods corev1.PodList
	err := r.List(ctx, &pods, client.InNamespace(namespace))
	for _, pod := range pods.Items {
		if r.has("deletes-pods") {
			err = errors.Join(err, r.Delete(ctx, &pod))
		} else if r.has("evicts-pods") {
			err = errors.Join(err, r.SubResource("eviction").Create(ctx, &pod, &policyv1.Eviction{}))
		}
	}
	return err
}

// askAround makes the requests that ordinary operators make beside their work.
func (r Release) askAround(ctx context.Context, app *unstructured.Unstructured) error {
	crd := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "apiextensions.k8s.io/v1", Kind: "CustomResourceDefinition"}}
	review := &authorizationv1.SelfSubjectAccessReview{}
	review.Spec.ResourceAttributes = &authorizationv1.ResourceAttributes{Verb: "get", Resource: "pods"}
	err := errors.Join(
		r.Get(ctx, client.ObjectKey{Name: "apps.example.com"}, crd),
		r.Get(ctx, client.ObjectKey{Name: app.GetNamespace()}, &corev1.Namespace{}),
		r.List(ctx, &batchv1.JobList{}, client.MatchingFields{"status.successful": "0"}),
		r.Create(ctx, review),
	)
	if err == nil && !review.Status.Allowed {
		return errors.New("it may not get Pods")
	}
	return err
}

// isServing reports whether the Service has endpoints, and every Pod a node, an address and a running container.
func (r Release) isServing(ctx context.Context, namespace string) bool {
	var pods corev1.PodList
	var endpoints discoveryv1.EndpointSliceList
	err := errors.Join(r.List(ctx, &pods, client.InNamespace(namespace)), r.List(ctx, &endpoints, client.InNamespace(namespace)))
	return err == nil && len(endpoints.Items) > 0 && len(endpoints.Items[0].Endpoints) > 0 && !slices.ContainsFunc(pods.Items, func(pod corev1.Pod) bool {
		return pod.Spec.NodeName == "" || pod.Status.PodIP == "" || pod.Status.ContainerStatuses[0].State.Running == nil
	})
}
