package differential_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

func admissionScenarios() map[string][]step {
	return map[string][]step{
		"mutation": mutationSteps(), "responses": responseSteps(), "matching": matchingSteps(),
		"reinvocation": reinvocationSteps(), "equivalence": equivalenceSteps(), "configurations": configurationSteps(),
	}
}

func set(path, value string) string {
	return fmt.Sprintf(`{patch: [{op: add, path: %q, value: %s}]}`, path, value)
}

func called(webhooks string) string { return `"Called":"` + webhooks + `"` }

func mutationSteps() []step {
	r := single(`{properties: {size: {type: integer}, text: {type: string}, mode: {type: string, default: auto}, tags: {type: array, items: {type: string}},
		net: {type: object, properties: {a: {type: integer}, b: {type: integer}}, x-kubernetes-validations: [{rule: self == oldSelf}]}}}`)
	everything := `{operations: ["*"], resources: ["things/*"]}`
	r.mutating, r.validating = []hook{{name: "m", rule: everything}}, []hook{{name: "v", rule: everything}}
	patched := func(name, operations string) step {
		return create("v1", name, tell("m", `{patch: [`+operations+`]}`)+`, spec: {size: 1, tags: [x]}`)
	}
	return []step{
		install(r),
		create("v1", "", `metadata: {generateName: gen-}, status: {phase: Up}`).gives(201, "mutation sees no name or uid, and the client's status", called("m@v1 v@v1 ")),
		create("v1", "a", tell("m", set("/spec/size", "2"))+`, spec: {}`).with(dryRun).gives(201, "a dry run calls webhooks", `"dryRun":true`),
		apply("v1", "a", "one", tell("m", set("/spec/size", "2"))+`, spec: {}`).gives(201, "apply arrives as CREATE", `"operation":"CREATE"`),
		apply("v1", "a", "two", `spec: {size: 3}`).gives(200, "nobody owns what a webhook adds", `"operation":"UPDATE"`),
		put("v1", "a", `metadata: {resourceVersion: "1"}`).gives(409, "a conflict comes after mutation", called("m@v1 ")),
		update("v1", "a", ``).gives(200, "a no-op is admitted too", called("m@v1 v@v1 ")),
		patched("b", `{op: remove, path: /spec/mode}`).gives(201, "a removed default returns", `"mode":"auto"`),
		patched("c", `{op: add, path: /spec/text, value: null}`).gives(422, "a null is not pruned"),
		patched("c", `{op: add, path: /spec/odd, value: 1}`).gives(201, "nor is an unknown field", `"odd":1`),
		update("v1", "c", ``).gives(200, "which bumps on every update", `"generation":2`),
		patched("d", `{op: add, path: /spec/net/a, value: 1}`).gives(500, "a missing parent"),
		patched("d", `{op: remove, path: /spec/text}`).gives(500, "a missing key"),
		patched("d", `{op: add, path: /spec/tags/5, value: z}`).gives(500, "an index out of range"),
		patched("d", `{op: test, path: /spec/size, value: 2}`).gives(500, "a failed test"),
		patched("d", `{op: add, path: "", value: {}}`).gives(500, "adding the root"),
		patched("d", `{op: remove, path: /kind}`).gives(500, "a result that does not decode"),
		patched("d", `{op: replace, path: /spec/text, value: t}, {op: add, path: /spec/tags/-, value: z}, {op: remove, path: /spec/tags/-2},
			{op: add, path: /metadata/annotations/a.io~1b, value: c}`).gives(201, "the library's own rules", `"tags":["z"]`, `"a.io/b"`),
		patched("e", `{op: add, path: /metadata/managedFields, value: [{manager: x, operation: Odd}]}`).gives(201, "broken managedFields are restored", "invalid state"),
		patched("f", `{op: add, path: /metadata/ownerReferences, value: [`+ownerRef+`, `+ownerRef+`]}`).gives(201, "owners are deduplicated again", "after mutating admission"),
		patched("g", `{op: replace, path: /metadata/name, value: h}`).gives(201, "a webhook may rename", `"name":"h"`),
		patched("i", `{op: replace, path: /metadata/namespace, value: gold}`).gives(400, "but not move"),
		create("v1", "net", `metadata: {finalizers: [a.io/b]}, spec: {net: {a: 1}}`),
		patch("v1", "net", tell("m", set("/spec/net/b", "1"))).gives(422, "a webhook's new default trips immutability", "spec.net"),
		patch("v1", "net", tell("m", set("/spec/net/odd", "1"))).gives(422, "and so does an unknown field"),
		patch("v1", "net", tell("m", set("/status", "{phase: Up}"))).gives(200, "its status edits are lost").without(`"phase"`),
		patch("v1", "net", tell("m", set("/spec/size", "7"))+`, status: {count: 1}`).status().gives(200, "on status, all its other edits are").without(`"size"`),
		remove("v1", "net").gives(500, "a patch on DELETE"),
		patch("v1", "net", tell("m", "{}", "v", `{only: DELETE, response: {allowed: false}}`)),
		remove("v1", "net").gives(400, "a DELETE can be denied", `"object":null`),
		patch("v1", "net", tell("v", "{}")),
		remove("v1", "net").gives(200, "marking is no UPDATE", called("m@v1 v@v1 "), `"operation":"DELETE"`),
		patch("v1", "net", `metadata: {finalizers: null}`).gives(200, "the last finalizer is no DELETE", called("m@v1 v@v1 "), `"operation":"UPDATE"`),
	}
}

func responseSteps() []step {
	r := single(plain)
	r.mutating = []hook{
		{name: "fail", more: `{timeoutSeconds: 5}`},
		{name: "ignore", more: `{failurePolicy: Ignore}`},
		{name: "beta", more: `{admissionReviewVersions: [v9, v1beta1, v1]}`},
		{name: "slow", more: `{timeoutSeconds: 1, objectSelector: {matchLabels: {slow: "yes"}}}`},
	}
	r.validating = []hook{{name: "v"}, {name: "w", more: `{failurePolicy: Ignore}`}}
	try := func(pairs ...string) step { return create("v1", "a", tell(pairs...)+`, spec: {}`).with(dryRun) }
	steps := []step{install(r)}
	failures := map[string]string{
		"an HTTP error":           `{fail: 500}`,
		"an unserved path":        `{fail: 404}`,
		"a panic":                 `{fail: panic}`,
		"another uid":             `{response: {uid: other}}`,
		"no response":             `{review: {response: null}}`,
		"no kind":                 `{review: {kind: null, apiVersion: null}}`,
		"a patch with no type":    `{patch: [], response: {patchType: null}}`,
		"a type with no patch":    `{response: {patchType: JSONPatch}}`,
		"another type of patch":   `{patch: [{op: remove, path: /spec}], response: {patchType: Merge}}`,
		"a patch that is no list": `{patch: {}}`,
	}
	for _, why := range slices.Sorted(maps.Keys(failures)) {
		orders := failures[why]
		failed := try("fail", orders).gives(500, why+" is a failed call", called("fail@v1 "))
		failed.loose = strings.Contains(orders, "panic")
		ignored := try("ignore", orders).gives(201, why+" obeys Ignore")
		if orders == `{patch: {}}` {
			ignored = ignored.from(34) // 1.31 fails the request under either policy.
		}
		steps = append(steps, failed, ignored)
	}
	var long []string
	for i := range 20 {
		long = append(long, fmt.Sprintf("w%02d%s", i, strings.Repeat("x", 300)))
	}
	return append(steps,
		create("v1", "a", `metadata: {labels: {slow: "yes"}, annotations: {slow: "{fail: hang}"}}`).loosely().gives(500, "a timeout", `"timeout":"1s"`),
		try("ignore", `{patch: [{op: remove, path: /none}]}`).gives(500, "a patch that does not apply overrides Ignore"),
		try("ignore", `{response: {allowed: false}}`).gives(400, "so does a denial"),
		try("beta", `{patch: [{op: add, path: /spec/size, value: 1}], response: {uid: other, patchType: null}}`).gives(201, "v1beta1 checks little", `"size":1`, "admission.k8s.io/v1beta1"),
		try("v", set("/spec/size", "1")).gives(500, "a validating webhook may not patch"),
		try("w", set("/spec/size", "1")).gives(201, "which is a failed call"),
		try("fail", `{patch: [{op: odd}], response: {allowed: false, status: {code: 200, message: "no"}, warnings: [careful]}}`).gives(400, "a denial keeps warnings", "careful", "denied the request: no"),
		try("v", `{response: {allowed: false, status: {code: 422, reason: Invalid, details: {causes: [{field: spec.size, reason: FieldValueInvalid}]}}}}`).gives(422, "and its status; all validators run", "w@v1", "spec.size"),
		try("v", `{response: {warnings: [a, a, "", "two\nlines", b]}}`).gives(201, "unfit warnings go"),
		try("v", `{response: {warnings: [`+strings.Join(long, ", ")+`]}}`).gives(201, "long ones are cut"),
	)
}

func matchingSteps() []step {
	r := single(plain)
	r.mutating = []hook{
		{name: "second", config: "b", more: `{objectSelector: {matchLabels: {pick: me}}}`},
		{name: "first", config: "a"},
	}
	r.validating = []hook{
		{name: "gold", more: `{namespaceSelector: {matchLabels: {tier: gold}}}`},
		{name: "named", more: `{namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [default]}]}}`},
		{name: "star", rule: `{resources: ["*"], operations: [UPDATE]}`},
		{name: "status", rule: `{resources: [things/status]}`},
		{name: "all", rule: `{resources: ["*/*"], operations: [UPDATE, DELETE]}`},
	}
	conditions := single(plain)
	conditions.mutating = []hook{{name: "lenient", more: `{failurePolicy: Ignore, matchConditions: [{name: a, expression: object.spec.size > 1}]}`}}
	conditions.validating = []hook{{name: "strict", more: `{matchConditions: [{name: a, expression: object.spec.size > 1},
		{name: b, expression: "object.metadata.name != 'skip' && request.operation == 'CREATE'"},
		{name: c, expression: "authorizer.requestResource.check('create').allowed()"}]}`}}
	return []step{
		install(r),
		create("v1", "a", ``).gives(201, "no selector matches", called("first@v1 ")),
		create("v1", "b", ``).in("gold").gives(201, "namespace labels", called("first@v1 gold@v1 named@v1 ")),
		create("v1", "c", tell("first", set("/metadata/labels", "{pick: me}"))).gives(201, "configurations go by name, and see labels as mutated", called("first@v1 second@v1 ")),
		patch("v1", "a", `metadata: {labels: {pick: me}}`).gives(200, "the new labels match", called("first@v1 second@v1 all@v1 star@v1 ")),
		patch("v1", "a", `metadata: {labels: null}`).gives(200, "or the old", "second@v1"),
		patch("v1", "a", `status: {count: 1}`).status().gives(200, "a star leaves out subresources", called("all@v1 status@v1 ")),
		remove("v1", "a").gives(200, "operations", called("all@v1 ")),
		install(conditions),
		create("v1", "d", `spec: {size: 2}`).gives(201, "true conditions", called("lenient@v1 strict@v1 ")),
		create("v1", "e", `spec: {size: 1}`).gives(201, "a false one", called("")),
		create("v1", "f", `spec: {}`).gives(403, "an error obeys the failure policy", called("")),
		create("v1", "skip", `spec: {}`).gives(201, "false wins over an error", called("")),
	}
}

func reinvocationSteps() []step {
	r := single(plain)
	const again = `{reinvocationPolicy: IfNeeded}`
	r.mutating = []hook{
		{name: "late", more: `{reinvocationPolicy: IfNeeded, objectSelector: {matchLabels: {pick: me}}}`},
		{name: "a", more: again}, {name: "never"}, {name: "b", more: again},
	}
	try := func(pairs ...string) step {
		return create("v1", "a", tell(pairs...)+`, spec: {size: 1, tags: []}`).with(dryRun)
	}
	grow := set("/spec/tags/-", "x")
	return []step{
		install(r),
		try("a", grow).gives(201, "its own change is no reason", called("a@v1 never@v1 b@v1 ")),
		try("never", grow).gives(201, "a later one is", called("a@v1 never@v1 b@v1 a@v1 ")),
		try("a", grow, "b", grow).gives(201, "there is one more pass at most", called("a@v1 never@v1 b@v1 a@v1 b@v1 ")),
		try("b", set("/spec/size", "1")).gives(201, "a patch that changes nothing", called("a@v1 never@v1 b@v1 ")),
		try("b", `{patch: [{op: remove, path: /spec/mode}]}`).gives(201, "change is judged before defaulting", called("a@v1 never@v1 b@v1 a@v1 ")),
		try("b", set("/metadata/labels", "{pick: me}")).gives(201, "one that was skipped stays so", called("a@v1 never@v1 b@v1 a@v1 ")),
	}
}

func equivalenceSteps() []step {
	r := converted("v2")
	r.versions = append([]version{{name: "v3", spec: newSpec, more: `{served: false}`}}, r.versions...)
	r.mutating = []hook{
		{name: "old", rule: `{apiVersions: [v1]}`},
		{name: "exact", rule: `{apiVersions: [v1]}`, more: `{matchPolicy: Exact}`},
		{name: "unserved", rule: `{apiVersions: [v1, v3]}`, more: `{matchConditions: [{name: a, expression: "has(object.spec.replicas)"}]}`},
	}
	r.validating = []hook{{name: "v", rule: `{apiVersions: [v1], resources: [things, things/status]}`}}
	none := r
	none.convert = false
	const spec = `, spec: {replicas: 1, lossy: 1, kept: 1}`
	return []step{
		install(r),
		create("v2", "a", `metadata: {}`+spec).gives(201, "rules go by the CRD's order, and no patch loses nothing", called("old@v1 unserved@v3 v@v1 "), `"lossy":1`),
		create("v2", "b", tell("old", `{patch: []}`)+spec).gives(201, "nor does an empty one", `"spec":{"kept":1,"lossy":1,`),
		create("v2", "c", tell("old", set("/spec/size", "1"))+spec).gives(201, "any other loses what v1 cannot hold", `"spec":{"kept":1,"mode"`),
		patch("v2", "a", tell("old", set("/spec/size", "2"))).gives(200, "on update too", `"replicas":2`),
		patch("v2", "a", `status: {count: 1}`).status().gives(200, "status has equivalents", called("v@v1 ")),
		create("v1", "d", `spec: {size: 1}`).gives(201, "the request's own version wins", called("old@v1 exact@v1 v@v1 ")),
		create("v2", "e", tell("convert", `{response: {uid: other}}`)+spec).loosely().gives(500, "a failed conversion"),
		install(none),
		create("v2", "f", tell("old", `{patch: [{op: remove, path: /spec/lossy}]}`)+spec).gives(201, "under None a webhook sees fields that its version lacks", `"spec":{"kept":1,"mode"`),
	}
}

func configurationSteps() []step {
	with := func(h hook) step {
		r := single(plain)
		r.mutating = []hook{h}
		return install(r)
	}
	bad := func(more, field string) step {
		return with(hook{name: "m", more: more}).gives(422, "a bad "+field, field)
	}
	return []step{
		with(hook{name: "m"}),
		bad(`{name: short}`, "name"),
		bad(`{sideEffects: null}`, "sideEffects"),
		bad(`{sideEffects: Some}`, "sideEffects"),
		bad(`{failurePolicy: fail}`, "failurePolicy"),
		bad(`{matchPolicy: Loose}`, "matchPolicy"),
		bad(`{reinvocationPolicy: Always}`, "reinvocationPolicy"),
		bad(`{timeoutSeconds: 31}`, "timeoutSeconds"),
		bad(`{admissionReviewVersions: null}`, "admissionReviewVersions"),
		bad(`{admissionReviewVersions: [v9]}`, "admissionReviewVersions"),
		bad(`{clientConfig: {url: null}}`, "clientConfig"),
		bad(`{clientConfig: {url: "http://127.0.0.1"}}`, "clientConfig.url"),
		bad(`{objectSelector: {matchExpressions: [{key: a, operator: In}]}}`, "objectSelector"),
		bad(`{matchConditions: [{name: a, expression: "1 +"}]}`, "expression"),
		with(hook{name: "m", rule: `{operations: [PATCH]}`}).gives(422, "a bad operation"),
		with(hook{name: "m", rule: `{apiVersions: ["*", v1]}`}).gives(422, "a star among others"),
		create("v1", "a", ``).gives(201, "a refused configuration changes nothing", called("m@v1 ")),
	}
}
