package differential_test

import "fmt"

func policyScenarios() map[string][]step {
	return map[string][]step{"policy": policySteps(), "parameters": parameterSteps(), "crd-policy": crdPolicySteps(), "mutating-policy": mutatingPolicySteps()}
}

const thingRule = `{apiGroups: [$GROUP], apiVersions: [v1], resources: [things], operations: [CREATE, UPDATE]}`

// validatingPolicy returns a policy on things, with spec merged in.
func validatingPolicy(name, spec string) string {
	return toJSON(merge(parse(fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy,
		metadata: {name: %s.$GROUP}, spec: {matchConstraints: {resourceRules: [%s]}}}`, name, thingRule)), `{spec: {`+spec+`}}`))
}

func binding(name, spec string) string {
	return toJSON(merge(parse(fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding,
		metadata: {name: %s.$GROUP}, spec: {policyName: %[1]s.$GROUP, validationActions: [Deny]}}`, name)), `{spec: {`+spec+`}}`))
}

func (r release) with(others ...string) release {
	r.others = others
	return r
}

func policySteps() []step {
	small := validatingPolicy("small", `variables: [{name: size, expression: object.spec.size}], validations: [
		{expression: variables.size < 5, messageExpression: "'too big: ' + string(variables.size)", reason: Forbidden},
		{expression: "oldObject == null || variables.size >= oldObject.spec.size", message: no shrinking},
		{expression: "namespaceObject.metadata.labels[?'tier'].orValue('') != 'gold'"}]`)
	r := converted("v1")
	r.validating = []hook{{name: "v"}}
	return []step{
		install(r.with(small)),
		create("v1", "big", `spec: {size: 9}`).gives(201, "a policy with no binding does nothing"),
		install(r.with(small, binding("small", ``))),
		create("v1", "a", `spec: {size: 2}`).gives(201, "it passes", "v@v1"),
		create("v1", "b", `spec: {size: 5}`).gives(403, "a denial comes before the webhooks", "too big: 5", `"Called":""`),
		create("v2", "b", `spec: {replicas: 5}`).gives(403, "another version is converted for it"),
		patch("v1", "a", `spec: {size: 1}`).gives(422, "it sees the old object", "no shrinking"),
		patch("v1", "big", `metadata: {labels: {a: b}}`).gives(403, "a policy is not ratcheted"),
		patch("v1", "big", `status: {phase: Up}`).status().gives(200, "it has no rule for status"),
		create("v1", "c", `spec: {}`).gives(422, "an error fails closed", "no such key"),
		create("v1", "c", `spec: {size: 1}`).in("gold").gives(422, "it sees the namespace", "failed expression"),
		remove("v1", "big").gives(200, "it has no rule for DELETE"),
		install(r.with(small, binding("small", `validationActions: [Warn, Audit]`))),
		create("v1", "d", `spec: {size: 6}`).gives(201, "Warn", "too big: 6"),
		install(r.with(small, binding("small", `validationActions: [Audit]`))),
		patch("v1", "d", `spec: {size: 5}`).gives(200, "Audit is silent", `"Warnings":null`),
		install(r.with(small, binding("small", `matchResources: {objectSelector: {matchLabels: {checked: x}}}`))),
		create("v1", "e", `spec: {size: 6}`).gives(201, "a binding narrows the policy"),
		patch("v1", "e", `metadata: {labels: {checked: x}}`).gives(403, "to what it selects"),
		install(r.with(validatingPolicy("open", `failurePolicy: Ignore, matchConditions: [{name: a, expression: "object.metadata.name != 'exempt'"}],
			matchConstraints: {matchPolicy: Exact}, validations: [{expression: object.spec.size < 5}]`), binding("open", ``))),
		create("v1", "f", `spec: {}`).gives(201, "an error fails open"),
		create("v1", "exempt", `spec: {size: 6}`).gives(201, "a match condition"),
		create("v2", "g", `spec: {replicas: 6}`).gives(201, "Exact leaves other versions alone"),
		create("v1", "h", `spec: {size: 6}`).gives(422, "the rest is denied"),
		install(r.with(validatingPolicy("maps", `validations: [{expression: "!has(object.data)"}],
			matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [CREATE]}],
			namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}}}`), binding("maps", ``))),
		configMap.create("m", `data: {a: b}`).wordForWord().gives(422, "a policy on a built-in kind"),
		configMap.create("m", ``).gives(201, "that passes"),
	}
}

func parameterSteps() []step {
	r := single(plain)
	limit := validatingPolicy("limit", `paramKind: {apiVersion: v1, kind: ConfigMap}, validations: [{expression: object.spec.size <= int(params.data.most)}]`)
	byThing := validatingPolicy("thing", `paramKind: {apiVersion: $GROUP/v1, kind: Thing}, validations: [{expression: object.spec.size != params.spec.size}]`)
	return []step{
		install(r.with(`{apiVersion: v1, kind: ConfigMap, metadata: {name: limit, namespace: $NS}, data: {most: "3"}}`,
			limit, binding("limit", `paramRef: {name: limit, namespace: $NS, parameterNotFoundAction: Deny}`))),
		create("v1", "a", `spec: {size: 3}`).onceCached().gives(201, "within a parameter that came with the release"),
		create("v1", "b", `spec: {size: 4}`).gives(422, "past it"),
		configMap.put("limit", `metadata: {managedFields: [{}]}, data: {most: "4"}`),
		create("v1", "b", `spec: {size: 4}`).onceCached().gives(201, "a client has raised it"),
		configMap.remove("limit"),
		create("v1", "c", `spec: {size: 1}`).onceCached().gives(422, "no parameter", "no params found"),
		install(r.with(limit, binding("limit", `paramRef: {selector: {matchLabels: {limit: x}}, parameterNotFoundAction: Allow}`))),
		create("v1", "c", `spec: {size: 9}`).in("$NS").gives(201, "no parameter, and that is allowed"),
		configMap.create("one", `metadata: {labels: {limit: x}}, data: {most: "9"}`),
		configMap.create("two", `metadata: {labels: {limit: x}}, data: {most: "2"}`),
		create("v1", "d", `spec: {size: 3}`).in("$NS").onceCached().gives(422, "every parameter in the object's namespace counts"),
		create("v1", "d", `spec: {size: 3}`).gives(201, "and none in another"),
		install(r.with(byThing, binding("thing", `paramRef: {name: a, parameterNotFoundAction: Deny}`))),
		create("v1", "e", `spec: {size: 3}`).onceCached().gives(422, "a custom resource as the parameter", "params.spec.size"),
		create("v1", "e", `spec: {size: 1}`).gives(201, "that passes"),
	}
}

func crdPolicySteps() []step {
	noDowngrade := []string{validatingPolicy("forward", `
		matchConstraints: {resourceRules: [{apiGroups: [apiextensions.k8s.io], apiVersions: [v1], resources: ["*"], operations: [UPDATE]}]},
		matchConditions: [{name: ours, expression: "object.spec.group == '$GROUP'"}],
		validations: [{expression: "object.metadata.labels.release >= oldObject.metadata.labels.release", message: no rollback}]`), binding("forward", ``)}
	numbered := func(n string) release {
		r := single(plain)
		r.labels = "release: r" + n
		return r
	}
	return []step{
		install(numbered("2")),
		install(numbered("1").with(noDowngrade...)).gives(200, "a policy does not judge the CRD that it comes with"),
		install(numbered("2").with(noDowngrade...)).gives(200, "an upgrade passes"),
		install(numbered("1")).gives(422, "a rollback is refused, though it would remove the policy"),
		install(numbered("3")),
		install(numbered("1")).gives(200, "the policy is gone"),
	}
}

func mutatingPolicySteps() []step {
	mutate := func(name, spec string) []string {
		const header = `apiVersion: admissionregistration.k8s.io/v1beta1, metadata: {name: %s.$GROUP}, kind: MutatingAdmissionPolicy`
		return []string{
			toJSON(merge(parse(fmt.Sprintf(`{`+header+`, spec: {reinvocationPolicy: Never, matchConstraints: {resourceRules: [%s]}}}`, name, thingRule)), `{spec: {`+spec+`}}`)),
			fmt.Sprintf(`{`+header+`Binding, spec: {policyName: %[1]s.$GROUP}}`, name),
		}
	}
	r := converted("v1")
	r.mutating = []hook{{name: "m", more: `{reinvocationPolicy: IfNeeded}`}}
	const fromMode = `mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: "Object{spec: Object.spec{text: object.spec.?mode.orValue('no')}}"}}]`
	steps := []step{
		install(r.with(mutate("text", fromMode)...)),
		create("v1", "a", `spec: {size: 1}`).onceCached().gives(201, "a policy runs before the webhooks", `"text":"no"`),
		create("v1", "b", tell("m", set("/spec/mode", "hot"))+`, spec: {}`).gives(201, "and only once", `"text":"no"`),
		create("v2", "c", `spec: {mode: two}`).gives(201, "at its own version", `"text":"two"`),
		install(r.with(mutate("text", `reinvocationPolicy: IfNeeded, `+fromMode)...)),
		create("v1", "d", tell("m", set("/spec/mode", "hot"))+`, spec: {}`).gives(201, "unless it asks to run again", `"text":"hot"`, "m@v1 m@v1"),
		install(r.with(mutate("patch", `mutations: [{patchType: JSONPatch, jsonPatch: {expression: "[JSONPatch{op: 'add', path: '/spec/size', value: object.spec.size + 1}]"}}]`)...)),
		patch("v1", "a", `metadata: {labels: {a: b}}`).gives(200, "a JSON patch", `"size":2`),
		create("v1", "e", `spec: {}`).gives(403, "an error fails closed", "no such key"),
	}
	for i := range steps {
		steps[i].since = 34
	}
	return steps
}
