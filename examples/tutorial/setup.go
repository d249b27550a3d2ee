// Package tutorial is the operator of docs/tutorial.md, in kubebuilder's layout. Its main
// function makes a manager with [NewScheme], calls [Setup], and starts it.
package tutorial

import (
	"errors"

	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	v1 "github.com/kubeskew/skew/examples/tutorial/api/v1"
	"github.com/kubeskew/skew/examples/tutorial/internal/controller"
	"github.com/kubeskew/skew/examples/tutorial/internal/webhook"
)

// NewScheme returns the types that the operator reads and writes.
func NewScheme() *runtime.Scheme {
	scheme := runtime.NewScheme()
	utilruntime.Must(clientgoscheme.AddToScheme(scheme))
	utilruntime.Must(v1.AddToScheme(scheme))
	return scheme
}

// Setup adds the controller and the webhooks to a manager.
func Setup(mgr manager.Manager) error {
	reconciler := &controller.WebsiteReconciler{Client: mgr.GetClient()}
	return errors.Join(reconciler.SetupWithManager(mgr), webhook.SetupWithManager(mgr))
}
