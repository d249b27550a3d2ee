package e2e_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/examples/widget/api/v1alpha1"
	v4 "github.com/kubeskew/skew/examples/widget/api/v4"
	"github.com/kubeskew/skew/examples/widget/widgettest"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

// widgetUsers work on the same Widget, each through its own version.
type widgetUsers struct{ old, hub *user }

func newWidgetUsers(t *testing.T) widgetUsers {
	t.Helper()
	namespace := apiserver.Shared(t).Namespace(t)
	return widgetUsers{
		old: newUser(t, v1alpha1.GroupVersion.WithResource("widgets"), namespace, "shop"),
		hub: newUser(t, v4.GroupVersion.WithResource("widgets"), namespace, "shop"),
	}
}

type widgetCase struct {
	name string
	run  func(*testing.T, widgetUsers)
}

func installWidget(t *testing.T, opts widgettest.Options) {
	t.Helper()
	server := apiserver.Shared(t)
	release, err := widgettest.Routed(opts)
	must(t, err)
	server.Install(t, release.Manifests, release.Webhooks)
}

func runWidgetCases(t *testing.T, opts widgettest.Options, cases ...[]widgetCase) {
	installWidget(t, opts)
	for _, group := range cases {
		for _, tc := range group {
			t.Run(tc.name, func(t *testing.T) {
				t.Parallel() // each has its own namespace, and all end before the next Install
				tc.run(t, newWidgetUsers(t))
			})
		}
	}
}

// TestWidget runs every case under every way of setting the operator up.
func TestWidget(t *testing.T) {
	for _, storage := range []string{"v4", "v1alpha1"} {
		for _, constructor := range []widgettest.Constructor{widgettest.FromCRD, widgettest.FromScheme, widgettest.FromSchemeWithoutCRD} {
			name := fmt.Sprintf("%s-stored/%s/", storage, constructor)
			opts := widgettest.Options{Storage: storage, Constructor: constructor}
			t.Run(name+"every-version", func(t *testing.T) {
				runWidgetCases(t, opts, writeCases, listCases, applyCases, annotationCases)
			})
			t.Run(name+"hub-only", func(t *testing.T) {
				opts := opts
				opts.HubOnly = true
				runWidgetCases(t, opts, writeCases, listCases, applyCases, annotationCases)
			})
			// With no mutating webhook to mend it, damage reaches etcd.
			t.Run(name+"conversion-only", func(t *testing.T) {
				opts := opts
				opts.ConversionOnly = true
				runWidgetCases(t, opts, storedDamageCases)
			})
		}
	}
}

// What one constructor kept in etcd, the other reads, whichever way storage moves.
func TestStorageVersionMoves(t *testing.T) {
	installWidget(t, widgettest.Options{Storage: "v1alpha1", Constructor: widgettest.FromScheme})
	w := newWidgetUsers(t)
	w.createSample(t)

	installWidget(t, widgettest.Options{Storage: "v4", Constructor: widgettest.FromCRD})
	w.wantSample(t, `{}`)
	must(t, w.old.patch(`spec: {size: 2}`))
	w.wantSample(t, `spec: {replicas: 2}`)

	installWidget(t, widgettest.Options{Storage: "v1alpha1", Constructor: widgettest.FromScheme})
	must(t, w.old.replace(parse(t, oldSample)))
	w.wantSample(t, `{}`)
}

func TestStaleWebhookWipesNewFieldsOnlyWithoutTheLibrary(t *testing.T) {
	server := apiserver.Shared(t)
	sample := parse(t, widgettest.Sample)

	stale, err := widgettest.Stale()
	must(t, err)
	server.Install(t, stale.Manifests, stale.Webhooks)
	w := newWidgetUsers(t)
	must(t, w.hub.create(sample))
	w.hub.want("spec.config", "null")
	w.hub.want("spec.network", "{host: shop.example.com}")

	mended, err := widgettest.StaleWithConverter()
	must(t, err)
	server.Install(t, mended.Manifests, mended.Webhooks)
	w = newWidgetUsers(t)
	must(t, w.hub.create(sample))
	w.hub.want("spec.replicas", "1")
	w.hub.want("spec.config", `"cache: on"`)
	w.hub.want("spec.network", "{host: shop.example.com, timeoutSeconds: 30}")
	w.hub.want("spec.ports", "[{name: https, port: 443, tls: true}, {name: http, port: 80}]")
	w.hub.want("metadata.annotations", "null")
}

// oldSample is all that v1alpha1 can say of widgettest.Sample.
const oldSample = `
apiVersion: example.com/v1alpha1
kind: Widget
spec:
  cpu: "0.5"
  network: {host: shop.example.com}
  ports: [{name: https, port: 443}, {name: http, port: 80}]
  routes: [{path: /cart, backend: cart}, {path: /, backend: pages}]
`

const sampleStatus = `status: {phase: Running, readyReplicas: 1}`

// createSample stores the sample through v4, with a status.
func (w widgetUsers) createSample(t *testing.T) {
	t.Helper()
	must(t, w.hub.create(parse(t, widgettest.Sample)))
	must(t, w.hub.patch(sampleStatus, "status"))
}

// wantSample checks the whole spec and status at v4. They must be what
// createSample stores but for changes, a merge patch, and no kept field may show
// as an annotation.
func (w widgetUsers) wantSample(t *testing.T, changes string) {
	t.Helper()
	want := parse(t, widgettest.Sample)
	for _, patch := range []string{`spec: {replicas: 1, strategy: Rolling}`, sampleStatus, changes} {
		want = patched(t, want, patch)
	}
	got := w.hub.get()
	for _, part := range []string{"spec", "status"} {
		if diff := cmp.Diff(want.Object[part], got.Object[part]); diff != "" {
			t.Errorf("%s at v4 (-want +got):\n%s", part, diff)
		}
	}
	annotations := got.GetAnnotations()
	delete(annotations, defaulting.RecordAnnotation)
	if diff := cmp.Diff(want.GetAnnotations(), annotations, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("annotations at v4 (-want +got):\n%s", diff)
	}
}

// patched returns a copy of obj with a merge patch, written in YAML, applied.
func patched(t *testing.T, obj *object, patch string) *object {
	t.Helper()
	var merge func(dst, patch map[string]any)
	merge = func(dst, patch map[string]any) {
		for key, value := range patch {
			from, isMap := value.(map[string]any)
			into, wasMap := dst[key].(map[string]any)
			switch {
			case value == nil:
				delete(dst, key)
			case isMap && wasMap:
				merge(into, from)
			default:
				dst[key] = value
			}
		}
	}
	out := obj.DeepCopy()
	merge(out.Object, parse(t, patch).Object)
	return out
}

// export returns the object as a backup holds it: with its annotations, and
// without what the API server fills in.
func (u *user) export() *object {
	u.t.Helper()
	obj := u.get()
	annotations := obj.GetAnnotations()
	unstructured.RemoveNestedField(obj.Object, "metadata")
	obj.SetAnnotations(annotations)
	return obj
}
