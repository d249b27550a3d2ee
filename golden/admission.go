package golden

import (
	"cmp"
	"context"
	"errors"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/request"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Admission adapts a mutating or validating handler for [Run]. The handler gets
// a CREATE of before.yaml, or an UPDATE to it if the case has a stored.yaml. The
// request is also in the context. It comes from the user "golden", and its
// resource is the kind's usual plural.
//
// The result is before.yaml with the response's patch applied by the API
// server's own patch library. A denial is an error with the response's message.
// A patch that the API server could not apply fails the case.
func Admission(h admission.Handler) func(Case) (any, error) {
	return func(c Case) (any, error) {
		obj, _ := jsontree.Parse(c.Before)
		if obj.Get("apiVersion").Text() == "" || obj.Get("kind").Text() == "" {
			return nil, faultf("%s is not a Kubernetes object: give it an apiVersion and a kind", beforeFile)
		}
		stored, err := jsontree.Parse(c.Stored)
		if err != nil && c.Stored != nil {
			return nil, faultf("%s: %w", storedFile, err)
		}
		req := request.New(obj, stored, "golden")
		req.UID = types.UID(c.Name)
		resp := h.Handle(admission.NewContextWithRequest(context.Background(), req), req)
		if err := resp.Complete(req); err != nil {
			return nil, faultf("the handler's patch does not marshal: %w", err)
		}
		if !resp.Allowed {
			return nil, errors.New(cmp.Or(resp.Result.Message, string(resp.Result.Reason), "denied without explanation"))
		}
		if len(resp.Patch) == 0 {
			return c.Before, nil
		}
		if resp.PatchType == nil || *resp.PatchType != admissionv1.PatchTypeJSONPatch {
			return nil, faultf("the handler returned a patch without setting patchType to JSONPatch")
		}
		patch, err := jsonpatch.DecodePatch(resp.Patch)
		if err != nil {
			return nil, faultf("the handler's patch is not a JSON patch: %w", err)
		}
		after, err := patch.Apply(c.Before)
		if err != nil {
			return nil, faultf("the handler's patch does not apply to %s: %w\n%s", beforeFile, err, resp.Patch)
		}
		return after, nil
	}
}
