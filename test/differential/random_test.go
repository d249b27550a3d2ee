package differential_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"
)

const randomSteps = 100

// randomScenarios returns a sequence for each of six seeds, which name the
// subtests, and one of built-in kinds for the first three. DIFFERENTIAL_SEED sets the first.
func randomScenarios(t *testing.T) map[string][]step {
	first := uint64(1)
	if text := os.Getenv("DIFFERENTIAL_SEED"); text != "" {
		var err error
		first, err = strconv.ParseUint(text, 10, 64)
		must(t, err)
	}
	scenarios := map[string][]step{}
	for seed := first; seed < first+6; seed++ {
		d := dice{rand.New(rand.NewPCG(seed, seed))}
		steps := []step{install(d.release())}
		for range randomSteps {
			steps = append(steps, d.step())
		}
		scenarios[fmt.Sprint("seed-", seed)] = steps
		if seed < first+3 {
			steps := []step{install(single(`{}`))}
			for range randomSteps {
				steps = append(steps, d.builtinStep())
			}
			scenarios[fmt.Sprint("builtin-seed-", seed)] = steps
		}
	}
	return scenarios
}

type dice struct{ *rand.Rand }

func (d dice) pick(choices ...string) string { return choices[d.IntN(len(choices))] }

// some joins a random third of the choices.
func (d dice) some(choices ...string) string {
	var chosen []string
	for _, c := range choices {
		if d.IntN(3) == 0 {
			chosen = append(chosen, c)
		}
	}
	return strings.Join(chosen, ", ")
}

func (d dice) release() release {
	r := converted(d.pick("v1", "v2"))
	r.versions[1].spec = toJSON(merge(parse(newSpec), `{properties: {`+d.some(
		`text: {x-kubernetes-validations: [{rule: self == oldSelf}]}`, `a: {default: 1}`, `replicas: {maximum: 2}`)+`}}`))
	for _, name := range []string{"m", "m2"} {
		r.mutating = append(r.mutating, hook{name: name,
			rule: `{apiVersions: [` + d.pick("v1", "v2", `"*"`) + `]}`,
			more: `{` + d.some("matchPolicy: Exact", "reinvocationPolicy: IfNeeded", "failurePolicy: Ignore") + `}`})
	}
	r.validating = []hook{{name: "v", rule: `{apiVersions: [` + d.pick("v1", "v2") + `], operations: ["*"], resources: ["things/*"]}`}}
	return r
}

func (d dice) fields(version string) string {
	n := func() string { return d.pick("1", "2", "3") }
	spec := []string{
		"text: " + d.pick("a", "b", "c", "long"), "mode: " + d.pick("auto", "manual"), "tags: [" + d.some("x", "z") + "]",
		"ports: [" + d.some("{name: a, port: "+n()+"}", "{name: b}") + "]",
	}
	if version == "v1" {
		spec = append(spec, "size: "+n())
	} else {
		spec = append(spec, "replicas: "+n(), "kept: "+n(), "a: "+n(), "b: "+n())
	}
	orders := func(name string) string {
		return fmt.Sprintf("%s: %q", name, d.pick("{}", "{}", "{}", set("/spec/mode", "hooked"), set("/metadata/labels", "{by: "+name+"}"), `{response: {warnings: [hm]}}`, `{only: CREATE, fail: 500}`))
	}
	meta := d.some("labels: {l: x"+n()+"}", "finalizers: ["+d.some("a.io/b")+"]", "annotations: {"+orders("m")+", "+orders("m2")+"}")
	return fmt.Sprintf("metadata: {%s}, spec: {%s}", meta, d.some(spec...))
}

func (d dice) step() step {
	version, name := d.pick("v1", "v2"), d.pick("a", "b")
	var s step
	switch roll := d.IntN(25); {
	case roll < 1:
		return install(d.release())
	case roll < 2:
		return get(version, name)
	case roll < 3:
		return list(version)
	case roll < 5:
		s = create(version, name, d.fields(version))
	case roll < 6:
		s = remove(version, name)
	case roll < 8:
		s = replace(version, name, d.fields(version))
	case roll < 10:
		s = update(version, name, d.pick("", d.fields(version)))
	case roll < 13:
		s = patch(version, name, d.fields(version))
	case roll < 15:
		s = jsonPatch(version, name, d.pick(`{op: remove, path: /spec/mode}`, `{op: add, path: /spec/tags/-, value: j}`, `{op: add, path: /metadata/finalizers, value: []}`))
	case roll < 17:
		s = patch(version, name, "status: {phase: "+d.pick("Up", "Down", "Odd")+"}").status()
	default:
		s = apply(version, name, d.pick("one", "two"), d.fields(version)).with("force=" + d.pick("true", "false"))
	}
	if d.IntN(10) == 0 {
		s = s.with(dryRun)
	}
	return s
}

func (d dice) builtinStep() step {
	kind := []*builtin{deployment, statefulSet, daemonSet, job, service, configMap}[d.IntN(6)]
	container := `{name: c, ` + d.some("ports: [{containerPort: 80}]", "env: [{name: A, value: "+d.pick("a", "b")+"}]") + `}`
	container = strings.Replace(container, "name: c,", "image: "+d.pick("app", `"app:1"`)+", name: c,", 1)
	template := `template: {metadata: {labels: {app: a}, ` + d.some("annotations: {note: "+d.pick("a", "b")+"}") + `}, spec: {containers: [` + container + `]`
	body := `spec: {selector: {matchLabels: {app: a}}, ` + template + `}}, ` + d.some("minReadySeconds: "+d.pick("1", "2")) + `}`
	switch kind {
	case job:
		body = `spec: {suspend: true, ` + template + `, restartPolicy: Never}}, ` + d.some("backoffLimit: "+d.pick("1", "2")) + `}`
	case service:
		body = `spec: {selector: {app: ` + d.pick("a", "b") + `}, ports: [{name: a, port: ` + d.pick("80", "81") + `}]}`
	case configMap:
		body = `data: {` + d.some("a: x", "b: z") + `}`
	}
	name, fields := kind.plural, `metadata: {`+d.some("labels: {l: "+d.pick("a", "b")+"}", "annotations: {a: "+d.pick("a", "b")+"}")+`}, `+body
	switch d.IntN(8) {
	case 0:
		return kind.create(name, fields)
	case 1:
		return kind.put(name, fields)
	case 2:
		return kind.patch(name, fields)
	case 3:
		return kind.strategic(name, fields)
	case 4:
		return kind.remove(name).with("propagationPolicy=Background")
	}
	return kind.apply(name, d.pick("one", "two"), fields).with("force=" + d.pick("true", "false"))
}
