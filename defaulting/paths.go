package defaulting

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// MutatePath returns the path at which kubebuilder and controller-runtime
// serve a kind's mutating webhook.
func MutatePath(kind schema.GroupVersionKind) string {
	return webhookPath("mutate", kind)
}

// ValidatePath returns the path at which kubebuilder and controller-runtime
// serve a kind's validating webhook.
func ValidatePath(kind schema.GroupVersionKind) string {
	return webhookPath("validate", kind)
}

func webhookPath(verb string, kind schema.GroupVersionKind) string {
	return fmt.Sprintf("/%s-%s-%s-%s", verb, strings.ReplaceAll(kind.Group, ".", "-"), kind.Version, strings.ToLower(kind.Kind))
}

// WithDefaulterCustomPath makes [Register] serve the defaulter at a path of the operator's
// own, as the webhook builder's method of that name does.
func WithDefaulterCustomPath(path string) Option {
	return func(c *config) error { return setPath(&c.mutatePath, "WithDefaulterCustomPath", path) }
}

// WithValidatorCustomPath is [WithDefaulterCustomPath] for the validator.
func WithValidatorCustomPath(path string) Option {
	return func(c *config) error { return setPath(&c.validatePath, "WithValidatorCustomPath", path) }
}

func setPath(to *string, option, path string) error {
	if !strings.HasPrefix(path, "/") {
		return fmt.Errorf("%s: %q does not begin with /; give the path of the webhook's configuration", option, path)
	}
	*to = path
	return nil
}
