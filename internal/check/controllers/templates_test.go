package controllers

import (
	"strings"
	"testing"
)

func TestTemplatesOf(t *testing.T) {
	const custom, pod = "apiVersion: example.com/v1, kind: App", "{spec: {containers: []}}"
	for _, tc := range []struct{ why, object, want string }{
		{"a Pod is its own", "apiVersion: v1, kind: Pod, spec: {containers: []}", "<>"},
		{"a custom resource with containers is no Pod", custom + ", spec: {containers: []}", ""},
		{"the form counts, and not the name", custom + ", spec: {head: " + pod + "}", "<spec.head>"},
		{"each item may have one", custom + ", spec: {roles: [" + pod + ", " + pod + "]}", "<spec.roles[0]><spec.roles[1]>"},
		{"a Job's template is not its Pod's", custom + ", spec: {template: {metadata: {}, spec: {template: " + pod + "}}}",
			"<spec.template.spec.template>"},
		{"some APIs take only the metadata", custom + ", spec: {template: {metadata: {}}}", "<spec.template>"},
		{"with another spec, it is something else's", custom + ", spec: {template: {metadata: {}, spec: {size: 1}}}", ""},
		{"unless its name says otherwise", custom + ", spec: {workerPodTemplate: {metadata: {}, spec: {}}}", "<spec.workerPodTemplate>"},
		{"a copy in status runs nothing", custom + ", status: {applied: " + pod + "}", ""},
	} {
		var got strings.Builder
		for _, template := range templatesOf(parse(t, "{"+tc.object+"}")) {
			got.WriteString("<" + template.path.String() + ">")
		}
		if got.String() != tc.want {
			t.Errorf("%s: got %s, want %s", tc.why, &got, tc.want)
		}
	}
}

func TestIsInUse(t *testing.T) {
	templates := func(texts ...string) (all []template) {
		for _, text := range texts {
			all = append(all, template{value: tree(parse(t, text))})
		}
		return all
	}
	const (
		web      = "{spec: {containers: [{name: web, image: a}]}}"
		renamed  = "{spec: {containers: [{name: main, image: a}]}}"
		db       = "{spec: {containers: [{name: db, image: b}]}}"
		labelled = "{metadata: {labels: {step: one}}, spec: {containers: [{name: web, image: a}]}}"
		bare     = "{metadata: {}}"
	)
	for _, tc := range []struct {
		why            string
		own, workloads []template // The first of own is asked about.
		want           bool
	}{
		{"a workload has its container", templates(web, db), templates(web), true},
		{"an operator may rename that", templates(web), templates(renamed), true},
		{"only another has started", templates(web, db), templates(db), false},
		{"one of two alike has started, and either may be waiting", templates(web, web), templates(web), false},
		{"two replicas of the other are not one of each", templates(web, labelled), templates(labelled, labelled), false},
		{"with no container to go by, all must have started", templates(bare, bare), templates(web), false},
		{"as they have here", templates(bare, bare), templates(web, db), true},
	} {
		if got := isInUse(tc.own[0], tc.own, tc.workloads); got != tc.want {
			t.Errorf("%s: got %t", tc.why, got)
		}
	}
}
