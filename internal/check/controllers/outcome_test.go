package controllers

import "testing"

func TestPathOfCause(t *testing.T) {
	for field, want := range map[string]string{
		"spec.containers[0].image":                   "spec.containers[0].image",
		".spec.replicas":                             "spec.replicas",
		".metadata.annotations.example.com/replicas": "metadata.annotations[example.com/replicas]",
		".data.server.conf":                          "data[server.conf]",
	} {
		if got := pathOfCause(field).String(); got != want {
			t.Errorf("%s: got %s, want %s", field, got, want)
		}
	}
}
