package jobsettest

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/jobset/api/jobset/v1alpha2"
	"sigs.k8s.io/jobset/pkg/controllers"
	"sigs.k8s.io/jobset/pkg/webhooks"

	"github.com/kubeskew/skew/golden/rollout"
)

// Operator is JobSet as it is released: its own manifests, controllers and webhooks.
func Operator() (rollout.Operator, error) {
	crd, crdErr := CRD()
	dir, _ := moduleDir() // CRD has the error.
	configurations, err := os.ReadFile(filepath.Join(dir, "config", "components", "webhook", "manifests.yaml"))
	scheme := runtime.NewScheme()
	if err := errors.Join(crdErr, err, clientgoscheme.AddToScheme(scheme), v1alpha2.AddToScheme(scheme)); err != nil {
		return rollout.Operator{}, err
	}
	manifests := slices.Concat(crd, []byte("\n---\n"), configurations)
	return rollout.Operator{Manifests: manifests, Options: manager.Options{Scheme: scheme}, Setup: setUp}, nil
}

// setUp makes the calls that JobSet's main does.
func setUp(mgr manager.Manager) error {
	c, scheme := mgr.GetClient(), mgr.GetScheme()
	return errors.Join(
		controllers.SetupJobSetIndexes(context.Background(), mgr.GetFieldIndexer()),
		controllers.SetupPodIndexes(context.Background(), mgr.GetFieldIndexer()),
		controllers.NewJobSetReconciler(c, scheme, mgr.GetEventRecorderFor("jobset")).SetupWithManager(mgr),
		controllers.NewPodReconciler(c, scheme, mgr.GetEventRecorderFor("pod")).SetupWithManager(mgr),
		webhooks.NewPodWebhook(c).SetupWebhookWithManager(mgr),
		setupUpstream(mgr),
	)
}

// DropsAnnotations returns op with the effect of JobSet v0.7.1's mistake: the pods of a new
// Job get the controller's annotations, and none of the user's.
func DropsAnnotations(op rollout.Operator) rollout.Operator {
	op.Options.NewClient = func(config *rest.Config, options client.Options) (client.Client, error) {
		c, err := client.New(config, options)
		return forgetfulClient{c}, err
	}
	return op
}

type forgetfulClient struct{ client.Client }

func (c forgetfulClient) Create(ctx context.Context, obj client.Object, options ...client.CreateOption) error {
	if job, ok := obj.(*batchv1.Job); ok {
		maps.DeleteFunc(job.Spec.Template.Annotations, func(key, _ string) bool { return !strings.Contains(key, "jobset.sigs.k8s.io/") })
	}
	return c.Client.Create(ctx, obj, options...)
}
