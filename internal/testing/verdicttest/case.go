// Package verdicttest reads the golden cases that hold an upgrade, so that the audit,
// the replay and a real API server are all given the same one.
package verdicttest

import (
	"cmp"
	"encoding/json"
	"maps"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"
)

// Case is the before.yaml of a golden case.
type Case struct {
	From Release `json:"from"`
	// To is From if it is left out.
	To *Release `json:"to"`
	// Object is a Widget at v1, without its type and name. Others are whole objects.
	Object map[string]any   `json:"object"`
	Others []map[string]any `json:"others"`
	// FromFixture leaves the old release without its handler, as a fixture does.
	FromFixture bool `json:"fromFixture"`
	// GoType gives the replay the scheme of [Widget].
	GoType bool `json:"goType"`
	// Besides lists the ids of the warnings that a quiet case may have.
	Besides []string `json:"besides"`
	// Server is what a real API server does once the object is applied and the release upgraded.
	Server []Step `json:"server"`
}

// Step is one request after the upgrade, with its outcome.
type Step struct {
	// Do is install, patch, status, create, typed update, apply or get.
	Do string `json:"do"`
	// Version is v1 if it is left out.
	Version string `json:"version"`
	// Body is a merge patch. For a get, it is a part of what is read.
	Body map[string]any `json:"body"`
	// Refused is a part of the error, or "" if the request passes.
	Refused string `json:"refused"`
	// Until, if set, is the minor version of Kubernetes from which the request passes.
	Until int `json:"until"`
}

// Release is a CRD for the kind Widget, and its webhooks.
type Release struct {
	// Version is v1, the storage version, unless there are Versions.
	Version
	Versions []Version `json:"versions"`
	Scope    string    `json:"scope"`
	Kind     string    `json:"kind"`
	// Converts adds a conversion webhook, which has no handler.
	Converts bool      `json:"converts"`
	Webhooks []Webhook `json:"webhooks"`
	// Policy is the expression of a bound policy on updates of Widgets and their subresources.
	Policy string `json:"policy"`
}

// Version is one version of the CRD. The last is the storage version.
type Version struct {
	Name string `json:"name"`
	// Spec and Status are schemas. Their type is object.
	Spec     map[string]any `json:"spec"`
	Status   map[string]any `json:"status"`
	Unserved bool           `json:"unserved"`
	NoStatus bool           `json:"noStatus"`
	// NameRules is the schema of metadata.name.
	NameRules map[string]any `json:"nameRules"`
	// Scale is the path of the replicas, and Selectable that of a selectable field.
	Scale      string `json:"scale"`
	Selectable string `json:"selectable"`
}

// Read parses a case.
func Read(before []byte) (*Case, error) {
	c := &Case{}
	err := yaml.UnmarshalStrict(before, c)
	c.To = cmp.Or(c.To, &c.From)
	return c, err
}

type object = map[string]any

// Widget returns the case's object.
func (c *Case) Widget(group string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	data, _ := json.Marshal(c.Object) // It came from JSON. Decoding it again makes its numbers integers.
	_ = utiljson.Unmarshal(data, &obj.Object)
	obj.SetAPIVersion(cmp.Or(obj.GetAPIVersion(), group+"/v1"))
	obj.SetKind("Widget")
	obj.SetNamespace("default")
	obj.SetName(cmp.Or(obj.GetName(), "w"))
	return obj
}

// Manifests returns the release in an API group.
func (r Release) Manifests(group string) []byte {
	versions := r.Versions
	if len(versions) == 0 {
		versions = []Version{r.Version}
	}
	var entries []any
	for i, v := range versions {
		properties := object{"spec": object{"type": "object"}, "status": object{"type": "object"}}
		maps.Copy(properties["spec"].(object), v.Spec)
		maps.Copy(properties["status"].(object), v.Status)
		entry := object{
			"name": cmp.Or(v.Name, "v1"), "served": !v.Unserved, "storage": i == len(versions)-1,
			"schema": object{"openAPIV3Schema": object{"type": "object", "properties": properties}},
		}
		subresources := object{}
		if !v.NoStatus {
			subresources["status"] = object{}
		}
		if v.Scale != "" {
			subresources["scale"] = object{"specReplicasPath": v.Scale, "statusReplicasPath": ".status.replicas"}
		}
		if len(subresources) > 0 {
			entry["subresources"] = subresources
		}
		if v.Selectable != "" {
			entry["selectableFields"] = []any{object{"jsonPath": v.Selectable}}
		}
		if v.NameRules != nil {
			properties["metadata"] = object{"type": "object", "properties": object{"name": v.NameRules}}
		}
		entries = append(entries, entry)
	}
	spec := object{"group": group, "scope": cmp.Or(r.Scope, "Namespaced"), "names": object{"kind": cmp.Or(r.Kind, "Widget"), "plural": "widgets"}, "versions": entries}
	if r.Converts {
		spec["conversion"] = object{"strategy": "Webhook", "webhook": object{"conversionReviewVersions": []string{"v1"}, "clientConfig": service("convert")}}
	}
	docs := []any{object{"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": object{"name": "widgets." + group}, "spec": spec}}
	for _, w := range r.Webhooks {
		docs = append(docs, w.configuration(group))
	}
	if r.Policy != "" {
		docs = append(docs, policy(group, r.Policy)...)
	}
	data, _ := json.Marshal(object{"apiVersion": "v1", "kind": "List", "items": docs}) // It holds only JSON values.
	return data
}

func policy(group, expression string) []any {
	document := func(kind string, spec object) object {
		return object{"apiVersion": "admissionregistration.k8s.io/v1", "kind": kind, "metadata": object{"name": group}, "spec": spec}
	}
	rule := object{"apiGroups": []string{group}, "apiVersions": []string{"*"}, "resources": []string{"widgets", "widgets/scale"}, "operations": []string{"UPDATE"}}
	return []any{
		document("ValidatingAdmissionPolicy", object{"matchConstraints": object{"resourceRules": []any{rule}}, "validations": []any{object{"expression": expression}}}),
		document("ValidatingAdmissionPolicyBinding", object{"policyName": group, "validationActions": []string{"Deny"}}),
	}
}
