package controllers

import (
	"testing"

	"github.com/kubeskew/skew/internal/cluster/driver"
)

func TestReconciled(t *testing.T) {
	f := newFamily()
	f.add(parse(t, "{apiVersion: v1, kind: Service, metadata: {name: web}}"))
	f.add(parse(t, "{apiVersion: v1, kind: Pod, metadata: {name: web}}"))
	f.add(parse(t, "{apiVersion: example.com/v1, kind: App, metadata: {name: web}}"))
	f.add(parse(t, "{apiVersion: v1, kind: Secret, metadata: {name: token}}"))
	for _, tc := range []struct{ why, controller, name, want string }{
		{"a controller is named after its kind", "pod", "web", "Pod"},
		{"under another name, it most likely has a custom one", "main", "web", "App"},
		{"but need not", "main", "token", "Secret"},
		{"a request may name nothing", "app", "gone", ""},
	} {
		step, got := driver.Step{Controller: tc.controller}, ""
		step.Request.Name = tc.name
		if obj := f.reconciled(step); obj != nil {
			got = obj.GetKind()
		}
		if got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.why, got, tc.want)
		}
	}
}

func TestIsAdopted(t *testing.T) {
	for _, tc := range []struct {
		why, entry string
		want       bool
	}{
		{"the operator made it", "manager: manager, operation: Update", false},
		{"a chart did", "manager: helm, operation: Update", true},
		{"a server-side apply did", "manager: kubectl, operation: Apply", true},
		{"kubectl scale has the same name, and makes nothing", "manager: kubectl, operation: Update", false},
		{"nor does kubectl edit", "manager: kubectl-edit, operation: Update", false},
	} {
		if got := isAdopted(parse(t, "metadata: {managedFields: [{"+tc.entry+"}]}")); got != tc.want {
			t.Errorf("%s: got %t", tc.why, got)
		}
	}
}
