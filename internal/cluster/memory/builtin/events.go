package builtin

import (
	"errors"

	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	"k8s.io/apimachinery/pkg/conversion"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// An Event has two forms, in the core API group and in events.k8s.io.
var (
	coreEvent = corev1.SchemeGroupVersion.WithKind("Event")
	newEvent  = eventsv1.SchemeGroupVersion.WithKind("Event")
)

// renamedEventFields has the core name of a field, then that in events.k8s.io.
var renamedEventFields = [][2]string{
	{"involvedObject", "regarding"}, {"message", "note"}, {"reportingComponent", "reportingController"},
	{"source", "deprecatedSource"}, {"count", "deprecatedCount"},
	{"firstTimestamp", "deprecatedFirstTimestamp"}, {"lastTimestamp", "deprecatedLastTimestamp"},
}

func addEventConversions(scheme *runtime.Scheme) error {
	convert := func(in, out any, _ conversion.Scope) error {
		return convertEvent(in.(runtime.Object), out.(runtime.Object))
	}
	return errors.Join(
		scheme.AddConversionFunc(&corev1.Event{}, &eventsv1.Event{}, convert),
		scheme.AddConversionFunc(&eventsv1.Event{}, &corev1.Event{}, convert),
	)
}

func isEvent(obj runtime.Object) bool {
	kind := obj.GetObjectKind().GroupVersionKind()
	return kind == coreEvent || kind == newEvent
}

// toEventOf returns an Event of either form in the form of an API group.
func toEventOf(gv schema.GroupVersion, in runtime.Object) (runtime.Object, error) {
	out, err := catalog().scheme.New(gv.WithKind(coreEvent.Kind))
	if err != nil {
		return nil, err
	}
	err = convertEvent(in, out)
	out.GetObjectKind().SetGroupVersionKind(gv.WithKind(coreEvent.Kind))
	return out, err
}

// convertEvent gives each renamed field both its names. Decoding drops the wrong one.
func convertEvent(in, out runtime.Object) error {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(in.DeepCopyObject())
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
	delete(content, "apiVersion")
	return runtime.DefaultUnstructuredConverter.FromUnstructured(content, out)
}
