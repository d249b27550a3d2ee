package differential_test

import "fmt"

const (
	sharedFields = `text: {type: string, maxLength: 3}, tags: {type: array, items: {type: string}},
		ports: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name],
			items: {type: object, required: [name], properties: {name: {type: string}, port: {type: integer}}}}`
	oldSpec = `{properties: {size: {type: integer}, mode: {type: string}, ` + sharedFields + `}}`
	newSpec = `{properties: {replicas: {type: integer, maximum: 9}, mode: {type: string, default: auto}, lossy: {type: integer},
		kept: {type: integer, maximum: 9}, a: {type: integer}, b: {type: integer}, ` + sharedFields + `}}`
)

// converted returns v1 and v2, with the conversion of convertThing.
func converted(stored string) release {
	more := map[string]string{stored: storage}
	return release{convert: true, versions: []version{{name: "v1", spec: oldSpec, more: more["v1"]}, {name: "v2", spec: newSpec, more: more["v2"]}}}
}

func conversionScenarios() map[string][]step {
	return map[string][]step{"read-write": readWriteSteps(), "review": reviewSteps(), "stash": stashSteps(), "none": noneSteps(), "retire": retireSteps(), "three-versions": threeVersionSteps()}
}

func threeVersionSteps() []step {
	const spec = `{properties: {a: {type: integer}, b: {type: integer}, c: {type: integer}, gone: {type: integer}}}`
	return []step{
		install(release{versions: []version{{name: "v1", spec: spec, more: storage}, {name: "v2", spec: spec}, {name: "v3", spec: spec}}}),
		apply("v1", "a", "first", `spec: {a: 1, gone: 1}`),
		apply("v2", "a", "second", `spec: {b: 1}`),
		apply("v3", "a", "third", `spec: {c: 1}`),
		apply("v1", "a", "first", `spec: {a: 1}`).gives(200, "pruning keeps what two other versions own", `"b":1`, `"c":1`).without("gone"),
		apply("v3", "a", "third", `spec: {b: 2, c: 1}`).gives(409, "a conflict across versions"),
	}
}

func readWriteSteps() []step {
	frozen := converted("v1")
	frozen.versions[1].root = `{properties: {spec: {x-kubernetes-validations: [{rule: self == oldSelf}]}}}`
	return []step{
		install(converted("v1")),
		create("v1", "a", `spec: {size: 99}`),
		get("v2", "a").gives(200, "a converted read is neither defaulted nor validated", `"replicas":99`).without("mode"),
		update("v2", "a", ``).gives(200, "so the request's default bumps", `"generation":2`),
		create("v1", "frozen", `spec: {size: 1}`),
		install(frozen),
		update("v2", "frozen", ``).gives(422, "and trips immutability"),
		install(converted("v1")),
		create("v2", "b", `spec: {replicas: 1, lossy: 1, kept: 1}`).gives(201, "the response is a read of what was stored", `"kept":1`).without("lossy"),
		get("v1", "b").gives(200, "the annotation is stored", `"annotations":{"kept"`),
		install(converted("v2")),
		update("v1", "b", ``).gives(200, "an empty update moves it to the storage version", wrote),
		update("v1", "b", ``).gives(200, "once", noWrite),
		create("v1", "c", `spec: {size: 99}`).gives(201, "storage is defaulted on read, and never validated", `"mode":"auto"`),
		list("v2").gives(200, "a list of mixed versions"),
		breakConversion(true),
		get("v2", "b").gives(200, "no conversion, no failure"),
		get("v1", "b").gives(500, "a read fails", "broken on purpose"),
		list("v2").loosely().gives(500, "one object fails a list"),
		remove("v2", "a").gives(500, "and cannot be deleted"),
		create("v1", "d", `spec: {}`).with(dryRun).gives(500, "a dry run converts"),
		apply("v2", "c", "m", `spec: {text: t}`).loosely().gives(500, "apply converts for each manager"),
		patch("v2", "c", `spec: {text: t}`).gives(200, "an update survives that"),
	}
}

func reviewSteps() []step {
	n := 0
	try := func(orders string) step {
		n++
		return create("v1", fmt.Sprint("t", n), tell("convert", orders)+`, spec: {size: 1}`)
	}
	return []step{
		install(converted("v2")),
		try(`{response: {uid: other}}`).gives(500, "another uid"),
		try(`{response: {convertedObjects: []}}`).gives(500, "too few objects"),
		try(`{response: {result: {status: Failure, message: why}}}`).gives(500, "a failure", "why"),
		try(`{object: {apiVersion: other/v1}}`).gives(500, "another version"),
		try(`{object: {kind: Other}}`).gives(500, "another kind"),
		try(`{object: {metadata: {name: other}}}`).gives(500, "another name"),
		try(`{object: {metadata: null}}`).gives(500, "no metadata"),
		try(`{object: {metadata: {labels: {a: 1}}}}`).gives(500, "a label that is no string"),
		try(`{object: {metadata: {labels: {"a b": c}}}}`).gives(500, "an invalid label"),
		try(`{pad: 270000}`).gives(500, "annotations over the limit"),
		try(`{object: {metadata: {labels: {a: b}, finalizers: [a.io/b], generation: 9}}}`).gives(201, "only labels and annotations are taken", `"labels":{"a":"b"}`, `"generation":1`).without(`"finalizers"`),
		try(`{object: {spec: {odd: 1}}}`).gives(201, "storage prunes the result").without(`"odd"`),
		apply("v2", "t12", "m", `spec: {text: t}`).loosely().gives(500, "the field manager does not"),
	}
}

func stashSteps() []step {
	return []step{
		install(converted("v2")),
		apply("v2", "a", "rich", `spec: {replicas: 1, kept: 1, a: 1, b: 1}`),
		apply("v1", "a", "poor", `spec: {text: t}`).gives(200, "nobody owns a stash"),
		apply("v2", "a", "rich", `spec: {replicas: 1, a: 1, b: 1}`).gives(200, "an annotation of its own lets a field go").without("kept"),
		apply("v2", "a", "rich", `spec: {replicas: 1, a: 1}`).gives(200, "a shared one does not", `"b":1`),
		apply("v2", "b", "rich", `spec: {replicas: 1, lossy: 1}`),
		patch("v2", "b", `metadata: {labels: {a: b}}`),
		apply("v1", "b", "poor", `spec: {text: t}`).gives(200, "without one, the field is lost"),
		apply("v2", "b", "rich", `spec: {replicas: 1, lossy: 1}`).gives(200, "and applied again"),
		apply("v1", "c", "poor", tell("kept", `{"kept":99}`)+`, spec: {size: 1}`).gives(201, "a stash can be forged"),
		get("v2", "c").gives(200, "and is not validated", `"kept":99`),
		apply("v2", "c", "rich", `spec: {kept: 2}`).gives(409, "once owned, it conflicts"),
		patch("v1", "c", tell("kept", `{"kept":5}`)).gives(200, "a change to it does not bump", `"generation":1`),
		replace("v1", "c", `spec: {size: 1, mode: auto}`).gives(200, "a replace drops it"),
		get("v2", "c").gives(200, "and the field").without("kept"),
		apply("v2", "d", "rich", `spec: {kept: 1}`),
		apply("v1", "d", "poor", tell("mine", "x")),
		apply("v1", "d", "poor", ``).gives(200, "an applier drops its last annotation"),
		patch("v2", "d", `status: {count: 1}`).status(),
		patch("v1", "d", tell("count", `{"count":2}`)+`, status: {count: 3}`).status().gives(200, "a status write keeps the old stash"),
		install(converted("v1")),
		patch("v2", "d", `status: {count: 4}`).status().gives(200, "and stores the one that writing makes", `"count":4`),
		get("v1", "d").gives(200, "as an annotation", `{\"count\":4}`),
	}
}

func noneSteps() []step {
	r := converted("v1")
	r.convert = false
	r.versions[0].more = `{storage: true, deprecated: true}`
	return []step{
		install(r),
		create("v2", "a", `spec: {replicas: 1, text: t}`).gives(201, "None prunes what storage lacks").without("replicas"),
		create("v1", "b", `spec: {size: 1}`).gives(201, "a deprecated version warns", "is deprecated; use"),
		get("v2", "b").gives(200, "a read hides what its version lacks").without("size"),
		apply("v2", "b", "m", `spec: {replicas: 1}`).loosely().gives(500, "the field manager meets an undeclared field"),
		patch("v2", "b", `metadata: {labels: {a: b}}`).gives(200, "a write erases what it hid"),
		get("v1", "b").gives(200, "for good").without("size"),
	}
}

func retireSteps() []step {
	const spec = `{properties: {size: {type: integer}}}`
	v1, v2 := version{name: "v1", spec: spec}, version{name: "v2", spec: spec, more: storage}
	unserved := version{name: "v1", spec: spec, more: `{served: false}`}
	of := func(versions ...version) step { return install(release{versions: versions}) }
	return []step{
		of(v1),
		create("v1", "moved", `spec: {size: 1}`),
		create("v1", "left", `spec: {size: 1}`),
		of(v1, v2),
		of(v1).gives(422, "no rollback once storage has moved", "status.storedVersions[1]"),
		of(v2).gives(422, "nor a removal", "status.storedVersions[0]"),
		of(unserved, v2).gives(200, "unserved is enough"),
		get("v1", "left").gives(404, "an unserved version"),
		patch("v2", "moved", ``).gives(200, "an empty patch migrates", wrote),
		trim(),
		of(v2).gives(200, "trimming checks nothing"),
		get("v2", "left").gives(500, "an object left behind is unreadable", "invalid group/version"),
		list("v2").loosely().gives(500, "and fails the list"),
		apply("v2", "moved", "m", `spec: {size: 1}`).gives(500, "a manager at the old version breaks apply"),
		patch("v2", "moved", `spec: {size: 2}`).gives(200, "but not an update"),
		apply("v2", "moved", "m", `spec: {size: 2}`),
	}
}
