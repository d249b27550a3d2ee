package jobset

import (
	"fmt"
	"maps"
	"strconv"

	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/jobset/api/jobset/v1alpha2"
	"sigs.k8s.io/jobset/pkg/util/placement"

	"github.com/kubeskew/skew/defaulting/podmeta"
)

// ChildJob returns the Job with the given index among the replicas of rjob. It
// shows the metadata only, and leaves the spec as the template has it.
//
// The Job inherits the JobSet's labels and annotations, and its pods inherit
// both. The conflicts are template keys that the controller overrode, for an
// event that tells the user.
func ChildJob(js *v1alpha2.JobSet, rjob *v1alpha2.ReplicatedJob, index int) (*batchv1.Job, []podmeta.Conflict, error) {
	owned := OwnedKeys(js, rjob, index)
	// Kueue admits the JobSet as a whole: its children do not join the queue.
	notQueued := podmeta.Deny("kueue.x-k8s.io/*")

	jobMeta, err := podmeta.Merge(podmeta.Input{
		Parents:  []metav1.ObjectMeta{js.ObjectMeta},
		Template: rjob.Template.ObjectMeta,
		Owned:    owned,
	}, notQueued)
	if err != nil {
		return nil, nil, fmt.Errorf("the Jobs of %q: %w", rjob.Name, err)
	}
	podMeta, err := podmeta.Merge(podmeta.Input{
		Parents:  []metav1.ObjectMeta{js.ObjectMeta, rjob.Template.ObjectMeta},
		Template: rjob.Template.Spec.Template.ObjectMeta,
		Owned:    owned,
	}, notQueued)
	if err != nil {
		return nil, nil, fmt.Errorf("the pods of %q: %w", rjob.Name, err)
	}

	job := &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{Name: placement.GenJobName(js.Name, rjob.Name, index), Namespace: js.Namespace},
		Spec:       *rjob.Template.Spec.DeepCopy(),
	}
	jobMeta.ApplyTo(job)
	podMeta.ApplyTo(&job.Spec.Template)
	return job, append(jobMeta.Conflicts, podMeta.Conflicts...), nil
}

// OwnedKeys returns the keys by which the controller finds a Job and its pods.
// JobSet sets each as a label and as an annotation.
func OwnedKeys(js *v1alpha2.JobSet, rjob *v1alpha2.ReplicatedJob, index int) metav1.ObjectMeta {
	keys := map[string]string{
		v1alpha2.JobSetNameKey:        js.Name,
		v1alpha2.ReplicatedJobNameKey: rjob.Name,
		v1alpha2.JobIndexKey:          strconv.Itoa(index),
	}
	return metav1.ObjectMeta{Labels: keys, Annotations: maps.Clone(keys)}
}
