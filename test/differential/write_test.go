package differential_test

import (
	"fmt"
	"strings"
)

const (
	wrote    = `"Wrote":true`
	noWrite  = `"Wrote":false`
	strict   = "fieldValidation=Strict"
	dryRun   = "dryRun=All"
	ownerRef = `{apiVersion: v1, kind: ConfigMap, name: owner, uid: "1"}`
)

func single(spec string) release { return release{versions: []version{{name: "v1", spec: spec}}} }

// plain has a field for each rule of pruning, defaulting and merging.
const plain = `{properties: {
	size: {type: integer, minimum: 0}, text: {type: string}, mode: {type: string, default: auto},
	maybe: {type: string, nullable: true, default: x},
	block: {type: object, properties: {on1: {type: boolean, default: true}}},
	auto: {type: object, default: {}, properties: {depth: {type: integer, default: 2}}},
	tags: {type: array, items: {type: string}},
	set: {type: array, x-kubernetes-list-type: set, items: {type: string}},
	ports: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name],
		items: {type: object, required: [name], properties: {name: {type: string}, port: {type: integer}}}},
	free: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {known: {type: object, properties: {a: {type: string}}}}},
	template: {type: object, properties: {metadata: {type: object}}},
	embedded: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}}}`

func writeScenarios() map[string][]step {
	return map[string][]step{
		"decode": decodeSteps(), "update": updateSteps(), "apply": applySteps(), "status": statusSteps(), "delete": deleteSteps(),
		"cel": celSteps(), "ratcheting": ratchetingSteps(), "rollback": rollbackSteps(), "cluster-scoped": clusterScopedSteps(), "limits": limitSteps(),
	}
}

func decodeSteps() []step {
	body := func(name, spec string) string {
		return fmt.Sprintf(`{"apiVersion":"$GROUP/v1","kind":"Thing","metadata":{"name":%q},"spec":%s}`, name, spec)
	}
	post := create("v1", "", "")
	return []step{
		install(single(plain)),
		create("v1", "a", `spec: {}`).gives(201, "defaults descend into defaults", `"auto":{"depth":2}`).without("block"),
		patch("v1", "a", `kind: Other`).gives(422, "a patch cannot change the kind"),
		patch("v1", "a", `apiVersion: $GROUP/v9`).loosely(),
		create("v1", "b", ``).gives(201, "an absent parent is not made").without("mode"),
		create("v1", "c", `spec: {mode: "", maybe: null, text: null, block: {on1: null}}`).gives(201, "nulls and empty values", `"maybe":null`, `"mode":""`, `"on1":true`).without("text"),
		create("v1", "d", `spec: {tags: [null]}`).gives(422, "a null item is not dropped"),
		create("v1", "e", `metadata: {odd: 1, labels: {}, finalizers: []}, spec: {odd: 1, Size: 1}`).gives(201, "unknown fields warn", "metadata.odd", "spec.Size").without("odd", "labels"),
		create("v1", "f", `spec: {odd: 1}`).with(strict).gives(400, "strict refuses them"),
		create("v1", "f", `spec: {odd: 1}`).with("fieldValidation=Ignore").gives(201, "ignore is silent", `"Warnings":null`),
		create("v1", "g", ``).with("fieldValidation=Odd").gives(422, "options are validated"),
		create("v1", "g", `metadata: {labels: {a: 1}}`).gives(400, "malformed metadata"),
		create("v1", "g", `metadata: {labels: {"a b": c}}`).gives(422, "invalid metadata"),
		create("v1", "g", `spec: {free: {any: 1, known: {a: x, odd: 1}}, template: {metadata: {labels: {a: b}}}}`).gives(201, "pruning resumes under preserved fields", `"any":1`, `"template":{"metadata":{}}`).without("odd"),
		create("v1", "h", `spec: {embedded: {apiVersion: v1, kind: Pod, metadata: {name: p, odd: 1}}}`).gives(201, "embedded metadata is coerced").without("odd"),
		create("v1", "i", `spec: {embedded: {metadata: {name: p}}}`).gives(422, "an embedded resource needs a kind"),
		create("v1", "i", `spec: {size: big}`).gives(422, "a wrong type, which the field manager cannot read"),
		create("v1", "i", `spec: {set: [a, a], ports: [{name: a}, {name: a}], size: -1}`).gives(422, "errors accumulate", "spec.set[1]", "spec.ports[1]", "spec.size"),
		create("v1", "i", `apiVersion: $GROUP/v2`).gives(400, "another version in the body"),
		create("v1", "i", `kind: Other`).gives(422, "another kind in the body"),
		create("v1", "i", `metadata: {namespace: gold}`).gives(400, "another namespace in the body"),
		create("v1", "i", `metadata: {resourceVersion: "5"}`).gives(500, "a resourceVersion on create"),
		create("v1", "i", `metadata: {uid: mine, generation: 7, deletionTimestamp: "2020-01-01T00:00:00Z"}, status: {phase: Up}`).gives(201, "system fields are wiped", `"generation":1`).without("mine", "deletion", "Up"),
		create("v1", "a", ``).gives(409, "the name is taken"),
		create("v1", "a", ``).with(dryRun).gives(409, "in a dry run too"),
		create("v1", "", ``).gives(422, "no name"),
		create("v1", "Bad_Name", ``).gives(422, "a bad name"),
		create("v1", "j", `metadata: {ownerReferences: [`+ownerRef+`, `+ownerRef+`]}`).gives(201, "owners are deduplicated", "duplicate entries"),
		create("v1", "k", `spec: {}`).with(dryRun).gives(201, "a dry run"),
		get("v1", "k").gives(404, "stores nothing"),
		post.raw("", body("l", `{"size":1,"size":2}`)).gives(201, "the last duplicate wins", "duplicate field", `"size":2`),
		post.raw("", body("m", `{"size":9007199254740993}`)).gives(201, "a large integer", "9007199254740993"),
		post.raw("", body("n", `{"size":1.0}`)).gives(201, "a whole float"),
		post.raw("", `{"apiVersion":"$GROUP/v1"}`).loosely().gives(400, "no kind"),
		post.raw("", `{`).loosely().gives(400, "no JSON"),
		post.raw("application/yaml", "apiVersion: $GROUP/v1\nkind: Thing\nmetadata: {name: o}\nspec:\n  size: 1\n  size: 2\n").gives(201, "YAML", "already set"),
		post.raw("text/plain", body("p", `{}`)).loosely().gives(415, "another media type"),
		list("v1").gives(200, "a list"),
		list("v1").in("-").with("limit=2").gives(200, "a page", "remainingItemCount"),
		list("v1").with("fieldSelector=metadata.name%3Da").gives(200, "a field selector"),
		list("v1").with("fieldSelector=spec.size%3D1").gives(400, "a field that is not selectable"),
		list("v1").with("labelSelector=a%3D%3D%3D").gives(400, "a broken selector"),
		get("v2", "a").gives(404, "an unknown version"),
		get("v1", "a").in("-").gives(404, "no namespace"),
		get("v1", "a").at("scale").gives(404, "no such subresource"),
		create("v1", "", `metadata: {generateName: gen-}`).gives(201, "a generated name", "gen-*"),
	}
}

func updateSteps() []step {
	return []step{
		install(single(plain)),
		create("v1", "a", `spec: {size: 1, tags: [x]}`),
		update("v1", "a", ``).gives(200, "an empty update", noWrite),
		update("v1", "a", `metadata: {labels: {a: b}}`).gives(200, "metadata does not bump", wrote, `"generation":1`),
		list("v1").with("labelSelector=a%3Db").gives(200, "a label selector", `"name":"a"`),
		update("v1", "a", `spec: {size: 2}`).gives(200, "spec does", `"generation":2`),
		update("v1", "a", `status: {phase: Up}, metadata: {generation: 9, creationTimestamp: "2020-01-01T00:00:00Z"}`).gives(200, "status and system fields are restored", noWrite),
		put("v1", "a", `spec: {}`).gives(422, "no resourceVersion"),
		put("v1", "a", `metadata: {resourceVersion: "1"}`).gives(409, "a stale one"),
		put("v1", "none", `metadata: {resourceVersion: "1"}`).gives(404, "PUT never creates"),
		replace("v1", "a", `metadata: {uid: other}`).loosely().gives(409, "a uid is a precondition"),
		replace("v1", "a", `metadata: {name: b}`).gives(400, "another name"),
		replace("v1", "a", `spec: {size: 3}`).with(dryRun).gives(200, "a dry run"),
		replace("v1", "a", `spec: {size: 2, tags: [x]}`).gives(200, "a replace is defaulted again", `"generation":2`),
		put("v1", "a", ``).raw("", `{"apiVersion":"$GROUP/v1","kind":"Thing","metadata":{"name":"a","resourceVersion":"$RV"},"spec":{"size":2.0,"tags":["x"]}}`).gives(200, "2.0 is a change from 2", `"generation":3`),
		patch("v1", "a", `spec: {mode: null}`).gives(200, "a removed default returns", noWrite),
		patch("v1", "a", `spec: {odd: 1}`).gives(200, "a patch warns", "spec.odd"),
		patch("v1", "a", `spec: {odd: 1}`).with(strict).loosely().gives(422, "or refuses with 422"),
		patch("v1", "a", `metadata: {resourceVersion: "1"}`).gives(409, "a patch may hold a resourceVersion"),
		patch("v1", "a", `metadata: {name: b}`).gives(400, "but not another name"),
		patch("v1", "a", `metadata: {uid: other}`).gives(422, "nor another uid"),
		patch("v1", "a", `metadata: {labels: 1}`).loosely().gives(422, "nor malformed metadata"),
		patch("v1", "none", ``).gives(404, "a patch never creates"),
		patch("v1", "a", ``).with("force=true").gives(422, "force is for apply"),
		patch("v1", "a", ``).raw("application/merge-patch+json", `[`).gives(400, "no JSON"),
		patch("v1", "a", ``).raw("application/strategic-merge-patch+json", `{}`).gives(415, "no strategic merge"),
		jsonPatch("v1", "a", `{op: add, path: /spec/tags/-, value: z}, {op: replace, path: /spec/text, value: t}`).gives(200, "replace adds a missing key", `"text":"t"`),
		jsonPatch("v1", "a", `{op: remove, path: /spec/tags/-1, odd: 1}`).gives(200, "a negative index", "json patch unknown field"),
		jsonPatch("v1", "a", `{op: add, path: /metadata/annotations/a, value: b}`).gives(422, "a missing parent"),
		jsonPatch("v1", "a", `{op: remove, path: /spec/block}`).gives(422, "a missing key"),
		jsonPatch("v1", "a", `{op: test, path: /spec/size, value: 9}`).gives(422, "a failed test"),
		patch("v1", "a", `metadata: {managedFields: [{}]}`).gives(200, "managedFields can be cleared"),
		patch("v1", "a", `spec: {size: 5}`).gives(200, "and then stay so"),
		apply("v1", "a", "m", `spec: {size: 6}`).gives(409, "until an apply", "before-first-apply"),
	}
}

func applySteps() []step {
	steps := []step{
		install(single(plain)),
		apply("v1", "a", "one", `spec: {size: 1, text: t, ports: [{name: a, port: 1}], tags: [x]}, status: {phase: Up}`).gives(201, "apply creates", `"mode":"auto"`).without("Up"),
		apply("v1", "a", "one", `spec: {size: 1, text: t, ports: [{name: a, port: 1}], tags: [x]}`).gives(200, "again"),
		apply("v1", "a", "one", `spec: {size: 1, text: t, ports: [{name: a, port: 1}], tags: [x]}`).gives(200, "and again", noWrite),
		apply("v1", "a", "two", `spec: {size: 2}`).gives(409, "a conflict", "FieldManagerConflict"),
		apply("v1", "a", "two", `spec: {mode: manual, ports: [{name: b}]}`).gives(200, "a default is unowned"),
		apply("v1", "a", "two", `spec: {size: 2}`).with("force=true").gives(200, "force", `"mode":"auto"`),
		apply("v1", "a", "one", `spec: {tags: [z]}`).gives(200, "what is no longer applied goes").without("text"),
		apply("v1", "a", "one", `spec: {odd: 1}`).with("fieldValidation=Ignore").gives(500, "an undeclared field"),
		apply("v1", "a", "one", `spec: {ports: [{name: a}, {name: a}]}`).gives(500, "a duplicate key"),
		apply("v1", "a", "one", `spec: {text: null}`).gives(422, "a null is not pruned"),
		apply("v1", "a", "one", `apiVersion: $GROUP/v2`).gives(400, "another version"),
		apply("v1", "a", "one", `metadata: {managedFields: [{manager: x}]}`).gives(400, "managedFields"),
		apply("v1", "a", "", ``).gives(422, "no manager"),
		apply("v1", "b", "one", `metadata: {uid: "1"}`).gives(409, "a uid and no object"),
		apply("v1", "b", "one", `status: {phase: Up}`).status().gives(404, "a subresource never creates"),
		apply("v1", "b", "one", `spec: {}`).with(dryRun).gives(201, "a dry run"),
		apply("v1", "a", "ctl", `spec: {size: 9}, status: {phase: Up}`).status().gives(200, "apply to status", `"size":2`),
		apply("v1", "a", "", ``).raw("application/apply-patch+yaml", "apiVersion: $GROUP/v1\nkind: Thing\nmetadata: {name: a}\nspec: {}\nspec: {}\n").with(strict).gives(422, "options come first"),
		patch("v1", "a", ``).raw("application/apply-patch+yaml", "apiVersion: $GROUP/v1\nkind: Thing\nmetadata: {name: a}\nspec: {}\nspec: {}\n").with("fieldManager=x&"+strict).gives(400, "a duplicate field"),
		create("v1", "many", `spec: {}`).with("fieldManager=m00"),
	}
	for i := 1; i <= 11; i++ {
		steps = append(steps, patch("v1", "many", fmt.Sprintf(`metadata: {labels: {l%d: x}}`, i)).with(fmt.Sprintf("fieldManager=m%02d", i)))
	}
	return append(steps, get("v1", "many").gives(200, "at most ten updaters", "ancient-changes"))
}

func statusSteps() []step {
	loose := `{properties: {size: {type: integer}}}`
	return []step{
		install(single(loose)),
		create("v1", "a", `spec: {size: 1}`),
		update("v1", "a", `metadata: {labels: {a: b}, finalizers: [a.io/b]}, spec: {size: 2}, status: {phase: Up}`).status().gives(200, "only status is taken", `"generation":1`, `"size":1`).without("labels", "finalizers"),
		update("v1", "a", ``).status().gives(200, "an empty status write", noWrite),
		patch("v1", "a", `status: {phase: Odd}`).status().gives(422, "status is validated"),
		get("v1", "a").status().gives(200, "status can be read"),
		remove("v1", "a").status().gives(405, "but not deleted"),
		install(single(`{properties: {size: {type: integer, minimum: 5}, mode: {type: string, default: auto}}}`)),
		patch("v1", "a", `status: {count: 1}`).status().gives(200, "OpenAPI does not see spec"),
		install(single(`{properties: {size: {type: integer}, mode: {type: string}}}`)),
		get("v1", "a").gives(200, "a status write stored the read-time default", `"mode":"auto"`),
		install(single(`{properties: {size: {type: integer}, more: {type: integer}}, x-kubernetes-validations: [{rule: self.more > 0}]}`)),
		patch("v1", "a", `status: {count: 2}`).status().gives(422, "CEL does see spec", "no such key"),
		install(release{versions: []version{{name: "v1", spec: loose, more: noStatus}}}),
		patch("v1", "a", `status: {count: 3}`).gives(200, "without the subresource, status bumps", `"generation":2`),
		patch("v1", "a", `status: {count: 4}`).status().gives(404, "and has no path"),
	}
}

func deleteSteps() []step {
	options := func(name, body string) step { return remove("v1", name).raw("", toJSON(parse(body))) }
	return []step{
		install(single(plain)),
		create("v1", "a", `metadata: {finalizers: [a.io/one, a.io/two]}, spec: {size: 1}`),
		options("a", `{preconditions: {uid: other}}`).gives(409, "a precondition"),
		options("a", `{propagationPolicy: Odd}`).gives(422, "options are validated"),
		remove("v1", "a").with(dryRun).gives(200, "a dry run"),
		remove("v1", "a").gives(200, "a finalizer holds it", "deletionTimestamp", `"generation":2`),
		remove("v1", "a").gives(200, "only the first delete bumps", `"generation":2`),
		patch("v1", "a", `metadata: {finalizers: [a.io/one, a.io/new]}`).gives(422, "no new finalizer"),
		patch("v1", "a", `spec: {size: 2}`).gives(200, "spec may change"),
		patch("v1", "a", `metadata: {finalizers: [a.io/one]}`).gives(200, "one finalizer goes"),
		patch("v1", "a", `metadata: {finalizers: null}, spec: {size: -1}`).gives(422, "the last removal is validated"),
		patch("v1", "a", `metadata: {finalizers: null}`).gives(200, "the last one goes"),
		get("v1", "a").gives(404, "and the object with it"),
		remove("v1", "a").gives(404, "nothing to delete"),
		create("v1", "b", `metadata: {finalizers: [bare]}`).from(34).gives(201, "a finalizer without a domain", "prefer a domain-qualified"),
		create("v1", "c", ``),
		options("c", `{apiVersion: v1, kind: DeleteOptions, propagationPolicy: Foreground}`).gives(200, "foreground deletion", "foregroundDeletion"),
		create("v1", "d", ``),
		options("d", `{preconditions: {uid: $UID, resourceVersion: $RV}}`).gives(200, "no finalizer", "Success"),
		create("v1", "e", `metadata: {labels: {a: b}}`),
		remove("v1", "").with("labelSelector=a").gives(200, "a collection", `"name":"e"`),
		list("v1").gives(200, "what is left"),
	}
}

func celSteps() []step {
	return []step{
		install(release{versions: []version{{name: "v1",
			root: `{x-kubernetes-validations: [{rule: "self.metadata.name != 'no'"}]}`,
			spec: `{properties: {
				fixed: {type: string, maxLength: 9, x-kubernetes-validations: [{rule: self == oldSelf}]},
				once: {type: string, maxLength: 9, x-kubernetes-validations: [{rule: "oldSelf.hasValue() || self == 'first'", optionalOldSelf: true}]},
				block: {type: object, properties: {a: {type: integer}}, x-kubernetes-validations: [{rule: self == oldSelf, reason: FieldValueForbidden, fieldPath: .a}]},
				tier: {type: string, enum: [gold]},
				ports: {type: array, maxItems: 9, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name], items: {type: object, required: [name],
					properties: {name: {type: string, maxLength: 9}, port: {type: integer, x-kubernetes-validations: [{rule: self >= oldSelf}]}}}}}}`}}}),
		create("v1", "no", ``).gives(422, "a rule sees the name"),
		create("v1", "no", `spec: {tier: tin}`).gives(422, "an enum error stops CEL", "not checked"),
		create("v1", "a", `spec: {once: second}`).gives(422, "optionalOldSelf runs on create"),
		create("v1", "a", `spec: {once: first, block: {}, ports: [{name: a, port: 2}, {name: b, port: 1}]}`).gives(201, "and passes"),
		patch("v1", "a", `spec: {fixed: x}`).gives(200, "an immutable field can be set"),
		patch("v1", "a", `spec: {fixed: z}`).gives(422, "not changed"),
		patch("v1", "a", `spec: {fixed: null}`).gives(200, "but unset"),
		patch("v1", "a", `spec: {block: {a: 1}}`).gives(422, "unless the rule is on its parent", "spec.block.a", "Forbidden"),
		patch("v1", "a", `spec: {ports: [{name: b, port: 1}, {name: a, port: 2}]}`).gives(200, "items are found by key"),
		patch("v1", "a", `spec: {ports: [{name: a, port: 1}]}`).gives(422, "and compared"),
		install(single(`{properties: {l: {type: array, items: {type: integer, x-kubernetes-validations: [{rule: self == oldSelf}]}}}}`)).gives(422, "oldSelf in an atomic list"),
		install(single(`{properties: {a: {}}}`)).gives(422, "a schema that is not structural"),
		install(single(`{properties: {a: {type: integer, default: x}}}`)).gives(422, "a default of the wrong type"),
		install(release{versions: []version{{name: "v1"}}, crd: `{scope: Cluster}`}).gives(422, "a change of scope", "spec.scope"),
		install(release{versions: []version{{name: "v1"}, {name: "v2"}}}).gives(422, "no storage version"),
		get("v1", "a").gives(200, "a refused CRD changes nothing", "ports"),
	}
}

func ratchetingSteps() []step {
	schema := func(tight bool) string {
		text := `{properties: {size: {type: integer}, tier: {type: string <, enum: [gold]>},
			word: {type: string, maxLength: 9 <, x-kubernetes-validations: [{rule: "self != 'old'"}]>},
			any: {type: integer <, anyOf: [{minimum: 5}, {maximum: -5}]>},
			block: {type: object, properties: {a: {type: integer}, b: {type: integer}} <, required: [b]>},
			free: {type: object, x-kubernetes-preserve-unknown-fields: true <, maxProperties: 1>},
			lookup: {type: object, properties: {a: {type: integer}} <, x-kubernetes-validations: [{rule: self.a > 0}]>},
			rising: {type: integer <, x-kubernetes-validations: [{rule: oldSelf != self}]>},
			atomic: {type: array, items: {type: integer <, minimum: 5>}},
			set: {type: array, items: {type: integer} <, x-kubernetes-list-type: set>},
			ports: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name],
				items: {type: object, required: [name], properties: {name: {type: string}, port: {type: integer <, minimum: 5>}}}}}}`
		var out strings.Builder
		for i, part := range strings.Split(strings.NewReplacer(" <,", "|,", ">}", "|}").Replace(text), "|") {
			if tight || i%2 == 0 {
				out.WriteString(part)
			}
		}
		return out.String()
	}
	label := func(name string) step { return patch("v1", name, `metadata: {labels: {a: b}}`) }
	return []step{
		install(single(schema(false))),
		create("v1", "a", `spec: {tier: tin, word: old, any: 0, block: {a: 1}, atomic: [1], ports: [{name: a, port: 1}]}`),
		create("v1", "free", `spec: {free: {a: 1, b: 2}}`),
		create("v1", "lookup", `metadata: {finalizers: [a.io/b]}, spec: {lookup: {}}`),
		create("v1", "rising", `spec: {rising: 1}`),
		create("v1", "set", `spec: {set: [1, 1]}`),
		create("v1", "bare", ``),
		install(single(schema(true))),
		label("a").gives(200, "unchanged values are forgiven, CEL with a warning", "failed rule"),
		patch("v1", "a", `spec: {size: 2}`).gives(200, "also beside a change"),
		patch("v1", "a", `spec: {tier: lead}`).gives(422, "a changed one is not"),
		patch("v1", "a", `spec: {any: 1}`).gives(422, "nor under anyOf"),
		patch("v1", "a", `spec: {block: {a: 2}}`).gives(422, "required holds once its object changes"),
		patch("v1", "a", `spec: {ports: [{name: b, port: 5}, {name: a, port: 1}]}`).gives(200, "map items are forgiven by key"),
		patch("v1", "a", `spec: {atomic: [1, 5]}`).gives(422, "atomic ones only together"),
		label("free").gives(422, "preserved fields are never equal"),
		label("lookup").gives(422, "an evaluation error is never forgiven", "no such key"),
		remove("v1", "lookup").gives(200, "a delete is not validated"),
		patch("v1", "lookup", `metadata: {finalizers: null}`).gives(422, "so the object is stuck"),
		label("rising").gives(422, "nor is a transition rule forgiven"),
		patch("v1", "set", `spec: {set: [2, 2]}`).gives(200, "an old duplicate turns the check off"),
		patch("v1", "a", `spec: {set: [2, 2]}`).gives(422, "for that object only"),
		install(release{versions: []version{{name: "v1", root: `{required: [spec]}`}}}),
		label("bare").gives(422, "the root is never forgiven"),
		install(single(`{properties: {many: {type: array, items: {type: integer}}}}`)),
		create("v1", "costly", `spec: {many: [1`+strings.Repeat(",1", 499)+`]}`),
		install(single(`{properties: {many: {type: array, maxItems: 500, items: {type: integer},
			x-kubernetes-validations: [{rule: "self.all(a, self.all(b, a + b > 0))"}]}}}`)),
		label("costly").gives(422, "nor is a cost overrun", "cost limit"),
	}
}

func rollbackSteps() []step {
	old := single(`{properties: {net: {type: object, properties: {a: {type: integer}}, x-kubernetes-validations: [{rule: self == oldSelf}]}}}`)
	next := single(`{properties: {fresh: {type: integer},
		net: {type: object, properties: {a: {type: integer}, b: {type: integer, default: 1}}, x-kubernetes-validations: [{rule: self == oldSelf}]}}}`)
	return []step{
		install(old),
		create("v1", "a", `spec: {net: {a: 1}}`),
		install(next),
		get("v1", "a").gives(200, "a new default shows on read", `"b":1`, noWrite),
		update("v1", "a", ``).gives(200, "is safe under immutability, and is written", wrote, `"generation":1`),
		create("v1", "b", `spec: {fresh: 1}`),
		create("v1", "c", `spec: {fresh: 1}`),
		install(old),
		get("v1", "b").gives(200, "a rollback hides a field").without("fresh"),
		patch("v1", "c", ``).gives(200, "and any write erases it", wrote),
		install(next),
		get("v1", "b").gives(200, "the hidden one is back", `"fresh":1`),
		get("v1", "c").gives(200, "the erased one is not").without("fresh"),
	}
}

func clusterScopedSteps() []step {
	return []step{
		install(release{
			versions: []version{{name: "v1", spec: plain, more: `{selectableFields: [{jsonPath: .spec.text}]}`}}, crd: `{scope: Cluster}`,
			validating: []hook{
				{name: "any", more: `{namespaceSelector: {matchLabels: {tier: none}}}`},
				{name: "namespaced", rule: `{scope: Namespaced}`},
			}}),
		create("v1", "a", `metadata: {namespace: gold}, spec: {text: t}`).in("-").gives(201, "a namespace selector always passes", "any@v1").without("gold", "namespaced"),
		get("v1", "a").gives(404, "it is in no namespace"),
		list("v1").in("-").with("fieldSelector=spec.text%3Dt").gives(200, "a selectable field", `"name":"a"`),
		apply("v1", "a", "m", `spec: {size: 1}`).in("-").gives(200, "apply"),
		remove("v1", "a").in("-").gives(200, "delete"),
	}
}

func limitSteps() []step {
	text := func(n int) string { return `spec: {text: ` + strings.Repeat("x", n) + `}` }
	// Each key is stored twice: once in the object, once in managedFields.
	var keys strings.Builder
	for i := range 900 {
		fmt.Fprintf(&keys, "k%d%s: 1, ", i, strings.Repeat("x", 900))
	}
	wide := `spec: {free: {` + keys.String() + `}}`
	return []step{
		install(single(plain)),
		create("v1", "a", text(3<<20)).gives(413, "a body over 3 MiB"),
		create("v1", "a", text(1600<<10)).gives(500, "an object over etcd's limit"),
		create("v1", "a", `metadata: {annotations: {a: `+strings.Repeat("x", 256<<10)+`}}`).gives(422, "annotations over 256 KiB"),
		apply("v1", "a", "m", wide).gives(500, "apply keeps managedFields or fails"),
		create("v1", "a", wide).gives(201, "create drops them to fit"),
		create("v1", "b", ``),
		patch("v1", "b", wide).gives(200, "so does a patch"),
		jsonPatch("v1", "b", strings.Repeat(`{op: test, path: /kind, value: Thing},`, 10_001)).gives(413, "too many operations"),
	}
}
