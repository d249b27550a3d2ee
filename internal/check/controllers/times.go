package controllers

import (
	"regexp"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/fixture"
)

// A fixture has no real times, so that the same steps give the same bytes. A controller has
// a real clock, and would take a Job that finished in 2000 for long past its time to live.
// So the moment of recording is written as fixture.Time, and loaded as a moment ago.

// timestamp finds a time in RFC 3339.
var timestamp = regexp.MustCompile(`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)`)

// moment is how long ago a fixture seems to have been recorded. A time that is stamped
// now is then sure to differ from a stored one.
const moment = 2 * time.Second

// moveTimes returns v with each time in its text replaced.
func moveTimes(v *jsontree.Value, move func(time.Time) time.Time) *jsontree.Value {
	moved, _ := jsontree.ParseString(timestamp.ReplaceAllStringFunc(v.String(), func(text string) string {
		t, err := time.Parse(time.RFC3339, text)
		switch {
		case err != nil || move(t).Equal(t):
			return text
		case strings.Contains(text, "."):
			return move(t).UTC().Format(metav1.RFC3339Micro) // A MicroTime takes no other form.
		}
		return move(t).UTC().Format(time.RFC3339)
	})) // Only the inside of strings has changed.
	return moved
}

var recordingTime, _ = time.Parse(time.RFC3339, fixture.Time) // It is a constant.

// withoutClock returns obj with fixture.Time in place of each time between two.
func withoutClock(obj *unstructured.Unstructured, from, to time.Time) *unstructured.Unstructured {
	return moveTimes(tree(obj), func(t time.Time) time.Time {
		if t.Before(from.Add(-standin.ReadyFor).Truncate(time.Second)) || t.After(to) {
			return t
		}
		return recordingTime
	}).Unstructured()
}

// inThePresent returns the objects as if they had been stored a moment ago. If they are from
// a real cluster, the times in their status move on together, until the last transition was then.
func inThePresent(objects []*unstructured.Unstructured, areReal bool) []*unstructured.Unstructured {
	present := time.Now().Add(-moment).Truncate(time.Second)
	trees, last := make([]*jsontree.Value, len(objects)), recordingTime
	for i, obj := range objects {
		trees[i] = tree(obj)
		for _, condition := range trees[i].Get("status").Get("conditions").Items() {
			if t, err := time.Parse(time.RFC3339, condition.Get("lastTransitionTime").Text()); err == nil && t.After(last) {
				last = t
			}
		}
	}
	moved := make([]*unstructured.Unstructured, len(objects))
	for i, v := range trees {
		if status := v.Get("status"); areReal && status != nil && last.After(recordingTime) {
			v = v.With("status", moveTimes(status, func(t time.Time) time.Time {
				if t.After(recordingTime) {
					return t.Add(present.Sub(last))
				}
				return t
			}))
		}
		if conditions := jsontree.Fields("status", "conditions"); standin.IsRunning(objects[i]) && v.At(conditions) != nil {
			v = v.WithAt(conditions, moveTimes(v.At(conditions), func(time.Time) time.Time { return present.Add(-standin.ReadyFor) }))
		}
		moved[i] = moveTimes(v, func(t time.Time) time.Time {
			if t.Equal(recordingTime) {
				return present
			}
			return t
		}).Unstructured()
	}
	return moved
}

// timeless returns a message without the times in it, which differ from run to run.
func timeless(message string) string { return timestamp.ReplaceAllString(message, "<time>") }
