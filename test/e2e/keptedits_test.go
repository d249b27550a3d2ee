package e2e_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

// A Balancer's backends have no key. Only v2 has their token, and v1 gains tier
// and status.address in a later release.
const balancerCRD = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: balancers.example.com}
spec:
  group: example.com
  names: {kind: Balancer, plural: balancers}
  scope: Namespaced
  conversion:
    strategy: Webhook
    webhook: {conversionReviewVersions: [v1], clientConfig: {service: {name: s, namespace: s, path: /convert}}}
  versions:
  - name: v1
    served: true
    storage: %t
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          status: {type: object, properties: {phase: &string {type: string}, %s}}
          spec:
            type: object
            properties: {backends: {type: array, items: {type: object, properties: {host: *string, port: &port {type: integer, default: 80}}}}, %s}
  - name: v2
    served: true
    storage: %t
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          status: {type: object, properties: {phase: *string, address: *string}}
          spec:
            type: object
            properties:
              tier: *string
              backends: {type: array, items: {type: object, properties: {host: *string, port: *port, token: *string}}}
`

// balancers is one release, with both routes registered for some versions.
type balancers struct {
	storage, registered string
	// tier is the schema of v1's tier, or empty before v1 has gained it.
	tier string
}

func (b balancers) install(t *testing.T) {
	t.Helper()
	address, tier := "", ""
	if b.tier != "" {
		address, tier = "address: *string", "tier: "+b.tier
	}
	manifests := fmt.Appendf(nil, balancerCRD, b.storage == "v1", address, tier, b.storage == "v2")
	crd, err := conversion.ParseCRD(manifests)
	must(t, err)
	converter, err := conversion.FromCRD(crd, conversion.Hub("v2"))
	must(t, err)
	convert, err := conversion.Handler(converter)
	must(t, err)
	mux := http.NewServeMux()
	mux.Handle("/convert", convert)
	for kind, handler := range map[string]admission.Handler{"Mutating": converter.RouteMutating(nil), "Validating": converter.RouteValidating(nil)} {
		manifests = fmt.Appendf(manifests, routeWebhook, kind, "balancers", "/"+kind, b.registered, "balancers")
		mux.Handle("/"+kind, &admission.Webhook{Handler: handler})
	}
	apiserver.Shared(t).Install(t, manifests, mux)
}

func TestNewItemGetsNothingOfARemovedOne(t *testing.T) {
	eachRegistration(t, func(t *testing.T, registered string) {
		balancers{storage: "v2", registered: registered}.install(t)
		v1, v2 := usersOf(t, "balancers")
		must(t, v2.create(parse(t, `{apiVersion: example.com/v2, kind: Balancer, spec: {backends: [{host: a, token: A}, {host: b, port: 81, token: B}]}}`)))

		must(t, v1.patch(`spec: {backends: [{host: b, port: 81}, {host: c}]}`))
		v2.want("spec.backends", `[{host: b, port: 81, token: B}, {host: c, port: 80}]`)
		if !slices.ContainsFunc(v1.warnings, func(w string) bool { return strings.Contains(w, "spec.backends: an item is taken for a new one") }) {
			t.Errorf("the client got the warnings %q, and none of the dropped token", v1.warnings)
		}

		// An item that is edited keeps its own.
		must(t, v1.patch(`spec: {backends: [{host: b, port: 82}, {host: c}]}`))
		v2.want("spec.backends", `[{host: b, port: 82, token: B}, {host: c, port: 80}]`)
	})
}

func TestStoredVersionGainsAKeptField(t *testing.T) {
	eachRegistration(t, func(t *testing.T, registered string) {
		balancers{storage: "v1", registered: registered}.install(t)
		v1, v2 := usersOf(t, "balancers")
		must(t, v2.create(parse(t, `{apiVersion: example.com/v2, kind: Balancer, spec: {tier: gold}}`)))
		must(t, v2.patch(`status: {address: here}`, "status"))

		balancers{storage: "v1", registered: registered, tier: "{type: string, default: silver}"}.install(t)
		v2.want("spec.tier", "gold")
		must(t, v1.patch(addLabel))
		v2.want("spec.tier", "gold")
		v2.want("status.address", "here")

		if registered == "v2" { // That route never sees the entry, so it takes a write at v2 to move the value.
			must(t, v2.patch(`{}`))
		}
		v1.want("spec.tier", "gold")
		must(t, v1.patch(`spec: {tier: bronze}`))
		v2.want("spec.tier", "bronze")
		must(t, v1.patch(`spec: {tier: null}`))
		v2.want("spec.tier", "silver")
	})
}

// An entry that is written by hand looks like one for a field that v1 has gained.
func TestEntryForAFieldOfTheClientIsValidated(t *testing.T) {
	tier, address := forgedEntry(`["spec","tier"]`, `"platinum"`), forgedEntry(`["status","address"]`, `"there"`)
	eachRegistration(t, func(t *testing.T, registered string) {
		balancers{storage: "v2", registered: registered, tier: "{type: string, maxLength: 6}"}.install(t)
		v1, v2 := usersOf(t, "balancers")
		refused(t, v1.create(parse(t, `{apiVersion: example.com/v1, kind: Balancer, spec: {}, `+tier+`}`)), "spec.tier")
		must(t, v1.create(parse(t, `{apiVersion: example.com/v1, kind: Balancer, spec: {}, `+address+`}`)))
		v2.want("status.address", "null")

		must(t, v2.patch(`status: {phase: Ready}`, "status"))
		for _, patch := range []string{tier, address} {
			_ = v1.patch(patch) // It may be refused, or have no effect.
			v2.want("spec.tier", "null")
			v2.want("status", "{phase: Ready}")
		}
	})
}
