package defaulting

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/routing"
)

// Server is what [Register] needs of controller-runtime's webhook.Server.
type Server interface {
	Register(path string, handler http.Handler)
}

// Router serves every version of a kind from handlers for one. A
// conversion.Converter is a Router.
type Router interface {
	RouteMutating(admission.Handler) admission.Handler
	RouteValidating(admission.Handler) admission.Handler
}

// Register serves an operator's existing defaulter and validator behind [New] and
// [NewValidator], at the paths that kubebuilder generates. It takes the place of
// the webhook builder's WithDefaulter and WithValidator. Either may be nil.
//
// The scheme gives the prototype's kind and version, and an object of any other
// is refused.
//
// The mutating webhook must be configured for both CREATE and UPDATE.
func Register[T runtime.Object](server Server, scheme *runtime.Scheme, prototype runtime.Object,
	defaulter func(context.Context, T) error, validator Validator[T], opts ...Option) error {
	switch {
	case server == nil || scheme == nil:
		return errors.New("defaulting: the server or the scheme is nil; pass the manager's GetWebhookServer() and GetScheme()")
	case defaulter == nil && validator == nil:
		return errors.New("defaulting: the defaulter and the validator are both nil; pass at least one")
	}
	c, err := newConfig[T](prototype, opts)
	if err != nil {
		return err
	}
	if c.kind, err = kindIn(scheme, prototype); err != nil {
		return err
	}
	c.apiVersion = c.kind.GroupVersion().String()

	var mutating, validating admission.Handler
	stage := routing.ValidatingAlone
	if defaulter != nil {
		c.ratchet = newRatchet(c, defaulter)
		mutating, stage = c.ratchet, routing.Validating
	}
	if validator != nil {
		validating = newValidator(c, validator)
	}
	if c.router != nil {
		mutating, validating = c.router.RouteMutating(mutating), c.router.RouteValidating(validating)
	} else {
		// The webhook builder would have served /convert too.
		if err := routing.ServeConversion(server, scheme, c.kind); err != nil {
			return fmt.Errorf("defaulting: %w", err)
		}
		mutating, validating = routing.Guard(server, c.kind, mutating, routing.Mutating), routing.Guard(server, c.kind, validating, stage)
	}
	return errors.Join(
		serve(server, cmp.Or(c.mutatePath, MutatePath(c.kind)), mutating),
		serve(server, cmp.Or(c.validatePath, ValidatePath(c.kind)), validating),
	)
}

// kindIn returns the kind under which a scheme has the prototype's type.
func kindIn(scheme *runtime.Scheme, prototype runtime.Object) (schema.GroupVersionKind, error) {
	kinds, _, err := scheme.ObjectKinds(prototype)
	switch own := prototype.GetObjectKind().GroupVersionKind(); {
	case err != nil:
		return own, fmt.Errorf("defaulting: %w; call the API package's AddToScheme first", err)
	case slices.Contains(kinds, own):
		return own, nil
	case len(kinds) > 1:
		return own, fmt.Errorf("defaulting: the scheme has %T as %v; set APIVersion and Kind on the prototype", prototype, kinds)
	default:
		return kinds[0], nil
	}
}

func serve(server Server, path string, handler admission.Handler) (err error) {
	if handler == nil {
		return nil
	}
	// controller-runtime's server has no other way to say that a path is taken.
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("defaulting: cannot serve %s: %v; remove WithDefaulter and WithValidator from the webhook builder", path, r)
		}
	}()
	server.Register(path, &admission.Webhook{Handler: handler})
	return nil
}
