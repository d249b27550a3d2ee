package ratchettest

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/jsontree"
)

const labelPath = "/label"

// labelWebhook is sorted after the ratchet's configuration, by its name.
const labelWebhook = `
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: second}
webhooks:
- name: label.ratchet.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {name: webhooks, namespace: system, path: ` + labelPath + `}}
  rules:
  - {apiGroups: [ratchet.example.com], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [widgets]}
`

// label changes every object that it is given, by turning a label over.
func label(_ context.Context, req admission.Request) admission.Response {
	obj, err := jsontree.ParseObject(req.Object.Raw)
	if err != nil {
		return hook.Refuse(err)
	}
	path, side := jsontree.Fields("metadata", "labels", "side"), "a"
	if obj.At(path).Text() == side {
		side = "b"
	}
	return hook.Patch(obj, obj.WithAt(path, jsontree.NewString(side)))
}
