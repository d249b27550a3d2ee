package standin

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// A StatefulSet and a DaemonSet label each Pod with the revision of its template, and tell
// revisions apart by their bytes.

// templateOf is one template of a workload, or of one that takes its place under the same name.
type templateOf struct {
	workload named
	template string
}

func keyOf(obj *unstructured.Unstructured, template *corev1.PodTemplateSpec) templateOf {
	text, _ := json.Marshal(template) // It was decoded from JSON.
	return templateOf{named{kindOf(obj), obj.GetNamespace(), obj.GetName()}, string(text)}
}

// keepRevision notes the name that a stored workload's template has.
func (s *StandIn) keepRevision(obj *unstructured.Unstructured) {
	switch kindOf(obj) {
	case "StatefulSet.apps":
		set := as[appsv1.StatefulSet](obj)
		s.revisions[keyOf(obj, &set.Spec.Template)] = set.Status.UpdateRevision
	case "DaemonSet.apps":
		for _, pod := range s.dependents[obj.GetUID()] {
			if pod.GetKind() == "Pod" {
				s.revisions[keyOf(obj, &as[appsv1.DaemonSet](obj).Spec.Template)] = revisionOfPod(pod)
			}
		}
	}
}

func revisionOfPod(pod *unstructured.Unstructured) string {
	return pod.GetLabels()[appsv1.ControllerRevisionHashLabelKey]
}

// revisionOf names a workload's template.
func (s *StandIn) revisionOf(obj *unstructured.Unstructured, template *corev1.PodTemplateSpec) string {
	key := keyOf(obj, template)
	if s.revisions[key] == "" {
		revision := fmt.Sprintf("%.50s-%s", obj.GetName(), timelessHash(template))
		for known, other := range s.revisions {
			if known.workload == key.workload && other == revision { // Only a time has changed, which rolls the Pods too.
				revision += fmt.Sprint(obj.GetGeneration() % 100)
				break
			}
		}
		s.revisions[key] = revision
	}
	return s.revisions[key]
}

// stampedTime matches a time in RFC 3339's form.
var stampedTime = regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)`)

// timelessHash does not depend on a time that is stamped into a template, or the clock would reach a fixture through it.
func timelessHash(template *corev1.PodTemplateSpec) string {
	text, _ := json.Marshal(template) // It was decoded from JSON.
	return fmt.Sprintf("%.5x", sha256.Sum256(stampedTime.ReplaceAll(text, nil)))
}
