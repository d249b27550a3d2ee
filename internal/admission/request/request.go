// Package request makes the admission requests with which golden cases and laws call a handler.
package request

import (
	"cmp"

	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/jsontree"
)

// New returns what the API server sends for a user's update, or for a create if stored is nil,
// or for a delete if obj is. The resource is the kind's usual plural.
func New(obj, stored *jsontree.Value, user string) admission.Request {
	named := cmp.Or(obj, stored)
	gvr, _ := meta.UnsafeGuessKindToResource(named.GroupVersionKind())
	kind, resource := metav1.GroupVersionKind(named.GroupVersionKind()), metav1.GroupVersionResource(gvr)
	req := admissionv1.AdmissionRequest{Kind: kind, RequestKind: &kind, Resource: resource, RequestResource: &resource}
	req.Name, req.Namespace = named.Get("metadata").Get("name").Text(), named.Get("metadata").Get("namespace").Text()
	req.UserInfo.Username, req.DryRun = user, new(bool)
	var options string
	switch {
	case stored == nil:
		req.Operation, options, req.Object.Raw = admissionv1.Create, "CreateOptions", obj.JSON()
	case obj == nil:
		req.Operation, options, req.OldObject.Raw = admissionv1.Delete, "DeleteOptions", stored.JSON()
	default:
		req.Operation, options = admissionv1.Update, "UpdateOptions"
		req.Object.Raw, req.OldObject.Raw = obj.JSON(), stored.JSON()
	}
	req.Options.Raw = []byte(`{"apiVersion":"meta.k8s.io/v1","kind":"` + options + `"}`)
	return admission.Request{AdmissionRequest: req}
}
