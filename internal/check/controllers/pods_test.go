package controllers

import "testing"

func TestAnInjectedPartIsFoundAgain(t *testing.T) {
	for _, tc := range []struct {
		why      string
		recorded part
		spec     string
		want     bool
	}{
		{"an item may move in its list", part{"spec.containers[0]", []string{"proxy"}}, "containers: [{name: web}, {name: proxy}]", true},
		{"a value may change", part{"spec.hostname", nil}, "hostname: other", true},
		{"a variable belongs to its container", part{"spec.containers[0].env[0]", []string{"web", "MODE"}},
			"containers: [{name: web}, {name: proxy, env: [{name: MODE}]}]", false},
		{"a toleration goes by its key", part{"spec.tolerations[0]", []string{"gpu"}}, "tolerations: [{key: gpu}]", true},
		{"an argument goes by its flag", part{"spec.containers[0].args[0]", []string{"web", "--peer"}},
			"containers: [{name: web, args: [--peer=10.0.0.7]}]", true},
		{"a random suffix is drawn anew", part{"spec.volumes[0]", []string{"token-*"}}, "volumes: [{name: token-x7k2p}]", true},
		{"an abbreviation is a name", part{"spec.containers[0]", []string{"pgsql"}}, "containers: [{name: pgsql}]", true},
		{"so another is not the same", part{"spec.containers[0]", []string{"pgsql"}}, "containers: [{name: mssql}]", false},
		{"but older fixtures have a star for one", part{"spec.containers[0].env[0]", []string{"*", "MODE"}},
			"containers: [{name: pgsql, env: [{name: MODE}]}]", true},
	} {
		present := identities(partsOf(parse(t, "spec: {"+tc.spec+"}"), nil))
		if got := present[tc.recorded.identity()]; got != tc.want {
			t.Errorf("%s: got %t", tc.why, got)
		}
	}
}
