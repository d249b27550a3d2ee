package replay_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/go-logr/logr"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"
	logf "sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/golden/replay"
)

// The webhooks here are controller-runtime's, which complains unless it is
// given a logger.
func init() { logf.SetLogger(logr.Discard()) }

// operator builds a release for the kind Widget.
type operator struct {
	docs []string
	mux  *http.ServeMux
}

// version is an entry of spec.versions. The schema is that of spec, in flow
// YAML without braces.
func version(name string, storage bool, schema string) string {
	return fmt.Sprintf(`{name: %s, served: true, storage: %t, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object,
  properties: {spec: {type: object, %s}, status: {type: object, properties: {phase: {type: string}}}}}}}`, name, storage, strings.ReplaceAll(schema, "\t", " "))
}

func unserved(version string) string {
	return strings.Replace(version, "served: true", "served: false", 1)
}

func widgets(versions ...string) *operator {
	return &operator{mux: http.NewServeMux(), docs: []string{`apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
 group: example.com
 scope: Namespaced
 names: {kind: Widget, plural: widgets}
 versions: [` + strings.Join(versions, ", ") + `]
`}}
}

func v1(schema string) *operator { return widgets(version("v1", true, schema)) }

// hook adds a webhook, served by h unless that is nil. The rule is flow YAML
// without braces, and must give apiVersions and operations.
func (o *operator) hook(kind, name, rule string, h http.Handler, more ...string) *operator {
	if !strings.Contains(rule, "resources") {
		rule += ", resources: [widgets]"
	}
	o.docs = append(o.docs, fmt.Sprintf(`apiVersion: admissionregistration.k8s.io/v1
kind: %sWebhookConfiguration
metadata: {name: %s}
webhooks:
- {name: %[2]s.example.com, sideEffects: None, admissionReviewVersions: [v1], rules: [{apiGroups: [example.com], %s}],
   clientConfig: {caBundle: Cg==, service: {namespace: system, name: webhook, path: /%[2]s}}, %[4]s}
`, kind, name, rule, strings.Join(more, ", ")))
	if h != nil {
		o.mux.Handle("/"+name, h)
	}
	return o
}

const (
	always     = `apiVersions: ["*"], operations: [CREATE, UPDATE]`
	createOnly = `apiVersions: ["*"], operations: [CREATE]`
)

func (o *operator) mutate(rule string, edit func(*unstructured.Unstructured)) *operator {
	return o.hook("Mutating", "default", rule, mutator(edit))
}

func mutator(edit func(*unstructured.Unstructured)) http.Handler {
	return &admission.Webhook{Handler: admission.HandlerFunc(func(_ context.Context, req admission.Request) admission.Response {
		obj := &unstructured.Unstructured{}
		if err := obj.UnmarshalJSON(req.Object.Raw); err != nil {
			return admission.Errored(http.StatusBadRequest, err)
		}
		edit(obj)
		edited, err := obj.MarshalJSON()
		if err != nil {
			return admission.Errored(http.StatusInternalServerError, err)
		}
		return admission.PatchResponseFromRaw(req.Object.Raw, edited)
	})}
}

// deny adds a validating webhook that refuses a request if it contains text.
func (o *operator) deny(rule, text, reason string) *operator {
	return o.hook("Validating", "check", rule, &admission.Webhook{Handler: admission.HandlerFunc(func(_ context.Context, req admission.Request) admission.Response {
		if bytes.Contains(req.Object.Raw, []byte(text)) {
			return admission.Denied(reason)
		}
		return admission.Allowed("")
	})})
}

// convert adds a conversion webhook. Edit sees the object at its new version.
func (o *operator) convert(edit func(*unstructured.Unstructured)) *operator {
	o.docs[0] += ` conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1],
  clientConfig: {caBundle: Cg==, service: {namespace: system, name: webhook, path: /convert}}}}
`
	if edit == nil {
		return o
	}
	o.mux.HandleFunc("/convert", func(w http.ResponseWriter, r *http.Request) {
		var review apiextensionsv1.ConversionReview
		if err := json.NewDecoder(r.Body).Decode(&review); err != nil {
			panic(err)
		}
		review.Response = &apiextensionsv1.ConversionResponse{UID: review.Request.UID, Result: metav1.Status{Status: metav1.StatusSuccess}}
		for _, raw := range review.Request.Objects {
			obj := object(string(raw.Raw))
			obj.SetAPIVersion(review.Request.DesiredAPIVersion)
			edit(obj)
			review.Response.ConvertedObjects = append(review.Response.ConvertedObjects, runtime.RawExtension{Object: obj})
		}
		if err := json.NewEncoder(w).Encode(review); err != nil {
			panic(err)
		}
	})
	return o
}

func (o *operator) release(name string) replay.Release {
	r := replay.Release{Name: name, Manifests: []byte(strings.Join(o.docs, "---\n"))}
	if o.mux != nil {
		r.Webhooks = o.mux
	}
	return r
}

// schemaOnly is the release without its handler.
func (o *operator) schemaOnly() *operator {
	return &operator{docs: o.docs}
}

// fill returns an edit that sets a field of spec if it is absent.
func fill(value any, path ...string) func(*unstructured.Unstructured) {
	return func(obj *unstructured.Unstructured) {
		path := append([]string{"spec"}, path...)
		if _, found, _ := unstructured.NestedFieldNoCopy(obj.Object, path...); !found {
			if err := unstructured.SetNestedField(obj.Object, value, path...); err != nil {
				panic(err)
			}
		}
	}
}

// dropAt returns a conversion that drops a field of spec at one version.
func dropAt(version string, path ...string) func(*unstructured.Unstructured) {
	return func(obj *unstructured.Unstructured) {
		if obj.GroupVersionKind().Version == version {
			unstructured.RemoveNestedField(obj.Object, append([]string{"spec"}, path...)...)
		}
	}
}

// object reads YAML. It is the Widget default/w at v1 unless it says otherwise.
func object(text string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(text), &obj.Object); err != nil {
		panic(err)
	}
	obj.SetAPIVersion(cmp.Or(obj.GetAPIVersion(), "example.com/v1"))
	obj.SetKind(cmp.Or(obj.GetKind(), "Widget"))
	obj.SetNamespace(cmp.Or(obj.GetNamespace(), "default"))
	if obj.GetGenerateName() == "" {
		obj.SetName(cmp.Or(obj.GetName(), "w"))
	}
	return obj
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
