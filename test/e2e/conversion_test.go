package e2e_test

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"sync/atomic"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

// A Crate's size is a string in v1, which is stored, and an integer in the hub.
const crateCRD = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: crates.example.com}
spec:
  group: example.com
  names: {kind: Crate, plural: crates}
  scope: Namespaced
  conversion:
    strategy: Webhook
    webhook: {conversionReviewVersions: [%s], clientConfig: {service: {name: s, namespace: s, path: /convert}}}
  versions:
  - name: v1
    served: true
    storage: true
    schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {size: {type: string}}}}}}
  - name: v2
    served: true
    storage: false
    schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {size: {type: integer}}}}}}
`

const crateWebhook = `
---
apiVersion: admissionregistration.k8s.io/v1
kind: %sWebhookConfiguration
metadata: {name: crates}
webhooks:
- name: crates.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {name: s, namespace: s, path: /%[1]s}}
  rules: [{apiGroups: [example.com], apiVersions: [v1, v2], resources: [crates], operations: [CREATE, UPDATE]}]
`

// installCrates serves conversion. Calling route then adds both routes, with a
// validator that refuses a size over 10. That is no second Install, which lists
// every version and so fails on a Crate that cannot be converted.
func installCrates(t *testing.T, reviewVersions string) (route func()) {
	t.Helper()
	manifests := fmt.Appendf(nil, crateCRD, reviewVersions)
	crd, err := conversion.ParseCRD(manifests)
	must(t, err)
	converter, err := conversion.FromCRD(crd, conversion.Hub("v2"),
		conversion.MoveFunc("v1", "spec.size", "spec.size", strconv.Atoi, func(n int) (string, error) { return strconv.Itoa(n), nil }))
	must(t, err)
	convert, err := conversion.Handler(converter)
	must(t, err)
	mux := http.NewServeMux()
	mux.Handle("/convert", convert)
	var routed atomic.Bool
	for kind, handler := range map[string]admission.Handler{
		"Mutating":   converter.RouteMutating(nil),
		"Validating": converter.RouteValidating(admission.HandlerFunc(validateCrate)),
	} {
		manifests = fmt.Appendf(manifests, crateWebhook, kind)
		mux.Handle("/"+kind, &admission.Webhook{Handler: admission.HandlerFunc(func(ctx context.Context, req admission.Request) admission.Response {
			if !routed.Load() {
				return admission.Allowed("")
			}
			return handler.Handle(ctx, req)
		})})
	}
	apiserver.Shared(t).Install(t, manifests, mux)
	return func() { routed.Store(true) }
}

func validateCrate(_ context.Context, req admission.Request) admission.Response {
	obj, _ := jsontree.Parse(req.Object.Raw)
	size, _ := obj.Get("spec").Get("size").Int()
	return admission.ValidationResponse(size <= 10, "the size is over 10")
}

// crateUsers returns a user of each version, after the first has created a Crate.
func crateUsers(t *testing.T, size string) (v1, v2 *user) {
	t.Helper()
	namespace := apiserver.Shared(t).Namespace(t)
	v1 = newUser(t, schema.GroupVersionResource{Group: "example.com", Version: "v1", Resource: "crates"}, namespace, "c")
	must(t, v1.create(parse(t, fmt.Sprintf(`{apiVersion: example.com/v1, kind: Crate, spec: {size: %q}}`, size))))
	return v1, newUser(t, schema.GroupVersionResource{Group: "example.com", Version: "v2", Resource: "crates"}, namespace, "c")
}

func TestRoutesAdmitTheRepairOfAnObject(t *testing.T) {
	route := installCrates(t, "v1")
	v1, v2 := crateUsers(t, "big")

	route()
	refused(t, v1.patch(addLabel), "spec.size")
	refused(t, v1.patch(`spec: {size: bigger}`), "spec.size")
	refused(t, v1.patch(`spec: {size: "11"}`), "the size is over 10")
	must(t, v1.patch(`spec: {size: "3"}`))
	v2.want("spec.size", "3")
}

func TestReviewIsAnsweredInItsOwnVersion(t *testing.T) {
	for _, versions := range []string{"v1beta1, v1", "v1"} {
		installCrates(t, versions)
		v1, v2 := crateUsers(t, "3")
		v2.want("spec.size", "3")

		// The reason for a failure reaches the client.
		must(t, v1.patch(`spec: {size: big}`))
		refused(t, v2.patch(addLabel), "spec.size", `parsing "big"`)
		must(t, v1.delete())
	}
}
