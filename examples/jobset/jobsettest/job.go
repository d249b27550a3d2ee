package jobsettest

import (
	"maps"

	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/jobset/api/jobset/v1alpha2"
	"sigs.k8s.io/jobset/pkg/util/placement"

	"github.com/kubeskew/skew/examples/jobset"
)

// EmptyMapChildJob is [jobset.ChildJob] with the mistake of JobSet v0.7.1, kept
// for contrast. Do not copy it: it adds the controller's keys to an empty map,
// and so loses the template's.
func EmptyMapChildJob(js *v1alpha2.JobSet, rjob *v1alpha2.ReplicatedJob, index int) *batchv1.Job {
	template := rjob.Template.DeepCopy()
	job := &batchv1.Job{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
	job.Name, job.Namespace = placement.GenJobName(js.Name, rjob.Name, index), js.Namespace

	owned := jobset.OwnedKeys(js, rjob, index)
	for _, obj := range []metav1.Object{job, &job.Spec.Template} {
		labels, annotations := map[string]string{}, map[string]string{}
		maps.Copy(labels, owned.Labels)
		maps.Copy(annotations, owned.Annotations)
		obj.SetLabels(labels)
		obj.SetAnnotations(annotations)
	}
	return job
}
