// Package controller runs a Deployment for each Website.
package controller

import (
	"context"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/kubeskew/skew/defaulting/podmeta"
	v1 "github.com/kubeskew/skew/examples/tutorial/api/v1"
)

const finalizer = "example.com/dns"

// WebsiteReconciler reconciles Websites.
type WebsiteReconciler struct{ client.Client }

// SetupWithManager adds the controller to a manager.
func (r *WebsiteReconciler) SetupWithManager(mgr ctrl.Manager) error {
	return ctrl.NewControllerManagedBy(mgr).For(&v1.Website{}).Owns(&appsv1.Deployment{}).Complete(r)
}

// Reconcile brings one Website's Deployment up to date.
func (r *WebsiteReconciler) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) {
	site := &v1.Website{}
	if err := r.Get(ctx, req.NamespacedName, site); err != nil {
		return ctrl.Result{}, client.IgnoreNotFound(err)
	}
	if !site.DeletionTimestamp.IsZero() {
		// A real operator would first give back the site's DNS name.
		controllerutil.RemoveFinalizer(site, finalizer)
		return ctrl.Result{}, r.Update(ctx, site)
	}
	if controllerutil.AddFinalizer(site, finalizer) {
		return ctrl.Result{}, r.Update(ctx, site)
	}
	deployment := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: site.Namespace, Name: site.Name}}
	_, err := controllerutil.CreateOrUpdate(ctx, r.Client, deployment, func() error { return r.render(site, deployment) })
	return ctrl.Result{}, err
}

// render changes a live Deployment, or fills in a new one.
func (r *WebsiteReconciler) render(site *v1.Website, deployment *appsv1.Deployment) error {
	selector := map[string]string{"app": site.Name}
	template := &deployment.Spec.Template
	merged, err := podmeta.Merge(podmeta.Input{Parents: []metav1.ObjectMeta{site.ObjectMeta}, Owned: metav1.ObjectMeta{Labels: selector}})
	if err != nil {
		return err
	}
	merged.ApplyTo(template)
	if len(template.Spec.Containers) == 0 {
		template.Spec.Containers = []corev1.Container{{Name: "server"}}
	}
	template.Spec.Containers[0].Image = site.Spec.Image
	deployment.Spec.Replicas = site.Spec.Replicas
	deployment.Spec.Selector = &metav1.LabelSelector{MatchLabels: selector}
	return controllerutil.SetControllerReference(site, deployment, r.Scheme())
}
