package v1alpha1

import (
	"sigs.k8s.io/controller-runtime/pkg/conversion"

	v4 "github.com/kubeskew/skew/examples/widget/api/v4"
)

// ConvertTo copies w to the hub. It restores nothing: what v1alpha1 cannot hold
// comes back by itself.
func (w *Widget) ConvertTo(hub conversion.Hub) error {
	dst := hub.(*v4.Widget)
	dst.ObjectMeta = w.ObjectMeta
	dst.Spec = v4.WidgetSpec{Replicas: w.Spec.Size, CPU: w.Spec.CPU}
	if w.Spec.Network != nil {
		dst.Spec.Network = &v4.Network{Host: w.Spec.Network.Host}
	}
	for _, p := range w.Spec.Ports {
		dst.Spec.Ports = append(dst.Spec.Ports, v4.Port{Name: p.Name, Port: p.Port})
	}
	for _, r := range w.Spec.Routes {
		dst.Spec.Routes = append(dst.Spec.Routes, v4.Route{Path: r.Path, Backend: r.Backend})
	}
	dst.Status = v4.WidgetStatus{Phase: w.Status.Phase}
	return nil
}

// ConvertFrom copies to w what v1alpha1 can hold of the hub, and drops the rest.
func (w *Widget) ConvertFrom(hub conversion.Hub) error {
	src := hub.(*v4.Widget)
	w.ObjectMeta = src.ObjectMeta
	w.Spec = WidgetSpec{Size: src.Spec.Replicas, CPU: src.Spec.CPU}
	if src.Spec.Network != nil {
		w.Spec.Network = &Network{Host: src.Spec.Network.Host}
	}
	for _, p := range src.Spec.Ports {
		w.Spec.Ports = append(w.Spec.Ports, Port{Name: p.Name, Port: p.Port})
	}
	for _, r := range src.Spec.Routes {
		w.Spec.Routes = append(w.Spec.Routes, Route{Path: r.Path, Backend: r.Backend})
	}
	w.Status = WidgetStatus{Phase: src.Status.Phase}
	return nil
}
