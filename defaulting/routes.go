package defaulting

import (
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/routing"
)

// Router serves every version of a kind from handlers for one. A
// conversion.Converter is a Router.
type Router interface {
	RouteMutating(admission.Handler) admission.Handler
	RouteValidating(admission.Handler) admission.Handler
}

// WithRoutes makes [Register] serve every version of the kind through a router,
// whose hub must be the prototype's version. It then serves both webhooks, even
// for a half that is nil, and leaves /convert to you.
//
// Without this option, Register routes through the converter of a conversion.Handler
// that the server has at /convert, whichever of the two was registered first.
func WithRoutes(router Router) Option {
	return func(c *config) error {
		if router == nil {
			return errors.New("WithRoutes: the router is nil; pass a conversion.Converter")
		}
		c.router = router
		return nil
	}
}

// serveVersions returns the handlers that serve every version of a kind, and serves
// /convert where the webhook builder would have. Either handler may be nil, and so
// may the router.
func serveVersions(server Server, scheme *runtime.Scheme, kind schema.GroupVersionKind, router Router,
	mutating, validating admission.Handler) (admission.Handler, admission.Handler, error) {
	if router != nil {
		return router.RouteMutating(mutating), router.RouteValidating(validating), nil
	}
	if err := routing.ServeConversion(server, scheme, kind); err != nil {
		return nil, nil, fmt.Errorf("defaulting: %w", err)
	}
	stage := routing.Validating
	if mutating == nil {
		stage = routing.ValidatingAlone
	}
	return routing.Guard(server, kind, mutating, routing.Mutating), routing.Guard(server, kind, validating, stage), nil
}
