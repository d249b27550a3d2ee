package custom

import (
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/controller/openapi/builder"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"sigs.k8s.io/yaml"
)

const awkwardCRD = `
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, listKind: WidgetList, plural: widgets, singular: widget}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              a/b c: {type: object, properties: {x: {type: integer}}}
              atomic: {type: object, x-kubernetes-map-type: atomic, properties: {x: {type: integer}}}
              open:
                type: object
                x-kubernetes-preserve-unknown-fields: true
                properties: {inner: {type: object, properties: {x: {type: integer}}}}
              openList:
                type: array
                x-kubernetes-preserve-unknown-fields: true
                items: {type: object, properties: {x: {type: integer}}}
              ports:
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [port, protocol]
                items: {type: object, properties: {port: {type: integer}, protocol: {type: string, default: TCP}}}
`

func TestNamingTheInnerTypesChangesNoFieldSet(t *testing.T) {
	crd, obj := &apiextensionsv1.CustomResourceDefinition{}, &unstructured.Unstructured{}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(yaml.Unmarshal([]byte(awkwardCRD), crd))
	must(yaml.Unmarshal([]byte(`{apiVersion: example.com/v1, kind: Widget, spec: {a/b c: {x: 1}, atomic: {x: 1},
  open: {inner: {x: 1, unknown: 2}}, openList: [{unknown: 2}], ports: [{port: 80}]}}`), obj))
	fieldSet := func(types managedfields.TypeConverter, err error) string {
		must(err)
		value, err := types.ObjectToTyped(obj)
		must(err)
		set, err := value.ToFieldSet()
		must(err)
		return set.String()
	}
	openAPI, err := builder.BuildOpenAPIV3(crd, "v1", builder.Options{})
	must(err)
	if got, want := fieldSet(typeConverter(crd)), fieldSet(managedfields.NewTypeConverter(openAPI.Components.Schemas, false)); got != want {
		t.Errorf("got\n%s\nand the API server has\n%s", got, want)
	}
}
