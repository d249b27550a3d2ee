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
