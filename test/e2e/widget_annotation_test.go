package e2e_test

import (
	"encoding/base64"
	"math/rand/v2"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeskew/skew/examples/widget/widgettest"
)

// largeValue is more than all of an object's annotations may hold.
const largeValue = 300 << 10

// annotationCases tamper with the annotations that keep v4-only fields, and fill them up.
var annotationCases = []widgetCase{
	{"edited annotations change nothing", func(t *testing.T, w widgetUsers) {
		// Well-formed entries for other values, taken from another Widget.
		other := newWidgetUsers(t)
		must(t, other.hub.create(patched(t, parse(t, widgettest.Sample), `spec: {
  config: forged, strategy: Recreate, network: {timeoutSeconds: 1},
  ports: [{name: https, port: 443}, {name: http, port: 80, tls: true}],
  routes: [{path: /cart, backend: cart, retries: 9}, {path: /, backend: pages, retries: 9}]}`)))
		forged := keptAnnotations(t, other)

		w.createSample(t)
		for _, u := range []*user{w.old, w.hub} {
			obj := u.get()
			obj.SetAnnotations(forged)
			must(t, u.replace(obj))
			w.wantSample(t, `{}`)
		}
	}},
	{"damaged annotations are mended on update", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		for _, damage := range damages {
			must(t, w.old.replace(damaged(t, w, w.old, damage)))
			w.wantSample(t, `{}`)
		}
		w.wantReadableAndDeletable(t)
	}},
	{"damaged annotations in a create", func(t *testing.T, w widgetUsers) {
		other := newWidgetUsers(t)
		other.createSample(t)
		for _, damage := range damages {
			must(t, w.old.create(damaged(t, other, other.old, damage)))
			w.hub.want("spec.config", "null")
			w.wantReadableAndDeletable(t)
		}
	}},
	{"large compressible value", func(t *testing.T, w widgetUsers) {
		const line = "allow: /a/path; "
		large := `spec: {config: "` + strings.Repeat(line, largeValue/len(line)) + `"}`
		w.createSample(t)
		must(t, w.hub.patch(large))
		must(t, w.old.replace(parse(t, oldSample)))
		w.wantSample(t, large)
		w.wantReadableAndDeletable(t)
	}},
	{"large incompressible value", func(t *testing.T, w widgetUsers) {
		noise := make([]byte, largeValue/4*3)
		_, err := rand.NewChaCha8([32]byte{}).Read(noise)
		must(t, err)
		large := `spec: {config: "` + base64.StdEncoding.EncodeToString(noise) + `"}`

		refused(t, w.hub.create(patched(t, parse(t, widgettest.Sample), large)), "spec.config")
		w.createSample(t)
		refused(t, w.hub.patch(large), "spec.config")
		w.wantSample(t, `{}`)
		w.wantReadableAndDeletable(t)
	}},
}

// storedDamageCases need a release with no mutating webhook.
var storedDamageCases = []widgetCase{
	{"damage through the old version", func(t *testing.T, w widgetUsers) {
		for _, damage := range damages {
			w.createSample(t)
			must(t, w.old.replace(damaged(t, w, w.old, damage)))
			w.hub.want("spec.config", "null")
			w.hub.want("spec.network", "{host: shop.example.com}")
			w.wantReadableAndDeletable(t)
		}
	}},
	{"damage through v4", func(t *testing.T, w widgetUsers) {
		for _, damage := range damages {
			w.createSample(t)
			must(t, w.hub.replace(damaged(t, w, w.hub, damage)))
			w.hub.want("spec.config", `"cache: on"`)
			w.wantReadableAndDeletable(t)
		}
	}},
}

// damages spoil an annotation's value, whatever its format.
var damages = []func(string) string{
	func(string) string { return "" },
	func(string) string { return "null" },
	func(value string) string { return value[:len(value)/2] },
}

// keptAnnotations returns the annotations that the old version shows.
func keptAnnotations(t *testing.T, w widgetUsers) map[string]string {
	t.Helper()
	kept := w.old.get().GetAnnotations()
	if len(kept) == 0 {
		t.Fatal("the old version shows no annotation")
	}
	return kept
}

// damaged returns the object as u exports it, with every kept field's annotation spoiled.
func damaged(t *testing.T, w widgetUsers, u *user, damage func(string) string) *object {
	t.Helper()
	annotations := keptAnnotations(t, w)
	for key, value := range annotations {
		annotations[key] = damage(value)
	}
	obj := u.export()
	obj.SetAnnotations(annotations)
	return obj
}

// wantReadableAndDeletable gets and lists the Widget at both versions, and deletes it.
func (w widgetUsers) wantReadableAndDeletable(t *testing.T) {
	t.Helper()
	for _, u := range []*user{w.old, w.hub} {
		u.want("spec.network.host", "shop.example.com")
		list, err := u.api.List(t.Context(), metav1.ListOptions{})
		must(t, err)
		if len(list.Items) != 1 {
			t.Errorf("%s lists %d Widgets, want 1", u.manager, len(list.Items))
		}
	}
	must(t, w.old.delete())
	w.hub.wantGone()
}
