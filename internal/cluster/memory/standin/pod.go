package standin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// maxPods is how many Pods a workload really gets, unless they have names of their own. Its status counts them all.
const maxPods = 32

// podSet is the Pods that a workload wants.
type podSet struct {
	size int32
	// fits reports whether a Pod can stay, as the one at a position. If it is nil, any can.
	fits   func(pod *unstructured.Unstructured, i int32) bool
	newPod func(i int32) *corev1.Pod
}

// podCounts are the Pods that a workload has.
type podCounts struct {
	present, ready int32
	// inFlux is set if Pods have just come or gone, so that it is too early to write the status.
	inFlux bool
}

// keep deletes the Pods that do not fit, or else makes and starts those that are missing, all at once.
func (s *StandIn) keep(ctx context.Context, pods []*unstructured.Unstructured, want podSet) (counts podCounts, err error) {
	var missing []int32
	surplus := slices.Clone(pods)
	for i := range want.size {
		j := slices.IndexFunc(surplus, func(pod *unstructured.Unstructured) bool { return want.fits == nil || want.fits(pod, i) })
		if j < 0 {
			missing = append(missing, i)
			continue
		}
		if counts.present++; IsRunning(surplus[j]) {
			counts.ready++
		}
		surplus = slices.Delete(surplus, j, j+1)
	}
	note := func(writeErr error) {
		counts.inFlux, err = counts.inFlux || writeErr == nil, errors.Join(err, writeErr)
	}
	for _, pod := range surplus {
		note(s.delete(ctx, pod))
	}
	for _, i := range missing {
		pod := untyped(want.newPod(i))
		createErr := s.Client.Create(ctx, pod)
		if note(createErr); createErr == nil {
			err = errors.Join(err, s.Run(ctx, pod))
		}
	}
	return counts, err
}

// keepSome is keep for up to maxPods. More are neither made nor deleted.
func (s *StandIn) keepSome(ctx context.Context, pods []*unstructured.Unstructured, want podSet) (podCounts, error) {
	unmade := max(0, want.size-max(maxPods, int32(len(pods))))
	want.size -= unmade
	counts, err := s.keep(ctx, pods, want)
	counts.present, counts.ready = counts.present+unmade, counts.ready+unmade
	return counts, err
}

// report writes the counts and names in status that differ from the stored ones. With them it writes more.
func (s *StandIn) report(ctx context.Context, obj *unstructured.Unstructured, status, more fields) error {
	stored, _ := obj.Object["status"].(fields)
	for name, value := range status {
		if fmt.Sprint(cmp.Or[any](stored[name], 0)) != fmt.Sprint(value) {
			maps.Copy(status, more)
			return s.setStatus(ctx, obj, status)
		}
	}
	return nil
}

// TryPod asks, in a dry run, whether a workload could replace a Pod that it has lost.
// It returns nil for an object that runs none.
func (s *StandIn) TryPod(ctx context.Context, obj *unstructured.Unstructured) error {
	var pod *corev1.Pod
	switch kindOf(obj) {
	case "Deployment.apps", "DaemonSet.apps":
		pod = podOf(obj, as[appsv1.Deployment](obj).Spec.Template)
	case "StatefulSet.apps":
		set := as[appsv1.StatefulSet](obj)
		pod = statefulPod(set, 0, set.Status.UpdateRevision)
	case "Job.batch":
		job := as[batchv1.Job](obj)
		if job.Status.Active == 0 {
			return nil
		}
		pod = jobPod(job, 0)
	default:
		return nil
	}
	// Admission comes before the store, so a name that is taken means that it has passed.
	return client.IgnoreAlreadyExists(s.Client.Create(ctx, untyped(pod), client.DryRunAll))
}

func podOf(owner client.Object, template corev1.PodTemplateSpec) *corev1.Pod {
	own := template.DeepCopy()
	return &corev1.Pod{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: owner.GetNamespace(), GenerateName: owner.GetName() + "-", Labels: own.Labels, Annotations: own.Annotations, Finalizers: own.Finalizers,
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(owner, owner.GetObjectKind().GroupVersionKind())},
		},
		Spec: own.Spec,
	}
}
