package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/jobset/api/jobset/v1alpha2"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/examples/internal/release"
	"github.com/kubeskew/skew/examples/jobset"
	"github.com/kubeskew/skew/examples/jobset/jobsettest"
	"github.com/kubeskew/skew/examples/spark"
	"github.com/kubeskew/skew/examples/widget/widgettest"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/golden/rollout"
)

// create starts a cluster with a release, and creates an object in it.
func create(ctx context.Context, newRelease func() (release.Release, error), manifest string, finalizers ...string) (*replay.Cluster, client.Client, *unstructured.Unstructured, error) {
	r, err := newRelease()
	if err != nil {
		return nil, nil, nil, err
	}
	cluster, err := replay.NewCluster(replay.Release(r))
	if err != nil {
		return nil, nil, nil, err
	}
	obj := &unstructured.Unstructured{}
	c, err := client.New(cluster.Config(), client.Options{})
	if err := errors.Join(err, yaml.Unmarshal([]byte(manifest), obj)); err != nil {
		return nil, nil, nil, err
	}
	obj.SetFinalizers(finalizers)
	return cluster, c, obj, c.Create(ctx, obj)
}

// verdict puts an answer on one line.
func verdict(err error) string {
	if cause, ok := apierrors.StatusCause(err, metav1.CauseTypeFieldValueInvalid); ok {
		return fmt.Sprintf("refused: %s: %s", cause.Field, cause.Message[strings.LastIndex(cause.Message, ": ")+2:])
	}
	if err != nil {
		return "refused: " + err.Error()
	}
	return "ok"
}

func stuckJobSet(ctx context.Context, withSkew bool) ([]string, error) {
	cluster, c, js, err := create(ctx, jobsettest.Old, jobsettest.Sample, "example.com/cleanup")
	if err != nil {
		return nil, err
	}
	build := jobsettest.Plain
	if withSkew {
		build = jobsettest.Ratcheted
	}
	next, err := build()
	if err != nil {
		return nil, err
	}
	if err := cluster.Install(replay.Release(next)); err != nil {
		return nil, err
	}
	patch := func(text string) string {
		return verdict(c.Patch(ctx, js.DeepCopy(), client.RawPatch(types.MergePatchType, []byte(text))))
	}
	lines := []string{
		"add a label: " + patch(`{"metadata":{"labels":{"team":"vision"}}}`),
		"change the network: " + patch(`{"spec":{"network":{"subdomain":"other"}}}`),
	}
	if err := c.Delete(ctx, js); err != nil {
		return nil, err
	}
	lines = append(lines, "remove the finalizer: "+patch(`{"metadata":{"finalizers":null}}`))
	switch err := c.Get(ctx, client.ObjectKeyFromObject(js), js); {
	case apierrors.IsNotFound(err):
		return append(lines, "the deleted JobSet is gone"), nil
	default:
		return append(lines, "the deleted JobSet is still there"), err
	}
}

func lostAnnotations(_ context.Context, withSkew bool) ([]string, error) {
	js := &v1alpha2.JobSet{}
	if err := yaml.Unmarshal([]byte(jobsettest.Sample), js); err != nil {
		return nil, err
	}
	rjob := &js.Spec.ReplicatedJobs[0]
	job := jobsettest.EmptyMapChildJob(js, rjob, 0)
	if withSkew {
		var err error
		if job, _, err = jobset.ChildJob(js, rjob, 0); err != nil {
			return nil, err
		}
	}
	var lines []string
	for _, key := range []string{"gke-gcsfuse/volumes", "example.com/cost-center", v1alpha2.JobSetNameKey} {
		value, found := job.Spec.Template.Annotations[key]
		lines = append(lines, held(key, value, found))
	}
	return lines, nil
}

// caughtInTime runs the release that drops annotations through the checks that an operator has.
func caughtInTime(ctx context.Context, withSkew bool) ([]string, error) {
	previous, err := jobsettest.Operator()
	js := &v1alpha2.JobSet{}
	if err := errors.Join(err, yaml.Unmarshal([]byte(jobsettest.Sample), js)); err != nil {
		return nil, err
	}
	fixture, err := rollout.Record(ctx, previous, js)
	if err != nil {
		return nil, err
	}
	report, err := rollout.Upgrade(ctx, fixture, jobsettest.DropsAnnotations(previous))
	if err != nil {
		return nil, err
	}
	var lines []string
	for _, f := range report.Findings {
		if withSkew {
			lines = append(lines, fmt.Sprintf("rollout.Check fails: %s is %s", f.Path, f.ID))
		} else if f.ID != rollout.IDLost {
			lines = append(lines, f.String())
		}
	}
	if len(lines) == 0 {
		lines = []string{"no request is refused and no reconcile fails, so nothing warns of it"}
	}
	return lines, nil
}

func wipedFields(ctx context.Context, withSkew bool) ([]string, error) {
	operator := widgettest.Stale
	if withSkew {
		operator = func() (release.Release, error) { return widgettest.Routed(widgettest.Options{}) }
	}
	_, _, stored, err := create(ctx, operator, widgettest.Sample)
	if err != nil {
		return nil, err
	}
	var lines []string
	for _, path := range []string{"spec.config", "spec.network.timeoutSeconds"} {
		value, found, _ := unstructured.NestedFieldNoCopy(stored.Object, strings.Split(path, ".")...)
		lines = append(lines, held(path, value, found))
	}
	return lines, nil
}

func held(name string, value any, found bool) string {
	if !found {
		return name + " is lost"
	}
	return fmt.Sprintf("%s = %v", name, value)
}

func emptyVersion(_ context.Context, withSkew bool) ([]string, error) {
	var app spark.Application
	app.Spec.Driver.Template = &corev1.PodTemplateSpec{}
	if !withSkew {
		return []string{"submit: " + verdict(spark.NaiveValidate(&app))}, nil
	}
	lines := []string{"the server alone: " + verdict(spark.Validate(&app))}
	spark.DeclareVersion(&app)
	return append(lines, fmt.Sprintf("the client declares %s, submit: %s", app.Spec.SparkVersion, verdict(spark.Validate(&app)))), nil
}
