package golden_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/kubeskew/skew/golden"
)

// annotated returns an object with one annotation that holds payload as a kept field would.
func annotated(key, payload string) string {
	value := fmt.Sprintf("1:%08x:%s", crc32.ChecksumIEEE([]byte(payload)), payload)
	return fmt.Sprintf(`{"metadata": {"annotations": {%q: %q}}}`, key, value)
}

const (
	keptKey     = "kept.kubeskew.github.io/a"
	withoutKind = `{"from":"v2","path":["spec","a"],"value":1}`
	withKind    = `{"from":"v2","path":["spec","a"],"value":1,"kind":"A.example.com"}`
)

func TestKeptFieldMayGainItsKind(t *testing.T) {
	setEnv(t, "0")
	for name, tc := range map[string]struct{ want, got string }{
		"one entry": {withoutKind, withKind},
		"packed":    {"[" + withoutKind + "," + withoutKind + "]", "[" + withKind + "," + withoutKind + "]"},
	} {
		t.Run(name, func(t *testing.T) {
			golden.Run(t, pair(annotated(keptKey, tc.got), annotated(keptKey, tc.want)).write(t), echo)
		})
	}
}

func TestKeptFieldMayNotChangeOtherwise(t *testing.T) {
	differing := func(key, want, got string) failure {
		return failure{files: pair(annotated(key, got), annotated(key, want)), fn: echo, want: []string{"metadata.annotations[" + key + "]: want"}}
	}
	testFailures(t, map[string]failure{
		"kind-is-lost":      differing(keptKey, withKind, withoutKind),
		"another-kind":      differing(keptKey, withKind, `{"from":"v2","path":["spec","a"],"value":1,"kind":"B.example.com"}`),
		"another-value":     differing(keptKey, `{"from":"v2","path":["spec","a"],"value":2}`, withKind),
		"another-key":       differing("example.com/a", withoutKind, withKind),
		"one-more-packed":   differing(keptKey, "["+withoutKind+"]", "["+withKind+","+withoutKind+"]"),
		"annotation-is-new": {files: pair(annotated(keptKey, withKind), "metadata: {annotations: {}}"), fn: echo, want: []string{"want nothing"}},
	})
}
