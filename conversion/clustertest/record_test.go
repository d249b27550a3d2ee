package clustertest_test

import (
	"context"
	"encoding/json"
	"reflect"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/cluster/clients"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/testing/ratchettest"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// routedRelease is a release whose default for an endpoint's host is host. Its
// list of endpoints, which v1 calls ports, is atomic.
func routedRelease(c *conversion.Converter, registered, host string) replay.Release {
	crd := gadgets.CRD()
	for _, v := range crd.Spec.Versions {
		spec := v.Schema.OpenAPIV3Schema.Properties["spec"].Properties
		for name, list := range spec {
			list.XListType, list.XListMapKeys = nil, nil
			spec[name] = list
		}
	}
	crd.Spec.Conversion = &apiextensionsv1.CustomResourceConversion{Strategy: apiextensionsv1.WebhookConverter, Webhook: &apiextensionsv1.WebhookConversion{
		ConversionReviewVersions: []string{"v1"},
		ClientConfig:             &apiextensionsv1.WebhookClientConfig{Service: &apiextensionsv1.ServiceReference{Name: "s", Namespace: "s", Path: ptr.To("/convert")}},
	}}
	mux := &ratchettest.Mux{}
	mux.Register("/convert", must(conversion.Handler(c)))
	must(0, defaulting.Register(mux, gadgets.Scheme(), &gadgets.Gadget{}, func(_ context.Context, g *gadgets.Gadget) error {
		for i := range g.Spec.Endpoints {
			if g.Spec.Endpoints[i].Host == "" {
				g.Spec.Endpoints[i].Host = host
			}
		}
		return nil
	}, nil, defaulting.WithRoutes(c)))
	return replay.Release{Webhooks: mux, Manifests: append(must(json.Marshal(crd)), `
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: gadgets}
webhooks:
- name: gadgets.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {name: s, namespace: s, path: /mutate-example-com-v2-gadget}}
  rules: [{apiGroups: [example.com], apiVersions: [`+registered+`], resources: [gadgets], operations: [CREATE, UPDATE]}]
`...)}
}

// A v1 client's removal works, and the old default beside it stays, though the
// record is written in the hub's names. A typed Update takes no field from it.
func TestRatchetKnowsWhoSetWhatThroughTheRoute(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		for _, registered := range []string{"v2", "v1, v2, v3"} {
			cluster := must(replay.NewCluster(routedRelease(c, registered, "old")))
			v1 := must(clients.New(cluster.Config(), gadgets.Kind.WithVersion("v1").GroupVersion().WithResource("gadgets"), "default", fieldtype.FromType(reflect.TypeFor[*gadgets.V1]())))
			send := func(w clients.Write) *jsontree.Value {
				t.Helper()
				answer := v1.Send(t.Context(), "g", w)
				if answer.Err != nil {
					t.Fatalf("registered for %s: %s: %v", registered, w, answer.Err)
				}
				return answer.Object
			}
			apply := func(spec string) *jsontree.Value {
				t.Helper()
				manifest := must(yaml.YAMLToJSON([]byte("{apiVersion: example.com/v1, kind: Gadget, metadata: {name: g}, " + spec + "}")))
				return send(clients.Write{Verb: clients.Apply, Manager: "chart", Manifest: must(jsontree.Parse(manifest))})
			}
			apply(`spec: {limit: "0.5", ports: [{num: 1}, {num: 2, host: mine}]}`)
			must(0, cluster.Install(routedRelease(c, registered, "new")))
			send(clients.Write{Verb: clients.Update, Manager: "controller"})
			got := apply(`spec: {limit: "2", ports: [{num: 1}, {num: 2}]}`).Get("spec").Get("ports").String()
			if want := `[{"host":"old","num":1},{"host":"new","num":2}]`; got != want {
				t.Errorf("registered for %s: the ports are %s, want %s", registered, got, want)
			}
		}
	})
}
