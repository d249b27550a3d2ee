// Operator stands for a program that vendors the library beside JobSet. It
// calls each pure package, and prints the results as JSON.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/jobset/api/jobset/v1alpha2"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/defaulting/podmeta"
	"github.com/kubeskew/skew/semver"
)

const manifest = `{"apiVersion": "jobset.x-k8s.io/v1alpha2", "kind": "JobSet", "metadata": {"name": "train"}, "spec": {"suspend": true}}`

const crd = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  names: {kind: Widget, plural: widgets}
  scope: Namespaced
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
`

func setDefaults(_ context.Context, js *v1alpha2.JobSet) error {
	if js.Spec.StartupPolicy == nil {
		js.Spec.StartupPolicy = &v1alpha2.StartupPolicy{StartupPolicyOrder: v1alpha2.AnyOrder}
	}
	return nil
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	ratchet := must(defaulting.New(&v1alpha2.JobSet{}, setDefaults))
	spec := func(object []byte) json.RawMessage {
		var fields map[string]json.RawMessage
		if err := json.Unmarshal(object, &fields); err != nil {
			log.Fatal(err)
		}
		return fields["spec"]
	}
	send := func(stored []byte) []byte {
		return must(ratchet.Apply(context.Background(), []byte(manifest), stored)).Object
	}
	created := send(nil)
	merged := must(podmeta.Merge(podmeta.Input{
		Template: metav1.ObjectMeta{Labels: map[string]string{"team": "ml"}},
		Owned:    metav1.ObjectMeta{Labels: map[string]string{"owner": "train"}},
	}))

	must(os.Stdout.Write(must(json.Marshal(map[string]any{
		"created":       spec(created),
		"replacedNew":   spec(send(created)),
		"replacedOlder": spec(send([]byte(manifest))),
		"labels":        merged.Labels,
		"kind":          must(conversion.ParseCRD([]byte(crd))).Spec.Names.Kind,
		"atLeast":       must(semver.AtLeast("v1.30.2-gke.100", "1.30.2")),
	}))))
}
