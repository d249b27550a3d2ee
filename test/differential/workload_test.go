package differential_test

const (
	selected    = `selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: app}]}}`
	jobTemplate = `template: {spec: {restartPolicy: Never, containers: [{name: c, image: app}]}}`
	newImage    = `spec: {template: {spec: {containers: [{name: c, image: "app:2"}]}}}`

	// fullPodSpec has a field for each default.
	fullPodSpec = `serviceAccount: runner, initContainers: [{name: init, image: "registry.test:5000/app"}], containers: [
		{name: tagged, image: "app:1", ports: [{containerPort: 80}], resources: {limits: {cpu: "0.5", memory: 1024Mi}, requests: {cpu: 100m}},
		 env: [{name: A, valueFrom: {fieldRef: {fieldPath: metadata.name}}}, {name: B, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}],
		 livenessProbe: {httpGet: {port: 80}}, readinessProbe: {grpc: {port: 81}}, startupProbe: {exec: {command: [a]}},
		 lifecycle: {preStop: {httpGet: {port: 80}}}},
		{name: latest, image: "app:latest", resources: {requests: {cpu: "0.0001"}}},
		{name: pinned, image: "app@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"}],
		volumes: [{name: a}, {name: b, hostPath: {path: /a}}, {name: c, secret: {secretName: s}}, {name: d, configMap: {name: c}},
		{name: e, downwardAPI: {items: [{path: a, fieldRef: {fieldPath: metadata.name}}]}},
		{name: f, projected: {sources: [{serviceAccountToken: {path: t}}, {downwardAPI: {items: [{path: a, fieldRef: {fieldPath: metadata.name}}]}}]}},
		{name: g, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]`
)

func workloadScenarios() map[string][]step {
	return map[string][]step{"pods": podSteps(), "jobs": jobSteps(), "apps": appsSteps()}
}

func podSteps() []step {
	const one = `containers: [{name: c, image: app}]`
	return []step{
		install(single(`{}`)),
		pod.create("full", `spec: {`+fullPodSpec+`}`).gives(201, "the defaults", "Burstable", "node.kubernetes.io/not-ready", "enableServiceLinks"),
		pod.create("a", `spec: {`+one+`}, status: {phase: Running}`).gives(201, "status is reset", "BestEffort", "Pending"),
		pod.create("sure", `spec: {hostNetwork: true, tolerations: [{operator: Exists}], containers: [{name: c, image: app, ports: [{containerPort: 80}], resources: {limits: {cpu: 1, memory: 1Gi}}}]}`).gives(201, "", "Guaranteed", "hostPort"),
		pod.strategic("a", `spec: {activeDeadlineSeconds: 9, containers: [{name: c, image: "app:2"}]}`).gives(200, "an image can change", `"generation":2`),
		pod.strategic("a", `spec: {containers: [{name: c, command: [a]}]}`).gives(422, "the rest cannot"),
		pod.strategic("a", `spec: {containers: [{name: more, image: app}]}`).gives(422, "nor can a container be added"),
		pod.patch("a", `spec: {nodeSelector: {a: b}}`).gives(422, "nor can it move"),
		pod.patch("sure", `spec: {tolerations: [{operator: Exists}, {key: a, operator: Exists}]}`).gives(200, "a toleration can be added"),
		pod.patch("sure", `spec: {tolerations: [{operator: Exists}]}`).gives(422, "but not removed"),
		pod.create("gated", `spec: {schedulingGates: [{name: a.io/queue}], `+one+`}`).gives(201, "", "SchedulingGated"),
		pod.patch("gated", `spec: {schedulingGates: null, nodeSelector: {a: b}}`).gives(200, "a gated Pod can be placed"),
		pod.patch("gated", `spec: {schedulingGates: [{name: a.io/queue}]}`).gives(422, "but not gated again"),
		pod.patch("a", `status: {phase: Running, conditions: [{type: Ready, status: "True"}]}`).status(),
		pod.get("").with("fieldSelector=status.phase=Running"),
		pod.remove("a"),
		pod.get("a").gives(404, "a Pod with no node goes at once"),
		pod.create("placed", `spec: {nodeName: node, `+one+`}`),
		pod.remove("placed").gives(200, "one with a node waits for its kubelet", `"deletionGracePeriodSeconds":30`),
		pod.remove("placed").with("gracePeriodSeconds=0"),
		pod.get("placed").gives(404, "unless it is forced"),
	}
}

func jobSteps() []step {
	const placed = `spec: {template: {metadata: {labels: {queue: a}, annotations: {a: b}}, spec: {nodeSelector: {a: b}}}}`
	return []step{
		install(single(`{}`)),
		job.create("a", `spec: {`+jobTemplate+`}`).gives(201, "the defaults, a selector and four labels", "batch.kubernetes.io/job-name", "TerminatingOrFailed"),
		job.create("labelled", `spec: {template: {metadata: {labels: {a: b}}, spec: {restartPolicy: Never, containers: [{name: c, image: app}]}}}`),
		job.create("own", `metadata: {labels: {own: x}}, spec: {parallelism: 2, `+jobTemplate+`}`).without("completions"),
		job.create("manual", `spec: {manualSelector: true, selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {restartPolicy: Never, containers: [{name: c, image: app}]}}}`).without("job-name"),
		job.create("bad", `metadata: {labels: {own: x}}, spec: {template: {metadata: {labels: {a: "not valid"}}, spec: {restartPolicy: Never, containers: [{name: c, image: app}]}}}`).gives(422, "an invalid label value"),
		job.strategic("a", newImage).gives(422, "the template is immutable"),
		job.patch("a", placed).gives(422, "its metadata too"),
		job.patch("a", `spec: {completions: 2}`).gives(422, "and completions"),
		job.patch("a", `spec: {completionMode: Indexed}`).gives(422, "and the mode"),
		job.patch("a", `spec: {parallelism: 2, suspend: true}`),
		job.patch("a", placed).gives(200, "a suspended Job can be placed"),
		job.strategic("a", newImage).gives(422, "but not given another image"),
		job.create("indexed", `spec: {completionMode: Indexed, completions: 2, parallelism: 2, backoffLimitPerIndex: 1,
			podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}, `+jobTemplate+`}`),
		job.patch("indexed", `spec: {completions: 3, parallelism: 3}`).gives(200, "an indexed Job can grow"),
		job.patch("indexed", `spec: {completions: 4}`).gives(422, "with its parallelism"),
		job.patch("indexed", `status: {active: 3, ready: 3, startTime: "2001-01-01T00:00:00Z"}`).status(),
		job.remove("a").gives(200, "a plain delete orphans its pods", `"finalizers":["orphan"]`),
		job.remove("own").with("propagationPolicy=Background"),
		job.get("own").gives(404, "this one is gone"),
		cronJob.create("c", `spec: {schedule: "@daily", jobTemplate: {spec: {`+jobTemplate+`}}}`),
	}
}

func appsSteps() []step {
	const claims = `volumeClaimTemplates: [{metadata: {name: v}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]`
	steps := []step{install(single(`{}`))}
	for _, kind := range []*builtin{deployment, replicaSet, statefulSet, daemonSet} {
		name := kind.plural
		steps = append(steps,
			kind.create(name, `spec: {`+selected+`}`).gives(201, "the defaults", `"generation":1`),
			kind.put(name, `spec: {`+selected+`}`).gives(200, "an update needs no resourceVersion", `"generation":1`),
			kind.strategic(name, newImage).gives(200, "the template can change", `"generation":2`),
			kind.patch(name, `metadata: {labels: {a: b}}`).gives(200, "a label is no new generation", `"generation":2`),
			kind.patch(name, `metadata: {annotations: {a: b}}`),
			kind.patch(name, `spec: {selector: {matchLabels: {b: c}}, template: {metadata: {labels: {b: c}}}}`).gives(422, "the selector is immutable"),
			kind.patch(name, `spec: {template: {metadata: {labels: {app: other}}}}`).gives(422, "and must select the template"),
			kind.patch(name, `spec: {template: {metadata: {labels: {b: "not valid"}}}}`).gives(422, "an invalid label value"),
			kind.patch(name, `status: {observedGeneration: 2}`).status(),
			kind.create("full", `spec: {selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: a}}, spec: {`+fullPodSpec+`}}}`).with(dryRun),
			kind.remove(name),
		)
	}
	return append(steps,
		deployment.create("recreate", `spec: {strategy: {type: Recreate}, `+selected+`}`),
		statefulSet.create("s", `spec: {serviceName: a, updateStrategy: {type: RollingUpdate}, `+claims+`, `+selected+`}`).gives(201, "claim templates", "Filesystem", "PersistentVolumeClaim"),
		statefulSet.patch("s", `spec: {serviceName: b}`).gives(422, "the service name is immutable"),
		statefulSet.patch("s", `spec: {podManagementPolicy: Parallel}`).gives(422, "and the policy"),
		statefulSet.patch("s", `spec: {volumeClaimTemplates: null}`).gives(422, "and the claim templates"),
		statefulSet.patch("s", `spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 1}}}`),
	)
}
