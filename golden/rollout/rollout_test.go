package rollout_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/golden/rollout"
	"github.com/kubeskew/skew/internal/testing/verdicttest"
)

func TestMain(m *testing.M) {
	log.SetLogger(log.Log.WithSink(log.NullLogSink{}))
	os.Exit(m.Run())
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func record(t testing.TB, quirks ...string) []byte {
	t.Helper()
	fixture, err := rollout.Record(t.Context(), release(quirks...), parse(sampleApp))
	must(t, err)
	return fixture
}

// upgrade is the before.yaml of a case.
type upgrade struct {
	// From and To are quirks of the toy operator.
	From []string `json:"from"`
	To   []string `json:"to"`
	// Apps is how many there are, if not one. Others are created before them.
	Apps       int                          `json:"apps"`
	Finalizers []string                     `json:"finalizers"`
	Others     []*unstructured.Unstructured `json:"others"`
	// Unrecorded takes the recording out of the fixture, as if it were from a cluster.
	Unrecorded bool `json:"unrecorded"`
	World      bool `json:"world"`
	// Edits adds an edit of the user's own, which sets the label canary.
	Edits bool `json:"edits"`
	// Also has the ids that the other stages give.
	Also []string `json:"also"`
}

var (
	recording = regexp.MustCompile(`(?s)---\napiVersion: replay.kubeskew.github.io/v1\n.*?\n---\n`)
	lineOfToy = regexp.MustCompile(`toy_test.go:\d+`)
)

func issueToken(ctx context.Context, c client.Client) error {
	return client.IgnoreAlreadyExists(c.Create(ctx, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "token"}}))
}

func (u upgrade) run(ctx context.Context) (*replay.Report, error) {
	var objects []client.Object
	for _, other := range u.Others {
		objects = append(objects, other)
	}
	for i := range max(u.Apps, 1) {
		app := parse(sampleApp)
		app.SetName(app.GetName() + strings.Repeat("x", i))
		app.SetFinalizers(u.Finalizers)
		objects = append(objects, app)
	}
	fixture, err := rollout.Record(ctx, release(u.From...), objects...)
	if err != nil {
		return nil, err
	}
	if u.Unrecorded {
		fixture = recording.ReplaceAll(fixture, []byte("---\n"))
	}
	var options rollout.Options
	if u.World {
		options.World = issueToken
	}
	if u.Edits {
		options.Edits = append(options.Edits, func(app *unstructured.Unstructured) { app.SetLabels(map[string]string{"canary": "yes"}) })
	}
	return options.Upgrade(ctx, fixture, release(u.To...))
}

// A case is named after the id that it gives, and gives no other. One whose name ends in "quiet" gives none.
func TestCases(t *testing.T) {
	t.Parallel()
	golden.Run(t, "testdata/cases", func(c golden.Case) (any, error) {
		return golden.Typed(func(u upgrade) (map[string][]string, error) {
			report, err := u.run(t.Context())
			if err != nil {
				return nil, err
			}
			verdicttest.NameRemedies(t, report)
			got, ids := map[string][]string{}, []string{}
			for list, findings := range map[string][]replay.Finding{"findings": report.Findings, "warnings": report.Warnings, "unjudged": report.Unjudged} {
				for _, f := range findings {
					got[list], ids = append(got[list], lineOfToy.ReplaceAllString(f.String(), "toy_test.go:LINE")), append(ids, f.ID)
				}
			}
			want := []string{strings.Split(c.Name, ".")[0]}
			if strings.HasSuffix(c.Name, "quiet") {
				want = nil
			}
			if want = append(want, u.Also...); !slices.Equal(slices.Sorted(slices.Values(ids)), slices.Sorted(slices.Values(want))) {
				t.Errorf("%s gives %q", c.Name, ids)
			}
			return got, nil
		})(c)
	})
}

func TestTheSameStepsGiveTheSameBytes(t *testing.T) {
	t.Parallel()
	quirks := []string{"stateful", "stamps-once", "stamps-status"}
	first := record(t, quirks...)
	if diff := cmp.Diff(string(first), string(record(t, quirks...))); diff != "" {
		t.Error(diff)
	}
	if year := time.Now().Format("2006-"); bytes.Contains(first, []byte(year)) {
		t.Errorf("the fixture holds the clock:\n%s", first)
	}
}

// These files are what a release stored. They are never regenerated.
const (
	storedFixture    = "testdata/releases/recorded.yaml"
	storedInjections = "testdata/releases/injected.yaml"
)

func TestStoredFormat(t *testing.T) {
	t.Parallel()
	rollout.Options{Strict: true}.Check(t, release("random-suffix", "stamps-once"), storedFixture)
	replay.Options{Strict: true}.Check(t, replay.Release{Manifests: []byte(appCRD)}, storedFixture)

	fixture, err := os.ReadFile(storedFixture)
	must(t, err)
	report, err := rollout.Upgrade(t.Context(), fixture, release("no-service", "stamps-once"))
	must(t, err)
	if len(report.Findings) != 1 || report.Findings[0].ID != rollout.IDLost || report.Children != 2 {
		t.Errorf("with no Service: %+v", report)
	}

	rollout.Options{Strict: true}.Check(t, release("injects", "sidecar"), storedInjections)
	fixture, err = os.ReadFile(storedInjections)
	must(t, err)
	report, err = rollout.Upgrade(t.Context(), fixture, release("injects"))
	must(t, err)
	if len(report.Findings) != 1 || !strings.Contains(report.Findings[0].Message, `lacks the item "proxy"`) {
		t.Errorf("with no sidecar: %+v", report)
	}
	damaged := bytes.Replace(fixture, []byte("path: spec.containers[0]"), []byte("path: spec["), 1)
	if _, err := rollout.Upgrade(t.Context(), damaged, release("injects")); err == nil || !strings.Contains(err.Error(), "is no path in a Pod") {
		t.Errorf("with a damaged recording: %v", err)
	}
}

func TestAHundredRunsGiveOneReport(t *testing.T) {
	t.Parallel()
	fixture := record(t, "stateful", "stamps-status", "random-suffix")
	var first *replay.Report
	for i := range 100 {
		report, err := rollout.Upgrade(t.Context(), fixture, release("stateful", "stamps-status", "random-suffix", "new-label", "new-finalizer", "polls", "channel"))
		must(t, err)
		if i == 0 {
			first = report
		}
		if diff := cmp.Diff(first, report); diff != "" || len(report.Findings) != 2 {
			t.Fatalf("run %d: %v\n%s", i, report.Findings, diff)
		}
	}
}

// It is not parallel, so the other tests wait.
func TestNoGoroutineIsLeft(t *testing.T) {
	record(t) // Some packages start one for good on first use.
	before := runtime.NumGoroutine()
	_, err := rollout.Upgrade(t.Context(), record(t, "pod-webhook"), release("pod-webhook", "dereferences", "runnable", "channel"))
	must(t, err)
	broken := release()
	broken.Setup = func(mgr manager.Manager) error { panic(release().Setup(mgr)) }
	if _, err := rollout.Record(t.Context(), broken, parse(sampleApp)); err == nil {
		t.Error("a set-up that panics is no error")
	}
	// A goroutine that has been told to end needs a moment to do so.
	if wait.PollUntilContextTimeout(t.Context(), time.Millisecond, time.Minute, true, func(context.Context) (bool, error) {
		return runtime.NumGoroutine() <= before, nil
	}) != nil {
		stacks := make([]byte, 1<<20)
		t.Errorf("there were %d goroutines, and now:\n%s", before, stacks[:runtime.Stack(stacks, true)])
	}
}

func TestErrors(t *testing.T) {
	t.Parallel()
	with := func(setup func(manager.Manager) error) rollout.Operator {
		return rollout.Operator{Manifests: []byte(appCRD), Setup: setup}
	}
	watching := func(obj client.Object) rollout.Operator {
		return with(func(mgr manager.Manager) error { return builder.ControllerManagedBy(mgr).For(obj).Complete(&toy{}) })
	}
	fixture := record(t)
	for want, op := range map[string]rollout.Operator{
		"Operator.Setup is nil":                   with(nil),
		"no controller and registered no webhook": with(func(manager.Manager) error { return nil }),
		"Operator.Setup: file does not exist":     with(func(manager.Manager) error { return os.ErrNotExist }),
		"no controller reconciled anything":       watching(&corev1.LimitRange{}),
		`kind "Gadget"`:                           watching(parse("{apiVersion: example.com/v1, kind: Gadget}")),
		"no CustomResourceDefinition":             {Setup: release().Setup},
	} {
		_, recordErr := rollout.Record(t.Context(), op, parse(sampleApp))
		_, upgradeErr := rollout.Upgrade(t.Context(), fixture, op)
		for _, err := range []error{recordErr, upgradeErr} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
	for want, tc := range map[string]struct {
		op      rollout.Operator
		objects []client.Object
	}{
		"nothing to record":       {release(), nil},
		"objects[0]: it is nil":   {release(), []client.Object{(*corev1.Pod)(nil)}},
		"add its CRD":             {release(), []client.Object{parse("{apiVersion: example.com/v1, kind: Gadget}")}},
		"field without omitempty": {release(), []client.Object{&corev1.ConfigMap{}}},
		"the App has no class":    {release("needs-class"), []client.Object{parse(sampleApp)}},
		"example.com has no han":  {release("app-webhook", "unserved"), []client.Object{parse(sampleApp)}},
	} {
		if _, err := rollout.Record(t.Context(), tc.op, tc.objects...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := rollout.Upgrade(ended, fixture, release()); !errors.Is(err, context.Canceled) {
		t.Errorf("with an ended context: %v", err)
	}
}

// spy is a test that only notes how it fails.
type spy struct {
	testing.TB
	errors []string
}

func (s *spy) Errorf(format string, args ...any) {
	s.errors = append(s.errors, fmt.Sprintf(format, args...))
}

func TestCheck(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "v1.yaml"), record(t), 0o600))
	// Manifests alone, with nothing stored.
	must(t, os.WriteFile(filepath.Join(dir, "samples.yml"), []byte(appCRD+"---"+sampleApp), 0o600))
	for _, tc := range []struct {
		options       rollout.Options
		op            rollout.Operator
		pattern, want string
	}{
		{rollout.Options{Strict: true}, release(), "*.yaml", ""},
		{rollout.Options{}, release("new-label"), "*.yaml", "v1.yaml:"},
		{rollout.Options{Ignore: []string{"restart@apps.example.com=spec.template.metadata"}}, release("new-label"), "*.yaml", ""},
		{rollout.Options{Ignore: []string{"restart:Deployment/we*"}}, release("new-label"), "*.yaml", ""},
		{rollout.Options{Ignore: []string{"restart:Deployment/db"}}, release("new-label"), "*.yaml", "[restart]"},
		{rollout.Options{Strict: true}, release("polls"), "*.yaml", ""},
		{rollout.Options{}, release("runnable"), "*.yaml", ""},
		{rollout.Options{Strict: true}, release("runnable"), "*.yaml", "[unchecked]"},
		{rollout.Options{}, release("app-webhook", "unserved"), "*.yaml", "has no handler"},
		{rollout.Options{}, release(), "*.json", "no fixture matches"},
		{rollout.Options{}, release("drops-annotations"), "*.yml", "reaches none"},
		{rollout.Options{Strict: true}, release(), "*.yml", "holds no child"},
	} {
		s := &spy{TB: t}
		tc.options.Check(s, tc.op, filepath.Join(dir, tc.pattern))
		if got := strings.Join(s.errors, "\n"); !strings.Contains(got, tc.want) || (tc.want == "") != (got == "") {
			t.Errorf("got %q, want %q", got, tc.want)
		}
	}
}

func TestTheAuditRunsToo(t *testing.T) {
	t.Parallel()
	const property = "spec: {type: object, x-kubernetes-preserve-unknown-fields: true}"
	with := func(spec string) rollout.Operator {
		op := release()
		if !strings.Contains(string(op.Manifests), property) {
			t.Fatalf("the CRD lacks %q", property)
		}
		op.Manifests = []byte(strings.Replace(string(op.Manifests), property, property+"\n            "+spec, 1))
		return op
	}
	// No App of the fixture has the field, and the fault in the metadata is as old as the fixture.
	const prunes = "pod: {type: object, properties: {metadata: {type: object}}}"
	fixture, err := rollout.Record(t.Context(), with("unused: {type: string}\n            "+prunes), parse(sampleApp))
	must(t, err)
	report, err := rollout.Upgrade(t.Context(), fixture, with(prunes))
	must(t, err)
	if len(report.Findings) != 1 || report.Findings[0].ID != "field-removed" || report.Findings[0].Path != "unused" || report.Verdict != "failed" {
		t.Errorf("got %v and the verdict %q, want the removal of unused alone", report.Findings, report.Verdict)
	}
}
