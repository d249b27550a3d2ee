package differential_test

import "strings"

// builtin is a built-in kind. Its steps are those of a Thing, in the scenario's namespace.
type builtin struct{ apiVersion, kind, plural string }

var (
	pod         = &builtin{"v1", "Pod", "pods"}
	service     = &builtin{"v1", "Service", "services"}
	secret      = &builtin{"v1", "Secret", "secrets"}
	configMap   = &builtin{"v1", "ConfigMap", "configmaps"}
	claim       = &builtin{"v1", "PersistentVolumeClaim", "persistentvolumeclaims"}
	account     = &builtin{"v1", "ServiceAccount", "serviceaccounts"}
	namespace   = &builtin{"v1", "Namespace", "namespaces"}
	event       = &builtin{"v1", "Event", "events"}
	newEvent    = &builtin{"events.k8s.io/v1", "Event", "events"}
	lease       = &builtin{"coordination.k8s.io/v1", "Lease", "leases"}
	roleBinding = &builtin{"rbac.authorization.k8s.io/v1", "RoleBinding", "rolebindings"}
	job         = &builtin{"batch/v1", "Job", "jobs"}
	cronJob     = &builtin{"batch/v1", "CronJob", "cronjobs"}
	deployment  = &builtin{"apps/v1", "Deployment", "deployments"}
	replicaSet  = &builtin{"apps/v1", "ReplicaSet", "replicasets"}
	statefulSet = &builtin{"apps/v1", "StatefulSet", "statefulsets"}
	daemonSet   = &builtin{"apps/v1", "DaemonSet", "daemonsets"}
	revision    = &builtin{"apps/v1", "ControllerRevision", "controllerrevisions"}
)

func (b *builtin) prefix() string {
	if strings.Contains(b.apiVersion, "/") {
		return "/apis/" + b.apiVersion
	}
	return "/api/" + b.apiVersion
}

// of turns a step for a Thing into one for the kind. Its defaults are those of 1.34.
func (b *builtin) of(s step) step {
	s.kind, s.since = b, 34
	s.body = strings.NewReplacer(`"$GROUP/"`, `"`+b.apiVersion+`"`, `"Thing"`, `"`+b.kind+`"`).Replace(s.body)
	return s
}

func (b *builtin) get(name string) step            { return b.of(get("", name)) }
func (b *builtin) remove(name string) step         { return b.of(remove("", name)) }
func (b *builtin) create(name, fields string) step { return b.of(create("", name, fields)) }
func (b *builtin) put(name, fields string) step    { return b.of(put("", name, fields)) }
func (b *builtin) update(name, fields string) step { return b.of(update("", name, fields)) }
func (b *builtin) patch(name, fields string) step  { return b.of(patch("", name, fields)) }

func (b *builtin) apply(name, manager, fields string) step {
	return b.of(apply("", name, manager, fields))
}

func (b *builtin) strategic(name, fields string) step {
	s := b.patch(name, fields)
	s.contentType = "application/strategic-merge-patch+json"
	return s
}

func builtinScenarios() map[string][]step {
	return map[string][]step{
		"verbs": verbSteps(), "services": serviceSteps(), "data": dataSteps(), "others": otherKindSteps(), "pod-webhooks": podWebhookSteps(),
	}
}

func verbSteps() []step {
	const twoContainers = `spec: {selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: a}}, spec: {containers: [{name: a, image: a}, {name: b, image: b}]}}}`
	return []step{
		install(single(`{}`)),
		deployment.create("d", twoContainers).inProtobuf().gives(201, "protobuf in and out", `"protobuf":true`),
		deployment.get("").inProtobuf(),
		deployment.get("absent").inProtobuf().gives(404, "an error as protobuf", `"protobuf":true`),
		deployment.get("").gives(200, "a list's items have no kind"),
		deployment.put("d", twoContainers).inProtobuf(),
		deployment.strategic("d", `spec: {template: {spec: {containers: [{name: b, image: c}]}}}`).gives(200, "a strategic merge goes by key", `"image":"a"`, `"image":"c"`),
		deployment.strategic("d", `spec: {template: {spec: {containers: [{name: a, $patch: delete}]}}}`).without(`"image":"a"`),
		deployment.apply("d", "chart", twoContainers).gives(409, "an apply conflicts"),
		deployment.apply("d", "chart", twoContainers).with("force=true"),
		deployment.apply("d", "chart", twoContainers).gives(200, "and is then no write", noWrite),
		deployment.apply("d", "chart", `spec: {odd: 1}`).gives(500, "an undeclared field"),
		deployment.patch("d", `spec: {replicas: 5}, status: {replicas: 2}, metadata: {labels: {a: b}, annotations: {a: b}}`).status().gives(200, "status leaves spec alone", `"replicas":2`).without(`"replicas":5`),
		deployment.patch("d", `status: {replicas: 3}`).gives(200, "and the reverse", noWrite),
		deployment.apply("d", "controller", `status: {readyReplicas: 1}`).status(),
		deployment.apply("absent", "controller", `status: {}`).status().gives(404, "status creates nothing"),
		deployment.put("d", `metadata: {resourceVersion: "1"}, `+twoContainers).wordForWord().gives(409, "a stale update"),
		deployment.create("d", twoContainers).wordForWord().gives(409, "a name that is taken"),
		deployment.create("e", `odd: 1, `+twoContainers).with(dryRun).wordForWord().gives(201, "an unknown field warns", "unknown field"),
		deployment.create("e", `odd: 1, `+twoContainers).with(strict).gives(400, "or is refused"),
		deployment.create("e", `spec: {replicas: big}`).gives(400, "a wrong type"),
		deployment.create("e", `kind: Secret, apiVersion: v1`).gives(400, "another kind"),
		deployment.create("No_name", twoContainers).gives(422, "an invalid name"),
		deployment.create("", `metadata: {generateName: gen-}, `+twoContainers),
		deployment.remove("d").with("propagationPolicy=Foreground").gives(200, "a foreground deletion waits", "foregroundDeletion"),
		deployment.patch("d", `metadata: {finalizers: null}`),
		deployment.get("d").gives(404, "for its finalizer"),
		deployment.remove("").gives(200, "a collection"),
		configMap.get("x").status().gives(404, "a kind with no status"),
		configMap.remove("x").raw("application/json", "{").gives(500, "broken options"),
	}
}

func serviceSteps() []step {
	const ports = `selector: {app: a}, ports: [{name: a, port: 80}]`
	return []step{
		install(single(`{}`)),
		service.create("a", `spec: {`+ports+`}`).gives(201, "the defaults", `"ipFamilyPolicy":"SingleStack"`, `"targetPort":80`).without("generation"),
		service.put("a", `spec: {`+ports+`}`).gives(200, "an update that omits the address keeps it", noWrite),
		service.patch("a", `spec: {clusterIP: 10.0.0.7}`).gives(422, "it cannot change", "spec.clusterIPs[0]"),
		service.patch("a", `spec: {sessionAffinity: ClientIP}`).gives(200, "", "10800"),
		service.create("headless", `spec: {clusterIP: None, publishNotReadyAddresses: true, `+ports+`}`),
		service.patch("headless", `spec: {clusterIP: 10.0.0.7}`).gives(422, "nor can it appear"),
		service.create("unmanaged", `spec: {clusterIP: None}`).gives(201, "", "RequireDualStack"),
		service.create("node", `spec: {type: NodePort, `+ports+`}`).gives(201, "", "nodePort"),
		service.put("node", `spec: {type: NodePort, `+ports+`}`).gives(200, "the node port is kept too", noWrite),
		service.create("balanced", `spec: {type: LoadBalancer, `+ports+`}`),
		service.patch("balanced", `status: {loadBalancer: {ingress: [{hostname: a.test}]}}`).status(),
		service.create("external", `spec: {type: ExternalName, externalName: a.test}`),
		service.create("b", `spec: {ports: [{port: 1}, {name: a, port: 2}, {name: a, port: 3}]}`).gives(422, "ports need names of their own"),
		service.create("b", `spec: {}`).gives(422, "and there must be one"),
		service.create("a.b", `spec: {`+ports+`}`).gives(422, "a name with a dot"),
		service.remove("a"),
	}
}

func dataSteps() []step {
	const gibibyte = `spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}`
	return []step{
		install(single(`{}`)),
		secret.create("s", `data: {a: eA==}, stringData: {b: z}`).gives(201, "stringData is folded in", `"b":"eg=="`, "Opaque"),
		secret.patch("s", `type: example.com/other`).gives(422, "the type is immutable"),
		secret.patch("s", `immutable: true`),
		secret.patch("s", `stringData: {b: x}`).gives(422, "and so is immutable data"),
		secret.patch("s", `immutable: false`).gives(422, "for good"),
		secret.get("").with("fieldSelector=type=Opaque"),
		configMap.create("c", `immutable: true, data: {a: b}`),
		configMap.patch("c", `data: {a: c}, binaryData: {b: eA==}`).gives(422, "immutable data"),
		configMap.patch("c", `metadata: {labels: {a: b}}`),
		claim.create("v", gibibyte).gives(201, "the defaults", "pvc-protection", `"storage":"1Gi"`, "Filesystem", "Pending"),
		claim.patch("v", `spec: {accessModes: [ReadOnlyMany]}`).gives(422, "access modes are immutable"),
		claim.patch("v", `spec: {resources: {requests: {storage: 2Gi}}}`).gives(422, "and so is the size while unbound"),
		claim.patch("v", `spec: {volumeName: disk}`).gives(200, "it is bound once"),
		claim.patch("v", `spec: {volumeName: other}`).gives(422, "and only once"),
		claim.remove("v").gives(200, "the finalizer holds it", "deletionTimestamp"),
		revision.create("r", `revision: 1, data: {b: 1, a: 2}`),
		revision.patch("r", `revision: 2`),
		revision.patch("r", `data: {a: 3}`).gives(422, "a revision's data is immutable"),
		revision.create("q", ``).raw("application/json", `{"metadata":{"name":"q"},"revision":1,"data":{"b":1,"a":2}}`),
		revision.put("q", `revision: 1, data: {a: 2, b: 1}`).gives(422, "byte for byte"),
	}
}

func otherKindSteps() []step {
	const about = `{kind: Pod, namespace: $NS, name: p}`
	return []step{
		install(single(`{}`)),
		lease.create("l", `spec: {holderIdentity: a}`),
		lease.put("l", `spec: {holderIdentity: b}`).gives(422, "a Lease needs its resourceVersion"),
		lease.update("l", `spec: {holderIdentity: b}`),
		lease.put("new", `spec: {}`).gives(201, "and is created by an update"),
		event.create("e", `involvedObject: `+about+`, reason: Made, message: text, type: Normal, count: 1, source: {component: c}`),
		event.strategic("e", `count: 2`),
		newEvent.get("e").gives(200, "an Event shows in both groups", `"note":"text"`),
		newEvent.create("f", `regarding: `+about+`, eventTime: "2001-01-01T00:00:00.000000Z", reportingController: a.io/c, reportingInstance: i, action: Make, reason: Made, type: Normal, note: more`),
		event.get("").with("fieldSelector=involvedObject.name=p").gives(200, "and the reverse", `"message":"more"`),
		account.create("a", ``),
		account.remove("a"),
		roleBinding.create("a:b", `roleRef: {kind: Role, name: r}, subjects: [{kind: User, name: u}, {kind: ServiceAccount, name: a}]`),
		roleBinding.patch("a:b", `roleRef: {name: other}`).gives(422, "the role is immutable"),
		namespace.create("$NS-more", `metadata: {labels: {a: b}}`).in("-").gives(201, "a kind with no namespace", "Active"),
		namespace.patch("$NS-more", `metadata: {labels: {a: c}}`).in("-"),
	}
}

func podWebhookSteps() []step {
	ours := func(name, rule string) hook {
		return hook{name: name, rule: rule, more: `{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}}}`}
	}
	const pods = `{apiGroups: ["", batch], resources: [pods, pods/status, jobs], operations: ["*"]}`
	const spec = `, spec: {containers: [{name: a, image: a}]}`
	return []step{
		install(release{versions: single(`{}`).versions, mutating: []hook{ours("m", pods)}, validating: []hook{ours("v", pods)}}),
		pod.create("a", tell("m", set("/spec/containers/-", "{name: sidecar, image: s}"))+spec).gives(201, "what a webhook adds is defaulted", "m@v1 v@v1", "sidecar"),
		pod.patch("a", tell("m", set("/spec/containers/-", "{name: late, image: s}"))).gives(422, "and is held to the Pod's rules"),
		pod.create("b", tell("m", set("/spec/odd", "1"))+spec).gives(201, "an unknown field is dropped"),
		pod.patch("b", `status: {phase: Running}`).status().gives(200, "a subresource", "m@v1 v@v1"),
		pod.create("c", tell("v", `{response: {allowed: false, status: {message: never, code: 403}}}`)+spec).gives(403, "a denial"),
		pod.create("c", tell("m", `{fail: 500}`)+spec).gives(500, "a failure"),
		pod.create("", `metadata: {generateName: gen-}`+spec).inProtobuf(),
		pod.patch("b", `metadata: {annotations: null}`),
		pod.remove("b").gives(200, "a deletion", "m@v1 v@v1"),
		job.create("j", tell("m", set("/spec/suspend", "true"))+`, spec: {`+jobTemplate+`}`).gives(201, "as a queue suspends a Job", `"suspend":true`),
	}
}
