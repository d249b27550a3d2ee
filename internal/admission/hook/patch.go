package hook

import (
	"context"
	"encoding/json"
	"fmt"

	jsonpatch "gomodules.xyz/jsonpatch/v2"
	serverpatch "gopkg.in/evanphx/json-patch.v4"
	admissionv1 "k8s.io/api/admission/v1"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Patch returns the response that allows a request and turns its object, from,
// into to.
func Patch(from, to *jsontree.Value) admission.Response {
	resp := admission.Allowed("")
	changes := jsontree.ShortDiff(from, to)
	if len(changes) == 0 {
		return resp
	}
	patchType := admissionv1.PatchTypeJSONPatch
	resp.PatchType, resp.Patches = &patchType, make([]jsonpatch.Operation, len(changes))
	for i, c := range changes {
		op := jsonpatch.NewOperation("replace", c.Path.Pointer(), c.To.Go())
		if c.From == nil {
			op.Operation = "add"
		} else if c.To == nil {
			op.Operation = "remove"
		}
		resp.Patches[i] = op
	}
	return resp
}

// ApplyPatch returns obj with a response's patch applied by the API server's
// own library, or nil if it has none.
func ApplyPatch(obj []byte, resp admission.Response) (_ *jsontree.Value, err error) {
	defer Recover(context.Background(), "the handler's patch", &err)
	text := resp.Patch
	if len(resp.Patches) > 0 {
		if text, err = json.Marshal(resp.Patches); err != nil {
			return nil, fmt.Errorf("cannot encode the handler's patch: %w", err)
		}
	}
	if len(text) == 0 {
		return nil, nil
	}
	patch, err := serverpatch.DecodePatch(text)
	if err == nil {
		obj, err = patch.Apply(obj)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot apply the handler's patch: %w", err)
	}
	return jsontree.ParseObject(obj)
}
