package controllers

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/jsontree"
)

// This file observes whether the clients of a Service still get through.

func (r *run) observeServices(t transition) {
	r.storedPods = standin.NewPods(t.before)
	pods, now := standin.NewPods(t.after), map[driver.Ref]*unstructured.Unstructured{}
	for _, obj := range t.after {
		now[driver.RefOf(obj)] = obj
	}
	for _, was := range t.before {
		// One that was deleted has been reported.
		if service := now[driver.RefOf(was)]; kindOf(was) == "Service" && service != nil && service.GetUID() == was.GetUID() {
			r.observeService(r.byUID[was.GetUID()], service, pods, "")
			// A Pod that was replaced may have another name.
			selected := pods.SelectedBy(service)
			isLeftOut := slices.ContainsFunc(r.storedPods.SelectedBy(was), func(pod *unstructured.Unstructured) bool {
				live := now[driver.RefOf(pod)]
				return live != nil && standin.IsRunning(live) && !slices.Contains(selected, live)
			})
			if isLeftOut && len(selected) > 0 {
				r.reportSelector(r.byUID[was.GetUID()], service, "no longer selects all of its Pods")
			}
		}
	}
}

// observeService compares a stored Service with what it is now, among some Pods.
func (r *run) observeService(stored, now *unstructured.Unstructured, pods standin.Pods, when string) {
	if len(r.storedPods.SelectedBy(stored)) > 0 && len(pods.SelectedBy(now)) == 0 {
		r.reportSelector(stored, now, "selects no Pod"+when)
	}
	was, spec := tree(stored).Get("spec"), tree(now).Get("spec")
	report := func(path jsontree.Path, value *jsontree.Value, what string) {
		if !r.isReported(stored, path) {
			r.report(symptom{
				id: finding.Disrupted, child: stored, key: kindOf(stored), path: path, value: value, remedy: finding.ForChangedService,
				problem: fmt.Sprintf("%s %s%s", driver.RefOf(stored), what, when),
			})
		}
	}
	if change := (jsontree.Change{From: was.Get("type"), To: spec.Get("type")}); !jsontree.Equal(change.From, change.To) {
		report(jsontree.Fields("spec", "type"), change.To, r.describe(stored, change))
	} else if isHeadless := spec.Get("clusterIP").Text() == "None"; isHeadless != (was.Get("clusterIP").Text() == "None") {
		report(jsontree.Fields("spec", "clusterIP"), jsontree.NewBool(isHeadless), "gains or loses its address")
	}
	for i, port := range was.Get("ports").Items() {
		j := slices.IndexFunc(spec.Get("ports").Items(), func(other *jsontree.Value) bool {
			return jsontree.Equal(port.Get("port"), other.Get("port")) && jsontree.Equal(port.Get("protocol"), other.Get("protocol"))
		})
		path := jsontree.Fields("spec", "ports").Child(jsontree.Index(i))
		if j < 0 {
			report(path, port.Get("port"), fmt.Sprintf("loses the port %s", port.Get("port")))
			continue
		}
		from, to := port.Get("targetPort"), spec.Get("ports").Items()[j].Get("targetPort")
		if !jsontree.Equal(from, to) && declaresPort(r.storedPods.SelectedBy(stored), from) && !declaresPort(pods.SelectedBy(now), to) {
			report(path.Child(jsontree.Field("targetPort")), to, "leads to a port that none of its Pods declares")
		}
	}
}

// declaresPort reports whether a container of some Pods has a port of a number or a name.
func declaresPort(pods []*unstructured.Unstructured, target *jsontree.Value) (isDeclared bool) {
	for _, pod := range pods {
		tree(pod).Get("spec").Walk(nil, func(_ jsontree.Path, v *jsontree.Value) {
			isPort := v.Get("containerPort") != nil
			isDeclared = isDeclared || (isPort && (jsontree.Equal(v.Get("containerPort"), target) || jsontree.Equal(v.Get("name"), target)))
		})
	}
	return isDeclared
}

func (r *run) reportSelector(stored, now *unstructured.Unstructured, what string) {
	s := symptom{
		id: finding.Disrupted, child: stored, key: kindOf(stored), remedy: finding.ForChangedService,
		problem: fmt.Sprintf("%s %s", driver.RefOf(stored), what),
	}
	if path := jsontree.Fields("spec", "selector"); !jsontree.Equal(tree(stored).At(path), tree(now).At(path)) {
		s.path, s.value = path, tree(now).At(path)
		s.problem += ": its selector " + r.describe(stored, jsontree.Change{From: tree(stored).At(path), To: s.value})
	} else if r.action == finding.ActionRecreate {
		return // The workload that is missing, or has other labels, is reported.
	}
	if !r.isReported(stored, jsontree.Fields("spec", "selector")) {
		r.report(s)
	}
}
