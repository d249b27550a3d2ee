package rehearsal

import (
	"fmt"
	"testing"
	"time"
)

// make e2e runs whole rehearsals.

func TestAFailingReconcileIsReadFromEachFormOfLog(t *testing.T) {
	for _, tc := range []struct {
		line  string
		times int
		want  string
	}{
		{`{"level":"error","msg":"Reconciler error","controller":"toy","Toy":{"name":"a","namespace":"b"},"namespace":"b","name":"a","error":"no \"x\""}`, 8, `toy b/a: no "x"`},
		{"2025-01-01T00:00:00Z\tERROR\tReconciler error\t" + `{"controller": "toy", "namespace": "b", "name": "a", "error": "no"}`, 8, "toy b/a: no"},
		{`E0101 00:00:00 1 controller.go:1] "Reconciler error" err="no" controller="toy" namespace="b" name="a"`, 8, "toy b/a: no"},
		{`"Reconciler error" err="panic: nil map [recovered]" controller="toy" namespace="b" name="a"`, 1, "toy b/a: panic: nil map [recovered]"},
		{`"Reconciler error" err="no" controller="toy" name="a"`, 7, ""}, // It may pass.
		{`"Reconciler error" err="the object has been modified" name="a"`, 8, ""},
		{`"Reconciler error" err="dial tcp: network is unreachable" name="a"`, 8, ""},
		{`"Starting" err="no"`, 8, ""},
	} {
		var log errorLog
		for range tc.times {
			log.read("", tc.line)
		}
		got := ""
		for _, f := range log.take(func(string, time.Time) bool { return false }) {
			got += fmt.Sprintf("%s %s: %v", f.Controller, f.Request, f.Err)
		}
		if got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.line, got, tc.want)
		}
	}
}
