package laws_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/golden/laws"
)

const queueCRD = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: queues.example.com}
spec:
  group: example.com
  names: {kind: Queue, plural: queues}
  versions:
  - {name: v1, served: true, storage: false, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {%s}}}}}}
  - {name: v2, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {%s}}}}}}
`

// queues returns a converter for two specs with the given schemas. It copies alike
// fields, and then calls up on the way to v2.
func queues[V1, V2 any](v1Fields, v2Fields string, up func(V1, *V2)) *conversion.Converter {
	kind, s := schema.GroupKind{Group: "example.com", Kind: "Queue"}, runtime.NewScheme()
	s.AddKnownTypeWithName(kind.WithVersion("v1"), &queue[V1]{})
	s.AddKnownTypeWithName(kind.WithVersion("v2"), &queue[V2]{})
	crd := must(conversion.ParseCRD(fmt.Appendf(nil, queueCRD, v1Fields, v2Fields)))
	return must(conversion.FromScheme(s, kind, conversion.WithCRD(crd), conversion.WithConvertFunc(func(_ context.Context, src, dst runtime.Object) error {
		copyAlike(dst, src)
		if hub, ok := dst.(*queue[V2]); ok {
			up(src.(*queue[V1]).Spec, &hub.Spec)
		}
		return nil
	})))
}

func TestSchemaDefaultMustNotOverwriteAValue(t *testing.T) {
	type door struct {
		Open bool `json:"open,omitempty"`
		Size int  `json:"size,omitempty"`
	}
	type pointerDoor struct {
		Open *bool `json:"open,omitempty"`
		Size int   `json:"size,omitempty"`
	}
	type plainDoor door
	const (
		v1Fields = "open: {type: boolean}, size: {type: integer}"
		v2Fields = "open: {type: boolean, default: true}, size: {type: integer, default: 3}"
	)
	for name, c := range map[string]*conversion.Converter{
		"the conversion leaves false out": queues(v1Fields, v2Fields, func(door, *pointerDoor) {}),
		"the Go type leaves false out":    queues(v1Fields, v2Fields, func(door, *plainDoor) {}),
	} {
		err := laws.FirstRoundTripFailure(c)
		if err == nil || !strings.Contains(err.Error(), "field: spec.open\n") || !strings.Contains(err.Error(), "want false, got true") {
			t.Errorf("%s: got %v, want false to come back as true", name, err)
		}
	}
	// The default of size only fills in what is missing, which is no fault.
	mended := queues(v1Fields, v2Fields, func(old door, hub *pointerDoor) { hub.Open = &old.Open })
	if err := laws.FirstRoundTripFailure(mended); err != nil {
		t.Error(err)
	}
}

// To set the first port to 0 makes two items with one key. The server refuses that
// in a map list, and in any other the first is then no longer the item that it was.
func TestAnEditMakesNoDuplicateKey(t *testing.T) {
	type port struct {
		Port int `json:"port"`
	}
	type securePort struct {
		Port int   `json:"port"`
		TLS  *bool `json:"tls,omitempty"`
	}
	type ports[P any] struct {
		Ports []P `json:"ports,omitempty" patchMergeKey:"port"`
	}
	const fields = `ports: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [port],
    items: {type: object, required: [port], properties: {port: {type: integer, enum: [0, 5]}, %s}}}`
	c := queues(fmt.Sprintf(fields, ""), fmt.Sprintf(fields, "tls: {type: boolean}"), func(ports[port], *ports[securePort]) {})
	seed := "{apiVersion: example.com/v2, kind: Queue, metadata: {name: q}, spec: {ports: [{port: 5}, {port: 0, tls: false}]}}"
	if err := laws.FirstRoundTripFailure(c, []byte(seed)); err != nil {
		t.Error(err)
	}
}
