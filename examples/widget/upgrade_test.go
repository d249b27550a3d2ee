package widget_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/examples/widget/config/crd"
	"github.com/kubeskew/skew/examples/widget/widgettest"
	"github.com/kubeskew/skew/golden/replay"
)

// oldSample has nothing that v1alpha1 cannot hold.
const oldSample = `
apiVersion: example.com/v1alpha1
kind: Widget
metadata: {name: web}
spec:
  network: {host: example.com}
  ports: [{name: http, port: 80}]
  routes: [{path: /, backend: web}]
`

// firstRelease is the operator before it had v4 or any webhook.
func firstRelease(t *testing.T) replay.Release {
	t.Helper()
	definition, err := conversion.ParseCRD(crd.Widgets)
	if err != nil {
		t.Fatal(err)
	}
	definition.Spec.Conversion = nil
	for _, v := range definition.Spec.Versions {
		if v.Name == "v1alpha1" {
			v.Storage = true
			definition.Spec.Versions = append(definition.Spec.Versions[:0:0], v)
		}
	}
	manifests, err := yaml.Marshal(definition)
	if err != nil {
		t.Fatal(err)
	}
	return replay.Release{Name: "first", Manifests: manifests}
}

func TestUpgrade(t *testing.T) {
	must := func(r widgettest.Release, err error) replay.Release {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return replay.Release(r)
	}
	stale, current := must(widgettest.Stale()), must(widgettest.Routed(widgettest.Options{}))
	oldStorage := must(widgettest.Routed(widgettest.Options{Storage: "v1alpha1"}))
	// The stale defaulter also sets the size of an old object, and its Go type
	// respells a quantity.
	const resized, respelled = "generation spec.size", "lost spec.cpu"
	lost := func(also string) []string {
		return slices.Sorted(slices.Values([]string{also,
			"lost spec.config", "lost spec.network.timeoutSeconds", "lost spec.ports[0].tls", "lost spec.routes[0].retries", "lost spec.strategy"}))
	}

	for _, tc := range []struct {
		name     string
		from, to replay.Release
		object   string
		want     []string
	}{
		{"a stale webhook loses stored fields", current, stale, widgettest.Sample, lost(respelled)},
		{"and fields that no old object has", firstRelease(t), stale, oldSample, lost(resized)},
		{"but not behind the converter", firstRelease(t), must(widgettest.StaleWithConverter()), oldSample, []string{resized}},
		{"routing loses nothing of an old object", firstRelease(t), current, oldSample, nil},
		{"nor of a new one when storage moves", oldStorage, current, widgettest.Sample, nil},
		{"nor when it moves back", current, oldStorage, widgettest.Sample, nil},
		{"nor with the operator's own conversion", oldStorage, must(widgettest.Routed(widgettest.Options{Constructor: widgettest.FromScheme, HubOnly: true})), widgettest.Sample, nil},
	} {
		t.Run(tc.name, func(t *testing.T) {
			obj := &unstructured.Unstructured{}
			if err := yaml.Unmarshal([]byte(tc.object), obj); err != nil {
				t.Fatal(err)
			}
			report, err := replay.Upgrade(t.Context(), tc.from, tc.to, obj)
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, f := range report.Findings {
				got = append(got, f.ID+" "+f.Path)
				if !strings.Contains(f.Message, `webhook "mwidget.example.com"`) {
					t.Errorf("the finding does not blame the stale webhook: %s", f)
				}
			}
			slices.Sort(got)
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("findings (-want +got):\n%s", diff)
			}
			// Moving storage to a version that the old CRD lacks rules out a rollback.
			for _, w := range report.Warnings {
				if w.ID != "stored-version" {
					t.Errorf("warning: %s", w)
				}
			}
		})
	}
}
