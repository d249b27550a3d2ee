package defaulting

import (
	"errors"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

// Router serves every version of a kind from handlers for one. A
// conversion.Converter is a Router.
type Router interface {
	RouteMutating(admission.Handler) admission.Handler
	RouteValidating(admission.Handler) admission.Handler
}

// WithRoutes makes [Register] serve every version of the kind through a router.
// The prototype is then the conversion hub.
func WithRoutes(router Router) Option {
	return func(c *config) error {
		if router == nil {
			return errors.New("WithRoutes: the router is nil; pass a conversion.Converter")
		}
		c.router = router
		return nil
	}
}

// serveVersions returns the handlers that serve every version of a kind. Either
// handler may be nil, and so may the router.
func serveVersions(_ Server, _ *runtime.Scheme, _ schema.GroupVersionKind, router Router,
	mutating, validating admission.Handler) (admission.Handler, admission.Handler, error) {
	if router != nil {
		mutating, validating = router.RouteMutating(mutating), router.RouteValidating(validating)
	}
	return mutating, validating, nil
}
