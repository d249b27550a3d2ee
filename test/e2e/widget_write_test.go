package e2e_test

import "testing"

// writeCases are creates and updates, most of them through the old version.
var writeCases = []widgetCase{
	{"create and update through v4", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		w.wantSample(t, `{}`)
		must(t, w.hub.patch(`spec: {config: "cache: off"}`))
		w.wantSample(t, `spec: {config: "cache: off"}`)
		w.old.want("spec.size", "1")
		w.old.want("spec.config", "null")
	}},
	{"create through the old version gets v4's defaults", func(t *testing.T, w widgetUsers) {
		must(t, w.old.create(parse(t, oldSample)))
		w.hub.want("spec.replicas", "1")
		w.hub.want("spec.strategy", "Rolling")
		w.hub.want("spec.cpu", `"0.5"`)
	}},
	{"create from a backup of the old version", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		backup := w.old.export()
		must(t, w.old.delete())
		must(t, w.old.create(backup))
		must(t, w.hub.patch(sampleStatus, "status"))
		w.wantSample(t, `{}`)
	}},
	{"edit", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		must(t, w.old.patch(`spec: {size: 3, network: {host: new.example.com}}`))
		w.wantSample(t, `spec: {replicas: 3, network: {host: new.example.com}}`)
	}},
	{"label edit leaves the generation", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		must(t, w.old.patch(addLabel))
		w.wantSample(t, `{}`)
		w.hub.want("metadata.generation", "1")
	}},
	{"replace from a bare manifest", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		must(t, w.hub.patch(`spec: {strategy: Recreate}`))
		must(t, w.old.replace(parse(t, oldSample)))
		w.wantSample(t, `spec: {strategy: Recreate}`)
	}},
	{"replace drops a value that a client set at the other version", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		must(t, w.hub.patch(`spec: {replicas: 5}`))
		must(t, w.old.replace(parse(t, oldSample)))
		w.wantSample(t, `{}`)
	}},
	{"replace drops a value that a client set at the same version", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		must(t, w.old.patch(`spec: {size: 5}`))
		must(t, w.old.replace(parse(t, oldSample)))
		w.wantSample(t, `{}`)
	}},
	{"status write", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		must(t, w.old.patch(`status: {phase: Degraded}`, "status"))
		w.wantSample(t, `status: {phase: Degraded}`)
		must(t, w.old.replace(patched(t, parse(t, oldSample), `status: {phase: Failed}`), "status"))
		w.wantSample(t, `status: {phase: Failed}`)
		must(t, w.hub.patch(`status: {readyReplicas: null}`, "status"))
		w.wantSample(t, `status: {phase: Failed, readyReplicas: null}`)
	}},
	{"stale export rolls nothing back", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		stale := w.old.export()
		const newer = `spec: {config: "cache: off", network: {timeoutSeconds: null},
  ports: [{name: https, port: 443}, {name: http, port: 80, tls: true}],
  routes: [{path: /cart, backend: cart}, {path: /, backend: pages, retries: 1}]}`
		must(t, w.hub.patch(newer))
		must(t, w.hub.patch(`status: {readyReplicas: 7}`, "status"))
		must(t, w.old.replace(stale))
		w.wantSample(t, newer+"\nstatus: {readyReplicas: 7}")
	}},
	{"annotations cleared", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		must(t, w.hub.patch(`metadata: {annotations: {example.com/note: hello}}`))
		must(t, w.old.patch(`metadata: {annotations: null}`))
		w.wantSample(t, `{}`)
	}},
	{"a removed block takes its new fields along", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		must(t, w.old.patch(`spec: {network: null}`))
		w.wantSample(t, `spec: {network: null}`)
		must(t, w.old.patch(`spec: {network: {host: shop.example.com}}`))
		w.wantSample(t, `spec: {network: {timeoutSeconds: null}}`)
	}},
	{"a refusal names the client's own field", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		refused(t, w.hub.patch(`spec: {replicas: -1}`), "spec.replicas", "must not be negative")
		refused(t, w.old.patch(`spec: {size: -1}`), "spec.size", "must not be negative")
	}},
}

// listCases edit a keyed list, ports, and a keyless one, routes, through the old version.
var listCases = []widgetCase{
	{"items reordered", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		must(t, w.old.patch(`spec: {
  ports: [{name: http, port: 80}, {name: https, port: 443}],
  routes: [{path: /, backend: pages}, {path: /cart, backend: cart}]}`))
		w.wantSample(t, `spec: {
  ports: [{name: http, port: 80}, {name: https, port: 443, tls: true}],
  routes: [{path: /, backend: pages}, {path: /cart, backend: cart, retries: 3}]}`)
	}},
	{"items edited", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		must(t, w.old.patch(`spec: {
  ports: [{name: https, port: 8443}, {name: http, port: 80}],
  routes: [{path: /cart, backend: basket}, {path: /, backend: pages}]}`))
		w.wantSample(t, `spec: {
  ports: [{name: https, port: 8443, tls: true}, {name: http, port: 80}],
  routes: [{path: /cart, backend: basket, retries: 3}, {path: /, backend: pages}]}`)
	}},
	{"items deleted and added back", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		const shorter = `spec: {ports: [{name: http, port: 80}], routes: [{path: /, backend: pages}]}`
		before := len(keptAnnotations(t, w))
		must(t, w.old.patch(shorter))
		w.wantSample(t, shorter)
		if after := keptAnnotations(t, w); len(after) != before-2 {
			t.Errorf("the annotations are %q; want two fewer than %d, with those for tls and retries gone", after, before)
		}
		must(t, w.old.patch(oldLists))
		w.wantSample(t, oldLists)
	}},
	{"lists deleted and added back by a stale export", func(t *testing.T, w widgetUsers) {
		w.createSample(t)
		stale := w.old.export()
		const none = `spec: {ports: null, routes: null}`
		must(t, w.old.patch(none))
		w.wantSample(t, none)
		must(t, w.old.replace(stale))
		w.wantSample(t, oldLists)
	}},
}

// oldLists are the sample's lists without their v4-only fields.
const oldLists = `spec: {
  ports: [{name: https, port: 443}, {name: http, port: 80}],
  routes: [{path: /cart, backend: cart}, {path: /, backend: pages}]}`
