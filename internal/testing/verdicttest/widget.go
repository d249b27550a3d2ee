package verdicttest

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"
)

// Widget is a Go type that writes some values back in another form.
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              struct {
		Size   int64              `json:"size,omitempty"`
		Legacy string             `json:"legacy,omitempty"`
		Stamp  string             `json:"stamp,omitempty"`
		Every  *metav1.Duration   `json:"every,omitempty"`
		CPU    *resource.Quantity `json:"cpu,omitempty"`
		Parts  []Part             `json:"parts,omitempty"`
	} `json:"spec"`
}

// Part is an item of a Widget.
type Part struct {
	Name  string `json:"name"`
	Spare bool   `json:"spare,omitempty"`
}

// DeepCopyObject implements runtime.Object.
func (w *Widget) DeepCopyObject() runtime.Object {
	out := *w
	w.DeepCopyInto(&out.ObjectMeta)
	out.Spec.Every, out.Spec.Parts = w.Spec.Every.DeepCopy(), slices.Clone(w.Spec.Parts)
	if w.Spec.CPU != nil {
		out.Spec.CPU = ptr.To(w.Spec.CPU.DeepCopy())
	}
	return &out
}

// Scheme has Widget as the version v1 of an API group.
func Scheme(group string) *runtime.Scheme {
	scheme := runtime.NewScheme()
	scheme.AddKnownTypes(schema.GroupVersion{Group: group, Version: "v1"}, &Widget{})
	return scheme
}
