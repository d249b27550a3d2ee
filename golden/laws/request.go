package laws

import (
	"cmp"

	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/jsontree"
)

const exampleAPIVersion = "example.com/v1"

// exampleKind makes up the parts of a kind that a prototype does not give.
func exampleKind(kind schema.GroupVersionKind) schema.GroupVersionKind {
	if kind.Version == "" {
		kind = schema.FromAPIVersionAndKind(exampleAPIVersion, kind.Kind)
	}
	kind.Kind = cmp.Or(kind.Kind, "Example")
	return kind
}

// request returns an update, or a create if stored is nil, or a delete if obj is.
func request(obj, stored *jsontree.Value) admission.Request {
	named := cmp.Or(obj, stored)
	req := admission.Request{}
	req.Kind, req.UserInfo.Username = metav1.GroupVersionKind(named.GroupVersionKind()), "laws"
	req.Name, req.Namespace = named.Get("metadata").Get("name").Text(), named.Get("metadata").Get("namespace").Text()
	switch {
	case stored == nil:
		req.Operation, req.Object.Raw = admissionv1.Create, obj.JSON()
	case obj == nil:
		req.Operation, req.OldObject.Raw = admissionv1.Delete, stored.JSON()
	default:
		req.Operation, req.Object.Raw, req.OldObject.Raw = admissionv1.Update, obj.JSON(), stored.JSON()
	}
	return req
}
