package golden_test

import (
	"context"
	"reflect"
	"testing"

	"gomodules.xyz/jsonpatch/v2"
	admissionv1 "k8s.io/api/admission/v1"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/golden"
)

// recordRequest patches the request that it got into the object.
func recordRequest(ctx context.Context, req admission.Request) admission.Response {
	if inContext, err := admission.RequestFromContext(ctx); err != nil || !reflect.DeepEqual(inContext, req) {
		return admission.Denied("the context lacks the request")
	}
	switch req.Name {
	case "denied":
		return admission.Denied("spec.size: must be positive")
	case "silent":
		return admission.Response{}
	case "unpatched":
		return admission.Allowed("")
	}
	return admission.Patched("", jsonpatch.NewOperation("add", "/request", req.AdmissionRequest))
}

func TestAdmission(t *testing.T) {
	handler := admission.HandlerFunc(recordRequest)
	golden.Run(t, "testdata/admission", golden.Admission(handler))
}

func TestAdmissionFails(t *testing.T) {
	answering := func(resp admission.Response) func(golden.Case) (any, error) {
		return golden.Admission(admission.HandlerFunc(func(context.Context, admission.Request) admission.Response { return resp }))
	}
	raw := func(patch string, typ *admissionv1.PatchType) admission.Response {
		return admission.Response{AdmissionResponse: admissionv1.AdmissionResponse{Allowed: true, Patch: []byte(patch), PatchType: typ}}
	}
	adding := func(path string, value any) admission.Response {
		return admission.Patched("", jsonpatch.NewOperation("add", path, value))
	}
	object, typ := pair("{apiVersion: v1, kind: A}", "{}"), admissionv1.PatchTypeJSONPatch
	testFailures(t, map[string]failure{
		"no kind":        {files: pair("a: 1", "{}"), fn: answering(admission.Allowed("")), env: regenerating, want: []string{"give it an apiVersion and a kind"}},
		"missing parent": {files: object, fn: answering(adding("/spec/size", 1)), env: regenerating, want: []string{"does not apply", "/spec/size"}},
		"bad value":      {files: object, fn: answering(adding("/spec", t.Name)), env: regenerating, want: []string{"does not marshal"}},
		"no patch type":  {files: object, fn: answering(raw("[]", nil)), env: regenerating, want: []string{"patchType"}},
		"not a patch":    {files: object, fn: answering(raw("{}", &typ)), env: regenerating, want: []string{"not a JSON patch"}},
	})
}
