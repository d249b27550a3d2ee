package replay_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kubeskew/skew/golden/replay"
)

const fixtures = "testdata/releases/*.yaml"

// recorder is a test that only records what is said to it.
type recorder struct {
	testing.TB
	failures []string
	logs     string
}

func (r *recorder) Logf(format string, args ...any) { r.logs += fmt.Sprintf(format, args...) }

func (r *recorder) Errorf(format string, args ...any) {
	r.failures = append(r.failures, fmt.Sprintf(format, args...))
}

func TestCheck(t *testing.T) {
	t.Parallel()
	sound := v1(network).mutate(always, fill(true, "network", "dns"))
	for name, tc := range map[string]struct {
		current       *operator
		pattern, want string
	}{
		"a sound release":   {sound, fixtures, ""},
		"a new default":     {v1(network).mutate(always, publish), fixtures, "spec.network: Refused"},
		"no handler":        {sound.schemaOnly(), fixtures, "default.example.com has no handler"},
		"no fixture":        {sound, "testdata/none/*", "no fixture matches"},
		"a broken pattern":  {sound, "[", "syntax error"},
		"a file of no kind": {sound, "doc.go", "could not check"},
	} {
		r := &recorder{TB: t}
		replay.Check(r, tc.current.release("2"), tc.pattern)
		if got := strings.Join(r.failures, "\n"); (got == "") != (tc.want == "") || !strings.Contains(got, tc.want) {
			t.Errorf("%s: got the failures %q, want %q", name, got, tc.want)
		}
	}
}

func TestObjectsOfEarlierReleases(t *testing.T) {
	current := v1(network).mutate(always, fill(true, "network", "dns")).release("v1.1")
	replay.Check(t, current, "testdata/releases/*.yaml")
}

func TestAFieldThatWasDroppedOnPurpose(t *testing.T) {
	current := v1(sized).release("v2.0")
	replay.Options{Ignore: []string{"lost=spec.network"}}.Check(t, current, "testdata/releases/*.yaml")
}

func TestCheckOptions(t *testing.T) {
	t.Parallel()
	dropsField := v1(sized)
	dropsCRD := &operator{docs: []string{strings.NewReplacer("widget", "gadget", "Widget", "Gadget").Replace(dropsField.docs[0])}}
	for name, tc := range map[string]struct {
		options        replay.Options
		current        *operator
		failures, logs string
	}{
		"another field ignored": {replay.Options{Ignore: []string{"lost=spec.other"}}, dropsField, "spec.network", "matched nothing"},
		"a bad pattern":         {replay.Options{Ignore: []string{"lost,refused"}}, dropsField, "Options.Ignore", ""},
		"a warning":             {replay.Options{}, dropsCRD, "", "[crd-dropped]"},
		"strict":                {replay.Options{Strict: true}, dropsCRD, "[crd-dropped]", ""},
		"an ignored warning":    {replay.Options{Strict: true, Ignore: []string{"crd-dropped", "refused"}}, dropsCRD, "", ""},
	} {
		r := &recorder{TB: t}
		tc.options.Check(r, tc.current.release("2"), fixtures)
		if got := strings.Join(r.failures, "\n"); (got == "") != (tc.failures == "") || !strings.Contains(got, tc.failures) {
			t.Errorf("%s: got the failures %q, want %q", name, got, tc.failures)
		}
		if !strings.Contains(r.logs, tc.logs) {
			t.Errorf("%s: got the logs %q, want %q", name, r.logs, tc.logs)
		}
	}
}

func TestUpgradeLeavesOutWhatIsIgnored(t *testing.T) {
	t.Parallel()
	from, to := v1(`properties: {a: {type: string}, b: {type: string}}`).release("1"), v1(sized).release("2")
	widget := object(`spec: {a: x, b: x}`)
	report, err := replay.Options{Ignore: []string{"lost=spec.a"}}.Upgrade(t.Context(), from, to, widget)
	must(t, err)
	if len(report.Findings) != 1 || report.Findings[0].Path != "spec.b" || len(report.Ignored) != 1 || len(report.Affected) != 2+len(report.Warnings) {
		t.Errorf("got %+v, want only spec.b", report)
	}
	if _, err := (replay.Options{Ignore: []string{"lost="}}).Upgrade(t.Context(), from, to, widget); err == nil {
		t.Error("a bad pattern is accepted")
	}
}
