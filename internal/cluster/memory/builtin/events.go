package builtin

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/conversion"
	"k8s.io/apimachinery/pkg/runtime"
)

// An Event has two forms. That of the core API group is stored, and events.k8s.io shows it too.
var coreEvent = corev1.SchemeGroupVersion.WithKind("Event")

// renamedEventFields has the core name of a field, then that in events.k8s.io.
var renamedEventFields = [][2]string{
	{"involvedObject", "regarding"}, {"message", "note"}, {"reportingComponent", "reportingController"},
	{"source", "deprecatedSource"}, {"count", "deprecatedCount"},
	{"firstTimestamp", "deprecatedFirstTimestamp"}, {"lastTimestamp", "deprecatedLastTimestamp"},
}

// convertEvent gives each renamed field both its names. Decoding drops the wrong one.
func convertEvent(in, out any, _ conversion.Scope) error {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(in.(runtime.Object).DeepCopyObject())
	if err != nil {
		return err
	}
	for _, names := range renamedEventFields {
		if value, ok := content[names[0]]; ok {
			content[names[1]] = value
		} else if value, ok := content[names[1]]; ok {
			content[names[0]] = value
		}
	}
	content["apiVersion"] = out.(runtime.Object).GetObjectKind().GroupVersionKind().GroupVersion().String()
	return runtime.DefaultUnstructuredConverter.FromUnstructured(content, out)
}
