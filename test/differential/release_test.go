package differential_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"k8s.io/apimachinery/pkg/util/yaml"
)

// release describes a CRD for the kind Thing, and its webhooks, in flow YAML.
type release struct {
	versions   []version
	convert    bool   // by webhook
	crd        string // merged into the CRD's spec
	labels     string // the CRD's
	mutating   []hook
	validating []hook
	others     []string // policies, bindings and parameters
}

type version struct {
	name string
	spec string // the schema of spec, less its type
	root string // merged into the root schema
	more string // merged into the version
}

type hook struct {
	name   string
	config string // the configuration that it is in
	rule   string // merged into a rule for CREATE and UPDATE of things at every version
	more   string // merged into the webhook
}

const (
	storage  = `{storage: true}`
	noStatus = `{storage: true, subresources: null}`
)

// manifests returns the release as JSON documents. A namespace named after the
// scenario comes with it.
func (r release) manifests(s *apiServer, group string) []byte {
	clientConfig := func(path string) string {
		return fmt.Sprintf(`{url: "%s/%s/%s", caBundle: %s}`, s.webhooks.URL, group, path, s.caBundle())
	}
	spec := parse(fmt.Sprintf(`{group: %s, scope: Namespaced, names: {kind: Thing, plural: things}}`, group))
	var versions []any
	for _, v := range r.versions {
		root := parse(`{type: object, properties: {status: {type: object, properties: {
			phase: {type: string, enum: [Up, Down]}, count: {type: integer}, selector: {type: string}}}}}`)
		root["properties"].(map[string]any)["spec"] = merge(parse(`{type: object}`), v.spec)
		entry := parse(fmt.Sprintf(`{name: %s, served: true, storage: %t, subresources: {status: {}}}`, v.name, len(r.versions) == 1))
		entry["schema"] = map[string]any{"openAPIV3Schema": merge(root, v.root)}
		versions = append(versions, merge(entry, v.more))
	}
	spec["versions"] = versions
	if r.convert {
		spec["conversion"] = parse(`{strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: ` + clientConfig("convert") + `}}`)
	}
	crd := parse(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: things.` + group + `, labels: {` + r.labels + `}}}`)
	crd["spec"] = merge(spec, r.crd)
	docs := []string{toJSON(crd), toJSON(parse(`{apiVersion: v1, kind: Namespace, metadata: {name: gold, labels: {tier: gold}}}`))}
	docs = append(docs, toJSON(parse(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS}}`)))
	for _, doc := range r.others {
		docs = append(docs, toJSON(parse(doc)))
	}

	for kind, hooks := range map[string][]hook{"Mutating": r.mutating, "Validating": r.validating} {
		configs := map[string][]any{}
		for _, h := range hooks {
			entry := parse(fmt.Sprintf(`{name: %s.skew.test, sideEffects: None, admissionReviewVersions: [v1], clientConfig: %s}`, h.name, clientConfig(kind+"/"+h.name)))
			entry["rules"] = []any{merge(parse(`{apiGroups: [`+group+`], apiVersions: ["*"], resources: [things], operations: [CREATE, UPDATE]}`), h.rule)}
			name := cmp.Or(h.config, "main") + "." + group
			configs[name] = append(configs[name], merge(entry, h.more))
		}
		for name, webhooks := range configs {
			config := parse(fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: %sWebhookConfiguration, metadata: {name: %s}}`, kind, name))
			config["webhooks"] = webhooks
			docs = append(docs, toJSON(config))
		}
	}
	return []byte(strings.NewReplacer("$GROUP", group, "$NS", namespaceOf(group)).Replace(strings.Join(docs, "\n---\n")))
}

func namespaceOf(group string) string { return strings.ReplaceAll(group, ".", "-") }

// parse reads flow YAML that is part of a test, and so panics on a mistake.
func parse(text string) map[string]any {
	out := map[string]any{}
	if err := yaml.Unmarshal([]byte(strings.NewReplacer("\t", " ", "\n", " ").Replace(text)), &out); err != nil {
		panic(fmt.Sprintf("%v in %.200s", err, text))
	}
	return out
}

// merge applies flow YAML to obj as a merge patch.
func merge(obj map[string]any, patch string) map[string]any {
	data, err := jsonpatch.MergePatch([]byte(toJSON(obj)), []byte(toJSON(parse(cmp.Or(patch, "{}")))))
	if err != nil {
		panic(err)
	}
	return parse(string(data))
}

func toJSON(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(data)
}
