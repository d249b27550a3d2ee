package standin

import (
	"testing"

	appsv1 "k8s.io/api/apps/v1"
)

func TestARevisionDoesNotShowTheClock(t *testing.T) {
	revision := func(stamp, live string) string {
		set := &appsv1.StatefulSet{Status: appsv1.StatefulSetStatus{UpdateRevision: live}}
		set.Name, set.Spec.Template.Annotations = "web", map[string]string{"made": stamp}
		return (&StandIn{revisions: map[templateOf]string{}}).revisionOf(set)
	}
	first := revision("2026-01-01T00:00:00Z", "")
	if later := revision("2026-01-01T00:00:01+01:00", ""); later != first {
		t.Errorf("a set that is made a second later has revision %s, want %s", later, first)
	}
	if revision("2026-01-01T00:00:01Z", first) == first {
		t.Error("a live set keeps its revision when it is stamped again")
	}
	if revision("yesterday", "") == first {
		t.Error("another template has the same revision")
	}
}
