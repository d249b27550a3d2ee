package controllers

import (
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/jsontree"
)

func TestWithoutClock(t *testing.T) {
	began := time.Date(2026, time.May, 4, 12, 0, 0, int(time.Second/2), time.UTC)
	for _, tc := range []struct{ why, text, want string }{
		{"a time of the recording", "2026-05-04T12:00:30Z", "2000-01-01T00:00:00Z"},
		{"a stamp drops the fraction of the first second", "2026-05-04T12:00:00Z", "2000-01-01T00:00:00Z"},
		{"an operator may write local time", "2026-05-04T14:00:30+02:00", "2000-01-01T00:00:00Z"},
		{"a MicroTime must keep six digits", "2026-05-04T12:00:30.123456Z", "2000-01-01T00:00:00.000000Z"},
		{"a message may quote one", "ready since 2026-05-04T12:00:30Z.", "ready since 2000-01-01T00:00:00Z."},
		{"an earlier time is the user's, and keeps its zone", "2026-05-04T13:00:00+02:00", "2026-05-04T13:00:00+02:00"},
		{"so is a deadline", "2027-01-01T00:00:00Z", "2027-01-01T00:00:00Z"},
		{"it only looks like a time", "2026-13-45T12:00:30Z", "2026-13-45T12:00:30Z"},
	} {
		obj := withoutClock(&unstructured.Unstructured{Object: map[string]any{"at": tc.text}}, began, began.Add(time.Minute))
		if got := obj.Object["at"]; got != tc.want {
			t.Errorf("%s: got %s, want %s", tc.why, got, tc.want)
		}
	}
}

func TestInThePresent(t *testing.T) {
	const stored = `
metadata: {creationTimestamp: "2000-01-01T00:00:00Z"}
spec: {notAfter: "2020-05-04T11:00:00Z"}
status:
  startTime: "2020-05-04T11:00:00Z"
  conditions: [{lastTransitionTime: "2020-05-04T12:00:00Z"}]`
	for _, tc := range []struct {
		why, field string
		isReal     bool
		// age is 0 for a time that stays as it is.
		age time.Duration
	}{
		{"the time of the recording has just passed", "metadata.creationTimestamp", false, moment},
		{"any other in a recording was meant", "status.startTime", false, 0},
		{"on a real cluster, the last transition has just passed", "status.conditions[0].lastTransitionTime", true, moment},
		{"and the rest of status keeps its distance", "status.startTime", true, moment + time.Hour},
		{"a time in spec is the user's", "spec.notAfter", true, 0},
	} {
		obj := parse(t, stored)
		path, _ := jsontree.ParsePath(tc.field)
		earliest := time.Now().Add(-tc.age).Truncate(time.Second)
		text := tree(inThePresent([]*unstructured.Unstructured{obj}, tc.isReal)[0]).At(path).Text()
		got, _ := time.Parse(time.RFC3339, text)
		hasMoved := !got.Before(earliest) && !got.After(time.Now().Add(-tc.age))
		if (tc.age > 0 && !hasMoved) || (tc.age == 0 && text != tree(obj).At(path).Text()) {
			t.Errorf("%s: got %s", tc.why, text)
		}
	}
}

func TestAStoredPodHasLongBeenReady(t *testing.T) {
	pod, _ := jsontree.ParseString(`{"apiVersion":"v1","kind":"Pod","status":{"phase":"Running","conditions":[{"lastTransitionTime":"2000-01-01T00:00:00Z"}]}}`)
	loaded := tree(inThePresent([]*unstructured.Unstructured{pod.Unstructured()}, false)[0])
	since, err := time.Parse(time.RFC3339, loaded.Get("status").Get("conditions").Items()[0].Get("lastTransitionTime").Text())
	if age := time.Since(since); err != nil || age < standin.ReadyFor || age > time.Hour {
		t.Errorf("it has been ready since %s, %v", since, err)
	}
}
