package controllers

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/jsontree"
)

// This file reads a parent's health from its status, by the names that operators commonly use.

var (
	// goodIfTrue and badIfTrue match the types of conditions. The second is asked first.
	goodIfTrue = regexp.MustCompile(`(Ready|Available|Healthy|Success|Synced|Reconciled)$`)
	badIfTrue  = regexp.MustCompile(`^(Not[A-Z]|Un(ready|available|healthy))|(Degraded|Failed|Failure|Error|Stalled)$`)
	// badState matches the value of a field named phase or state.
	badState = regexp.MustCompile(`(?i)fail|error|degraded|unhealthy`)
)

// sign is one thing in a status that speaks of health.
type sign struct {
	// name is the type of a condition, or the path of a field.
	name  string
	path  jsontree.Path
	value *jsontree.Value
	isBad bool
	// isMinor is set for a condition that may be false for good on a sound parent, such as that of an optional part.
	isMinor bool
	why     string
}

func (s sign) String() string { return s.name + " is " + s.value.Text() }

func signsOf(parent *unstructured.Unstructured) (signs []sign) {
	status := jsontree.FromDecoded(parent.Object["status"])
	for _, c := range status.Get("conditions").Items() {
		s := sign{name: c.Get("type").Text(), value: c.Get("status"), why: cmp.Or(c.Get("message").Text(), c.Get("reason").Text())}
		s.path = jsontree.Fields("status", "conditions", s.name)
		if badIfTrue.MatchString(s.name) {
			s.isBad = s.value.Text() == "True"
		} else if goodIfTrue.MatchString(s.name) {
			s.isBad, s.isMinor = s.value.Text() != "True", goodIfTrue.FindString(s.name) != s.name
		} else {
			continue
		}
		signs = append(signs, s)
	}
	status.Leaves(jsontree.Fields("status"), func(path jsontree.Path, v *jsontree.Value) {
		const deepest = 3 // as in status.applicationState.state
		if last := path[len(path)-1].Key; (last == "phase" || last == "state") && len(path) <= deepest {
			beside := status.At(path[1 : len(path)-1])
			signs = append(signs, sign{
				name: path.String(), path: slices.Clone(path), value: v, isBad: badState.MatchString(v.Text()),
				why: cmp.Or(beside.Get("errorMessage").Text(), beside.Get("message").Text(), beside.Get("reason").Text()),
			})
		}
	})
	return signs
}

// healthOf says in a few words how a parent is, and whether that is bad.
func healthOf(parent *unstructured.Unstructured) (health string, isBad bool) {
	signs := signsOf(parent)
	if i := slices.IndexFunc(signs, func(s sign) bool { return s.isBad }); i >= 0 {
		return signs[i].String(), true
	} else if len(signs) == 0 {
		return "unknown", false
	}
	return "healthy", false
}

// quoteHealth shows a condition even where values are hidden, since its type and its status are none of the user's.
func (r *run) quoteHealth(health string) string {
	if name, value, _ := strings.Cut(health, " is "); slices.Contains([]string{"True", "False", "Unknown"}, value) {
		return r.quote.Message(health, name, "is", value)
	}
	return r.quote.Message(health)
}

// observeHealth reports the first sign of each parent that has turned bad. harmed has, for a parent, the
// child that the run itself has harmed.
func (r *run) observeHealth(t transition, harmed map[*unstructured.Unstructured]*unstructured.Unstructured) {
	now := map[types.UID]*unstructured.Unstructured{}
	for _, obj := range t.after {
		now[obj.GetUID()] = obj
	}
	for _, was := range t.before {
		parent := r.byUID[was.GetUID()]
		if parent == nil || now[was.GetUID()] == nil || !isCustom(was) || was.GetDeletionTimestamp() != nil {
			continue
		}
		if health, isBad := healthOf(was); isBad && r.action == finding.ActionReconcile && r.isUsers(parent) {
			when, remedy := "In the fixture", finding.ForUnhealthyFixture
			if r.isLive {
				when, remedy = "Under the old release", finding.ForUnhealthyRehearsal
			}
			r.leaveFor(parent, fmt.Sprintf("%s, %s, so the check may see little of what a healthy parent gets", when, r.quoteHealth(health)), remedy)
		}
		earlier := signsOf(was)
		for _, s := range signsOf(now[was.GetUID()]) {
			i := slices.IndexFunc(earlier, func(e sign) bool { return e.name == s.name })
			if !s.isBad || (i < 0 && s.isMinor) || (i >= 0 && earlier[i].isBad) {
				continue
			}
			problem := fmt.Sprintf("%s ends unhealthy: %s", driver.RefOf(was), r.quoteHealth(s.String()))
			if s.why != "" {
				problem += ": " + r.quote.Message(s.why)
			}
			r.report(symptom{
				id: finding.Unhealthy, parent: r.parentOf(parent), child: harmed[parent], path: s.path, key: kindOf(was), problem: problem,
				remedy: finding.ForUnhealthyParent,
			})
			break
		}
	}
}
