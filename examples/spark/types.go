// Package spark gates a feature on a version that the user declares, as the
// Spark operator does for pod templates, which need Spark 3.0.0.
//
// The server and its clients share one [semver.Feature]. The server tells a
// version that is too old from one that is not declared, and a client declares
// one when it attaches a template.
package spark

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeskew/skew/semver"
)

// PodTemplates is the feature behind the driver's and the executor's template.
var PodTemplates = semver.Feature{Name: "a pod template", Floor: semver.MustParse("3.0.0")}

// Application is the part of a SparkApplication that the gate looks at.
type Application struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitzero"`

	Spec Spec `json:"spec,omitzero"`
}

// Spec describes a Spark job.
type Spec struct {
	// SparkVersion is the release of Spark in the job's image. It is a string so
	// that an object with any value in it can still be read.
	SparkVersion string `json:"sparkVersion,omitempty"`
	Driver       Role   `json:"driver,omitzero"`
	Executor     Role   `json:"executor,omitzero"`
}

// Role describes the driver's pod, or the executors'.
type Role struct {
	Template *corev1.PodTemplateSpec `json:"template,omitempty"`
}

func (s Spec) usesPodTemplates() bool {
	return s.Driver.Template != nil || s.Executor.Template != nil
}
