package widgettest

import (
	"context"
	_ "embed"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/examples/widget"
	"github.com/kubeskew/skew/examples/widget/api/v1alpha1"
	"github.com/kubeskew/skew/examples/widget/config/crd"
)

//go:embed stale.yaml
var staleWebhook []byte

// Stale is the operator without the library, after storage moved to v4 and the
// v1alpha1 defaulter stayed registered. The API server sends each v4 write down
// to v1alpha1 and back, through controller-runtime's conversion, and whenever
// the defaulter returns a patch every v4-only field is lost.
func Stale() (Release, error) {
	return newRelease("stale", crd.Widgets, staleWebhook, setupStale)
}

// StaleWithConverter is [Stale] with one change: the library serves /convert.
// Writes take the same detour, and lose nothing.
func StaleWithConverter() (Release, error) {
	return newRelease("stale-with-converter", crd.Widgets, staleWebhook, func(mgr manager.Manager) error {
		converter, err := widget.ConverterFromScheme(mgr.GetScheme(), crd.Widgets)
		if err != nil {
			return err
		}
		convert, err := conversion.Handler(converter)
		if err != nil {
			return err
		}
		mgr.GetWebhookServer().Register("/convert", convert)
		return setupStale(mgr)
	})
}

func setupStale(mgr manager.Manager) error {
	return builder.WebhookManagedBy(mgr).For(&v1alpha1.Widget{}).WithDefaulter(staleDefaulter{}).Complete()
}

type staleDefaulter struct{}

func (staleDefaulter) Default(_ context.Context, obj runtime.Object) error {
	w, ok := obj.(*v1alpha1.Widget)
	if !ok {
		return fmt.Errorf("got a %T, want a v1alpha1 Widget", obj)
	}
	if w.Spec.Size == nil {
		w.Spec.Size = ptr.To[int32](1)
	}
	return nil
}
