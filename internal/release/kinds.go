package release

import (
	"fmt"
	"slices"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/check/spelling"
	"github.com/kubeskew/skew/internal/release/manifest"
)

const (
	mutatingWebhooks   = "MutatingWebhookConfiguration"
	validatingWebhooks = "ValidatingWebhookConfiguration"
	mutatingPolicy     = "MutatingAdmissionPolicy"
	mutatingBinding    = "MutatingAdmissionPolicyBinding"
	validatingPolicy   = "ValidatingAdmissionPolicy"
	validatingBinding  = "ValidatingAdmissionPolicyBinding"
)

// AdmissionKinds are the kinds of admissionregistration.k8s.io.
var AdmissionKinds = []string{mutatingWebhooks, validatingWebhooks, mutatingPolicy, mutatingBinding, validatingPolicy, validatingBinding}

// NamespaceKind is the kind of a Namespace.
var NamespaceKind = schema.GroupVersionKind{Version: "v1", Kind: "Namespace"}

// IsAdmission reports whether a kind configures admission.
func IsAdmission(kind schema.GroupVersionKind) bool { return kind.Group == registrationv1.GroupName }

// checkKind refuses a part of a release whose type is misspelt or out of date, and
// which would otherwise pass for some kind that plays no part.
func checkKind(doc manifest.Document) error {
	var served schema.GroupVersion
	switch kind := doc.Kind.Kind; {
	case kind == CRDKind.Kind:
		served = CRDKind.GroupVersion()
	case kind == mutatingWebhooks, kind == validatingWebhooks:
		served = registrationv1.SchemeGroupVersion
	case doc.Kind.Group == CRDKind.Group:
		return fmt.Errorf("kind: no API server knows %q: use %s", kind, CRDKind.Kind)
	case IsAdmission(doc.Kind) && !slices.Contains(AdmissionKinds, kind):
		return fmt.Errorf("kind: no API server knows %q: use %s", kind, spelling.Closest(kind, AdmissionKinds))
	case !IsAdmission(doc.Kind) && slices.Contains(AdmissionKinds, kind):
		served = registrationv1.SchemeGroupVersion
	default:
		return nil // A policy reads alike in all its versions.
	}
	if doc.Kind.GroupVersion() != served {
		return fmt.Errorf("apiVersion: no API server takes a %s in %s: use %s", doc.Kind.Kind, doc.Object().GetAPIVersion(), served)
	}
	return nil
}
