package builtin

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
)

func TestPullPolicy(t *testing.T) {
	for _, tc := range []struct {
		why, image string
		want       corev1.PullPolicy
	}{
		{"a tag is taken to stay", "web:1", corev1.PullIfNotPresent},
		{"but for latest", "web:latest", corev1.PullAlways},
		{"which no tag stands for", "web", corev1.PullAlways},
		{"a port is no tag", "example.com:5000/web", corev1.PullAlways},
		{"a digest implies no tag", "web@sha256:abc", corev1.PullIfNotPresent},
		{"and hides none", "web:latest@sha256:abc", corev1.PullAlways},
		{"a template may leave the image to a webhook", "", corev1.PullIfNotPresent},
	} {
		if got := pullPolicy(tc.image); got != tc.want {
			t.Errorf("%s: %q gets %s", tc.why, tc.image, got)
		}
	}
}
