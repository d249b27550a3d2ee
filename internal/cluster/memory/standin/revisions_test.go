package standin

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
)

func TestARevisionDoesNotShowTheClock(t *testing.T) {
	revision := func(stamps ...string) (last string) {
		s := &StandIn{revisions: map[templateOf]string{}}
		for _, stamp := range stamps {
			template := &corev1.PodTemplateSpec{}
			template.Annotations = map[string]string{"made": stamp}
			last = s.revisionOf(newObject("apps/v1", "StatefulSet", "default", "web"), template)
		}
		return last
	}
	first := revision("2026-01-01T00:00:00Z")
	if later := revision("2026-01-01T00:00:01+01:00"); later != first {
		t.Errorf("a set that is made a second later has revision %s, want %s", later, first)
	}
	if revision("2026-01-01T00:00:00Z", "2026-01-01T00:00:01Z") == first {
		t.Error("a live set keeps its revision when it is stamped again")
	}
	if revision("yesterday") == first {
		t.Error("another template has the same revision")
	}
}
