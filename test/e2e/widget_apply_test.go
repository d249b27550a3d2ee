package e2e_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubeskew/skew/examples/widget/widgettest"
)

// oldShare is what the manager at the old version applies. It shares the parents
// of v4-only fields with the other manager.
const oldShare = `
apiVersion: example.com/v1alpha1
kind: Widget
spec:
  size: 2
  cpu: "0.5"
  network: {host: shop.example.com}
  ports: [{name: https, port: 443}]
`

// applyBoth gives the sample a manager at each version.
func (w widgetUsers) applyBoth(t *testing.T) {
	t.Helper()
	must(t, w.hub.apply(parse(t, widgettest.Sample)))
	must(t, w.old.apply(parse(t, oldShare)))
	must(t, w.hub.patch(sampleStatus, "status"))
	w.wantSample(t, `spec: {replicas: 2}`)
}

// applyRemoves has the manager at v4 apply the sample less some fields.
func applyRemoves(less string) func(*testing.T, widgetUsers) {
	return func(t *testing.T, w widgetUsers) {
		w.applyBoth(t)
		must(t, w.hub.apply(patched(t, parse(t, widgettest.Sample), `spec: {`+less+`}`)))
		w.wantSample(t, `spec: {replicas: 2, `+less+`}`)
		must(t, w.old.apply(parse(t, oldShare)))
		w.wantSample(t, `spec: {replicas: 2, `+less+`}`)
	}
}

// applyCases use server-side apply, with a manager at each version.
var applyCases = []widgetCase{
	{"apply removes a scalar", applyRemoves(`config: null`)},
	{"apply removes a nested leaf", applyRemoves(`network: {timeoutSeconds: null}`)},
	{"apply removes a field of a keyed item", applyRemoves(`ports: [{name: https, port: 443}, {name: http, port: 80}]`)},
	{"apply removes a field of a keyless item", applyRemoves(`routes: [{path: /cart, backend: cart}, {path: /, backend: pages}]`)},
	{"apply at the old version removes only its own", func(t *testing.T, w widgetUsers) {
		w.applyBoth(t)
		must(t, w.old.apply(patched(t, parse(t, oldShare), `spec: {size: null, network: null, ports: null}`)))
		w.wantSample(t, `{}`)
	}},
	{"apply empties a block in one version only", func(t *testing.T, w widgetUsers) {
		must(t, w.hub.apply(patched(t, parse(t, widgettest.Sample), `spec: {network: {host: null}}`)))
		must(t, w.old.apply(parse(t, oldShare)))
		must(t, w.old.apply(patched(t, parse(t, oldShare), `spec: {network: null}`)))
		w.hub.want("spec.network", `{timeoutSeconds: 30}`)
	}},
	{"unchanged apply writes nothing", func(t *testing.T, w widgetUsers) {
		w.applyBoth(t)
		before := w.hub.get()
		for _, step := range []struct {
			by       *user
			manifest string
		}{{w.hub, widgettest.Sample}, {w.old, oldShare}, {w.hub, widgettest.Sample}} {
			must(t, step.by.apply(parse(t, step.manifest)))
			// The whole object, so resourceVersion and generation too.
			if diff := cmp.Diff(before, w.hub.get()); diff != "" {
				t.Fatalf("an unchanged apply by %s changed the object (-before +after):\n%s", step.by.manager, diff)
			}
		}
	}},
}
