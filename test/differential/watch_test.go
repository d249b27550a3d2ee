package differential_test

func watchScenarios() map[string][]step {
	return map[string][]step{"watch": watchSteps(), "watch-list": watchListSteps(), "pages": pageSteps(), "metadata": metadataSteps(), "scale": scaleSteps()}
}

func watching(s step) step { return s.with("watch=true") }

// events reads from the last watch that was opened. A step that is to cause no event
// is followed by one that does.
func events(n int, why, summary string) step {
	return step{events: n}.gives(200, why, `"Called":"`+summary)
}

func watchSteps() []step {
	return []step{
		install(converted("v1")),
		create("v1", "a", `spec: {size: 1}`),
		watching(list("v2")),
		events(1, "a watch starts with what is there, converted", "ADDED a"),
		patch("v1", "a", `spec: {size: 2}`),
		patch("v1", "a", `spec: {size: 2}`),
		patch("v1", "a", `spec: {size: 3}`).with(dryRun),
		patch("v1", "a", `status: {phase: Up}`).status(),
		create("v1", "elsewhere", ``).in("gold"),
		create("v2", "b", `metadata: {finalizers: [a.io/b]}, spec: {replicas: 1}`),
		events(3, "a write that stores nothing is no event, nor is one in another namespace", "MODIFIED a MODIFIED a ADDED b"),
		remove("v1", "b"),
		patch("v1", "b", `metadata: {finalizers: null}`),
		remove("v1", "a"),
		events(3, "a deletion shows the last stored state", "MODIFIED b DELETED b DELETED a"),

		list("v1"),
		create("v1", "c", `metadata: {labels: {on1: x}}`),
		create("v1", "d", ``),
		watching(list("v1")).with("resourceVersion=$LISTED&labelSelector=on1"),
		patch("v1", "d", `metadata: {labels: {on1: x}}`),
		patch("v1", "c", `metadata: {labels: null}`),
		patch("v1", "c", `spec: {size: 5}`),
		patch("v1", "d", `spec: {size: 5}`),
		events(4, "objects enter and leave a selection, from the list's revision on", "ADDED c ADDED d DELETED c MODIFIED d"),

		watching(list("v1")).in("-").with("fieldSelector=metadata.name=elsewhere"),
		patch("v1", "d", `spec: {size: 6}`),
		remove("v1", "elsewhere").in("gold"),
		events(2, "one name in all namespaces", "ADDED elsewhere DELETED elsewhere"),
		watching(list("v1")).with("fieldSelector=metadata.name=c&timeoutSeconds=1"),
		events(2, "a watch times out", "ADDED c END"),
		watching(list("v1")).with("labelSelector=a===").gives(400, "a broken selector"),
		watching(list("v1")).with("fieldSelector=spec.size=1").gives(400, "a field that is not selectable"),

		watching(list("v1")).with("fieldSelector=metadata.name=c"),
		events(1, "", "ADDED c"),
		install(converted("v2")),
		events(1, "a change to the CRD ends its watches", "END"),
	}
}

func watchListSteps() []step {
	const watchList = "sendInitialEvents=true&resourceVersionMatch=NotOlderThan&allowWatchBookmarks=true"
	steps := []step{
		install(single(plain)),
		watching(list("v1")).with(watchList),
		events(1, "an empty list ends at once", "BOOKMARK -"),
		create("v1", "b", ``),
		create("v1", "a", ``),
		watching(list("v1")).with(watchList),
		patch("v1", "b", `spec: {size: 1}`),
		events(4, "the bookmark parts the list from the changes", "ADDED a ADDED b BOOKMARK - MODIFIED b"),
		watching(list("v1")).with("sendInitialEvents=false&resourceVersionMatch=NotOlderThan"),
		remove("v1", "a"),
		events(1, "no initial events", "DELETED a"),
		watching(list("v1")).with("sendInitialEvents=true").gives(422, "the options are validated"),
		configMap.create("c", `data: {a: b}`),
		watching(configMap.get("")).with(watchList),
		configMap.patch("c", `data: {a: c}`),
		configMap.remove("c"),
		events(4, "a built-in kind", "ADDED c BOOKMARK - MODIFIED c DELETED c"),
	}
	for i := range steps[1:] {
		steps[i+1].since = 34 // when the feature was last turned on
	}
	return steps
}

func pageSteps() []step {
	return []step{
		install(single(plain)),
		create("v1", "a", ``), create("v1", "b", ``), create("v1", "c", ``),
		list("v1").with("limit=1").gives(200, "the first page", `"remainingItemCount":2`),
		remove("v1", "b"),
		patch("v1", "c", `spec: {size: 7}`),
		list("v1").with("limit=5&continue=$CONTINUE").gives(200, "later pages show the same revision", `"name":"b"`),
		list("v1").with("resourceVersion=$LISTED&resourceVersionMatch=Exact").gives(200, "as does a list at that revision", `"name":"b"`),
		list("v1").with("resourceVersion=$LISTED&resourceVersionMatch=NotOlderThan").gives(200, "the latest is not older", `"size":7`),
		list("v1").with("continue=odd").loosely().gives(400, "a broken token"),
	}
}

func metadataSteps() []step {
	const one, many = ";as=PartialObjectMetadata;g=meta.k8s.io;v=v1", ";as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"
	steps := []step{
		install(single(plain)),
		create("v1", "a", `metadata: {labels: {a: b}}, spec: {size: 1}`),
		secret.create("s", `stringData: {a: b}`),
	}
	for _, format := range []string{"application/json", "application/vnd.kubernetes.protobuf"} {
		steps = append(steps,
			list("v1").as(format+many).gives(200, "a list of metadata", "PartialObjectMetadataList"),
			get("v1", "a").as(format+one).gives(200, "one object's metadata", "PartialObjectMetadata"),
			patch("v1", "a", `metadata: {labels: {a: c}}`).as(format+one),
			secret.get("").as(format+many).gives(200, "of a built-in kind", "PartialObjectMetadataList"),
			secret.get("s").as(format+many).gives(406, "an object is no list"),
		)
	}
	return append(steps,
		get("v1", "a").as("application/vnd.kubernetes.protobuf").gives(406, "a custom resource has no protobuf"),
		watching(list("v1")).as("application/json"+one),
		events(1, "a watch of metadata", "ADDED a"),
	)
}

func scaleSteps() []step {
	const scaled = `{subresources: {scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.count, labelSelectorPath: .status.selector}}}`
	scale := func(s step) step { return s.at("scale") }
	asScale := func(fields string) string { return `apiVersion: autoscaling/v1, kind: Scale, ` + fields }
	r := release{
		versions:   []version{{name: "v1", spec: `{properties: {size: {type: integer, maximum: 9}, text: {type: string}}}`, more: scaled}},
		validating: []hook{{name: "main"}, {name: "scale", rule: `{resources: [things/scale]}`}},
		mutating:   []hook{{name: "m", rule: `{resources: [things/scale]}`}},
	}
	steps := []step{
		install(r),
		apply("v1", "a", "chart", `spec: {size: 1}`),
		patch("v1", "a", `status: {count: 4, selector: app=a}`).status(),
		scale(get("v1", "a")).gives(200, "a Scale", `"selector":"app=a"`),
		scale(update("v1", "a", `spec: {replicas: 2}`)).gives(200, "only the subresource's webhooks are called", "m@v1 scale@v1"),
		get("v1", "a").gives(200, "the scaler owns the field", `"subresource":"scale"`),
		apply("v1", "a", "chart", `spec: {size: 1}`).gives(409, "so the chart conflicts"),
		scale(patch("v1", "a", `spec: {replicas: 3}`)),
		scale(patch("v1", "a", `spec: {replicas: 10}`)).gives(422, "the schema still holds"),
		scale(patch("v1", "a", `spec: {replicas: -1}`)).gives(422, "no fewer than none"),
		scale(patch("v1", "a", `spec: {replicas: 4}`)).with(dryRun),
		scale(apply("v1", "a", "hpa", asScale(`spec: {replicas: 5}`))).gives(409, "an apply conflicts"),
		scale(apply("v1", "a", "hpa", asScale(`spec: {replicas: 5}`))).with("force=true"),
		scale(put("v1", "a", asScale(`metadata: {resourceVersion: "1"}, spec: {replicas: 6}`))).gives(409, "a stale update"),
		get("v1", "a"),
		create("v1", "b", `spec: {}`),
		scale(get("v1", "b")).gives(500, "no replicas to show"),
		scale(patch("v1", "b", `spec: {replicas: 1}`)),
		scale(get("v1", "absent")).gives(404, "no object"),
		scale(remove("v1", "a")).gives(405, "no such verb"),
	}
	for _, kind := range []*builtin{deployment, statefulSet, replicaSet} {
		name := kind.plural
		steps = append(steps,
			kind.apply(name, "chart", `spec: {replicas: 1, `+selected+`}`),
			scale(kind.get(name)).gives(200, "a workload's Scale", `"selector":"app=a"`),
			scale(kind.update(name, `spec: {replicas: 2}`)),
			scale(kind.patch(name, `spec: {replicas: 0}`)),
			scale(kind.strategic(name, `spec: {replicas: 3}`)),
			scale(kind.patch(name, `spec: {replicas: -1}`)).gives(422, "no fewer than none"),
			scale(kind.apply(name, "hpa", asScale(`spec: {replicas: 5}`))).with("force=true"),
			kind.get(name).gives(200, "scaling is a change to spec", `"generation":5`),
		)
	}
	return steps
}
