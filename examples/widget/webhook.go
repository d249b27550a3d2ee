package widget

import (
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/defaulting"
	v4 "github.com/kubeskew/skew/examples/widget/api/v4"
)

// Listing every served version spares the API server a conversion on each
// write. Listing v4 alone works too.
//
// +kubebuilder:webhook:path=/mutate-example-com-v4-widget,mutating=true,failurePolicy=fail,matchPolicy=Equivalent,sideEffects=None,groups=example.com,resources=widgets,verbs=create;update,versions=v1alpha1;v4,name=mwidget.example.com,admissionReviewVersions=v1
// +kubebuilder:webhook:path=/validate-example-com-v4-widget,mutating=false,failurePolicy=fail,matchPolicy=Equivalent,sideEffects=None,groups=example.com,resources=widgets;widgets/status,verbs=create;update,versions=v1alpha1;v4,name=vwidget.example.com,admissionReviewVersions=v1

// SetupWebhookWithManager serves conversion, and the hub's defaulter and
// validator for every version, on the manager's webhook server.
//
// Call it before any other use of controller-runtime's webhook builder. The
// builder claims /convert for a convertible type unless the path is taken, and
// registering a path twice panics.
func SetupWebhookWithManager(mgr manager.Manager, converter *conversion.Converter) error {
	convert, err := conversion.Handler(converter)
	if err != nil {
		return err
	}
	server := mgr.GetWebhookServer()
	server.Register("/convert", convert)
	return defaulting.Register(server, mgr.GetScheme(), &v4.Widget{}, Default, Validator{}, defaulting.WithRoutes(converter))
}
