package v1alpha1

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"
)

// DeepCopyInto makes out a copy that shares nothing with w.
func (w *Widget) DeepCopyInto(out *Widget) {
	*out = *w
	w.ObjectMeta.DeepCopyInto(&out.ObjectMeta)
	if w.Spec.Size != nil {
		out.Spec.Size = ptr.To(*w.Spec.Size)
	}
	if w.Spec.CPU != nil {
		out.Spec.CPU = ptr.To(w.Spec.CPU.DeepCopy())
	}
	if w.Spec.Network != nil {
		out.Spec.Network = ptr.To(*w.Spec.Network)
	}
	out.Spec.Ports = slices.Clone(w.Spec.Ports)
	out.Spec.Routes = slices.Clone(w.Spec.Routes)
}

// DeepCopyObject implements [runtime.Object].
func (w *Widget) DeepCopyObject() runtime.Object {
	out := &Widget{}
	w.DeepCopyInto(out)
	return out
}

// DeepCopyObject implements [runtime.Object].
func (l *WidgetList) DeepCopyObject() runtime.Object {
	out := &WidgetList{TypeMeta: l.TypeMeta, Items: slices.Clone(l.Items)}
	l.DeepCopyInto(&out.ListMeta)
	for i := range l.Items {
		l.Items[i].DeepCopyInto(&out.Items[i])
	}
	return out
}
